"""A page set: all the page files as they are at one moment, under addresses that no other set has."""

import gzip
import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from tabi.engine.installed import games
from tabi.web import joining

WEB = Path(__file__).parent
INDEX, MAIN = "/static/shell/index.html", "/static/shell/main.js"
SHELL_STYLES, SHELL_MODULES = "/joined/shell.css", "/joined/shell.js"
OTHER_PAGES = "/joined/pages.js"
"""The shell's modules that a table does not need. An invitation is most people's first page."""
_FOR_TABLES = ("/static/shell/table/", "/static/shell/person/")
_SCENES = "/static/shared/scenes.js"
"""Every game's table draws them, and so does the home page."""
STYLE_LINK = re.compile(r'\s*<link rel="stylesheet" href="([^"]+)">')
Listing = list[tuple[str, str, int, int]]
"""Each file's path in addresses, its place on disk, its size and when it changed."""


def game_modules(game: str) -> str:
    return f"/joined/games/{game}.js"


@cache
def folders() -> dict[str, Path]:
    """By their released paths."""
    ours = {f"/static/{name}": WEB / name for name in ("shared", "shell")}
    return ours | {
        f"/games/{game.name}": game.page for game in games().values() if game.page and game.page.is_dir()
    }


def _list(path: str, folder: Path | str) -> Iterator[tuple[str, str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.startswith((".", "__")) or entry.is_symlink():
            continue
        with suppress(OSError):  # An editor is saving it.
            if entry.is_dir():
                yield from _list(f"{path}/{entry.name}", entry.path)
            else:
                yield f"{path}/{entry.name}", entry.path, entry.stat().st_size, entry.stat().st_mtime_ns


def listing() -> Listing:
    return sorted(file for path, folder in folders().items() for file in _list(path, folder))


class PageSet:
    """It is named by its content, so that servers of one release agree, and a restart keeps caches warm."""

    def __init__(self, listing: Listing, in_place: Mapping[str, str] | None = None) -> None:
        """`in_place` has other texts for some of the files."""
        self.listing = listing
        texts, digest = {}, hashlib.sha256(Path(joining.__file__).read_bytes())
        for path, place, *_ in listing:
            with suppress(OSError):
                data = Path(place).read_bytes()
                digest.update(f"{path} {len(data)} ".encode() + data)
                if path.endswith((".js", ".css", ".html")):
                    texts[path] = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
        self.name = digest.hexdigest()[:12]
        self.texts: Mapping[str, str] = texts | dict(in_place or {})
        self.code = {path: gzip.compress(text.encode(), 6) for path, text in self._code()}
        """Each script and stylesheet as it is sent."""

    def address(self, path: str) -> str:
        return f"/v/{self.name}{path}"

    def _code(self) -> Iterator[tuple[str, str]]:
        texts = self.texts
        yield from ((path, text) for path, text in texts.items() if path.endswith(".js"))
        yield from (
            (path, joining.anywhere(path, joining.stylesheet(path, texts)))
            for path in texts
            if path.endswith(".css")
        )
        links = "".join(f'@import url("..{path}");' for path in STYLE_LINK.findall(texts[INDEX]))
        joined = joining.stylesheet(SHELL_STYLES, {**texts, SHELL_STYLES: links})
        yield SHELL_STYLES, joining.anywhere(SHELL_STYLES, joined)
        pages = joining.imported_later(MAIN, texts)
        shell = joining.needed(
            [MAIN, _SCENES, *(path for path in pages if path.startswith(_FOR_TABLES))], texts
        )
        yield SHELL_MODULES, joining.pack(shell, texts)
        others = [path for path in joining.needed(pages, texts) if path not in shell]
        yield OTHER_PAGES, joining.pack(others, texts)
        for game in games():
            if own := joining.needed([f"/games/{game}/table.js"], texts, have=shell):
                yield game_modules(game), joining.pack(own, texts)


class PageSets:
    def __init__(self) -> None:
        self.current = PageSet(listing())

    def newest(self) -> PageSet:
        """For a document: whoever edits a file and reloads gets the new one."""
        if (now := listing()) != self.current.listing:
            self.current = PageSet(now)
        return self.current


page_sets = cache(PageSets)
