"""What the pages are told about an installed game."""

from functools import cache

from tabi import bots
from tabi.engine import Game, Json

PAGE_FILES = ("table.js", "table.css", "rules.html", "rules.js", "cover.svg")


@cache
def game_entry(game: type[Game]) -> Json:
    page = game.page
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "players": list(game.player_counts),
        "default_players": game.default_players,
        "options": [option.describe() for option in game.accepts],
        "page": [name for name in PAGE_FILES if page and (page / name).is_file()],
        "tools": [{"title": title, "file": file} for title, file in game.tools],
        "coach": bots.has_coach(game.name),
        "secrets": game.has_secrets,
        "guide": game.guide() is not None,
        "sums": game.has_preview(),
    }
