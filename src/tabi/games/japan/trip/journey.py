"""One player's trip. It runs on by itself, and stops wherever its owner has a choice."""

from collections.abc import Iterable
from typing import NamedTuple

from tabi.engine import Move
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import EITHER, LUXURY, REGULAR, STARTING, TOKYO, WALK, Question
from tabi.games.japan.moves import CITY_MOVES, FACE_MOVES, KEEP_WILDS, TRAIN_MOVES, WILD_MOVES
from tabi.games.japan.tracks import ONE, mood_from_bonuses
from tabi.games.japan.trip.scoring import Stop, Traveller

NO_TRAIN = -1
_WILD_ANSWERS = (*WILD_MOVES, KEEP_WILDS)


class Tokens(NamedTuple):
    """What a player holds when planning ends."""

    luxury_trains: int = 0
    wilds: int = 0
    research: int = 0
    mood_bonuses: int = 0


class Journey(Traveller):
    """Its `question` is about the stop `asking`, and is `None` at the end."""

    __slots__ = ("answers", "asking", "face", "luxury", "question", "starter", "tokens", "trains", "wilds")

    def __init__(
        self,
        stops: tuple[Stop, ...],
        tokens: Tokens,
        revision: int,
        answers: Iterable[Move] = (),
        tell: bool = False,
    ) -> None:
        super().__init__(stops, revision, mood_from_bonuses(tokens.mood_bonuses), tokens.research, tell)
        self.tokens = tokens
        self.luxury, self.wilds, self.starter = tokens.luxury_trains, tokens.wilds, True
        self.trains = [NO_TRAIN] * len(stops)
        self.face = FACE_DOWN
        self.answers: tuple[Move, ...] = ()
        self.question: Question | None = None
        self.asking = 0
        self._choose_cities()
        for move in answers:
            self.answer(move)

    def copy(self) -> "Journey":
        twin = Journey.__new__(Journey)
        twin.stops, twin.cities, twin.trains = self.stops, self.cities[:], self.trains[:]
        twin.at, twin.face, twin.counts, twin.mood = self.at, self.face, self.counts, self.mood
        twin.days, twin.train_points, twin.research = self.days[:], self.train_points, self.research
        twin.tokens, twin.luxury, twin.revision = self.tokens, self.luxury, self.revision
        twin.wilds, twin.starter = self.wilds, self.starter
        twin.answers, twin.question, twin.asking = self.answers, self.question, self.asking
        twin.events = None if self.events is None else self.events[:]
        return twin

    def retold(self) -> "Journey":
        """The same trip so far, with its events."""
        return Journey(self.stops, self.tokens, self.revision, self.answers, tell=True)

    def has_seen(self, at: int) -> bool:
        """Whether the trip has reached this stop, which reveals it if it is a walk."""
        return self.question not in ("city", "train") and at <= self.at

    def faces(self) -> list[Card]:
        """It stops short of a walk whose face is still to be chosen."""
        turned = (move.args[0] for move in self.answers if move.kind == "face")
        faces = []
        for stop in self.stops[: self.at + 1]:
            if (up := next(turned, None) if stop.walk else True) is None:
                break
            faces.append(stop.card if up else FACE_DOWN)
        return faces

    def moves(self) -> tuple[Move, ...]:
        question = self.question
        if question == "train":
            starting, luxury, regular = TRAIN_MOVES
            if self.starter:
                return TRAIN_MOVES if self.luxury else (starting, regular)
            return luxury, regular
        if question == "wild":
            return _WILD_ANSWERS
        return FACE_MOVES if question == "face" else CITY_MOVES if question else ()

    def answer(self, move: Move) -> None:
        self.answers += (move,)
        kind = move.kind
        if kind == "train":
            self.book(self.asking, move.args[0])
            self._choose_trains(self.asking + 1)
        elif kind == "city":
            self.cities[self.asking] = move.args[0]
            self._choose_cities()
        elif kind == "face":
            stop = self.stops[self.at]
            self.face = stop.card if move.args[0] else FACE_DOWN
            self.counts += ONE[WALK]
            self.visit(stop, self.face)
            self._leave(stop)
        else:
            self._spend_or_keep(move)

    def _choose_cities(self) -> None:
        if EITHER in self.cities:
            self.question, self.asking = "city", self.cities.index(EITHER)
        else:
            self._choose_trains(1)

    def _choose_trains(self, start: int) -> None:
        cities = self.cities
        for at in range(start, len(cities)):
            if cities[at] != cities[at - 1]:
                if self.starter or self.luxury:
                    self.question, self.asking = "train", at
                    return
                self.trains[at] = REGULAR
        self._travel()

    def book(self, at: int, train: int) -> None:
        self.trains[at] = train
        self.luxury -= train == LUXURY
        self.starter = self.starter and train != STARTING

    def _travel(self) -> None:
        stops = self.stops
        while self.at < len(stops):
            stop = stops[self.at]
            if self.trains[self.at] != NO_TRAIN:
                self.ride(self.trains[self.at])
            if stop.walk:
                self.question, self.asking = "face", self.at
                return
            self.face = stop.card
            self.visit(stop, stop.card)
            if stop.last and self._reach_highlight(stop):
                return
            self.at += 1
        self.question, self.asking = ("wild" if self.wilds else None), self.at

    def _leave(self, stop: Stop) -> None:
        if not (stop.last and self._reach_highlight(stop)):
            self.at += 1
            self._travel()

    def _reach_highlight(self, stop: Stop) -> bool:
        """Score it, unless there are wilds to ask about first. A face-down walk has no use for them."""
        if self.wilds and self.face is not FACE_DOWN:
            self.question, self.asking = "wild", self.at
            return True
        self._highlight(stop)
        return False

    def _highlight(self, stop: Stop) -> None:
        if self.claim_highlight(stop.day, self.face):
            self.wilds += self.face.highlight.wilds

    def _spend_or_keep(self, move: Move) -> None:
        if move.kind == "wild":
            self.wilds -= 1
            self.spend_wild(move.args[0])
            if self.wilds:
                return
        if self.at == len(self.stops):
            self.question = None
        else:
            self._highlight(self.stops[self.at])
            self.at += 1
            self._travel()


def follow_on(cities: list[int]) -> list[int]:
    """Give each yellow card the city before it, or the week's first city. No choice needs fewer trains."""
    city = next((city for city in cities if city != EITHER), TOKYO)
    return [city := (city if own == EITHER else own) for own in cities]


def projection(stops: tuple[Stop, ...], tokens: Tokens, revision: int, tell: bool = False) -> Journey:
    """The trip with no cleverness: fewest trains, luxury ones first, walks face down, wilds kept."""
    return finish_plainly(Journey(stops, tokens, revision, tell=tell))


def finish_plainly(journey: Journey) -> Journey:
    cities = follow_on(journey.cities)
    while question := journey.question:
        if question == "city":
            journey.answer(CITY_MOVES[cities[journey.asking]])
        elif question == "train":
            journey.answer(TRAIN_MOVES[LUXURY if journey.luxury else STARTING])
        else:
            journey.answer(FACE_MOVES[False] if question == "face" else KEEP_WILDS)
    return journey
