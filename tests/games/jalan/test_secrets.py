"""Who sees what, what a sample keeps, and what can be taken back."""

from collections import Counter

import pytest

import tabi
from tabi.engine import Rng
from tabi.games.jalan.state import Position
from tabi.testing import check_game
from tabi.testing.probe import knowledge, random_move
from tests.games.jalan.positions import cards, discussion, hand, let_pass, placed, play, table


@pytest.mark.parametrize("length", ["short", "long"])
def test_it_passes_the_conformance_suite(length):
    assert check_game("jalan", games=2, length=length).total() == 6


def test_nobody_else_sees_the_dropped_destination():
    one, other = table(), table()
    other.drawn, other.deck[0] = (*other.drawn[:2], other.deck[0]), other.drawn[2]
    play(one, "drop 3"), play(other, "drop 3")
    assert knowledge(one, 1) == knowledge(other, 1)
    assert knowledge(one, 0) != knowledge(other, 0)


def test_a_spectator_sees_open_tiles_and_hand_sizes_only():
    state = table("coffee mama", "ideas")
    state.open_tiles = (4, 2, 2)
    view = state.view(None)
    assert view["you"] is None
    assert [(p["open"], p["secret"], p["cards"]) for p in view["players"]] == [
        (4, None, 2),
        (2, None, 1),
        (2, None, 0),
    ]


def test_a_destination_is_worth_what_it_adds_to_the_points_that_each_reader_can_see():
    rng, known_secrets = Rng(3), 0
    for seed in range(20):
        state = tabi.load("jalan", 4, length="long").start(seed)
        while state.round < state.game.rounds:
            before = state.copy()
            state.play(*random_move(state, rng))
            if state.plan == before.plan or state.seen_by != before.seen_by:
                continue
            for reader in (None, 0):
                for old, new in zip(
                    before.view(reader)["players"], state.view(reader)["players"], strict=True
                ):
                    assert old["worth"][str(state.plan[-1])] == new["points"] - old["points"]
            known_secrets += before.view(0)["players"][1]["secret"] is not None
    assert known_secrets


def test_what_a_destination_is_worth_gives_away_no_secret_interest_and_no_drawn_card():
    state = table()
    assert [bool(state.view(reader)["players"][1]["worth"]) for reader in (0, 1, None)] == [
        True,
        False,
        False,
    ]
    play(state, "drop 3")
    seen = state.view(0)
    for tile in range(5):
        state.secret_tiles = (state.secret_tiles[0], tile, tile)
        assert state.view(0) == seen


def test_who_placed_a_card_is_hidden_until_all_have_chosen():
    one, other = discussion("ideas", "coffee"), discussion("ideas", "coffee")
    assert knowledge(placed(one, "ideas"), 1) == knowledge(placed(other, "none"), 1)
    placed(one, "coffee none")
    assert [player["face_down"] for player in one.view(None)["players"]] == [True, False, False]


def test_the_mama_window_looks_the_same_whoever_holds_a_mama():
    one, other = (placed(discussion("ideas", held, "hype"), "ideas none none") for held in ("mama", "coffee"))
    for seat in (1, 2):
        assert one.pause(seat) and other.pause(seat)
        assert [knowledge(one, each) for each in (None, 0, 2)] == [
            knowledge(other, each) for each in (None, 0, 2)
        ]
        play(one, "pass"), play(other, "pass")


def test_no_card_is_ever_lost_in_a_game_or_in_its_samples():
    rng = Rng(5)
    for seed in range(30):
        real = tabi.load("jalan", 3 + seed % 3, length="long").start(seed)
        while real.result is None:
            for state in (real, real.sample(rng.below(3), rng.seed())):
                ideas = state.phase == "ideas"
                places = [*state.deck, *state.plan, *state.options, *(card for card, _ in state.discards)]
                assert sorted([*places, *(() if ideas else state.drawn)]) == list(range(25))
                actions = [
                    *state.action_deck,
                    *sum(state.hands, ()),
                    *(card for card, _ in state.action_discards),
                ]
                actions += state.drawn if ideas else ()
                actions += filter(None, () if state.phase == "discussion" else state.face_down)
                actions += [state.called] * len(state.shown or state.chain[:1]) + [7] * len(state.chain[1:])
                assert Counter(actions) == dict.fromkeys(range(1, 8), 6)
                assert max(Counter(state.open_tiles + state.secret_tiles).values()) <= 2
            real.play(*random_move(real, rng))


