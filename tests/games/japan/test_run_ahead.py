"""The option `run_ahead`."""

import json
import random

import pytest

import tabi
from tabi.games.japan.week import face_up
from tabi.testing import check_game
from tests.games.japan.test_whole_games import DECKS, everywhere

CARDS_AFTER = [0, 1, 2, 3, 4, 6, 8, 10, 12, 14, 15, 16, 17, 18]
"""In a week after each round, by the rulebook."""


def start(players, seed=0, deck="tabi"):
    return tabi.load("japan", players, run_ahead=True, deck=deck).start(seed)


def plain(state, seat):
    return min(state.moves(seat), key=lambda move: "walk" in move or "research" in move)


def visit(state, seat):
    """The seat plays for as long as it can. Gives the rounds that it played in."""
    rounds = []
    while seat in state.to_act() and (view := state.view(seat))["phase"] == "planning":
        rounds += [view["round"]] * (view["round"] not in rounds)
        state.play(seat, plain(state, seat))
    return rounds


def uneven_game(players, seed, deck="tabi"):
    """Yields after each move. A seat makes many moves in a row, so that some get far ahead."""
    state, rng, seat = start(players, seed, deck), random.Random(seed), 0
    while state.phase == "planning":
        if seat not in state.to_act() or rng.random() < 0.03:
            seat = rng.choice(state.to_act())
        hungry = [move for move in state.moves(seat) if move.kind in ("walk", "research")]
        state.play(seat, rng.choice(hungry if hungry and rng.random() < 0.25 else state.moves(seat)))
        yield state


def test_a_game_takes_seven_visits():
    state, visits = start(2), []
    while state.phase == "planning":
        visits.append(visit(state, 0))
        number = state.view(0)["round"]
        while state.view(0)["round"] == number and state.phase == "planning":
            state.play(1, plain(state, 1))
    assert visits == [[1, 2, 3, 4], [5, 6], [7, 8], [9], [10, 11], [12], [13]]


def test_a_seat_waits_only_for_those_who_pass_to_it():
    state = start(3)
    assert (visit(state, 0), visit(state, 1)) == ([1, 2, 3, 4], [1, 2, 3, 4, 5, 6])
    assert state.to_act() == (2,)
    # Round 9's stack comes from both sides, since the direction changes after round 7.
    assert (visit(state, 2), visit(state, 0)) == ([1, 2, 3, 4, 5, 6, 7, 8], [5, 6, 7, 8])
    assert visit(state, 1) == [7, 8, 9]


def test_without_the_option_everyone_waits_each_round():
    assert visit(tabi.load("japan", 2).start(0), 0) == [1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_players_who_keep_in_step_play_the_same_game_as_a_live_one(players):
    """Only the order of the draws differs, so the decks here hold identical cards."""
    rows = [
        {"name": "A", "deck": c, "city": c, "points": 1} | dict.fromkeys(("icons", "requires", "reward"), "")
        for c in ("tokyo", "kyoto") * 60
    ]
    live, ahead = tabi.load("japan", players, deck=rows).start(0), start(players, deck=rows)
    while live.phase == "planning":
        for state in (live, ahead):
            number = state.round
            for seat in range(players):
                while seat in state.to_act() and state.round_of(seat) == number and not state.journeys:
                    state.play(seat, plain(state, seat))
        seen = [
            [(side["hand"], side["stack"]) for side in each.view(None)["seats"]] for each in (live, ahead)
        ]
        sizes = [[tuple(map(sum, side)) for side in sides] for sides in seen]
        assert sizes[0] == sizes[1]
        assert sum(live.view(None)["decks"]) == sum(ahead.view(None)["decks"])
    assert ahead.phase != "planning"


@DECKS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_card_is_lost_and_a_sample_looks_the_same_and_plays_on(players, deck):
    for step, state in enumerate(uneven_game(players, players, deck)):
        for seat in range(players):
            world = state.sample(seat, step)
            assert everywhere(world) == list(range(128))
            assert (world.view(seat), world.moves(seat)) == (state.view(seat), state.moves(seat))
        while step % 15 == 0 and world.phase == "planning":
            world.play(mover := world.to_act()[0], plain(world, mover))
        assert step % 15 or {sum(min(len(day), 3) for day in side.week) for side in world.players} == {18}
    assert everywhere(state) == list(range(128))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_sees_a_round_that_they_have_not_finished(players):
    furthest, reshuffled, piles = 0, set(), set()
    for state in uneven_game(players, 1):
        if state.phase != "planning":
            break
        reshuffled |= piles.difference(*state.piles)
        piles = set().union(*state.piles)
        rounds = [state.view(seat)["round"] for seat in range(players)]
        furthest = max(furthest, max(rounds) - min(rounds))
        for reader in (None, *range(players)):
            view, finished = state.view(reader), (min(rounds) if reader is None else rounds[reader]) - 1
            rivals = [seat for seat in range(players) if seat != reader]
            for seat in rivals:
                assert sum(min(len(day), 3) for day in view["seats"][seat]["week"]) <= CARDS_AFTER[finished]
            assert all(event["round"] <= finished for event in state.recent_events(reader))
            # The reader may have passed a card that a rival has since played, and is not told where it is.
            sent = json.dumps([view | {"you": None}, state.recent_events(reader)])
            for seat in rivals:
                unseen = set(face_up(state.players[seat].week)) - set(
                    face_up(state.opening.players[seat].week)
                )
                unseen |= {card for advance in state.ahead[seat] for card in advance.left.discarded}
                unseen -= reshuffled  # They were public before.
                assert not [card for card in unseen if f'"{state.game.ids[card]}' in sent]
    assert furthest >= 3


def test_a_rivals_later_walks_change_nothing_that_a_slower_seat_sees():
    def seen(walks):
        state = start(2)
        for seat in (0, 1):
            state.play(seat, plain(state, seat))
        state.play(0, "pass")
        state.play(0, next(move for move in state.moves(0) if (move.kind == "walk") == walks))
        state.play(1, "pass")
        return state.view(None), state.view(1) | {"you": None}, state.log(1), state.preview(1)["others"]

    assert seen(True) == seen(False)


@pytest.mark.parametrize("players", [1, 3])
def test_the_checks_that_every_game_must_pass(players):
    assert check_game("japan", players=players, games=2, run_ahead=True) == {"trip": 2}


def test_the_coach_names_the_round_that_the_player_was_in():
    state = start(2)
    visit(state, 0), visit(state, 1)
    assert (state.round, state.sample(0, 0).round, state.sample(1, 0).round) == (4, 4, 5)
    assert tabi.bot("master").choose(state, 0) in state.moves(0)
