"""A large deck leaves little behind it in memory."""

import gc
import weakref

import tabi
from tabi.engine import Rng
from tabi.games.japan import moves
from tabi.games.japan.bots.master_plan import book_of
from tabi.games.japan.bots.outlook import icon_rates
from tabi.testing.probe import random_move


def own_deck(count=128):
    cards = tabi.load("japan").rows["deck"]
    return tabi.load("japan", 2, deck=[cards[at % len(cards)] | {"id": f"c{at}"} for at in range(count)])


def test_a_game_is_the_same_when_few_of_its_cards_moves_are_kept(monkeypatch):
    def played(game):
        state, rng = game.start(1), Rng(1)
        while state.to_act():
            state.play(*random_move(state, rng))
        return state.view(0)

    whole = played(own_deck())
    monkeypatch.setattr(moves, "KEPT_WHOLE", 100)
    monkeypatch.setattr(moves, "KEPT_OF_MORE", 3)
    assert played(game := own_deck()) == whole and len(game.book) <= 3


def test_the_bots_sums_over_a_deck_are_made_once_and_go_with_it():
    cards = own_deck().cards
    assert book_of(cards) is book_of(cards) and icon_rates(cards) is icon_rates(cards)
    assert icon_rates(cards[-2:]) != icon_rates(cards)
    last = weakref.ref(cards[-1])
    del cards
    gc.collect()
    assert last() is None
