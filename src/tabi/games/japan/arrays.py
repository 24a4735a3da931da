"""Let's Go! To Japan as numbers. Wherever a card lies, the array holds its figures."""

import numpy as np

from tabi.engine import Json
from tabi.engine.encoder import Array, Encoder, Part, Parts
from tabi.errors import TabiError, quote
from tabi.games.japan import figures as f
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.components import Components
from tabi.games.japan.trip.journey import Tokens

STEPS = (
    *("draw", "play", "place_walk", "bonus", "discard", "pass", "give"),
    *("city", "train", "face", "wild", "agent", "done"),
)
DAYS, SLOTS = len(f.DAYS), f.CARDS_A_DAY + 1
HAND = 2 * max(f.PLAYS) + f.RESEARCH_CARDS
IN_HAND, IN_OWN_WEEK, IN_OTHER_WEEK, PASSED, DISCARDED = range(5)

# Where each group of a card's figures starts.
PRESENT, WALK, BACK, CITY, POINTS, ICONS = 0, 1, 2, 4, 7, 8
NEEDS = ICONS + len(f.ICONS)
FORBIDS = NEEDS + len(f.COUNTED)
REWARD = FORBIDS + len(f.COUNTED)
EACH = REWARD + 1
EACH_SET = EACH + len(f.COUNTED)
GRANTS = EACH_SET + len(f.COUNTED)
FIGURES = GRANTS + len(f.ICONS) + 1
# The columns of a stop on the trip.
ASKED, STOP_CITY, STOP_TRAIN, FACE = 0, 1, 3, 6
FACES = ("down", "up")


def _figures(card: Card, back: int, city: int) -> Array:
    row, highlight = np.zeros(FIGURES, np.float32), card.highlight
    row[[PRESENT, BACK + back, CITY + city]] = 1
    row[WALK], row[POINTS], row[REWARD] = card is FACE_DOWN, card.points, highlight.points
    for icon in card.icons:
        row[ICONS + icon] += 1
    for need in highlight.needs:
        row[(FORBIDS if need.at_most else NEEDS) + need.thing] = need.number or 1
    for rate in highlight.rates:
        for thing, _ in rate.parts:
            row[(EACH if len(rate.parts) == 1 else EACH_SET) + thing] += rate.points
    for gift in highlight.grants:
        row[GRANTS + (len(f.ICONS) if gift == f.WILD else gift)] += 1
    return row


