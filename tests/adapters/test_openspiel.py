import copy
import json
import pickle
import random

import numpy as np
import pytest

pytest.importorskip("pyspiel")

import pyspiel
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import tabi
import tabi.adapters.openspiel
from tabi.adapters._chance import after, generators
from tabi.engine import Rng
from tests.adapters.tables import GAMES, TABLES


def load(name, **parameters):
    return pyspiel.load_game(f"tabi_{name}", parameters)


def walk(game, seed):
    """Every state of one random game, from before the deal to the end."""
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


def play(state, *moves):
    for move in moves:
        state.apply_action(state.get_game().actions[move])
        while state.is_chance_node():
            state.apply_action(0)
    return state


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_passes_openspiels_random_sim_test(name, players):
    pyspiel.random_sim_test(load(name, players=players), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_bot_plays_a_whole_game(name):
    game, rng = load(name), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 0.7, 5, random_state=rng)
    state = game.deal(1)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.game_state.result.ending in game.game.endings


def test_openspiels_learning_environment_plays_a_whole_game():
    table = rl_environment.Environment("tabi_jalan", players=3)
    table.seed(0)
    step = table.reset()
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == pytest.approx(1)


@pytest.mark.parametrize("name", GAMES)
def test_chance_nodes_deal_the_game_and_the_history_replays_it(name):
    game = load(name)
    assert game.new_initial_state().is_chance_node()
    ends = [list(walk(game, seed))[-1] for seed in range(3)]
    assert len({tuple(end.history()[:4]) for end in ends}) == 3
    for end in ends:
        again = game.new_initial_state()
        for action in end.history():
            again.apply_action(action)
        assert (str(again), again.returns()) == (str(end), end.returns())
    assert game.deal(70_000).game_state.view(0) == tabi.load(name).start(70_000).view(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_is_tabis_own_game_to_the_end_and_its_history_replays(name):
    game, rng = load(name), random.Random(3)
    state, own = game.deal(11), game.game.start(11)
    while not state.is_terminal():
        move = game.moves[action := rng.choice(state.legal_actions())]
        own.play(state.current_player(), move)
        state.apply_action(action)
        assert state.game_state.view(0) == own.view(0)
    again = game.new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert again.game_state.result == own.result


def test_a_plain_clone_of_lockdown_does_not_know_the_next_die():
    game = load("lockdown", first=0)
    rolling = game.deal(0).child(game.actions["roll"])
    assert rolling.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    squares = set()
    for face in range(6):
        state = rolling.child(face)
        while state.is_chance_node():
            state.apply_action(0)
        squares.add(json.dumps(state.game_state.view(0)))
    assert len(squares) == 6


def test_dice_that_always_tie_do_not_hold_up_the_game():
    game = load("lockdown", players=2, first=0)
    state = game.deal(0).clone()
    play(state, "roll")
    while state.current_player() == 0:
        play(state, state.game_state.moves(0)[0])
    before = len(state.history())
    while len(state.history()) < before + 256:
        play(state, state.game_state.moves(state.current_player())[0])
    assert any(len(outcomes) == 256 for _, _, outcomes in state._table.played)


class Lottery:
    def __init__(self):
        self.luck, self.ticket = Rng(0), None

    def copy(self):
        return copy.copy(self)

    def play(self, seat, move):
        self.ticket = self.luck.below(1000)


def test_a_draw_with_more_outcomes_than_a_node_holds_is_still_fair():
    state, chances = Lottery(), {}
    for first, chance in after(state, generators(state), 0, "buy", ()).outcomes():
        for second, then in after(state, ["luck"], 0, "buy", (first,)).outcomes():
            chances[after(state, ["luck"], 0, "buy", (first, second)).ticket] = chance * then
    assert chances == pytest.approx(dict.fromkeys(range(1000), 0.001))


def test_the_sum_of_returns_is_constant_only_where_a_seat_always_wins():
    sums = {table: load(table[0], players=table[1]).utility_sum() for table in TABLES}
    assert {table for table in TABLES if sums[table] is None} == {
        ("japan", 1),
        *(("lockdown", players) for players in range(2, 7)),
    }
    assert set(sums.values()) == {None, 1.0}


def test_lockdown_is_cut_off_at_the_length_that_it_declares(monkeypatch):
    monkeypatch.setattr("tabi.engine.game.LONGEST_GAME", 5)
    game = load("lockdown")
    *_, end = walk(game, 0)
    moves = [each for each in end.full_history() if each.player >= 0]
    assert (game.max_game_length(), len(moves), end.returns()) == (5, 5, [0.0] * 4)


def test_a_player_who_drags_japan_out_stays_within_its_declared_length():
    game = load("japan", players=1)
    state, slowest_first = game.deal(0), ("research", "walk", "bonus research")
    while not state.is_terminal():
        moves = state.game_state.moves(0)
        play(state, next((move for kind in slowest_first for move in moves if move.kind == kind), moves[0]))
    assert (
        game.max_game_length() / 2
        < sum(each.player == 0 for each in state.full_history())
        < game.max_game_length()
    )


@pytest.mark.parametrize(("name", "players"), [("japan", 1), ("japan", 3), ("jalan", 4), ("lockdown", 3)])
def test_a_resampled_state_looks_the_same_to_its_player(name, players):
    rng = random.Random(0)
    for state in walk(load(name, players=players), 2):
        player = rng.randrange(players)
        world = state.resample_from_infostate(player, rng.random)
        assert world.information_state_string(player) == state.information_state_string(player)
        assert world.observation_string(player) == state.observation_string(player)
        assert world.observation_tensor(player) == state.observation_tensor(player)
        if not (state.is_chance_node() and state.game_state):
            assert world.current_player() == state.current_player()
            assert world.legal_actions(player) == state.legal_actions(player)


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_keeps_no_secret_of_the_real_one(name):
    def told(state):
        return [str(state), state.history(), *map(state.information_state_string, range(3))]

    differed = False
    for state in walk(load(name, players=3), 5):
        if state.move_number() % 10 == 9:
            other = state.resample_from_infostate(0, lambda: 0.25)
            one, two = (each.resample_from_infostate(0, lambda: 0.5) for each in (state, other))
            assert told(one) == told(two)
            differed |= one.game_state.rng.state != other.game_state.rng.state
    assert differed


def test_a_seat_recalls_what_its_view_no_longer_shows():
    game = load("japan", players=2)
    card = game.deal(0).game_state.view(0)["you"]["hand"][0]
    # Two orders of discarding after a research lead to one table, once the round is over.
    state = game.deal(0)
    play(state, f"walk {card} tokyo", "place walk mon 1", "research 3 tokyo")
    discards = list(state.game_state.moves(0)[:3])
    ends = [play(state.clone(), *order, "pass") for order in (discards, discards[::-1])]
    for end in ends:
        while end.current_player() == 1:
            play(end, end.game_state.moves(1)[0])
    one, two = ends
    assert one.observation_string(0) == two.observation_string(0)
    assert one.information_state_string(0) != two.information_state_string(0)
    assert one.information_state_string(1) == two.information_state_string(1)


def test_a_seat_recalls_what_others_did_long_ago():
    """Two votes that change nothing in the end still make two information states for one who saw them."""
    game, ends = load("jalan", players=3, first=0), []
    for vote in ("vote 1", "vote 2"):
        state = play(game.deal(0), "drop 1", "vote 1", "vote 1", vote, *["place none"] * 3)
        while not state.is_terminal():
            state.apply_action(state.legal_actions()[0])
        ends.append(state)
    assert ends[0].observation_string(0) == ends[1].observation_string(0)
    assert ends[0].information_state_string(0) != ends[1].information_state_string(0)


def test_nobody_learns_how_many_moves_another_seat_made_in_secret():
    game = load("japan", players=2)
    card = game.deal(0).game_state.view(0)["you"]["hand"][0]
    quick = play(game.deal(0), f"place {card} mon 1", "pass")
    slow = play(game.deal(0), f"walk {card} tokyo", "place walk tue 1", "pass")
    assert quick.information_state_string(1) == slow.information_state_string(1)


@pytest.mark.parametrize("name", GAMES)
def test_an_information_state_is_the_same_however_often_it_was_asked_for(name):
    game = load(name)
    for asked in walk(game, 1):
        asked.clone().information_state_string(1)
        asked.information_state_string(1)
    *_, unasked = walk(game, 1)
    assert asked.information_state_string(1) == unasked.information_state_string(1)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_plays_on_alike_and_by_itself(name, duplicate):
    state = next(state for state in walk(load(name, players=3), 0) if state.move_number() == 20)
    twin, before = duplicate(state), str(state)
    for each in (twin, state):
        assert str(each) == before
        rng = random.Random(0)
        while not each.is_terminal():
            each.apply_action(rng.choice(each.legal_actions()))
    assert twin.history() == state.history()
    assert twin.information_state_string(0) == state.information_state_string(0)


def test_options_are_parameters():
    game = pyspiel.load_game("tabi_lockdown(players=2,first=1,board=monopoly,start_mood=3)")
    assert (game.deal(0).current_player(), len(game.game.board), game.game.options["start_mood"]) == (
        1,
        40,
        3,
    )
    assert load("japan", players=1, difficulty="hard").game.options["difficulty"] == "hard"
    assert {load("jalan").deal(seed).current_player() for seed in range(20)} == {0, 1, 2, 3}


def test_an_observation_has_the_named_parts_of_the_arrays():
    game = load("jalan")
    state, observation = game.deal(0), make_observation(game)
    observation.set_from(state, 2)
    assert observation.dict["seat"].tolist() == [0, 0, 1, 0]
    assert observation.tensor.tolist() == state.observation_tensor(2)
    assert state.observation_tensor(2) == game.encoder.encode(state.game_state.view(2)).tolist()


PUBLIC = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
EVERYTHING = pyspiel.IIGObservationType(
    perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: load("jalan", players=2), "for 3 to 5 players"),
        (lambda: load("jalan", length="lung"), "Did you mean 'long'"),
        (lambda: load("jalan").deal(-1), "The seed must be a whole number from 0"),
        (lambda: load("jalan").new_initial_state().apply_action(256), "not a chance outcome"),
        (lambda: load("jalan").deal(0).apply_action(3), "Remove one of the three"),
        (lambda: load("jalan").deal(0).apply_action(99), "99 is not an action"),
        (lambda: load("jalan").deal(0).resample_from_infostate(4, random.random), "no seat 4"),
        (lambda: make_observation(load("jalan"), EVERYTHING), "one player at most"),
        (lambda: make_observation(load("jalan"), params={"size": 1}), "take no parameters"),
    ],
)
def test_bad_input_gets_a_sentence(attempt, message):
    with pytest.raises(tabi.TabiError, match=message):
        attempt()


@pytest.mark.parametrize("game", ["tabi_jalan(players=3)", "tabi_lockdown(players=2)"])
def test_a_playthrough_is_written_to_the_end(game):
    from open_spiel.python.algorithms.generate_playthrough import playthrough

    text = playthrough(game, None, seed=1)
    assert "PublicObservationString()" in text and "PrivateObservationString(0)" in text
    assert "IsTerminal() = True" in text


def test_the_public_observation_is_a_spectators_view():
    game = load("jalan")
    state = game.deal(0)
    assert json.loads(make_observation(game, PUBLIC).string_from(state, 0)) == state.game_state.view(None)
