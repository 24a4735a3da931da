"""At a slow table, only a real choice waits for a person."""

import random
from dataclasses import replace

import pytest

from tabi import TabiError
from tabi.engine import Rng
from tabi.tables import actions, bot_turns, view
from tabi.tables.events import Moved
from tests.games.jalan import positions
from tests.tables.tabletop import THREE, do, play, started

FIVE = (*THREE, "Dewi", "Eli")


def run_routine(table):
    while due := bot_turns.moves_due(table):
        seat, why = next(iter(due.items()))
        assert why == "routine" and view.show(table, seat)["moves"] == []
        turn = bot_turns.plan(table, seat, Rng(1), False, why=why)
        assert turn.seconds == 0
        table = do(table, turn.play, turn.settled)
    return table


def questions(game, people, seed):
    """All that the people are asked in one random game, and its table."""
    table, chance, asked = started(game, len(people), people, seed, "slow"), random.Random(seed), []
    while (table := run_routine(table)).status == "playing":
        seat = table.waits_for()[0]
        asked.append(shown := view.show(table, seat))
        orders = [
            each["order"] for each in shown.get("orders", {}).get("choices", ()) if chance.random() < 0.3
        ]
        table = play(table, seat, chance.choice(shown["moves"])["move"], orders=orders)
    return asked, table


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "people"), [("lockdown", THREE), ("jalan", FIVE), ("japan", THREE[:2])])
def test_nobody_is_asked_anything_with_one_answer_and_the_record_is_an_ordinary_one(game, people, seed):
    asked, table = questions(game, people, seed)
    lone = {
        shown["moves"][0]["move"]
        for shown in asked
        if len(shown["moves"]) == 1 and "orders" not in shown and shown["view"]["phase"] != "ideas"
    }
    assert lone == ({"pass"} if game == "japan" else set())
    assert "mama" not in {shown["view"].get("phase") for shown in asked}
    assert table.record().replay().result == table.state.result


def ideas_of_three_coffees():
    state = positions.placed(positions.discussion("ideas", "mama"), "ideas none none")
    state.action_deck = [*positions.cards("coffee coffee coffee")]
    table = replace(started("jalan", 3, THREE, pace="slow"), state=positions.let_pass(state))
    assert table.state.moves(0) == ("discard coffee",)
    return table


def test_the_discard_after_ideas_waits_even_if_the_three_cards_are_alike():
    table = ideas_of_three_coffees()
    assert table.waits_for() == [0] and not bot_turns.moves_due(table)


def test_such_a_discard_that_an_earlier_release_made_by_itself_still_replays():
    assert ideas_of_three_coffees().after([Moved(0, "discard coffee", "routine")]).state.round == 2


@pytest.mark.parametrize(("game", "seeds"), [("jalan", 40), ("japan", 4), ("lockdown", 2)])
@pytest.mark.parametrize("pace", ["slow", "live"])
def test_whether_a_table_waits_for_a_seat_never_depends_on_what_a_rival_cannot_see(game, seeds, pace):
    def waiting(table):
        return table.waits_for(), bot_turns.moves_due(table, unseen=range(3))

    for seed in range(seeds):
        table, chance = started(game, 3, THREE, seed, pace), random.Random(seed)
        while table.status == "playing":
            for rival in range(3):
                imagined = table.state.sample(rival, chance.getrandbits(32))
                assert waiting(replace(table, state=imagined)) == waiting(table)
            seat = chance.choice(table.to_act())
            table = play(table, seat, chance.choice(table.state.moves(seat)))


def test_orders_stop_cards_and_nobody_else_can_tell_who_gave_any():
    assert "mama" in {move for _, move in questions("jalan", FIVE, 0)[1].moves}
    table = started("jalan", 3, THREE, pace="slow", first=0)
    for seat, move in [(0, "drop 1"), (0, "vote 1"), (1, "vote 1"), (2, "vote 1")]:
        table = play(table, seat, move)
    assert all("orders" in view.show(table, seat) for seat in range(3))
    quiet, wary = play(table, 0, "place none"), play(table, 0, "place none", orders=["hype"])
    for seat in (1, 2, None):
        assert view.show(quiet, seat) == view.show(wary, seat)
    with pytest.raises(TabiError, match="Did you mean 'hype'"):
        play(table, 0, "place none", orders=["hyp"])


def test_orders_last_one_round():
    table = started("jalan", 3, THREE, pace="slow", first=0)
    for orders in (["hype"], []):
        while not (table := run_routine(table)).state.orders(0):
            seat = table.waits_for()[0]
            table = play(table, seat)
        table = play(table, 0, "place none", orders=orders)
        assert list(table.orders[0]) == orders


def test_the_log_since_a_persons_last_choice_is_theirs_to_catch_up_on():
    table = play(started(pace="slow"), 0)
    seen = view.show(table, 0)["last_chose"]
    table = play(do(table, actions.nudge, "Ana", 1, 0), 1)
    assert view.whole_log(table, 0, seen) == ["Ana nudges Ben.", *table.state.log(0, table.names)[seen:]]
    assert view.whole_log(table, 0, table.logged(0)) == []


def test_at_a_live_table_a_hidden_page_passes_as_slowly_with_a_mama_as_without():
    found = {}
    for seed in range(20):
        table = started("jalan", 3, THREE, seed)
        while table.status == "playing" and len(found) < 2:
            seat = table.to_act()[0]
            due = bot_turns.moves_due(table, unseen=[seat])
            assert due == (
                {seat: "unseen"} if table.state.phase == "mama" else {}
            ) and not bot_turns.moves_due(table)
            if due:
                limit = view.show(table, seat)["seconds_to_answer"]
                found[len(table.state.moves(seat))] = bot_turns.plan(table, seat, Rng(7), True, why="unseen")
            table = play(table, seat, table.state.moves(seat)[-1])
    assert found[1].seconds == found[2].seconds == limit and found[1].settled == found[2].settled == "pass"
