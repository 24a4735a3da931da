import pytest

from tests.games.japan.positions import card, mine, offered, on_the_trip, play, table

PLAIN, KYOTO, YELLOW = card(), card(city="kyoto"), card(city="either")


def agent_scores(*week, **options):
    return on_the_trip([], players=1, agent=week, **options).result.scores[1]


def test_given_cards_fill_the_agents_week_in_the_order_chosen():
    state = table([PLAIN, KYOTO], players=1, round=6, agent=[[PLAIN, PLAIN]])
    week = play(state, "give B").view(0)["agent"]["week"]
    assert (week[0][2], week[1]) == ("B", ["A"])


def test_a_given_card_is_replaced_from_its_citys_deck():
    assert mine(play(table([KYOTO], players=1), "give A"), "stack") == [0, 1]


def test_the_player_chooses_the_deck_for_a_yellow_card():
    state = table([YELLOW], players=1)
    assert offered(state) == ["give A tokyo", "give A kyoto"]
    assert mine(play(state, "give A kyoto"), "stack") == [0, 1]


def test_the_last_card_goes_to_the_agent_and_draws_nothing():
    view = play(table([YELLOW], players=1, round=13), "give A").view(0)
    assert (view["agent"]["week"][0], view["seats"][0]["stack"], view["discards"]) == (["A"], [0, 0], [])


def test_the_agent_starts_on_2_and_that_counts_for_highlights():
    assert agent_scores([card("food food", reward="1 per food")]) == 4 + 4


def test_only_the_easy_agent_must_meet_its_highlights():
    day = [card(requires="9 food", reward="7 points")]
    assert [agent_scores(day, difficulty=level) for level in ("easy", "normal", "hard")] == [0, 7, 7]
    assert agent_scores([card(requires="2 food", reward="7 points")], difficulty="easy") == 7


def test_only_the_hard_agent_takes_trains_and_they_are_luxury():
    week = [PLAIN, KYOTO, PLAIN], [KYOTO]
    assert [agent_scores(*week, difficulty=level) for level in ("normal", "hard")] == [0, 3 * 2 + 5]


def test_the_agents_yellow_cards_follow_the_card_before_or_the_first_city():
    week = [YELLOW, KYOTO, YELLOW], [card(reward="3 per kyoto_day")]
    assert agent_scores(*week, difficulty="hard") == 3 + 2


def test_the_agent_takes_no_day_bonus():
    assert agent_scores([card("temple")] * 3) == 4


def test_the_agents_wild_moves_its_leading_token():
    assert agent_scores([card("food", reward="1 wild")]) == 4


def test_the_player_breaks_a_tie_for_the_agents_wild():
    week = [card("food nature", reward="2 wild")], [card(reward="1 per food")]
    state = on_the_trip([], players=1, agent=week)
    assert offered(state) == ["agent food", "agent nature"]
    assert state.view(0)["agent"]["tracks"]["counts"][:5] == [
        2,
        3,
        3,
        2,
        2,
    ]  # A head start of 2, and the card.
    assert play(state, "agent nature").result.scores == (0, 3 + 4)


def test_the_player_wins_unless_the_agent_has_more():
    assert on_the_trip([[card(points=3)]], players=1, agent=[[card(points=3)]]).result.winners == (0,)
    assert on_the_trip([[card(points=3)]], players=1, agent=[[card(points=4)]]).result.winners == ()


def test_a_tie_with_the_agent_is_told_as_shared():
    state = on_the_trip([[card(points=3)]], players=1, agent=[[card(points=3)]])
    assert state.log(0, ["Aki"])[-1] == "Aki and the travel agent share the win."
    assert [trip["won"] for trip in state.view(0)["trips"]] == [True, True]


@pytest.mark.parametrize(
    ("own", "agents", "won"),
    [("food", "", [True, False]), ("", "food", [False, True]), ("food", "temple", [True, True])],
)
def test_a_solo_tiebreak_counts_spaces_moved_and_not_the_head_start(own, agents, won):
    state = on_the_trip([[card(own)]], players=1, agent=[[card(agents)]], tiebreak=True)
    assert [trip["won"] for trip in state.view(0)["trips"]] == won
    assert state.result.winners == (0,) * won[0]


def test_in_revision_1_the_player_wins_every_tie():
    state = on_the_trip([[card()]], players=1, agent=[[card("food")]], tiebreak=True, revision=1)
    assert (state.result.winners, state.log(0, ["Aki"])[-1]) == ((0,), "Aki had the best trip.")


def test_neither_the_head_start_nor_a_wild_is_on_the_easy_agents_cards():
    week = [card(reward="1 wild")], [card(requires="no food", reward="7 points")]
    for revision, points in ((1, 0), (2, 7)):
        state = on_the_trip([], players=1, agent=week, difficulty="easy", revision=revision)
        assert play(state, "agent food").result.scores == (0, points)
