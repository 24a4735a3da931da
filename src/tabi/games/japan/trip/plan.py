"""The rest of a trip as one plan: the best answers, apart from those that the player has changed.

A plan never looks at a walk that is still hidden. It counts each of them as face down.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from tabi.engine import Move
from tabi.errors import TabiError, quote
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import BACKS, CITIES, DAYS, EITHER, EXPERIENCES, LUXURY, REGULAR, TRAINS
from tabi.games.japan.moves import CITY_MOVES, FACE_MOVES, KEEP_WILDS, TRAIN_MOVES, WILD_MOVES
from tabi.games.japan.names import CITY_NAMES, DAY_NAMES, EXPERIENCE_TITLES, TRAIN_NAMES
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip.journey import NO_TRAIN, Journey
from tabi.games.japan.trip.solver import best_for_me
from tabi.games.japan.trip.view import Trip, describe_trip
from tabi.words import msg

AFTER_SATURDAY = len(DAYS)
_ANSWERS = {"city": CITIES[: len(BACKS)], "train": TRAINS, "wild": EXPERIENCES}


class Change(NamedTuple):
    """Written like "city 4 kyoto", "train 7 luxury" or "wild 2 food". Several are joined by commas."""

    kind: str
    at: int
    """The stop. For a Wild token it is the day before whose highlight the token is used."""
    answer: int

    def __str__(self) -> str:
        return f"{self.kind} {self.at} {_ANSWERS[self.kind][self.answer]}"


class Option(TypedDict):
    label: str
    changes: str
    """What to ask the next preview for, to have this option and all the changes so far."""


class Choice(TypedDict):
    key: str
    label: str
    options: list[Option]
    chosen: int


class Plan(Trip):
    choices: list[Choice]
    go: list[str]
    """The answers to play now. They stop at the next hidden walk."""
    hidden_walks: int
    faces: dict[str, int]
    """If a walk has just been revealed, the plan's total for each of the two moves."""


def read_changes(text: str) -> list[Change]:
    changes = []
    for part in filter(None, text.split(",")):
        try:
            kind, at, answer = part.split(" ")
            changes.append(Change(kind, int(at), _ANSWERS[kind].index(answer)))
        except (KeyError, ValueError):
            raise TabiError(msg("{change} is not a change to a trip.", change=quote(part))) from None
    return changes


def plan(journey: Journey, changes: Sequence[Change] = ()) -> tuple[list[Move], Plan]:
    """All the answers from here to the end, and the plan that they make."""
    hidden = [at for at, stop in enumerate(journey.stops) if stop.walk and not journey.has_seen(at)]
    stops = tuple(s._replace(card=FACE_DOWN) if at in hidden else s for at, s in enumerate(journey.stops))
    now = Journey(stops, journey.tokens, journey.revision, journey.answers, tell=True)
    sides = [str(move) for move in FACE_MOVES if now.question == "face"]
    trips = [_finish(now, changes, first) for first in (FACE_MOVES if sides else [None])]
    trip = max(trips, key=lambda each: each.scorepad().total)
    answers = [*trip.answers[len(now.answers) :]]
    walks = [at for at, move in enumerate(answers) if move.kind == "face"]
    return answers, {
        **describe_trip(trip, story=False),
        "choices": [*_cities(now, trip, changes), *_trains(now, trip, changes), *_wilds(now, trip, changes)],
        "go": [str(move) for move in answers[: walks[0] if walks else None]],
        "hidden_walks": len(hidden),
        "faces": {move: each.scorepad().total for move, each in zip(sides, trips, strict=False)},
    }


def _finish(now: Journey, changes: Sequence[Change], face: Move | None) -> Journey:
    trip, advice = now.copy(), list[Move]()
    if face:
        trip.answer(face)
    wilds = _wilds_to_use(now, changes)
    while trip.question:
        booked = _booked(trip, changes)
        if move := _settled(trip, booked, wilds):
            advice = []
        else:
            advice = advice or best_for_me(booked)
            move = advice.pop(0)
        trip.answer(move)
    return trip


def _booked(trip: Journey, changes: Sequence[Change]) -> Journey:
    """A copy with the changed cities or trains filled in. If two want the same train, the later has it."""
    booked = trip.copy()
    for kind, at, answer in reversed(changes):
        if kind != trip.question or not trip.asking <= at < len(trip.stops):
            continue
        if kind == "city" and booked.cities[at] == EITHER:
            booked.cities[at] = answer
        elif (
            kind == "train"
            and trip.cities[at] != trip.cities[at - 1]
            and booked.trains[at] == NO_TRAIN
            and answer in _trains_left(booked)
        ):
            booked.book(at, answer)
    return booked


