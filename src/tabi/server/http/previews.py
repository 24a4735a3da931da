"""What a chat app shows for a link: Open Graph tags. They hold only what the link itself would show."""

import re
from html import escape
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from tabi.api.fields import HOST
from tabi.engine import Game
from tabi.server.settings import Settings
from tabi.tables.calls import invitation
from tabi.tables.table import Table
from tabi.words import msg

PICTURE = "preview.png"
_HOST = re.compile(HOST)


class Site(NamedTuple):
    origin: str
    """With Tabi's path, if it has one."""
    host: str


def site(settings: Settings, request: HTTPConnection) -> Site:
    """Where the request was sent. The headers need not be true: they shape only their sender's answer."""
    if public := settings.public_url:
        return Site(public, urlsplit(public).hostname or "")
    found = _HOST.fullmatch(request.headers.get("host", ""))
    if not found:
        return Site("http://localhost", "localhost")
    # A proxy that does not say is there for TLS.
    usual = "https" if "x-forwarded-for" in request.headers else "http"
    is_secure = request.headers.get("x-forwarded-proto", usual).startswith("https")
    return Site(f"{'https' if is_secure else 'http'}://{found[0]}", found[1])


class Preview(NamedTuple):
    title: str = msg("Tabi")
    description: str = msg(
        "Travel board games. Send a link and play, with no account and nothing to install."
    )
    picture: str = f"/static/shell/{PICTURE}"

    def tags(self, origin: str) -> list[str]:
        graph = {"type": "website", "site_name": "Tabi", "title": self.title, "description": self.description}
        graph["image"] = origin + self.picture
        tags = [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in graph.items()]
        return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def of_game(game: Game | type[Game]) -> Preview:
    preview = Preview(game.title, game.blurb or Preview().description)
    has_picture = game.page and (game.page / PICTURE).is_file()
    return preview._replace(picture=f"/games/{game.name}/{PICTURE}") if has_picture else preview


def of_table(table: Table) -> Preview:
    preview = of_game(table.setup.game)
    if theme := table.setup.theme:
        preview = preview._replace(
            picture=f"/pictures/{theme['cover']}.jpg" if theme["cover"] else Preview().picture
        )
    if table.status != "waiting" or table.host is None:
        return preview
    return preview._replace(description=invitation(table, table.host))


def of_club(name: str) -> Preview:
    return Preview(name, msg("You are invited to join this club, and play board games with its members."))