def test_a_sample_deals_afresh_what_is_hidden():
    samples = [tabi.load("jalan", first=1).start(2).sample(0, seed) for seed in range(30)]
    assert len({sample.hands[1] for sample in samples}) > 10
    assert len({sample.drawn for sample in samples}) > 10
    assert len({sample.secret_tiles for sample in samples}) > 10


def test_a_sample_remembers_a_card_that_went_back_to_a_hand():
    state = play(placed(discussion("", "hype", "mama", votes="1122"), "none hype none none"), "mama")
    assert {state.sample(3, seed).hands[1] for seed in range(20)} == {cards("hype")}


def test_a_sample_remembers_the_hand_and_face_down_card_that_were_passed_on():
    state = discussion("brainstorm", "ideas manly_voice mama", "influence")
    let_pass(play(placed(state, "brainstorm ideas influence"), "rotate clockwise"))
    assert (state.phase, state.to_act()) == ("aim", (0,))
    dealt = {
        (sample.hands[2], sample.face_down[2]) for sample in (state.sample(1, seed) for seed in range(20))
    }
    assert dealt == {(cards("manly_voice mama"), 6)}
    assert len({state.sample(0, seed).hands[2] for seed in range(20)}) > 5


def test_a_face_down_card_can_be_changed_until_all_have_chosen():
    state = placed(discussion("coffee ideas"), "ideas none")
    state.take_back(0)
    assert (state.to_act(), hand(state, 0)) == ((0, 2), "coffee ideas")
    placed(state, "coffee none")
    assert not any(map(state.can_take_back, range(3)))


def test_a_vote_can_be_taken_back_until_the_next_is_cast():
    state = play(table(), "drop 1", "vote 1")
    state.take_back(0)
    assert (state.to_act(), state.view(None)["players"][0]["vote"]) == ((0,), None)
    play(state, "vote 2", "vote 2")
    state.take_back(1)
    assert not state.can_take_back(0)


def test_a_new_vote_that_ends_in_a_tie_stands():
    state = placed(discussion("hype", votes="1122"), "hype none none none")
    play(state, "drop 1", "vote 1", "vote 1", "vote 2", "vote 2")
    assert state.phase == "decision" and not state.can_take_back(3)


def test_every_take_back_restores_all_but_the_history():
    rng, undone = Rng(9), Counter()
    parts = [part for part in Position.__slots__ if part not in ("events", "rng")]
    for seed in range(150):
        state = tabi.load("jalan", 3 + seed % 3, length="long").start(seed)
        while state.result is None:
            before = state.copy()
            seat, move = random_move(state, rng)
            state.play(seat, move)
            if state.can_take_back(seat):
                after = state.copy()
                after.take_back(seat)
                assert [getattr(after, part) for part in parts] == [getattr(before, part) for part in parts]
                undone[move.kind] += 1
    assert set(undone) == {"vote", "place", "pick", "aim"}


def test_an_aim_can_be_taken_back_until_somebody_answers():
    state = play(placed(discussion("coffee", "hype", "hype"), "coffee none none"), "target 1")
    state.take_back(0)
    assert play(state, "target 2").aim == 2
    assert not play(state, "pass").can_take_back(0)
    assert not state.can_take_back(1)


def test_a_pick_can_be_taken_back():
    state = play(placed(discussion("", "coffee", "coffee"), "none coffee coffee"), "pick 1")
    state.take_back(0)
    assert (hand(state, 2), list(state.moves(0))) == ("", ["pick 1", "pick 2"])


def test_showing_destinations_or_a_mama_cannot_be_taken_back():
    assert not play(table(), "drop 1").can_take_back(0)
    assert not play(placed(discussion("ideas hype", "mama"), "ideas none none"), "mama").can_take_back(1)
