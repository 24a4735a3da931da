"""Finding every message in a package's Python, JavaScript, HTML and cards, for a catalog's template.

Babel's own readers pass over a message that is a value of another, so the calls are found here.
"""

import ast
import csv
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tabi.words import cards, markup

TEMPLATE = Path("locales", "messages.pot")
_LITERALS = {"msg": (0,), "rich": (0,), "msg_as": (0, 1), "msgAs": (0, 1), "plural": (1, 2), "of": (1, 2)}
"""For each function that makes a message, which of its arguments must be literals."""
_STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_CALL = re.compile(r"(?<![\w.])(?<!function )(msg|rich|msgAs|plural)\(")
_ARGUMENTS = re.compile(rf"\s*{_STRING}\s*(?:,\s*{_STRING}\s*)?[,)]")
_AFTER_A_COUNT = re.compile(rf"[^;]*?,\s*{_STRING},\s*{_STRING}\s*[,)]")
_COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
Call = tuple[str, Sequence[object]]


def _files(package: Path) -> Iterator[Path]:
    """A package inside it that has `locales` of its own is left out."""
    for path in sorted(package.iterdir()):
        if path.is_file():
            yield path
        elif not (path / "locales").is_dir() and not path.name.startswith((".", "__")):
            yield from _files(path)


def _in_python(source: str) -> Iterator[Call]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = ast.unparse(call.func)
        function = "of" if name.endswith("voice.of") else name if name != "of" else ""
        if function in _LITERALS:
            yield function, [getattr(call.args[at], "value", None) for at in _LITERALS[function]]


def _in_javascript(source: str) -> Iterator[Call]:
    source = _COMMENT.sub("", source)
    for call in _CALL.finditer(source):
        found = (_AFTER_A_COUNT if call[1] == "plural" else _ARGUMENTS).match(source, call.end())
        literals = found.groups()[: len(_LITERALS[call[1]])] if found else [None]
        yield call[1], [literal and ast.literal_eval(literal) for literal in literals]


def _in_html(source: str) -> Iterator[Call]:
    return (("msg", [key]) for key in markup.keys(source))


def _in_cards(source: str) -> Iterator[Call]:
    for row in csv.DictReader(source.splitlines()):
        yield from (
            ("msg_as", [cards.context(row, name), row[name]]) for name in cards.COLUMNS if row.get(name)
        )


_READERS = {".py": _in_python, ".js": _in_javascript, ".html": _in_html, ".csv": _in_cards}


def extract(package: Path) -> Catalog:
    catalog = Catalog(charset="utf-8")
    for file in _files(package):
        reader = _READERS.get(file.suffix)
        place = [(file.relative_to(package).as_posix(), 0)]
        for function, given in reader(file.read_text(encoding="utf-8")) if reader else ():
            literals = [each for each in given if isinstance(each, str)]
            if len(literals) < len(given):
                raise ValueError(f"{file}: `{function}` needs its wording as a literal.")
            if function == "plural":
                catalog.add(tuple(literals), locations=place)
            elif function in ("msg_as", "msgAs"):
                catalog.add(literals[1], locations=place, context=literals[0])
            else:
                for wording in literals:
                    catalog.add(wording, locations=place)
    return catalog


def template(package: Path) -> str:
    """The text of its `messages.pot`. It has no dates or line numbers, so it changes only with the words."""
    stream = BytesIO()
    write_po(stream, extract(package), width=110, omit_header=True, include_lineno=False)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header + stream.getvalue().decode()
