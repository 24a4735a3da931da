import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

import tabi
from tabi.adapters.pettingzoo import parallel_env
from tests.adapters.tables import GAMES


def first_actions(seen):
    return {agent: each["action_mask"].argmax() for agent, each in seen.items()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "encoding"), [*((name, "compact") for name in GAMES), ("ferry", "full")])
def test_it_passes_pettingzoos_tests(name, encoding):
    parallel_api_test(parallel_env(name, encoding=encoding))
    parallel_seed_test(lambda: parallel_env(name, encoding=encoding))


def test_all_who_may_move_do_so_in_one_step():
    table = parallel_env("japan", 3, encoding="compact")
    table.step(first_actions(table.reset(seed=0)[0]))
    assert [table.game_state.view(seat)["you"]["step"] for seat in range(3)] == ["pass"] * 3


def test_the_others_can_only_wait_and_the_end_pays_everyone():
    table = parallel_env("lockdown", 3, first=1, reward="score")
    seen, _ = table.reset(seed=0)
    assert [table.moves[action] for action in first_actions(seen).values()] == ["wait", "roll", "wait"]
    while table.agents:
        seen, rewards, ended, _, infos = table.step(first_actions(seen))
    assert all(ended.values()) and list(rewards.values()) == infos["player_0"]["result"]["scores"]


@pytest.mark.parametrize("encoding", ["full", "compact"])
def test_one_bad_or_missing_action_changes_nothing(encoding):
    table = parallel_env("japan", 2, encoding=encoding, illegal="raise")
    actions = first_actions(table.reset(seed=0)[0])
    before = table.game_state.view(0)
    for bad in (actions | {"player_1": table.moves.index("wait")}, {"player_0": actions["player_0"]}):
        with pytest.raises(tabi.IllegalMove):
            table.step(bad)
    assert table.game_state.view(0) == before


def test_by_default_an_illegal_action_is_replaced_and_reported():
    table = parallel_env("japan", 2, encoding="compact")
    actions = first_actions(table.reset(seed=0)[0]) | {"player_1": table.moves.index("wait")}
    assert table.step(actions)[4] == {"player_0": {"illegal": False}, "player_1": {"illegal": True}}
    assert table.game_state.view(1)["you"]["made"]
