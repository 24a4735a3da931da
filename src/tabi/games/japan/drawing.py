"""A seat's view drawn for a terminal, 80 columns wide."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.cells import set_cell_size

from tabi.engine import Json
from tabi.games.japan import words
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import DAYS, ICONS, ROUNDS, ROUNDS_PASSING_LEFT
from tabi.games.japan.rules import Rules
from tabi.games.japan.sums import preview
from tabi.games.japan.view import view

COLUMN = 12
LETTERS = "TFNSU$!¢~"
KEY = "  ".join(f"{letter} {icon}" for letter, icon in zip(LETTERS, ICONS, strict=True))
CITY_MARKS = ("Tok", "Kyo", "Any")
TOKENS = {
    "luxury_trains": "luxury trains",
    "wilds": "wilds",
    "research": "research",
    "mood_bonuses": "mood steps",
}


def _top(card: Card, city: int) -> str:
    return f"{CITY_MARKS[city]} {card.points} {''.join(LETTERS[icon] for icon in card.icons)}"


def _row(cells: Sequence[str]) -> str:
    return "│" + "│".join(set_cell_size(cell, COLUMN) for cell in cells) + "│"


def _rule(ends: str) -> str:
    return ends[0] + ends[1].join(["─" * COLUMN] * len(DAYS)) + ends[2]


def _face(state: Rules, entry: str | Json) -> tuple[Card, int]:
    if isinstance(entry, dict):
        return FACE_DOWN, int(entry["walk"] == "kyoto")
    card = state.game.cards[state.game.ids.index(entry)]
    return card, card.city


def _week(state: Rules, week: list[list[str | Json]], heads: Sequence[str], full: bool) -> Iterator[str]:
    yield from (_rule("┌┬┐"), _row(DAYS), _row(heads), _rule("├┼┤")) if full else (_rule("┌┬┐"),)
    faces = [[_face(state, entry) for entry in day] for day in week]
    for place in range(max(1, *map(len, faces))):
        yield _row([_top(*day[place]) if place < len(day) else "" for day in faces])
        if full:
            yield _row([f" {day[place][0].name}" if place < len(day) else "" for day in faces])
    yield _rule("└┴┘")
    for name, day in zip(DAYS, faces, strict=True):
        if full and day and day[-1][0] is not FACE_DOWN:
            yield from _highlight(f"{name[:3]}: ", day[-1][0])


def _highlight(lead: str, card: Card) -> list[str]:
    text = f"With {words.needs(card.highlight)}: {words.gives(card.highlight)}"
    return wrap(text, 80, initial_indent=lead, subsequent_indent=" " * len(lead))


def _question(state: Rules, seat: int, you: Json) -> Iterator[str]:
    journey = state.journeys[seat]
    yield f"Points so far: {sum(journey.days) + journey.train_points}. Wilds: {journey.wilds}."
    if journey.question and journey.asking < len(journey.stops):
        stop = journey.stops[journey.asking]
        card = stop.card if you["trip"]["stops"][journey.asking]["card"] else FACE_DOWN
        yield f"{DAYS[stop.day]}: {card.name} ({_top(card, journey.cities[journey.asking]).strip()})"
        yield from _highlight("  ", card) if stop.last and card is not FACE_DOWN else ()
    if best := preview(state, seat, False):
        yield f"Best for me: {best['best'][0]}"


def _scorepad(trips: list[Json], names: Sequence[str]) -> Iterator[str]:
    pads = [trip["scorepad"] for trip in trips]
    yield " " * COLUMN + "".join(
        f" {set_cell_size(name, COLUMN).rstrip():>{COLUMN}}" for name in names[: len(pads)]
    )
    rows = [(day, [pad["days"][at] for pad in pads]) for at, day in enumerate(DAYS)]
    rows += [(key.title(), [pad[key] for pad in pads]) for key in pads[0] if key != "days"]
    for name, figures in rows:
        yield f"{name:<{COLUMN}}" + "".join(f" {figure:>{COLUMN}}" for figure in figures)


def draw(state: Rules, seat: int | None, names: Sequence[str]) -> str:
    seen = view(state, seat)
    way = "left" if state.round < ROUNDS_PASSING_LEFT else "right"
    play = ROUNDS[state.round].play
    lines = [
        "The trip"
        if state.journeys
        else f"Round {seen['round']} of {len(ROUNDS)}: play {play}, pass {play} {way}"
    ]
    if seen["agent"]:
        lines += ["The travel agent", *_week(state, seen["agent"]["week"], (), False)]
    for other in sorted(state.game.seats, key=lambda other: other == seat):
        table = seen["seats"][other]
        held = ", ".join(f"{TOKENS[kind]} {number}" for kind, number in table["tokens"].items() if number)
        lines += wrap(
            names[other] + " (done)" * (table["done"] and not state.result) + f": {held}" * bool(held), 80
        )
        lines += _week(state, table["week"], seen["conditions"], other == (seat or 0))
    if seen["trips"]:
        return "\n".join([*lines, "", *_scorepad(seen["trips"], [*names, "Agent"])])
    lines += wrap(KEY.replace("  ", ", "), 80)
    if seat is not None and state.journeys:
        lines += _question(state, seat, seen["you"])
    elif seat is not None:
        for card, city in (_face(state, entry) for entry in seen["you"]["hand"]):
            lines += [
                *wrap(f"{card.id}  {card.name}  [{_top(card, city).strip()}]", 80),
                *_highlight("     ", card),
            ]
    return "\n".join(lines)
