"""A move's label says so if a player drops out by it, or may."""

import random
from collections import Counter

import pytest

import tabi
from tabi.engine import Rng
from tabi.games.lockdown import danger
from tests.games.lockdown.positions import FORTUNE, HOSPITAL, NAMES, TO_HOSPITAL, card, play, table

OWN_FATE = {
    "": "safe",
    "they drop out)": "safe",
    "you may drop out)": "at risk",
    "they drop out, and you may too)": "at risk",
    "you drop out)": "out",
    "you both drop out)": "out",
}


def labels(state):
    seat = state.to_act()[0]
    return [state.label(seat, move, NAMES) for move in state.moves(seat)]


@pytest.mark.parametrize(
    ("mood", "masks", "warning"), [(0, 0, " (you drop out)"), (1, 0, ""), (0, 1, "")], ids=str
)
def test_walking_to_hospital_is_fatal_at_mood_0_without_a_mask(mood, masks, warning):
    state = table(mood=[mood, 5, 5], at=[TO_HOSPITAL - 6, 0, 1], masks=[masks, 0, 0], edition="tabi")
    assert labels(play(state, "roll: 1 6"))[1] == f"Move 6: you go to hospital{warning}"


@pytest.mark.parametrize(
    ("mood", "amulets", "warning"),
    [
        ([0, 5, 5], [0], " (you drop out)"),
        ([1, 5, 5], [], " (you drop out)"),
        ([1, 5, 5], [0], ""),
        ([1, 5, 5], [0, 1], ""),  # It can be deflected to Chie, who cannot pass it back.
        ([1, 5, 5], [0, 1, 2], " (you may drop out)"),
        ([1, 0, 0], [0], " (you drop out)"),  # Whoever it is deflected to dies, which costs another point.
    ],
)
def test_one_amulet_stops_only_one_point_of_a_loss_of_2(mood, amulets, warning):
    state = play(table(card("either", -2), mood=mood, amulets=amulets), "roll: 1")
    assert labels(state) == [f"Lose 2 mood{warning}", "Raise the threat to 2"]


def test_a_patients_last_try_is_a_risk_at_mood_0():
    state = table(mood=[0, 5, 5], at=[HOSPITAL, 0, 1])
    state.in_hospital[0] = 1
    assert labels(state) == ["Roll: an even number to leave (you may drop out)"]


def test_naming_a_player_says_who_drops_out_with_them():
    for mood, warning in ((1, "they drop out"), (0, "you both drop out")):
        state = play(table(card("other", -2), mood=[mood, 1, 2]), "roll: 1")
        assert labels(state) == [f"Ben loses 2 ({warning})", "Chie loses 2"]


def test_a_fortunes_point_warns_before_the_points_take_effect():
    state = play(table(mood=[1, 1, 5], at=[FORTUNE - 1, 0, 1]), "roll: 1 5", "give 0", "give 1")
    assert labels(state) == [
        "Give −1 to yourself (you drop out)",
        "Give −1 to Ben (you both drop out)",
        "Give −1 to Chie",
    ]


def test_a_turn_with_too_many_ways_to_go_is_called_a_risk(monkeypatch):
    state = play(table(card("either", -2), mood=[1, 5, 5], amulets=[0]), "roll: 1")
    monkeypatch.setattr(danger, "MOST_TRIALS", 1)
    assert labels(state)[0] == "Lose 2 mood (you may drop out)"


def test_the_quick_bound_gives_the_answers_of_the_whole_search(monkeypatch):
    positions = [state.copy() for state in frail_positions(tabi.load("lockdown", 3), range(6))]
    quickly = list(map(labels, positions))
    monkeypatch.setattr(danger, "_can_bear", lambda *_, **__: False)
    monkeypatch.setattr(danger, "MOST_TRIALS", 10**6)
    assert list(map(labels, positions)) == quickly


def warning_of(state, move):
    return state.label(state.to_act()[0], move, NAMES).partition("(")[2]


def survivors(state, move, chance, careful):
    """After the move and the rest of the turn, in which a `careful` player heeds each warning."""
    seat, world = state.to_act()[0], state.copy()
    world.rng = Rng(chance.getrandbits(50))
    world.play(seat, move)
    while world.phase not in ("roll", "over"):
        moves = world.legal
        if careful and world.to_act() == (seat,):
            moves = [each for each in moves if OWN_FATE[warning_of(world, each)] == "safe"]
        world.play(world.to_act()[0], chance.choice(moves))
    return world.living


def frail_positions(game, seeds):
    """Those of random games, in which now and then everyone gets a low mood and perhaps an amulet."""
    for seed in seeds:
        state, chance = game.start(seed), random.Random(seed)
        while state.result is None:
            if state.phase == "roll" and chance.random() < 0.3:
                state.mood = [mood if mood < 0 else chance.randrange(3) for mood in state.mood]
                state.amulets = tuple(seat for seat in state.living if chance.random() < 0.3)
                state.begin_turn(state.turn)
            yield state
            state.play(state.to_act()[0], chance.choice(state.legal))


@pytest.mark.parametrize(("players", "edition", "revision"), [(2, "beta", 1), (3, "beta", 2), (4, "tabi", 2)])
def test_each_warning_and_each_silence_is_borne_out_by_making_the_move(players, edition, revision):
    game = type(tabi.load("lockdown"))(players, {"edition": edition}, revision)
    chance, met = random.Random(1), Counter()
    for state in frail_positions(game, range(25)):
        seat = state.to_act()[0]
        for move in state.legal:
            warning = warning_of(state, move)
            fate = OWN_FATE[warning]
            met[fate] += 1

            def tries(times, careful=False, state=state, move=move):
                return (survivors(state, move, chance, careful) for _ in range(times))

            if fate == "safe":
                assert all(seat in living for living in tries(3, careful=True))
            elif fate == "out":
                assert all(seat not in living for living in tries(20))
            else:
                assert any(seat in living for living in tries(5000))
                assert any(seat not in living for living in tries(5000))
            if "they" in warning or "both" in warning:
                met["another"] += 1
                assert all(move.args[0] not in living for living in tries(20))
            elif move.kind in ("name", "give", "deflect") and move.args[0] != seat:
                assert any(move.args[0] in living for living in tries(5000))
    assert len(met) == 4 and min(met.values()) >= 5
