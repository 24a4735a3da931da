"""An HTML file as it is sent: tied to one page set, and telling an old browser so."""

import json
import re
import secrets
from collections.abc import Sequence
from html import escape
from typing import Literal
from urllib.parse import urljoin

from tabi.web.page_set import (
    INDEX,
    MAIN,
    OTHER_PAGES,
    SHELL_MODULES,
    SHELL_STYLES,
    STYLE_LINK,
    PageSet,
    game_modules,
)
from tabi.words import language, msg
from tabi.words.language import codes

TOO_OLD = msg("This browser is too old for Tabi: update it, or open this page on a newer phone or computer.")
_FILE = re.compile(r'(<(?:script|link|img|a)\b[^>]*?\b(?:src|href)=")([^":#][^":]*)"')
_FIRST_FILE = re.compile(r"(?=<(?:script|link)\b)")

Ability = Literal["invite", "sign-in", "clubs", "push", "paths", "offline"]
"""What a host can do, which pages ask with `can` of `shared/files.js`. docs/pages.md explains each."""
SERVER_CAN: Sequence[Ability] = ("invite", "sign-in", "clubs", "push", "paths")


class Document:
    """Its inline scripts carry `nonce`, which the policy that is sent with it must name."""

    def __init__(self, page_set: PageSet, base: str = "", can: Sequence[Ability] = SERVER_CAN) -> None:
        """`base` leads from the document to where Tabi is: a path, or on a static site `.` or `../..`."""
        self._page_set, self.base, self._can = page_set, base, can
        self.nonce = secrets.token_hex(16)

    def _address(self, path: str) -> str:
        return self.base + self._page_set.address(path)

    def shell(self, game: str | None = None, status: str | None = None, preview: Sequence[str] = ()) -> str:
        """It names the `game`'s files too, so that all come at once. A table's page gives its `status`."""
        page_set = self._page_set
        html = page_set.texts[INDEX].replace(f'<script type="module" src="{MAIN}"></script>', "")
        # Early, because a chat app reads only the start of a page.
        html = html.replace("</title>", "\n".join(["</title>", *preview]), 1)
        started = status not in (None, "waiting")
        has_page = f"/games/{game}/table.js" in page_set.code
        tags = [f'<meta name="tabi-started" content="{game}">'] if started and has_page else []
        tags.append(self.inline("/static/shell/start.js", main=MAIN, imports=json.dumps(self._imports())))
        tags.append(f'<link rel="stylesheet" href="{self._address(SHELL_STYLES)}">')
        for path in (SHELL_MODULES, None if status else OTHER_PAGES, game and game_modules(game)):
            if path and path in page_set.code:
                tags.append(f'<script defer src="{self._address(path)}"></script>')
        if (styles := f"/games/{game}/table.css") in page_set.code:
            tags.append(f'<link rel="preload" as="style" href="{self._address(styles)}">')
        return self._tied(INDEX, STYLE_LINK.sub("", html), tags)

    def tool(self, path: str) -> str:
        """A game's own whole page. Its scripts stay where they are, and so run when they always did."""
        imports = json.dumps({"imports": self._imports()})
        tag = f'<script type="importmap" nonce="{self.nonce}">{imports}</script>'
        return self._tied(path, self._page_set.texts[path], [tag])

    def _imports(self) -> dict[str, str]:
        """However a module is named, it is this page set's. Packed modules write `@` before a path."""
        names = {"@/": "/", "/static/": "/static/", "/games/": "/games/"}
        names[self._address("/")] = "/"  # Or one of those would match, if Tabi itself is under /games/.
        return {name: self._address(path) for name, path in names.items()}

    def inline(self, script: str, **data: str) -> str:
        attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in data.items())
        source = self._page_set.texts[script]
        return f'<script nonce="{self.nonce}"{attributes}>{source}</script>'

    def _tied(self, path: str, html: str, tags: list[str]) -> str:
        def tie(found: re.Match[str]) -> str:
            wanted = urljoin(path, found[2])
            is_ours = wanted.startswith(("/static/", "/games/")) and not wanted.endswith(".html")
            if is_ours:
                return f'{found[1]}{self._address(wanted)}"'
            is_rooted = found[2].startswith("/") and not found[2].startswith("//")
            return f'{found[1]}{self.base}{found[2]}"' if is_rooted else found[0]

        said = {code: language(code).say(TOO_OLD) for code in ("en", *codes())}
        first = [
            f'<meta name="tabi-base" content="{self.base}">',
            f'<meta name="tabi-can" content="{" ".join(self._can)}">',
            f'<meta name="tabi-languages" content="{" ".join(said)}">',
            f'<meta name="tabi-files" content="{self._address("")}">',
            self.inline("/static/shell/too-old.js", said=json.dumps(said)),
        ]
        return _FIRST_FILE.sub(lambda _: "\n".join([*first, *tags, ""]), _FILE.sub(tie, html), count=1)
