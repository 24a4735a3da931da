import asyncio

import pytest

from tabi.errors import TabiError
from tabi.tables import actions, events, view
from tabi.tables.actions.practice import current_try, open_practice
from tabi.tables.table import Table
from tests.tables.tabletop import code_of, play, started


def finish(table):
    while table.status != "over":
        table = play(table, table.to_act()[0])
    return table


def test_practice_goes_on_from_the_moment_against_bots_and_belongs_to_nothing():
    over = finish(started("lockdown", pace="slow", clock=86400))
    over.club, over.daily = "club", "2026-01-01"
    step = max(step for step, (seat, _) in enumerate(over.moves) if seat == 1)
    stored = map(events.to_stored, open_practice(over, "Ben", step))
    again = Table.build("u", [events.from_stored(event, lambda _: over.setup) for event in stored])
    assert again.moves == over.moves[:step] and again.waits_for() == [1]
    assert (again.club, again.daily, again.clock, again.find("Ana")) == (None, None, None, None)
    assert view.show(again, 1)["practice"] and view.summary(again, "Ben")["practice"]
    assert set(finish(again).not_chosen) >= set(range(step))


def test_only_a_finished_tables_player_may_try_again_and_only_from_their_own_move():
    over = finish(playing := started())
    assert code_of(open_practice, playing, "Ana", 0) == "not_over"
    assert code_of(open_practice, over, "Eve", 0) == "wrong_token"
    for step in (-1, len(over.moves), [seat for seat, _ in over.moves].index(1)):
        with pytest.raises(TabiError, match="your own moves"):
            open_practice(over, "Ana", step)


def test_a_try_is_found_again_until_it_is_given_up_and_tries_run_out():
    tables, over = {}, finish(started("lockdown", first=0))
    step = [step for step, (seat, _) in enumerate(over.moves) if seat == 0][2]

    async def find(table_id):
        return tables.get(table_id)

    def ask():
        return asyncio.run(current_try("Ana", step, str, find))

    for left in range(9, -1, -1):
        new = ask().table
        assert ask() == (new, False, False, left)
        tables[new] = Table.build(new, open_practice(over, "Ana", step))
        assert ask() == (new, True, False, left), "The copied moves were not played in this try."
        tables[new] = play(tables[new], 0)
        assert ask() == (new, True, True, left)
        tables[new] = tables[new].after(actions.resign(tables[new], "Ana"))
    assert code_of(ask) == "too_many_tries"


def test_moves_of_a_stand_in_a_clock_or_the_routine_are_not_the_players():
    table = started("lockdown", first=0)
    for how, bot in [(None, None), ("clock", None), ("routine", None), (None, "normal"), (None, None)]:
        seat = table.to_act()[0]
        move = events.Moved(seat, table.state.moves(seat)[0], how)
        table = table.after([events.HandedOver(seat, bot, seat), move])
    assert table.not_chosen == (1, 2, 3)
