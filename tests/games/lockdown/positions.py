"""Positions built in a few lines, with the dice and cards to come named by the test."""

from tabi.engine import Rng
from tabi.games.lockdown import Lockdown

NAMES = ["Aki", "Ben", "Chie", "Dai", "Emi", "Fumi"]
# Shrines are the quiet squares here: a test that lands on one rolls a 1 next.
BOARD = "go home work shrine shrine shrine hospital shrine shrine fortune shrine shrine go_to_hospital shrine"
HOME, WORK, SHRINE, HOSPITAL, FORTUNE, TO_HOSPITAL, LAST = 1, 2, 3, 6, 9, 12, 13


class Loaded(Rng):
    """Rolls the dice that it is given, and draws from the front of a pile."""

    def __init__(self, dice):
        super().__init__(0)
        self.dice = list(dice)

    def below(self, bound):
        self.state += 1
        return self.dice.pop(0) - 1

    def take(self, items):
        self.state += 1
        return items.pop(0)


def squares(words):
    return [{"square": word} for word in words.split()]


def card(kind, mood="", risk="", pile="home"):
    return {"pile": pile, "kind": kind, "mood": mood, "risk": risk, "title": "A card"}


def table(*cards, players=3, mood=None, at=None, amulets=(), masks=None, threat=1, revision=None, **options):
    """Seat 0 is to roll. The others stand apart, out of the way, unless `at` places them."""
    deck = [*cards, *[card("mask"), card("mask", pile="work")] * 2]
    game = Lockdown(
        players, dict(first=0, start_threat=0, board=squares(BOARD), scenarios=deck, **options), revision
    )
    state = game.start()
    state.mood = list(mood or state.mood)
    state.squares = list(at or [0, 7, 8, 10, 11, 13][:players])
    state.masks = list(masks or state.masks)
    state.amulets, state.threat = tuple(amulets), threat
    state.begin_turn(0)
    return state


def play(state, *steps):
    """Make each move for whoever is to act. Numbers after a move are the dice that it must use."""
    for step in steps:
        move, _, dice = step.partition(":")
        state.rng = Loaded(map(int, dice.split()))
        state.play(state.to_act()[0], move)
        assert not state.rng.dice, "A die was not rolled."
    return state


def my_turn_again(state):
    state.begin_turn(0)
    return state
