from tests.games.japan.positions import card, on_the_trip, play, table


def test_a_round_is_told_when_it_is_over_without_the_discards_of_its_research():
    state = play(
        table([card(), card()], tokens={"research": 1}), "place A tue 1", "research 3 tokyo", "discard B"
    )
    play(state, state.moves(0)[0])
    play(state, state.moves(0)[0], "pass")
    assert state.recent_events(1) == []
    play(state, state.moves(1)[0], "pass", seat=1)
    assert state.recent_events(1, ["Aki", "Ben"])[0] == {
        "number": 1,
        "kind": "planned",
        "round": 1,
        "seat": 0,
        "moves": ["place A tue 1", "research 3 tokyo", "pass"],
        "say": "Round 1: Aki put Card A on Tuesday and used a Research token.",
    }


def test_the_end_gives_each_score_and_says_that_the_agent_won():
    state = on_the_trip([[card(points=1)]], players=1, agent=[[card(points=4)]])
    assert [list(event.values())[1:] for event in state.recent_events(0, ["Aki"])] == [
        ["trip_began", "The planning is done, and the trip begins."],
        ["came_home", 0, 1, "Aki finished the trip with 1 point."],
        ["came_home", None, 4, "The travel agent finished the trip with 4 points."],
        ["end", [], True, "The travel agent had the best trip."],
    ]
