"""Jalan-Jalan as numbers. A destination is its points, so a policy carries over to another deck."""

from typing import get_args

import numpy as np

from tabi.engine import Json
from tabi.engine.encoder import Encoder, Part, Parts
from tabi.games.jalan.components import Components
from tabi.games.jalan.figures import (
    ACTION_DECK,
    ACTIONS,
    BRAINSTORM,
    CLOCKWISE,
    INTERESTS,
    MAMA,
    MOST_POINTS,
    Phase,
)

PHASES = get_args(Phase)
MARKS = ("acting", "leader", "face_down", "shown", "owner", "target", "away", "loudest")
ACTING, LEADER, FACE_DOWN, SHOWN, OWNER, TARGET, AWAY, LOUDEST = range(len(MARKS))


class JalanEncoder(Encoder[Components]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        self._points = np.array([place.points for place in game.destinations], np.float32)
        seats, interests, cards, places = game.players, len(INTERESTS), len(ACTIONS) - 1, len(self._points)
        copies, planned = ACTION_DECK.count(MAMA), MOST_POINTS * (game.rounds + 1)
        return {
            "phase": Part((len(PHASES),)),
            "rounds_left": Part((1,), game.rounds),
            "open": Part((seats, interests)),
            "secret": Part((seats, interests)),
            "marks": Part((seats, len(MARKS))),
            "cards": Part((seats,), len(ACTION_DECK)),
            "votes": Part((seats, 2)),
            "mamas": Part((seats,), copies),
            "plan": Part((interests,), planned),
            "scores": Part((seats,), 2 * planned),
            "options": Part((2, interests), MOST_POINTS),
            "options_worth": Part((2, seats), 2 * MOST_POINTS),
            "drawn": Part((3, interests), MOST_POINTS),
            "drawn_worth": Part((3, seats), 2 * MOST_POINTS),
            "hand": Part((cards,), copies),
            "placed": Part((cards,)),
            "ideas": Part((cards,), 3),
            "called": Part((cards,)),
            "rotation": Part((2,)),
            "action_discards": Part((cards,), copies),
            "decks": Part((2,), np.array([places, len(ACTION_DECK)], np.float32)),
            "gone": Part((places,)),
        }

    def fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        parts["phase"][PHASES.index(view["phase"])] = 1
        parts["rounds_left"][0] = view["rounds"] - view["round"]
        parts["decks"][:] = view["deck"], view["action_deck"]
        self._fill_players(parts, view, rows)
        self._fill_destinations(parts, view)
        self._fill_action_cards(parts, view, rows)

    def _fill_players(self, parts: Parts, view: Json, rows: list[int]) -> None:
        marks = parts["marks"]
        for row, player in zip(rows, view["players"], strict=True):
            parts["open"][row, player["open"]] = 1
            if player["secret"] is not None:
                parts["secret"][row, player["secret"]] = 1
            if player["vote"] is not None:
                parts["votes"][row, player["vote"]] = 1
            parts["cards"][row] = player["cards"]
            marks[row, FACE_DOWN] = player["face_down"]
        for mark, seats in ((ACTING, view["acting"]), (SHOWN, view["shown"]), (OWNER, view["chain"][:1])):
            for seat in seats:
                marks[rows[seat], mark] = 1
        for mark in (LEADER, AWAY, LOUDEST):
            if (seat := view[MARKS[mark]]) is not None:
                marks[rows[seat], mark] = 1

    def _fill_destinations(self, parts: Parts, view: Json) -> None:
        tiles = (parts["open"] + parts["secret"]).T
        parts["plan"][:] = self._points[view["plan"]].sum(axis=0)
        parts["scores"][:] = parts["plan"] @ tiles
        drawn = [] if view["phase"] == "ideas" else view["you"]["drawn"]
        for name, places in (("options", view["options"]), ("drawn", drawn)):
            if places:
                parts[name][: len(places)] = self._points[places]
                parts[f"{name}_worth"][:] = parts[name] @ tiles
        parts["gone"][view["plan"] + view["discards"]] = 1

    def _fill_action_cards(self, parts: Parts, view: Json, rows: list[int]) -> None:
        you = view["you"]
        for name, cards in (
            ("hand", you["hand"]),
            ("placed", [you["face_down"]]),
            ("ideas", you["drawn"] if view["phase"] == "ideas" else []),
            ("called", [view["called"]]),
            ("action_discards", view["action_discards"]),
        ):
            for card in filter(None, cards):
                parts[name][card - 1] += 1
        for seat in view["chain"][1:]:
            parts["mamas"][rows[seat]] += 1
        if (aim := view["aim"]) is not None:
            if view["called"] == BRAINSTORM:
                parts["rotation"][0 if aim == CLOCKWISE else 1] = 1
            else:
                parts["marks"][rows[aim], TARGET] = 1
