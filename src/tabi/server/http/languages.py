"""The language that a request asks for with `?lang=`."""

from urllib.parse import parse_qsl

from starlette.types import Scope

from tabi.engine import Game
from tabi.words import ENGLISH, Language, language


def asked_code(scope: Scope) -> str | None:
    query: bytes = scope["query_string"]
    if not query:
        return None
    if query == b"lang=en":  # Every move from a page, so it is worth not parsing.
        return "en"
    return dict(parse_qsl(query.decode("latin-1"))).get("lang")


def concerns(scope: Scope, *games: Game | type[Game]) -> None:
    """From here on the request is answered, or refused, with these games' catalogs too."""
    scope["games"] = games


def asked_language(scope: Scope) -> Language:
    code = asked_code(scope)
    if code is None:
        return ENGLISH
    return language(code, *(game.locales for game in scope.get("games", ())))
