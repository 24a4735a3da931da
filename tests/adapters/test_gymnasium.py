import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tabi
from tabi.adapters.gymnasium import env
from tests.adapters.tables import GAMES, positions
from tests.games.japan.positions import card, table


def episode(game, seed):
    """The rewards, how many actions were legal at each step, and the last info."""
    _, info = game.reset(seed=seed)
    game.action_space.seed(seed)
    rewards, choices, over = [], [], False
    while not over:
        assert np.array_equal(game.action_masks(), info["action_mask"])
        choices.append(info["action_mask"].sum())
        _, reward, over, _, info = game.step(game.action_space.sample(info["action_mask"]))
        assert not info["illegal"]
        rewards.append(reward)
    return rewards, choices, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", GAMES)
def test_it_is_registered_and_passes_gymnasiums_check(name):
    check_env(gymnasium.make(f"tabi/{name.title()}-v0").unwrapped)


@pytest.mark.filterwarnings("error")
def test_so_do_the_full_arrays_and_a_game_from_outside():
    check_env(env("ferry", 2, "random", encoding="full"))


@pytest.mark.parametrize("name", GAMES)
def test_three_kinds_of_reward_for_one_game(name):
    win, score, progress = (
        episode(env(name, None, "random", reward=r), 2) for r in ("win", "score", "progress")
    )
    seat, result = win[2]["seat"], win[2]["result"]
    assert result == score[2]["result"] == progress[2]["result"]
    assert not any(win[0][:-1] + score[0][:-1]) and any(progress[0][:-1])
    assert win[0][-1] == (seat in result["winners"]) / max(1, len(result["winners"]))
    assert score[0][-1] == sum(progress[0]) == win[2]["score"] == result["scores"][seat]


def test_japans_score_so_far_counts_a_walk_face_down():
    state = table(week=[[card("", 4), ("walk", card("", 9, reward="9 points"))]])
    assert state.score_so_far(0) == 4 + 1 + 2


@pytest.mark.parametrize("name", GAMES)
def test_the_score_so_far_tells_nothing_hidden(name):
    for seed, state in enumerate(positions(tabi.load(name), 0)):
        assert state.sample(0, seed).score_so_far(0) == state.score_so_far(0)


@pytest.mark.parametrize("name", GAMES)
def test_moves_without_a_choice_are_skipped_if_asked(name):
    assert min(episode(env(name, opponents="random"), 1)[1]) == 1
    assert min(episode(env(name, opponents="random", skip_forced=True), 1)[1]) > 1


def test_a_seed_deals_that_game_and_the_seat_varies_unless_it_is_named():
    game = env("japan", 3, ["random", "easy"])
    assert {game.reset(seed=seed)[1]["seat"] for seed in range(12)} == {0, 1, 2}
    game = env("japan", 3, seat=2)
    assert game.reset(seed=7)[1]["seat"] == 2
    assert game.game_state.view(2) == tabi.load("japan", 3).start(7).view(2)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_works_in_the_vector_wrappers(mode):
    games = gymnasium.make_vec("tabi/Jalan-v0", 2, mode, opponents="random", skip_forced=True)
    games, ended = gymnasium.wrappers.vector.RecordEpisodeStatistics(games), 0
    seen, info = games.reset(seed=0)
    for _ in range(60):
        assert np.array_equal(games.unwrapped.call("action_masks"), info["action_mask"])
        seen, _, over, _, info = games.step(info["action_mask"].argmax(axis=1))
        ended += over.sum()
    games.close()
    assert seen in games.observation_space and ended >= 4


def test_an_illegal_action_is_replaced_and_reported_or_else_refused():
    lenient, strict = env("japan"), env("japan", illegal="raise")
    for game in (lenient, strict):
        game.reset(seed=0)
    assert lenient.step(lenient.moves.index("pass"))[4]["illegal"]
    with pytest.raises(tabi.IllegalMove, match="'pass' is not legal now"):
        strict.step(strict.moves.index("pass"))
    with pytest.raises(tabi.IllegalMove, match="not an action"):
        lenient.step(9999)


def test_its_spec_makes_the_same_environment():
    game = env("japan", opponents="random")
    game.reset(seed=0)
    twin, action = pickle.loads(pickle.dumps(game.spec)).make().unwrapped, game.action_masks().argmax()
    twin.reset(seed=0)
    assert np.array_equal(game.step(action)[0], twin.step(action)[0])


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"opponents": "gredy"}, "Did you mean 'greedy'"),
        ({"opponents": ["easy"]}, "number of other seats is 3"),
        ({"seat": 4}, "no seat 4"),
        ({"reward": "points"}, "a kind of reward"),
        ({"lenght": "long"}, "Did you mean 'length'"),
    ],
)
def test_bad_settings_get_a_sentence(settings, says):
    with pytest.raises(tabi.TabiError, match=says):
        env("jalan", **settings)


def test_it_says_when_to_reset():
    game = env("jalan", opponents="random")
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(0)
    episode(game, 0)
    with pytest.raises(tabi.IllegalMove, match="Call reset"):
        game.step(0)