class JapanEncoder(Encoder[Components]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        if odd := [card for card in game.cards if card.points < 0 or not card.highlight.is_plain]:
            raise TabiError(
                f"These arrays cannot hold the card {quote(odd[0].name)}. They do not support negative "
                "points, 'or', 'at most', 'today', or a set that needs more than one of the same thing."
            )
        self._numbers = {card.id: number for number, card in enumerate(game.cards)}
        self._cards = np.array([_figures(card, card.back, card.city) for card in game.cards])
        self._walks = {f.CITIES[back]: _figures(FACE_DOWN, back, back) for back in f.BACKS}
        card: Array = np.max([*self._cards, *self._walks.values()], axis=0)
        seats, weeks, stops = game.players, max(game.players, 2), DAYS * SLOTS
        # Bounds that no week can pass, with room for trains, walks and the wilds of day bonuses.
        count = stops * (card[ICONS:NEEDS].max() + 2) + DAYS * (card[GRANTS:].sum() + 1)
        points = stops * (card[POINTS] + card[REWARD] + count * card[EACH:GRANTS].sum() + 10)
        return {
            "round": Part((len(f.ROUNDS),)),
            "step": Part((len(STEPS),)),
            "conditions": Part((DAYS, len(f.CONDITIONS))),
            "hand": Part((HAND, FIGURES), card),
            "hand_numbers": Part((HAND,), len(game.cards) - 1, -1),
            "to_do": Part((2,), f.RESEARCH_CARDS),
            "walk": Part((2,)),
            "bonus_day": Part((DAYS,)),
            "weeks": Part((weeks, DAYS, SLOTS, FIGURES), card),
            "tokens": Part((seats, len(Tokens._fields)), DAYS * (f.CARDS_A_DAY + f.BONUS_RESEARCH)),
            "backs": Part((seats, 2, 2), HAND),
            "done": Part((seats,)),
            "passing_to": Part((seats,)),
            "decks": Part((2,), len(game.cards)),
            "stock": Part((2,), f.RESEARCH_CARDS),
            "whereabouts": Part((len(game.cards), DISCARDED + 1)),
            "stops": Part((DAYS, SLOTS, FACE + len(FACES))),
            "counts": Part((len(f.COUNTED),), count),
            "mood": Part((3,), f.MOOD_REACH, -f.MOOD_REACH),
            "in_pocket": Part((3,), count),
            "scorepad": Part((DAYS + 4,), points, stops * min(f.TRAIN_POINTS)),
        }

    def fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        parts["round"][view["round"] - 1] = 1
        for day, condition in enumerate(view["conditions"]):
            parts["conditions"][day, f.CONDITIONS.index(condition)] = 1
        parts["decks"][:], parts["stock"][:] = view["decks"], view["stock"]
        for row, seat in zip(rows, view["seats"], strict=True):
            self._fill_week(parts, row, seat["week"])
            parts["tokens"][row] = list(seat["tokens"].values())
            parts["backs"][row] = seat["hand"], seat["stack"]
            parts["done"][row] = seat["done"]
        if view["agent"]:
            self._fill_week(parts, 1, view["agent"]["week"])
        parts["whereabouts"][[self._numbers[card] for card in view["discards"]], DISCARDED] = 1
        you = view["you"]
        self._fill_own(parts, you, rows)
        if trip := you["trip"] or (view["trips"] and view["trips"][view["seat"]]):
            self._fill_trip(parts, trip, asked=you["step"] not in ("agent", "done"))

    def _fill_week(self, parts: Parts, row: int, week: list[list[str | Json]]) -> None:
        slots, whereabouts = parts["weeks"][row], parts["whereabouts"]
        for day, entries in enumerate(week):
            for place, entry in enumerate(entries):
                if isinstance(entry, str):
                    slots[day, place] = self._cards[self._numbers[entry]]
                    whereabouts[self._numbers[entry], IN_OTHER_WEEK if row else IN_OWN_WEEK] = 1
                else:
                    slots[day, place] = self._walks[entry["walk"]]

    def _fill_own(self, parts: Parts, you: Json, rows: list[int]) -> None:
        parts["step"][STEPS.index(you["step"])] = 1
        hand = [self._numbers[card] for card in you["hand"]]
        parts["hand"][: len(hand)] = self._cards[hand]
        parts["hand_numbers"][:] = hand + [-1] * (HAND - len(hand))
        parts["whereabouts"][hand, IN_HAND] = 1
        parts["whereabouts"][[self._numbers[card] for card in you["passed"]], PASSED] = 1
        parts["to_do"][:] = you["to_play"], you["to_discard"]
        if you["walk"] is not None:
            parts["walk"][f.CITIES.index(you["walk"])] = 1
        if you["bonus_day"] is not None:
            parts["bonus_day"][you["bonus_day"]] = 1
        if you["passing_to"] is not None:
            parts["passing_to"][rows[you["passing_to"]]] = 1

    def _fill_trip(self, parts: Parts, trip: Json, asked: bool) -> None:
        filled = [0] * DAYS
        for at, stop in enumerate(trip["stops"]):
            slot = stop["day"], filled[stop["day"]]
            filled[stop["day"]] += 1
            marks = parts["stops"][slot]
            marks[ASKED] = asked and at == trip["asking"]
            if (city := f.CITIES.index(stop["city"])) != f.EITHER:
                marks[STOP_CITY + city] = 1
            if stop["train"]:
                marks[STOP_TRAIN + f.TRAINS.index(stop["train"])] = 1
            if stop["face"]:
                marks[FACE + FACES.index(stop["face"])] = 1
            if stop["walk"] and stop["card"]:
                parts["weeks"][0][slot] = self._cards[self._numbers[stop["card"]]]
                parts["weeks"][0][slot][WALK] = 1
        parts["counts"][:], parts["mood"][:] = trip["counts"], trip["mood"]
        parts["in_pocket"][:] = [trip.get(name, 0) for name in ("starting_train", "luxury_trains", "wilds")]
        pad = trip["scorepad"]
        parts["scorepad"][:] = *pad["days"], pad["mood"], pad["experience"], pad["trains"], pad["research"]
