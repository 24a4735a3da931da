"""What the pages are told about an installed game."""

from functools import cache
from typing import Any, Literal, NotRequired, TypedDict, cast

from tabi import bots
from tabi.engine import Game

PAGE_FILES = ("table.js", "table.css", "rules.html", "rules.js", "cover.svg", "print.js", "editor.js")


class OptionEntry(TypedDict):
    name: str
    label: str
    kind: Literal["choice", "number", "flag", "content"]
    default: Any
    solo: bool
    labels: dict[str, str]
    about: str
    choices: NotRequired[list[str]]
    descriptions: NotRequired[dict[str, str]]
    low: NotRequired[int]
    high: NotRequired[int]
    seat: NotRequired[bool]
    presets: NotRequired[list[str]]
    cautions: NotRequired[dict[str, str]]
    joins: NotRequired[bool]
    turn_based: NotRequired[bool]


class ToolEntry(TypedDict):
    title: str
    file: str


class GameEntry(TypedDict):
    name: str
    title: str
    blurb: str
    credit: str
    players: list[int]
    default_players: int
    options: list[OptionEntry]
    page: list[str]
    tools: list[ToolEntry]
    coach: bool
    secrets: bool
    guide: bool
    sums: bool
    cards: str | None


@cache
def game_entry(game: type[Game]) -> GameEntry:
    page, cards = game.page, game.study.cards
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "players": list(game.player_counts),
        "default_players": game.default_players,
        "options": [cast(OptionEntry, option.describe()) for option in game.accepts],
        "page": [name for name in PAGE_FILES if page and (page / name).is_file()],
        "tools": [{"title": title, "file": file} for title, file in game.tools],
        "coach": bots.has_coach(game.name),
        "secrets": game.has_secrets,
        "guide": game.guide() is not None,
        "sums": game.has_preview(),
        "cards": cards.option if cards and cards.shift else None,
    }
