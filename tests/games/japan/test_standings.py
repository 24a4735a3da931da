"""The totals to beat, and what a card would give the travel agent."""

import pytest

import tabi
from tests.games.japan.positions import card, play, table


def test_the_agents_total_has_its_head_start_and_only_a_third_card_is_a_highlight():
    given = [[card("food", 3), card(points=2, reward="9 points")]]
    hand = [card("food", 1, requires="5 temple", reward="6 points"), card(points=4)]
    preview = table(hand, players=1, round=3, agent=given).preview(0)
    assert preview["others"] == [0, 3 + 2]
    # A takes the agent's food track from 2 + 1 to 4, which scores 4.
    assert preview["gives"] == {"A": 1 + 6 + 4, "B": 4}


def test_two_cards_give_the_agent_more_if_the_better_highlight_comes_third():
    hand = [card(points=1, reward="8 points"), card(points=2, reward="3 points")]
    preview = table(hand, players=1, round=5, agent=[[card()]]).preview(0)
    assert preview["gives_both"] == {"A": 1 + 2 + 3, "B": 1 + 2 + 8}


def test_a_rivals_total_keeps_this_rounds_move_secret():
    state = table([card(points=5), card()], [[card(points=3)]])
    assert play(state, "place A tue 1").preview(1)["others"] == [3, 0]
    assert "gives" not in state.preview(0)


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_each_card_gives_the_agent_what_it_promised_up_to_the_final_score(difficulty):
    state, bot, gifts = tabi.load("japan", 1, difficulty=difficulty).start(3), tabi.bot("greedy"), 0
    while not state.journeys:
        before, move = state.preview(0), bot.choose(state, 0)
        if move.kind == "give":
            promised = (before["gives_both"] or before["gives"])[move.split()[1]]
            state.play(0, move)
            while state.asked(0) == "give":
                state.play(0, state.moves(0)[0])
            assert state.preview(0)["others"][-1] == (last := before["others"][-1] + promised)
            gifts += 1
        else:
            state.play(0, move)
    while not state.result:
        state.play(0, bot.choose(state, 0))
    assert (gifts, state.result.scores[1]) == (13, last)
