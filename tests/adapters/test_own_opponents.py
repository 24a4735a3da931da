import pytest

import tabi
from tabi.adapters.gymnasium import env

SEEN = []


class First(tabi.Bot):
    def choose(self, state, seat):
        SEEN.append(state)
        return state.moves(seat)[0]


@pytest.mark.parametrize("opponent", [f"{__name__}:First", First, First(), [First, "random", First()]])
def test_ones_own_bot_is_an_opponent_and_sees_only_samples(opponent):
    SEEN.clear()
    table, over = env("lockdown", opponents=opponent), False
    table.reset(seed=1)
    while not over:
        _, _, over, _, _ = table.step(table.action_masks().argmax())
    assert SEEN and all(state is not table.game_state for state in SEEN)


def test_what_is_no_bot_is_refused():
    with pytest.raises(tabi.TabiError, match="needs a method choose"):
        env("lockdown", opponents=print)
