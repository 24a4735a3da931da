"""Many page files as one answer. A browser makes six requests at a time, and a table has about eighty files.

Files are named by their released paths, such as `/static/shared/dom.js`.
"""

import json
import re
from collections.abc import Container, Iterable, Mapping
from urllib.parse import urljoin

_STYLE_IMPORT = re.compile(r"""@import (?:url\()?["']([^"':]+)["']\)?;""")
_UNMOVABLE = re.compile(r"""@import|@charset|@namespace|image-set\(|url\((?!["']?(?:data:|#|%23|/))""")
_ROOTED = re.compile(r"""(url\(["']?|@import ["'])/(?=static/|games/)""")
_IMPORT = re.compile(
    r"""^((?:import|export)\s+(?:[\w$]+,?\s+)?(?:\{[^}]*\}|\*(?:\ as\ [\w$]+)?)?\s*from\ |import\ )
        ["']([./][^"']*)["']""",
    re.MULTILINE | re.VERBOSE,
)
_LATER_IMPORT = re.compile(r"(?<![\w$.])import\(")
_LATER_LITERAL = re.compile(r'import\("([^"]+)"\)')
_COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_KNOWS_ITS_PLACE = re.compile(r"""\bimport\b(?!\()|\bfrom\s*["'][./]""")


def stylesheet(path: str, texts: Mapping[str, str], within: tuple[str, ...] = ()) -> str:
    """A stylesheet with those that it imports written into it, unless that could change its meaning."""

    def imported(found: re.Match[str]) -> str:
        wanted = urljoin(path, found[1])
        known = wanted in texts and wanted not in (path, *within)
        return stylesheet(wanted, texts, (path, *within)) if known else found[0]

    joined = _STYLE_IMPORT.sub(imported, texts[path])
    return texts[path] if _UNMOVABLE.search(joined) else joined


def anywhere(path: str, styles: str) -> str:
    """A stylesheet that finds Tabi's files from its own place, which need not be at the root of its host."""
    return _ROOTED.sub(lambda found: found[1] + "../" * (path.count("/") - 1), styles)


def imported_later(path: str, texts: Mapping[str, str]) -> list[str]:
    return [urljoin(path, name) for name in _LATER_LITERAL.findall(_COMMENT.sub("", texts[path]))]


def needed(entries: Iterable[str], texts: Mapping[str, str], have: Container[str] = ()) -> list[str]:
    """These modules, and all that must load before they run."""
    paths = [path for path in dict.fromkeys(entries) if path in texts]
    for path in paths:
        for _, name in _IMPORT.findall(texts[path]):
            if (wanted := urljoin(path, name)) in texts and wanted not in paths and wanted not in have:
                paths.append(wanted)
    return paths


def _movable(path: str, source: str) -> str | None:
    """A module as it must read to run from a blob, against which no path resolves. No line moves.

    One that uses `import.meta`, or imports in a way that is not understood here, is left to be fetched.
    """
    if _KNOWS_ITS_PLACE.search(_COMMENT.sub("", _IMPORT.sub("", source))):
        return None
    source = _IMPORT.sub(lambda found: f'{found[1]}"@{urljoin(path, found[2])}"', source)
    if _LATER_IMPORT.search(_COMMENT.sub("", source)):
        place = f"new URL({json.dumps(path)}, location.href)"
        source = _LATER_IMPORT.sub("$import(", source)
        source += f"\nfunction $import(name) {{ return import(new URL(name, {place}).href); }}"
    return f"{source}\n//# sourceURL={path}"


def pack(paths: Iterable[str], texts: Mapping[str, str]) -> str:
    """A script that hands the modules' texts to `shell/start.js`. Each still runs as a module of its own."""
    modules = {path: source for path in paths if (source := _movable(path, texts[path]))}
    return f"self.tabiModules = Object.assign(self.tabiModules || {{}}, {json.dumps(modules)});\n"