def _trains_left(trip: Journey) -> list[int]:
    held = {LUXURY: trip.luxury, REGULAR: True}
    return [train for train in range(len(TRAINS)) if held.get(train, trip.starter)]


def _settled(trip: Journey, booked: Journey, wilds: list[Change]) -> Move | None:
    """The answer, unless it is left to the search. A Wild token that is used is taken from `wilds`."""
    at = trip.asking
    if trip.question == "face":
        return FACE_MOVES[False]
    if trip.question == "city":
        return None if booked.cities[at] == EITHER else CITY_MOVES[booked.cities[at]]
    if trip.question == "train":
        if booked.trains[at] != NO_TRAIN:
            return TRAIN_MOVES[booked.trains[at]]
        return None if booked.starter or booked.luxury else TRAIN_MOVES[REGULAR]
    if wilds and wilds[0].at <= _day(trip, at):
        return WILD_MOVES[wilds.pop(0).answer]
    return KEEP_WILDS if trip.wilds <= len(wilds) else None


def _day(trip: Journey, at: int) -> int:
    return trip.stops[at].day if at < len(trip.stops) else AFTER_SATURDAY


def _wilds_used(trip: Journey) -> list[Change]:
    used = [event for event in trip.events or () if isinstance(event, e.WildSpent)]
    return [Change("wild", _day(trip, event.at), event.icon) for event in used]


def _wilds_to_use(now: Journey, changes: Sequence[Change]) -> list[Change]:
    """In order. Changes outlast the walks, so some of them may have been carried out already."""
    wanted = (each._replace(at=min(each.at, AFTER_SATURDAY)) for each in changes if each.kind == "wild")
    return sorted((Counter(wanted) - Counter(_wilds_used(now))).elements())


def _option(label: str, changes: Sequence[Change]) -> Option:
    return {"label": label, "changes": ",".join(map(str, changes))}


def _with(changes: Sequence[Change], new: Change) -> list[Change]:
    return [*(each for each in changes if each[:2] != new[:2]), new]


def _cities(now: Journey, trip: Journey, changes: Sequence[Change]) -> Iterator[Choice]:
    for at, stop in enumerate(now.stops):
        if now.cities[at] == EITHER:
            yield {
                "key": f"city {at}",
                "label": msg("{day}: {card}", day=DAY_NAMES[stop.day], card=stop.card.name),
                "options": [_option(CITY_NAMES[c], _with(changes, Change("city", at, c))) for c in BACKS],
                "chosen": trip.cities[at],
            }


def _trains(now: Journey, trip: Journey, changes: Sequence[Change]) -> Iterator[Choice]:
    left = _trains_left(now)
    for at, train in enumerate(trip.trains):
        if train != NO_TRAIN and now.trains[at] == NO_TRAIN:
            day, city = DAY_NAMES[trip.stops[at].day], CITY_NAMES[trip.cities[at]]
            yield {
                "key": f"train {at}",
                "label": msg("{day}: a train to {city}", day=day, city=city),
                "options": [_option(TRAIN_NAMES[t], _with(changes, Change("train", at, t))) for t in left],
                "chosen": left.index(train),
            }


def _wilds(now: Journey, trip: Journey, changes: Sequence[Change]) -> Iterator[Choice]:
    """Changing one Wild token leaves the others where they are."""
    used, others = _wilds_used(trip), [each for each in changes if each.kind != "wild"]
    days = range(_day(now, now.at), AFTER_SATURDAY + 1)
    for number, wild in [*enumerate(used)][len(_wilds_used(now)) :]:
        rest = [*others, *used[:number], *used[number + 1 :]]
        yield {
            "key": f"wild {number}",
            "label": msg("Wild token {n}: use as", n=number + 1),
            "options": [
                _option(title, [*rest, wild._replace(answer=icon)])
                for icon, title in enumerate(EXPERIENCE_TITLES)
            ],
            "chosen": wild.answer,
        }
        yield {
            "key": f"when {number}",
            "label": msg("Wild token {n}: use on", n=number + 1),
            "options": [_option(_when(day), [*rest, wild._replace(at=day)]) for day in days],
            "chosen": days.index(wild.at),
        }


def _when(day: int) -> str:
    return DAY_NAMES[day] if day < AFTER_SATURDAY else msg("The way home")
