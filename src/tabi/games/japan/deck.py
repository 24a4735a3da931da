"""The deck file: rows into cards."""

import re
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path

from tabi.content import Layout, Row, Sheet, fold
from tabi.engine import Content, Json
from tabi.games.japan.card_syntax import (
    MAX_POINTS,
    read_icons,
    read_requires,
    read_reward,
    write_requires,
    write_reward,
)
from tabi.games.japan.cards import FACE_DOWN, Card, Clause, Highlight
from tabi.games.japan.columns import COLUMNS
from tabi.games.japan.figures import BACKS, CARDS_A_PLAYER, CITIES, EITHER, ICONS
from tabi.games.japan.names import CITY_NAMES
from tabi.games.japan.review import review
from tabi.words import Message, msg

LAYOUT = Layout(
    ("id", "deck", "city", "name", "points", "icons", "requires", "reward", "text", "scene", "picture"),
    optional=("id", "text", "scene", "picture"),
    identity=("id", "name"),
    pile="deck",
    explained=COLUMNS,
)
RENAMED = {"collect temple stamps": "collect temple seals"}
"""Our cards' former names, folded, by which a stored trip may still call them."""


def _plain_id(text: str) -> str:
    """An id as moves spell it: one word. A spreadsheet may have turned 7 into 7.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text).replace(" ", "-")


def id_key(text: str) -> str:
    """An id as it is compared."""
    return _plain_id(fold(text))


class _Syntax:
    """Reads each wording of one deck once, so that its cards share what they have in common."""

    def __init__(self) -> None:
        self.icons, self.requires, self.reward = cache(read_icons), cache(read_requires), cache(read_reward)


_NO_HIGHLIGHT = Highlight()


def read_card(row: Row, card_id: str, back: int, syntax: _Syntax | None = None) -> Card:
    read = syntax or _Syntax()
    requires: tuple[Clause, ...] = row.read("requires", read.requires, ())
    return Card(
        id=card_id,
        name=row.words("name"),
        back=back,
        city=CITIES.index(row.word("city", msg("a city"), CITIES)),
        points=row.integer("points", -MAX_POINTS, MAX_POINTS),
        icons=row.read("icons", read.icons, ()),
        highlight=row.read("reward", lambda text: read.reward(text, requires), _NO_HIGHLIGHT),
        text=row.words("text", 500, required=False),
        scene=row.scene(),
        picture=row.picture(),
    )


def _used_by(row: Row | None) -> Message:
    if row is None:
        return msg("This id is already used by walks.")
    if row.file:
        return msg(
            "This id is already used by row {n} of {file}. Give this card another id, or "
            "leave the cell empty.",
            n=row.number,
            file=row.file,
        )
    return msg("This id is already used by row {n}.", n=row.number)


def read_deck(sheet: Sheet) -> tuple[Card, ...]:
    """Any number of cards. Whether they are enough for a game depends on the players: see `too_small`."""
    taken: dict[str, Row | None] = {FACE_DOWN.id: None}
    for row in sheet.rows:
        if row.text("id", 40, required=False) and not row.copy:
            if (key := id_key(row["id"])) in taken:
                row.fault("id", _used_by(taken[key]))
            taken.setdefault(key, row)
    cards, syntax = [], _Syntax()
    numbers = [0, 0]
    for row in sheet.rows:
        back = CITIES.index(row.word("deck", msg("a deck"), CITIES[:EITHER]))
        card_id = _plain_id(row["id"])
        if card_id and row.copy:
            card_id = next(new for n in count(row.copy + 1) if id_key(new := f"{card_id}-{n}") not in taken)
            taken[id_key(card_id)] = row
        while not card_id or (not row["id"] and id_key(card_id) in taken):
            numbers[back] += 1
            card_id = f"{CITIES[back][0].upper()}{numbers[back]:02}"
        cards.append(read_card(row, card_id, back, syntax))
    sheet.check(*([] if cards else [msg("This deck has no cards.")]))
    return tuple(cards)


def too_small(cards: tuple[Card, ...], players: int) -> str | None:
    """Why these cards could run out during a game, if they could."""
    needed = CARDS_A_PLAYER * max(players, 2)
    if len(cards) < needed:
        figures = {"has": len(cards), "needs": needed, "players": players}
        if players == 1:
            return msg(
                "The deck has too few cards: it has {has}, and needs {needs} for a solo game.", **figures
            )
        return msg(
            "The deck has too few cards: it has {has}, and needs {needs} for {players} players.", **figures
        )
    backs = Counter(card.back for card in cards)
    for back in BACKS:
        if not backs[back]:
            return msg("The deck has no card with a {city} back.", city=CITY_NAMES[back])
    return None


def as_rows(cards: tuple[Card, ...]) -> list[Json]:
    return [
        {
            "id": card.id,
            "deck": CITIES[card.back],
            "city": CITIES[card.city],
            "name": card.name,
            "points": card.points,
            "icons": " ".join(ICONS[icon] for icon in card.icons),
            "requires": write_requires(card.highlight),
            "reward": write_reward(card.highlight),
            "text": card.text,
            "scene": card.scene,
        }
        for card in cards
    ]


DECK = Content(
    "deck",
    msg("Deck"),
    "tabi",
    LAYOUT,
    read_deck,
    {"tabi": Path(__file__).with_name("data") / "deck.csv"},
    as_rows,
    former_presets={"8606f13d39b7e25d63f8cdb3a2b80661fa1ddb9e8b9ca1d4df0235f316bf4d4f": "tabi"},
    review=review,
    labels={"tabi": msg("Tabi")},
)
