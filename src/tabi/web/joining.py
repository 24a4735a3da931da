"""Many page files as one answer. A browser makes six requests at a time, and a table has about eighty files.

Files are named by their released paths, such as `/static/shared/dom.js`.
"""

import json
import re
from collections.abc import Callable, Container, Iterable, Mapping
from urllib.parse import urljoin

_STYLE_IMPORT = re.compile(r"""@import (?:url\()?["']([^"':]+)["']\)?;""")
_UNMOVABLE = re.compile(r"""@import|@charset|@namespace|image-set\(|url\((?!["']?(?:data:|#|%23|/))""")
_ROOTED = re.compile(r"""(url\(["']?|@import ["'])/(?=static/|games/)""")
_IMPORT = re.compile(
    r"""
    (?= [/ief] | ^ )  # This only saves time: nothing below begins anywhere else.
    (?: /\*\*\s.*?\*/ | ^[ \t]*//[^\n]*  # A comment, which is passed over.
      | (?P<statement>
          ^import\s* | ^(?:import|export)\b (?> [\w$\s,*{}] | //[^\n]* | /\*.*?\*/ )*? \bfrom\s*
        ) ["'](?P<name>[./][^"']*)["']
      | (?<![\w$.]) (?P<call>import\( (?: "(?P<later>[^"]+)"\) )? )
      | (?P<unread> \bimport\b(?!\() | \bfrom\s*(?:["'][./]|/[*/]) )
    )""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
"""The only reader of JavaScript's imports. Whatever may be one in another form is found as `unread`."""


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


def _found(part: str, source: str) -> list[str]:
    return [found[part] for found in _IMPORT.finditer(source) if found[part]]


def with_imports_renamed(source: str, rename: Callable[[str], str]) -> str:
    """A module whose `import` and `export` statements give other names for the files. No line moves."""
    return _IMPORT.sub(
        lambda found: f'{found["statement"]}"{rename(found["name"])}"' if found["name"] else found[0], source
    )


def imported_later(path: str, texts: Mapping[str, str]) -> list[str]:
    return [urljoin(path, name) for name in _found("later", texts[path])]


def needed(entries: Iterable[str], texts: Mapping[str, str], have: Container[str] = ()) -> list[str]:
    """These modules, and all that must load before they run."""
    paths = [path for path in dict.fromkeys(entries) if path in texts]
    for path in paths:
        for name in _found("name", texts[path]):
            if (wanted := urljoin(path, name)) in texts and wanted not in paths and wanted not in have:
                paths.append(wanted)
    return paths


def _movable(path: str, source: str) -> str | None:
    """A module as it must read to run from a blob, against which no path resolves. No line moves.

    One that uses `import.meta`, or imports in a way that is not understood here, is left to be fetched.
    """
    forms = {found.lastgroup for found in _IMPORT.finditer(source)}
    if "unread" in forms:
        return None
    source = with_imports_renamed(source, lambda name: f"@{urljoin(path, name)}")
    if "call" in forms:
        place = f"new URL({json.dumps(path)}, location.href)"
        source = _IMPORT.sub(lambda found: f"${found[0]}" if found["call"] else found[0], source)
        source += f"\nfunction $import(name) {{ return import(new URL(name, {place}).href); }}"
    return f"{source}\n//# sourceURL={path}"


def pack(paths: Iterable[str], texts: Mapping[str, str]) -> str:
    """A script that hands the modules' texts to `shell/start.js`. Each still runs as a module of its own."""
    modules = {path: source for path in paths if (source := _movable(path, texts[path]))}
    return f"self.tabiModules = Object.assign(self.tabiModules || {{}}, {json.dumps(modules)});\n"
