"""A view as a picture in plain text, at most 80 columns wide."""

from collections.abc import Iterator, Sequence

from tabi.games.japan import card_words, moves
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import CITIES, CONDITIONS, DAYS, PLAYS, ROUNDS, ROUNDS_PASSING_LEFT
from tabi.games.japan.names import (
    AGENT,
    CONDITION_NAMES,
    DAY_NAMES,
    EXPERIENCE_NAMES,
    ICON_NAMES,
    SCOREPAD_ROWS,
    SHORT_DAY_NAMES,
)
from tabi.games.japan.state import Position
from tabi.games.japan.trip.journey import Journey
from tabi.games.japan.trip.solver import best_for_me
from tabi.games.japan.view import FinishedTrip, Seat, Walk
from tabi.games.japan.view import view as view_of
from tabi.words import commas, msg, msg_as, spoken
from tabi.words.cells import fit, width, wrap

WIDTH, COLUMN = 80, 12
LETTERS = (
    msg_as("one letter for temple", "T"),
    msg_as("one letter for food", "F"),
    msg_as("one letter for nature", "N"),
    msg_as("one letter for shopping", "S"),
    msg_as("one letter for unique", "U"),
    *"$!¢~",
)
KEY = commas(msg("{letter} {icon}", letter=a, icon=b) for a, b in zip(LETTERS, ICON_NAMES, strict=True))
CITY_MARKS = (
    msg_as("a city in brief", "Tok"),
    msg_as("a city in brief", "Kyo"),
    msg_as("a city in brief", "Any"),
)
ANSWERS = dict(
    zip(
        (*moves.CITY_MOVES, *moves.TRAIN_MOVES, *moves.FACE_MOVES, moves.KEEP_WILDS, *moves.WILD_MOVES),
        (
            *(msg("choose Tokyo"), msg("choose Kyoto")),
            *(msg("Starting Train"), msg("Luxury Train"), msg("Regular Train")),
            *(msg("face down"), msg("face up"), msg("keep Wild tokens")),
            *(msg("Wild token: {icon}", icon=icon) for icon in EXPERIENCE_NAMES),
        ),
        strict=True,
    )
)
"""The moves of a trip in brief."""


def draw(state: Position, seat: int | None = None, names: Sequence[str] | None = None) -> str:
    view = view_of(state, state.game.check_seat(seat))
    names = [spoken(name) for name in state.game.seat_names(names)]
    lines = [spoken(_title(state, seat))]
    if view["agent"]:
        lines += [spoken(AGENT), *_week(state, view["agent"]["week"])]
    conditions = [CONDITION_NAMES[CONDITIONS.index(condition)] for condition in view["conditions"]]
    for other in sorted(state.game.seats, key=lambda other: other == seat):
        side = view["seats"][other]
        lines += _lines(_heading(names[other], side, side["done"] and view["phase"] != "over"))
        lines += _week(state, side["week"], conditions if other == (seat or 0) else ())
    if view["trips"]:
        return "\n".join([*lines, "", *_scorepad(view["trips"], [*names, spoken(msg("Agent"))])])
    lines += _lines(KEY)
    if seat is not None and view["phase"] == "trip":
        lines += _question(state.journeys[seat])
    elif view["you"]:
        for card, city in (_face(state, entry) for entry in view["you"]["hand"]):
            lines += _lines(f"{card.id}  {spoken(card.name)}  [{_top(card, city).strip()}]")
            lines += _highlight("     ", card)
    return "\n".join(lines)


def _lines(text: str, lead: str = "") -> list[str]:
    """A line that fits keeps its own spacing."""
    text, room = spoken(text), WIDTH - width(lead)
    first, *rest = [text] if width(text) <= room else wrap(text, room)
    return [lead + first, *(" " * width(lead) + line for line in rest)]


def _title(state: Position, seat: int | None) -> str:
    if state.phase != "planning":
        return msg("The trip")
    round = state.round_of(seat)
    figures = {"round": round + 1, "rounds": len(ROUNDS), "n": PLAYS[round]}
    if round < ROUNDS_PASSING_LEFT:
        return msg("Round {round} of {rounds}: play {n} and pass {n} to the left", **figures)
    return msg("Round {round} of {rounds}: play {n} and pass {n} to the right", **figures)


