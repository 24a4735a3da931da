from statistics import fmean

import pytest

import tabi
from bench.matches import match, variant
from tabi.bots.base import RandomBot
from tabi.engine import Rng
from tabi.games.jalan.bots import Easy, Expert, Greedy, Master, instinct, reading
from tabi.testing.probe import random_move
from tests.games.jalan.positions import (
    CULTURE_BUFF,
    DARE_DEVIL,
    FOODIE,
    NATURE_LOVER,
    WATERBUG,
    discussion,
    placed,
    play,
    rows,
    table,
)  # fmt: skip

GAME = tabi.load("jalan", 4)
BEACH, KITCHEN = (0, 3, 0), (0, 0, 3)


def test_greedy_takes_forty_percent_of_the_wins_from_three_random_bots():
    assert fmean(match(GAME, Greedy, RandomBot, range(400)).shares) >= 0.40


def test_the_levels_are_in_order():
    assert fmean(match(GAME, Easy, Greedy, range(300)).shares) < 0.22
    assert fmean(match(GAME, variant(Expert, 0.1), Greedy, range(60)).shares) > 0.25


def test_no_interest_wins_three_points_more_often_than_another():
    shares = [[] for _ in range(5)]
    for seed in range(5000):
        state = GAME.start(seed)
        while state.result is None:
            seat = state.acting[0]
            state.apply(seat, instinct.choose(state, seat, state.moves(seat)))
        for at, tile in enumerate(state.open_tiles + state.secret_tiles):
            shares[tile].append((at % 4 in state.result.winners) / len(state.result.winners))
    rates = list(map(fmean, shares))
    assert max(rates) - min(rates) < 0.03


def beach_or_kitchen(*hands):
    """Seat 0 is a secret Waterbug, and seat 1 a secret Foodie. Nobody's open tile cares."""
    state = table(*hands, destinations=rows(BEACH, KITCHEN, *[()] * 6))
    state.drawn, state.deck = (0, 1, 2), [3, 4, 5, 6, 7]
    state.open_tiles = (DARE_DEVIL, CULTURE_BUFF, NATURE_LOVER)
    state.secret_tiles = (WATERBUG, FOODIE, DARE_DEVIL)
    return play(state, "drop 3")


@pytest.mark.parametrize("kind", [Greedy, Expert, Master])
def test_a_bot_insists_on_its_favourite_when_it_is_losing_the_last_vote(kind):
    state = beach_or_kitchen("manly_voice ideas")
    state.round = 3
    assert kind().choose(play(state, "vote 1", "vote 2", "vote 2"), 0) == "place manly_voice"


def test_greedy_says_no_to_a_card_that_hurts_it_and_not_to_one_that_helps():
    state = play(beach_or_kitchen("manly_voice", "mama", "mama"), "vote 1", "vote 2", "vote 2")
    state.secret_tiles = (WATERBUG, FOODIE, WATERBUG)
    placed(state, "manly_voice none none")
    assert Greedy().choose(state, 1) == "mama"
    assert Greedy().choose(play(state, "pass"), 2) == "pass"


def chance(state, seat, holder, tile):
    return sum(odds for tiles, odds in reading.likely_tiles(state, seat).items() if tiles[holder] == tile)


def test_before_any_vote_only_the_count_of_tiles_tells():
    # Seat 0 sees four tiles. Of the other six, two are Foodie and one is Waterbug.
    state = beach_or_kitchen()
    assert (chance(state, 0, 1, FOODIE), chance(state, 0, 1, WATERBUG)) == pytest.approx((2 / 6, 1 / 6))


def test_a_vote_gives_an_interest_away_and_the_evidence_follows_the_tile():
    state = play(beach_or_kitchen("", "influence"), "vote 1", "vote 2", "vote 1")
    assert chance(state, 0, 1, FOODIE) > 0.5 and chance(state, 0, 2, FOODIE) < 0.1
    play(placed(state, "none influence none"), "target 2")
    assert chance(state, 0, 2, FOODIE) > 0.5 and chance(state, 0, 1, FOODIE) < 0.1


def test_a_hint_gives_the_figures():
    state = beach_or_kitchen()
    assert (
        Greedy()
        .explain(state, 0, state.moves(0)[0])
        .startswith("Place 0 is worth 3 to you, and about 0.6 to each opponent.")
    )
    state = discussion("manly_voice", votes="122")
    assert "is losing the vote" in Greedy().explain(state, 0, state.moves(0)[1])


def test_every_move_can_be_explained():
    rng = Rng(1)
    for seed in range(15):
        state = tabi.load("jalan", 3 + seed % 3).start(seed)
        while state.result is None:
            seat, move = random_move(state, rng)
            assert Greedy().explain(state, seat, move).endswith(".")
            state.play(seat, move)


def test_the_master_takes_the_tile_that_the_votes_gave_away():
    # The plan is all food, and only seat 1 has voted like a Foodie.
    state = beach_or_kitchen("influence")
    state.round, state.totals = 3, (0, 0, 9, 0, 0)
    assert Master().choose(play(state, "vote 1", "vote 2", "vote 1"), 0) == "place influence"
    assert Master().choose(placed(state, "influence none none"), 0) == "target 1"


def test_a_vote_in_character_shows_more_of_a_tile_than_a_bluff():
    # An onlooker sees three open tiles. Two of the other seven are Waterbug.
    assert reading.given_away(beach_or_kitchen(), 0) == pytest.approx(2 / 7)
    honest, bluff = (reading.given_away(play(beach_or_kitchen(), vote), 0) for vote in ("vote 1", "vote 2"))
    assert bluff < 2 / 7 < honest


def test_the_master_bluffs_when_its_vote_cannot_matter():
    # The other two have voted for the beach, and nobody has a card. Seat 2 is a Waterbug too.
    state = beach_or_kitchen()
    state.secret_tiles = (WATERBUG, FOODIE, WATERBUG)
    play(state, "vote 1", "vote 1")
    assert (Greedy().choose(state, 2), Master().choose(state, 2)) == ("vote 1", "vote 2")
