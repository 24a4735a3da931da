"""NumPy's integers do wherever a whole number is taken, and none of them is kept."""

import json

import numpy as np
import pytest

import tabi


def played(name, whole):
    game = tabi.load(name, players=whole(3))
    state, record = game.start(whole(7)), tabi.Record(game, whole(7))
    bot, seen = tabi.bot("easy", seed=whole(1)), []
    while state.result is None:
        seat = whole(state.to_act()[0])
        if len(record.moves) % 9 == 0:
            seen += [state.view(seat), state.sample(seat, whole(2)).view(seat), state.preview(seat)]
            seen += [state.log(seat, last=np.int64(2)), state.draw(seat), state.can_take_back(seat)]
        move = bot.choose(state, seat)
        seen.append(state.label(seat, move))
        state.play(seat, move)
        record.add(seat, move)
    return json.dumps(
        [seen, record.to_json(), state.result.to_json(), state.view(None), bot.rng.below(whole(9))]
    )


@pytest.mark.parametrize("whole", [np.int64, np.uint32])
@pytest.mark.parametrize("name", ["japan", "jalan", "lockdown"])
def test_numpys_integers_give_the_same_game(name, whole):
    assert played(name, whole) == played(name, int)


@pytest.mark.parametrize("seed", [1.5, "7", None])
def test_a_seed_that_is_no_whole_number_is_refused(seed):
    with pytest.raises(tabi.TabiError, match="The seed must be a whole number"):
        tabi.load("japan").start(seed)
