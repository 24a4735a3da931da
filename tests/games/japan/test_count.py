import pytest

import tabi
from tabi.games.japan.bots.count import Count
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.rating import WALKS
from tabi.games.japan.bots.weights import GREEDY


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_count_is_the_outlook_of_a_bot_with_no_foresight(seed):
    state, player = tabi.load("japan").start(seed), tabi.bot("random", seed)
    quick, full = (kind(state.game.cards, state.conditions, GREEDY) for kind in (Count, Outlook))
    while state.phase == "planning":
        side = state.players[seat := state.to_act()[0]]
        assert quick.value(side.week, side.tokens) == pytest.approx(full.value(side.week, side.tokens))
        for entry in (*side.hand, WALKS[seed % 2]):
            for day, held in enumerate(side.week):
                slot = side.week, side.tokens, entry, day, len(held) - seed % (len(held) + 1)
                assert quick.value_with(*slot) == pytest.approx(full.value_with(*slot))
        state.apply(seat, player.choose(state, seat))
