"""Tabi and its peers behind one interface, each driven through its own public API."""

import os
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from random import Random
from typing import Any, Protocol

import tabi

PLAYERS = 4
NO_LIMIT = -1


class Engine(Protocol):
    name: str
    release: str
    copy: Callable[[Any], Any]
    """Makes an independent copy of a state."""

    def play(self, rng: Random, limit: int = NO_LIMIT) -> tuple[Any, int]:
        """Play a new game at random, to its end or to the limit. Gives the state and the decisions made.

        A decision lists the legal moves, picks one with `rng.choice`, and plays it with the engine's own
        check that it is legal, if it has one. Chance is played too, and is no decision. The game is scored.
        """


class Tabi:
    def __init__(self, game: str) -> None:
        self.name, self.release = f"tabi {game}", version("tabi")
        self.game = tabi.load(game, players=PLAYERS)
        self.copy: Callable[[Any], Any] = type(self.game.start()).copy

    def play(self, rng: Random, limit: int = NO_LIMIT) -> tuple[tabi.State, int]:
        """The last move scores the game: `result` holds the scores."""
        state, decisions = self.game.start(seed=rng.getrandbits(32)), 0
        while state.result is None and decisions != limit:
            seat = state.to_act()[0]
            state.play(seat, rng.choice(state.moves(seat)))
            decisions += 1
        return state, decisions


class Catanatron:
    def __init__(self) -> None:
        self.name, self.release = "catanatron", version("catanatron")
        self.rules, people = import_module("catanatron.game"), import_module("catanatron.models.player")
        self.points = import_module("catanatron.state_functions").get_actual_victory_points
        self.players = [people.RandomPlayer(colour) for colour in list(people.Color)[:PLAYERS]]
        self.copy = self.rules.Game.copy

    def play(self, rng: Random, limit: int = NO_LIMIT) -> tuple[Any, int]:
        """It ends a game as its own `Game.play` does: at a win, or at its limit of turns."""
        game, decisions = self.rules.Game(self.players, seed=rng.getrandbits(32) + 1), 0
        state, most_turns = game.state, self.rules.TURNS_LIMIT
        while game.winning_color() is None and state.num_turns < most_turns and decisions != limit:
            game.execute(rng.choice(state.playable_actions))
            decisions += 1
        for colour in state.colors:
            self.points(state, colour)
        return game, decisions


class OpenSpiel:
    def __init__(self, game: str) -> None:
        in_python = game.startswith("python_")
        if in_python:
            import_module("open_spiel.python.games")
        self.name = f"openspiel {game.removeprefix('python_')} ({'Python' if in_python else 'C++'})"
        self.release = version("open_spiel")
        self.game = import_module("pyspiel").load_game(game)
        self.copy = type(self.game.new_initial_state()).clone

    def play(self, rng: Random, limit: int = NO_LIMIT) -> tuple[Any, int]:
        state, decisions = self.game.new_initial_state(), 0
        while not state.is_terminal() and decisions != limit:
            if state.is_chance_node():
                state.apply_action(_draw(state.chance_outcomes(), rng))
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        state.returns()
        return state, decisions


def _draw(outcomes: list[tuple[int, float]], rng: Random) -> int:
    """Faster than `rng.choices`, so that OpenSpiel does not pay for a slow driver."""
    left = rng.random()
    for outcome, odds in outcomes:
        if (left := left - odds) < 0:
            return outcome
    return outcomes[-1][0]


class PettingZoo:
    """An AEC environment, driven by the loop of PettingZoo's manual."""

    def __init__(self, game: str) -> None:
        if game in tabi.engine.game_names():
            self.name, self.release = f"tabi {game}, compact", version("tabi")
            self.table = import_module("tabi.adapters.pettingzoo").env(game, PLAYERS, encoding="compact")
        else:
            self.name, self.release = f"pettingzoo {game}", version("pettingzoo")
            os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            self.table = import_module(f"pettingzoo.classic.rlcard_envs.{game}").env()

    def play(self, rng: Random) -> tuple[None, int]:
        """A step takes an observation and a mask, and plays an action from the mask. Resets are timed too."""
        table, steps = self.table, 0
        table.reset(seed=rng.getrandbits(31))
        for _ in table.agent_iter():
            seen, _, ended, cut_short, _ = table.last()
            if ended or cut_short:
                table.step(None)
            else:
                table.step(rng.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        return None, steps
