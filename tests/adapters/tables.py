"""The tables and positions that the adapters are tried on."""

import tabi
from tabi.engine import Rng, game_class

GAMES = ("japan", "jalan", "lockdown")
TABLES = [(name, players) for name in GAMES for players in game_class(name).player_counts]


def positions(game, seed):
    """Every position of one random game, the last included. It is one state, played on after each."""
    state, rng = game.start(seed), Rng(~seed)
    while state.result is None:
        yield state
        seat = rng.choice(state.to_act())
        state.play(seat, rng.choice(state.moves(seat)))
    yield state


def first_position(name, players, wanted):
    game = tabi.load(name, players)
    return next(state for seed in range(200) for state in positions(game, seed) if wanted(state))
