"""When bots move."""

import asyncio
from types import SimpleNamespace

from tabi import load
from tabi.api.autoplay import Autoplay
from tabi.tables.seats import Seat
from tests.server.harness import until


def guarded_positions():
    """Real moments of Jalan-Jalan in which a seat must not hurry: one with a choice, and one without."""
    found = {}
    for seed in range(50):
        state = load("jalan").start(seed)
        while state.result is None and len(found) < 2:
            seat = state.to_act()[0]
            moves = state.moves(seat)
            if state.pause(seat):
                found.setdefault(len(moves) > 1, (state.copy(), seat))
            state.play(seat, moves[seed % len(moves)])
    return found[False], found[True]


def loaded_at(state, seat):
    table = SimpleNamespace(
        started=lambda: state, occupant=lambda seat: Seat("Momo", bot="hard"), numbers=[0] * 5
    )
    table.setup, table.private_seed = SimpleNamespace(is_large=False), lambda seat: 0
    return SimpleNamespace(table=table)


def test_a_guarded_bot_takes_as_long_with_a_choice_as_without():
    now, budgets, took = [0.0], [], []

    async def think(lane, table, job):
        budgets.append(job.__self__.budget)
        now[0] += 0.4 if has_choice else 0.01

    async def sleep(seconds):
        now[0] += seconds

    async def change(loaded, decide):
        took.append(now[0])

    time = SimpleNamespace(clock=SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    nobody = SimpleNamespace(has_audience=lambda opened: False)
    autoplay = Autoplay(
        SimpleNamespace(change=change, time=time), SimpleNamespace(about=think), nobody, 1.0, None
    )
    for has_choice, (state, seat) in enumerate(guarded_positions()):  # noqa: B007
        took.clear()
        for _ in range(400):
            now[0] = 0.0
            asyncio.run(autoplay._move(loaded_at(state, seat), seat, "bot", failures=0))
        assert 0.6 <= min(took) < 0.7 and 1.7 < max(took) <= 1.8
    assert len(budgets) == 800 and len(set(budgets)) == 1


def test_a_seed_gives_the_same_bot_moves(server):
    def game():
        table = server.table("lockdown", people=1, bots=["easy", "random"], seed=11)
        table.finish()
        return table.get(None, "/record")

    assert game() == game()


def test_searching_bots_hold_up_no_other_table(apart):
    (apart.folder / "endless-search").touch()
    for _ in range(3):  # Nine, which is more than any server has places for.
        apart.table(people=1, bots=["hard"] * 3, seed=1)
    until(lambda: apart.metric('tabi_jobs{lane="search"}') == 9)
    quick = apart.table(people=1, bots=["easy"], seed=1)
    until(lambda: quick.get()["view"]["has_sent"][1])
    assert apart.metric("tabi_bot_failures_total") == 0  # So it did not wait for one of them to time out.