def _heading(name: str, side: Seat, done: bool) -> str:
    tokens = side["tokens"]
    held = (
        msg("Luxury Trains: {n}", n=tokens["luxury_trains"]),
        msg("Wild tokens: {n}", n=tokens["wilds"]),
        msg("Research tokens: {n}", n=tokens["research"]),
        msg("mood bonuses: {n}", n=tokens["mood_bonuses"]),
    )
    name = msg("{name} (done)", name=name) if done else name
    listed = commas(each for each in held if each.values["n"])
    return msg("{name}: {tokens}", name=name, tokens=listed) if listed else name


def _top(card: Card, city: int) -> str:
    return f"{spoken(CITY_MARKS[city])} {card.points} {''.join(spoken(LETTERS[icon]) for icon in card.icons)}"


def _row(cells: Sequence[str]) -> str:
    return "│" + "│".join(fit(spoken(cell), COLUMN) for cell in cells) + "│"


def _rule(ends: str) -> str:
    return ends[0] + ends[1].join(["─" * COLUMN] * len(DAYS)) + ends[2]


def _face(state: Position, entry: str | Walk) -> tuple[Card, int]:
    if not isinstance(entry, str):
        return FACE_DOWN, CITIES.index(entry["walk"])
    card = state.game.cards[state.game.ids.index(entry)]
    return card, card.city


def _week(state: Position, week: list[list[str | Walk]], conditions: Sequence[str] = ()) -> Iterator[str]:
    """With its conditions, it is drawn in full."""
    yield _rule("┌┬┐")
    if conditions:
        yield from (_row(DAY_NAMES), _row(conditions), _rule("├┼┤"))
    faces = [[_face(state, entry) for entry in day] for day in week]
    for place in range(max(1, *map(len, faces))):
        yield _row([_top(*day[place]) if place < len(day) else "" for day in faces])
        if conditions:
            yield _row([f" {spoken(day[place][0].name)}" if place < len(day) else "" for day in faces])
    yield _rule("└┴┘")
    for name, day in zip(SHORT_DAY_NAMES, faces, strict=True):
        if conditions and day and day[-1][0] is not FACE_DOWN:
            yield from _highlight(f"{spoken(name)}: ", day[-1][0])


def _highlight(lead: str, card: Card) -> list[str]:
    needs, gives = card_words.needs(card.highlight), card_words.gives(card.highlight)
    return _lines(msg("Needs {needs}. Gives {gives}", needs=needs, gives=gives), lead)


def _question(journey: Journey) -> Iterator[str]:
    points, at = sum(journey.days) + journey.train_points, journey.asking
    yield spoken(msg("Points so far: {points}. Wild tokens: {wilds}.", points=points, wilds=journey.wilds))
    if journey.question and at < len(journey.stops):
        stop = journey.stops[at]
        card = FACE_DOWN if stop.walk and not journey.has_seen(at) else stop.card
        yield f"{spoken(DAY_NAMES[stop.day])}: {spoken(card.name)} ({_top(card, journey.cities[at]).strip()})"
        yield from _highlight("  ", card) if stop.last and card is not FACE_DOWN else ()
    if journey.question:
        yield spoken(msg("Suggested: {answer}", answer=ANSWERS[best_for_me(journey)[0]]))


def _scorepad(trips: list[FinishedTrip], names: Sequence[str]) -> Iterator[str]:
    columns = [
        (
            fit(name, COLUMN).rstrip(),
            *p["days"],
            p["mood"],
            p["experience"],
            p["trains"],
            p["research"],
            p["total"],
        )
        for name, p in zip(names, [trip["scorepad"] for trip in trips], strict=False)
    ]
    for at, row in enumerate(("", *SCOREPAD_ROWS, msg("Total"))):
        cells = [str(column[at]) for column in columns]
        yield fit(spoken(row), COLUMN) + "".join(" " * (1 + COLUMN - width(cell)) + cell for cell in cells)
