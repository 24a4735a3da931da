import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import tabi
from tabi.adapters.pettingzoo import env
from tests.adapters.tables import GAMES, TABLES

# PettingZoo excuses its own card games from these two by name. The third is the mask of a finished game.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Observation space for each agent probably",
    "ignore:Observation is not a NumPy array",
    "ignore:Action mask numpy array is all zeros",
)


def play_out(table, seed):
    """Plays at random, and returns what `last` paid each agent."""
    rng, paid = np.random.default_rng(seed), dict.fromkeys(table.possible_agents, 0.0)
    table.reset(seed=seed)
    for agent in table.agent_iter():
        observation, reward, over, _, _ = table.last()
        paid[agent] += reward
        table.step(None if over else rng.choice(observation["action_mask"].nonzero()[0]))
    return list(paid.values())


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_passes_pettingzoos_api_test(name, players):
    table = env(name, players=players)
    for seat, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seat)
    api_test(table, num_cycles=1000)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_passes_pettingzoos_seed_test(name, players):
    seed_test(lambda: env(name, players=players))


@pytest.mark.parametrize("name", GAMES)
def test_passes_pettingzoos_render_test(name):
    render_test(lambda render_mode: env(name, render_mode=render_mode))


@pytest.mark.parametrize("name", GAMES)
def test_the_mask_is_the_legal_moves_of_the_agent_to_move_alone(name):
    table, rng = env(name, players=3), np.random.default_rng(0)
    table.reset(seed=4)
    state = tabi.load(name, players=3).start(4)
    while state.result is None:
        seat = state.to_act()[0]
        masks = [table.observe(agent)["action_mask"] for agent in table.agents]
        actions = masks.pop(seat).nonzero()[0]
        assert table.agent_selection == f"player_{seat}"
        assert {table.moves[action] for action in actions} == set(state.moves(seat))
        assert not np.any(masks)
        table.step(action := rng.choice(actions))
        state.play(seat, table.moves[action])
    assert table.infos["player_2"] == {"result": state.result.to_json()}


@pytest.mark.parametrize(("name", "players"), [("japan", 1), ("japan", 2), ("jalan", 4), ("lockdown", 3)])
def test_the_reward_is_a_share_of_the_win_or_the_score(name, players):
    for seed in range(5):
        table = env(name, players)
        paid, result = play_out(table, seed), table.game_state.result
        assert paid == [(seat in result.winners) / max(1, len(result.winners)) for seat in range(players)]
        assert play_out(env(name, players, reward="score"), seed) == list(result.scores[:players])


def test_one_seed_settles_a_series_of_different_deals():
    def deals(seed):
        table, seen = env("japan"), []
        for each in (seed, None, None):
            table.reset(seed=each)
            seen.append(str(table.game_state.view(0)))
        return seen

    assert deals(1) == deals(np.int64(1))
    assert len({*deals(1), *deals(2), *deals(None), *deals(None)}) == 12


def test_options_are_keywords():
    table = env("lockdown", players=2, board="monopoly", first=1)
    table.reset(seed=0)
    assert table.agent_selection == "player_1"
    assert table.encoder.split(table.last()[0]["observation"])["square"].shape == (2, 40)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (3, "Remove one of the three"),
        (-1, "-1 is not an action"),
        (33, "0 to 32"),
        (None, "None"),
        (0.0, "0.0"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, reason):
    table = env("jalan", players=4, first=0)
    table.reset(seed=0)
    before = table.game_state.view(0)
    with pytest.raises(tabi.IllegalMove, match=reason):
        table.step(action)
    assert (table.agent_selection, table.game_state.view(0)) == ("player_0", before)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: env("japan", players=5), "for 1 to 4 players"),
        (lambda: env("japan", dificulty="hard"), "Did you mean 'difficulty'"),
        (lambda: env("japan", render_mode="rgb_array"), "Choose from: ansi, human"),
        (lambda: env("japan", reward="scores"), "Did you mean 'score'"),
        (lambda: env("japan").reset(seed=1.5), "The seed must be a whole number"),
        (lambda: env("japan").unwrapped.observe("player_9"), "'player_9' is not an agent"),
    ],
)
def test_bad_input_gets_a_sentence(attempt, message):
    with pytest.raises(tabi.TabiError, match=message):
        attempt()


def test_render_shows_the_table_to_the_seat_that_moves(capsys):
    table = env("jalan", first=2, render_mode="ansi")
    table.reset(seed=0)
    drawn = table.game_state.draw(2, table.possible_agents)
    assert table.render() == drawn
    assert capsys.readouterr().out == ""
    env("jalan", first=2, render_mode="human").reset(seed=0)
    assert capsys.readouterr().out.strip() == drawn.strip()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_an_environment_plays_on_by_itself(name, duplicate):
    table = env(name)
    table.reset(seed=3)
    twin, before = duplicate(table), table.last()[0]
    twin.step(action := before["action_mask"].argmax())
    assert np.array_equal(table.last()[0]["observation"], before["observation"])
    table.step(action)
    assert np.array_equal(table.last()[0]["observation"], twin.last()[0]["observation"])
