import json
import random
import re

import pytest

import tabi
from tabi.games.japan.deck import DECK
from tabi.games.japan.scorer import score
from tabi.games.japan.scorer.trip_file import read_trip
from tabi.games.japan.week import Walk, face_up
from tabi.testing import check_game
from tests.games.japan.positions import ROWS

# So few cards of one back that its deck runs dry in nearly every game.
LOPSIDED = [{**row, "deck": "tokyo" if at < 14 else "kyoto"} for at, row in enumerate(ROWS)]
DECKS = pytest.mark.parametrize("deck", ["tabi", LOPSIDED], ids=["ours", "lopsided"])


def everywhere(state):
    weeks = [face_up(week) for week in (state.agent_week, *(player.week for player in state.players))]
    hands = [player.hand for player in state.players]
    places = (*weeks, *hands, *state.under_walks, *state.stacks, *state.decks, *state.piles, state.aside)
    return sorted(card for place in places for card in place)


def random_game(players, seed, deck="tabi"):
    """Yields after each move. Walks and research are likelier than by pure chance, to empty the decks."""
    state, rng = tabi.load("japan", players=players, deck=deck).start(seed), random.Random(seed)
    while state.result is None:
        seat = rng.choice(state.to_act())
        moves = state.moves(seat)
        hungry = [move for move in moves if move.kind in ("walk", "research") and rng.random() < 0.15]
        state.play(seat, rng.choice(hungry or moves))
        yield state


@DECKS
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_checks_that_every_game_must_pass(players, deck):
    assert check_game("japan", players=players, games=1, seed=players, deck=deck) == {"trip": 1}


@DECKS
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_no_card_is_lost_in_a_game_or_a_sample_and_the_sample_looks_the_same(players, deck):
    for seed in range(3):
        for step, state in enumerate(random_game(players, seed, deck)):
            seat = step % players
            world = state.sample(seat, step)
            assert everywhere(state) == everywhere(world) == list(range(128))
            assert (world.view(seat), world.moves(seat)) == (state.view(seat), state.moves(seat))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_no_seat_is_shown_a_hidden_card(players):
    ever_shown = set()
    for state in random_game(players, players):
        if state.result:
            break
        for seat in (None, *range(players)):
            known = set(state.opening.discards)
            known.update(
                face_up(state.agent_week), *(face_up(player.week) for player in state.opening.players)
            )
            if seat is not None:
                player = state.players[seat]
                known.update(player.hand, state.passed[seat], player.discarded, face_up(player.week))
                for at, entry in enumerate(sum(player.week, ())) if state.journeys else ():
                    if isinstance(entry, Walk) and state.journeys[seat].has_seen(at):
                        known.add(state.under_walks[seat][entry.number])
            told = json.dumps([state.view(seat), [] if seat is None else state.moves(seat)])
            shown = {state.game.ids.index(found) for found in re.findall(r"\b[TK]\d\d\b", told)}
            assert shown <= known
            ever_shown |= shown
    assert len(ever_shown) > 18 * players


@DECKS
@pytest.mark.parametrize("players", [1, 3])
def test_no_later_move_or_sample_changes_a_copy(players, deck):
    def sides(state):
        every = (*state.players, *state.opening.players, *sum(state.before, ()))
        return [[getattr(player, name) for name in player.__slots__] for player in every]

    copies = []
    for step, state in enumerate(random_game(players, 1, deck)):
        copies.append((state.copy(), sides(state)))
        state.sample(step % players, step)
    assert all(sides(copy) == then for copy, then in copies)


def test_only_a_pass_changes_what_the_others_see():
    state = tabi.load("japan", players=3).start(5)
    before = [state.view(1), state.view(None), state.log(1)]
    for kind in ("walk", "place walk", "research", "discard", "discard", "discard"):
        state.play(0, next(move for move in state.moves(0) if move.kind == kind))
    assert [state.view(1), state.view(None), state.log(1)] == before
    state.play(0, "pass")
    assert state.view(1)["seats"][0]["done"]


def test_a_sample_keeps_the_cards_that_the_seat_passed_where_it_put_them():
    *_, state = (s.copy() for s in random_game(3, 0) if s.round == 3)
    assert len(state.passed[0]) == 3
    assert set(state.sample(0, 1).stacks[1]) == set(state.stacks[1])
    assert set(state.sample(0, 1).stacks[0]) != set(state.stacks[0])


def test_the_scorer_gives_a_played_week_at_least_what_its_player_got():
    for seed in range(5):
        *_, state = random_game(2, seed)
        view = state.view(None)
        days = [[] for _ in range(6)]
        for stop in view["trips"][0]["stops"]:
            days[stop["day"]].append({"card": stop["card"], "walk" if stop["walk"] else "city": stop["city"]})
        trip = read_trip({"days": days, **view["seats"][0]["tokens"]}, DECK.read("tabi")[1])
        assert score(trip).scorepad().total >= state.result.scores[0] == view["trips"][0]["scorepad"]["total"]
