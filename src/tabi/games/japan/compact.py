"""Japan as small, scaled arrays. A card is its features and its place in the hand, for any deck."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabi.engine import Move
from tabi.engine.compact import REMEMBERED, CompactEncoder, pack, pack_sum, summable, tally
from tabi.engine.encoder import Part
from tabi.games.japan import features
from tabi.games.japan import figures as f
from tabi.games.japan.arrays import DAYS, HAND, SLOTS, STEPS
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.components import Components
from tabi.games.japan.moves import CARDLESS
from tabi.games.japan.rules import Rules
from tabi.games.japan.tracks import MOODS, unpack
from tabi.games.japan.trip.journey import Journey
from tabi.games.japan.week import Day, Entry, Walk, Week

PLAYED_FROM = 2 * max(f.PLAYS)
"""The largest hand that is played from. Research makes a larger one, which can only be discarded from."""
CARD = features.FACE_BOUNDS + features.HIGHLIGHT_BOUNDS + [1] + [2] * DAYS
SUMS = 3 + len(f.ICONS)
"""What adds up over cards: how many there are, the walks, the points, and each icon."""
DAY = [3, 3, 12] + [3] * len(f.ICONS) + [3] + [1] * 2 * SLOTS + features.HIGHLIGHT_BOUNDS
WEEK = [18, 9, 60] + [12] * len(f.ICONS)
TOKENS = [3, 3, 6, 3]
STOP = DAYS + 5
_STEPS = {step: tally(len(STEPS), at) for at, step in enumerate(STEPS)}
_ROUNDS = [tally(len(f.ROUNDS), at) for at in range(len(f.ROUNDS))]
_MATCHES = summable(*[0] * SUMS, 1)
_NO_HIGHLIGHT = tally(len(features.HIGHLIGHT_BOUNDS))
_NO_CITIES = [tally(2 * (SLOTS - held)) for held in range(SLOTS + 1)]
_CITIES = (pack(1, 0), pack(0, 1), pack(1, 1))


def _rows(rows: int, bounds: list[int]) -> Part:
    return Part((rows, len(bounds)), bounds, [-bound for bound in bounds])


class _Lying(NamedTuple):
    """What a card or a walk adds to the day in which it lies."""

    sums: int
    matches: tuple[int, ...]
    city: bytes
    highlight: bytes


def _lying(card: Card, city: int) -> _Lying:
    sums = summable(1, card is FACE_DOWN, card.points, *features.icons(card))
    return _Lying(sums, card.matches, _CITIES[city], features.highlight(card.highlight))


class _Shown(NamedTuple):
    """A week as numbers, with what they were made from, so that only a day that changes is read again."""

    week: Week
    days: list[bytes]
    """Six, and then the sums of the week."""
    sums: list[int]


class CompactJapan(CompactEncoder[Components, Rules]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        self._faces = {
            card: features.face(card) + features.highlight(card.highlight) + pack(card.back == f.KYOTO)
            for card in game.cards
        }
        self._lying: dict[Entry, _Lying] = {at: _lying(card, card.city) for at, card in enumerate(game.cards)}
        for back in f.BACKS:
            self._lying |= dict.fromkeys(
                [Walk(back, n) for n in range(DAYS * SLOTS)], _lying(FACE_DOWN, back)
            )
        self._conditions: tuple[int, ...] = ()
        self._no_cards = [tally((HAND - held) * len(CARD)) for held in range(HAND + 1)]
        self._no_trip = tally(STOP + len(f.COUNTED) + 7)
        return {
            "round": Part((len(f.ROUNDS),)),
            "step": Part((len(STEPS),)),
            "conditions": Part((DAYS, len(f.CONDITIONS))),
            "hand": _rows(HAND, CARD),
            "days": _rows(DAYS, DAY),
            "week": Part((SUMS,), WEEK, [-bound for bound in WEEK]),
            "tokens": Part((len(TOKENS),), TOKENS),
            "to_do": Part((2,), f.RESEARCH_CARDS),
            "walk": Part((2,)),
            "bonus_day": Part((DAYS,)),
            "rivals": _rows(max(game.players - 1, 1), WEEK + TOKENS),
            "stop": Part((STOP,)),
            "counts": Part((len(f.COUNTED),), f.EXPERIENCE_TOP),
            "mood": Part((3,), f.MOOD_REACH, -f.MOOD_REACH),
            "in_pocket": Part((3,), [1, 3, 3]),
            "met": Part((1,)),
        }

    def read(self, state: Rules, seat: int) -> Sequence[bytes]:
        if state.conditions != self._conditions:
            self._begin(state)
        player, rows = state.players[seat], self._rows
        if state.journeys:
            card, trip = _trip(state.journeys[seat])
            hand = [self._row(card)] if card else []
        else:
            trip = self._no_trip
            hand = [rows.get(at) or self._keep_row(state, at) for at in player.hand]
        shown = self._shown[seat]
        if shown.week is not player.week:
            shown = self._shown[seat] = self._show(shown, player.week)
        walk = player.walk
        return (
            _ROUNDS[state.round_of(seat)],
            _STEPS[state.asked(seat)],
            self._favoured,
            *hand,
            self._no_cards[len(hand)],
            *shown.days,
            _own(
                player.luxury_trains,
                player.wilds,
                player.research,
                player.mood_bonuses,
                state.to_play(seat),
                player.to_discard,
                walk.back if walk else None,
                player.bonus_day,
            ),
            self._others[seat] if state.opening is self._opening else self._rivals(state, seat),
            trip,
        )

    def _begin(self, state: Rules) -> None:
        """What is kept between readings depends on the days' conditions, and on no more of a game."""
        self._conditions = state.conditions
        self._favoured = b"".join([tally(len(f.CONDITIONS), each) for each in state.conditions])
        self._rows: dict[int, bytes] = {}
        empty = _Shown(((),) * DAYS, [tally(len(DAY))] * DAYS + [tally(SUMS)], [0] * DAYS)
        self._shown = [empty] * max(state.game.players, 2)
        self._opening: object = None
        self._others: list[bytes] = []

    def _row(self, card: Card) -> bytes:
        return self._faces[card] + pack(*map(card.matches.__getitem__, self._conditions))

    def _keep_row(self, state: Rules, card: int) -> bytes:
        row = self._rows[card] = self._row(state.game.cards[card])
        return row

    def _show(self, before: _Shown, week: Week) -> _Shown:
        old, days, sums = before.week, before.days[:], before.sums[:]
        for at, day in enumerate(week):
            if day is not old[at]:
                sums[at], days[at] = self._day(day, self._conditions[at])
        days[DAYS] = pack_sum(sum(sums), SUMS)
        return _Shown(week, days, sums)

    def _day(self, day: Day, condition: int) -> tuple[int, bytes]:
        total, matched, cities, highlight = 0, 0, b"", _NO_HIGHLIGHT
        for entry in day:
            sums, matches, city, highlight = self._lying[entry]
            total, matched, cities = total + sums, matched + matches[condition], cities + city
        numbers = pack_sum(total + matched * _MATCHES, SUMS + 1)
        return total, numbers + cities + _NO_CITIES[len(day)] + highlight

    def _rivals(self, state: Rules, seat: int) -> bytes:
        """The others as they stood when the round began, or else the travel agent."""
        if state.game.solo:
            if self._shown[1].week is not state.agent_week:
                self._shown[1] = self._show(self._shown[1], state.agent_week)
            return self._shown[1].days[DAYS] + tally(len(TOKENS))
        rows = []
        for at, player in enumerate(state.opening.players):
            if (shown := self._shown[at]).week is not player.week:
                shown = self._shown[at] = self._show(shown, player.week)
            tokens = pack(player.luxury_trains, player.wilds, player.research, player.mood_bonuses)
            rows.append(shown.days[DAYS] + tokens)
        self._opening = state.opening
        self._others = [b"".join(rows[at + 1 :] + rows[:at]) for at in range(len(rows))]
        return self._others[seat]

    def name_actions(self, game: Components) -> Sequence[str]:
        played = [f"place #{{}} {day} {place + 1}" for day in f.DAYS for place in range(f.CARDS_A_DAY)]
        played += [f"walk #{{}} {f.CITIES[back]}" for back in f.BACKS]
        played += ["give #{}", *(f"give #{{}} {f.CITIES[back]}" for back in f.BACKS)]
        names = [*map(str, CARDLESS)]
        names += [name.format(at + 1) for name in played for at in range(PLAYED_FROM)]
        names += [f"discard #{at + 1}" for at in range(HAND)]
        self._numbers, self._discards = _Numbers(names), tuple(range(len(names) - HAND, len(names)))
        return names

    def actions(self, state: Rules, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        player = state.players[seat]
        if player.step == "discard":
            return self._discards[: len(moves)]
        if player.step == "play" and moves:
            # Every card has the same moves, and research follows them. So the first card tells for all.
            held, rest = len(player.hand), state.research_moves() if player.research else ()
            first = tuple(map(self._numbers.__getitem__, moves[: (len(moves) - len(rest)) // held]))
            return _for_each_card(first, held) + tuple(map(self._numbers.__getitem__, rest))
        numbers = tuple(map(self._numbers.__getitem__, moves))
        if not numbers or numbers[0] < len(CARDLESS):  # Moves that name a card come first.
            return numbers
        place_of = player.hand.index
        return tuple(
            [
                n if n < len(CARDLESS) else n + place_of(move.args[0])
                for n, move in zip(numbers, moves, strict=True)
            ]
        )


class _Numbers(dict[Move, int]):
    """Each move's action, were its card the first in the hand. It is found when first asked for."""

    def __init__(self, names: Sequence[str]) -> None:
        self._by_name = {name: number for number, name in enumerate(names)}
        super().__init__({move: self._by_name[move] for move in CARDLESS})

    def __missing__(self, move: Move) -> int:
        verb, _, *rest = move.split(" ")
        number = self[move] = self._by_name[" ".join((verb, "#1", *rest))]
        return number


@lru_cache(REMEMBERED)
def _for_each_card(first: tuple[int, ...], held: int) -> tuple[int, ...]:
    return tuple([action + place for place in range(held) for action in first])


@lru_cache(REMEMBERED)
def _own(
    trains: int,
    wilds: int,
    research: int,
    moods: int,
    play: int,
    discard: int,
    walk: int | None,
    day: int | None,
) -> bytes:
    return pack(trains, wilds, research, moods, play, discard) + tally(2, walk) + tally(DAYS, day)


def _trip(journey: Journey) -> tuple[Card | None, bytes]:
    """The card that is asked about, once the trip has shown it, and the numbers of the trip so far."""
    at, stops, cities, card, met = journey.asking, journey.stops, journey.cities, None, False
    stop = tally(STOP)
    if journey.question and at < len(stops):
        after = next((city for city in cities[at + 1 :] if city != f.EITHER), None)
        stop = _stop(stops[at].day, stops[at].last, cities[at - 1] if at else None, after)
        if journey.has_seen(at):
            card = stops[at].card
            met = card.highlight.is_met(journey.counts_for(card.highlight))
    tracks = (*unpack(journey.counts), *MOODS[journey.mood])
    return card, stop + pack(*tracks, journey.starter, journey.luxury, journey.wilds, met)


@lru_cache(REMEMBERED)
def _stop(day: int, last: bool, before: int | None, after: int | None) -> bytes:
    return tally(DAYS, day) + pack(last) + tally(2, before) + tally(2, after)
