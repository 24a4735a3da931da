"""Faults that other game servers have had. The page's share is in browser/shell/test_connection.py."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tabi import Record
from tabi.engine import TAKE_BACK, load
from tests.content.files import as_csv
from tests.server.harness import hear, ok, refused, tabi, until


def test_moves_made_in_the_same_instant_all_stand(host):
    table = host.table(people=4, options={"crossings": 10})
    with ThreadPoolExecutor(4) as players:
        for _ in range(10):
            list(players.map(table.play, range(4)))
    assert len(table.get(None, "/record")["moves"]) == 40


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_no_byte_sent_to_a_seat_holds_what_it_may_not_know(server, game):
    """Each message is what the seat would be sent in a world with all hidden things dealt differently."""
    seed = 4_503_599_627_370_517
    table = server.table(game, people=3, seed=seed)
    with table.socket(1) as socket:
        messages = [hear(socket)]
        log = table.get(1, "/log")
        table.finish()
        while messages[-1]["status"] != "over":
            messages.append(hear(socket))
    first, names = messages[0], messages[0]["names"]
    by_version = {message["version"]: message for message in messages[:-1]}
    for step, state in enumerate(Record.from_json(table.get(None, "/record")).steps()):
        if message := by_version.pop(first["version"] + step, None):
            world = state.sample(1, step)
            expected = first | {
                "version": message["version"],
                "number": message["number"],
                "take_back": state.can_take_back(1),
                "view": world.view(1),
                "to_act": list(world.to_act()),
                "log": world.log(1, names, 6),
                "logged": len(world.log(1, names)),
                "events": world.recent_events(1, names),
                "moves": [{"move": move, "label": world.label(1, move, names)} for move in world.moves(1)],
            }
            if passing := world.by_order(1, ()):
                expected |= {"lets_pass": passing, "seconds_to_answer": 8}
            assert message == json.loads(json.dumps(expected))
        if step == 0:
            assert log == state.sample(1, 99).log(1, names)
    assert not by_version and str(seed) not in json.dumps([messages, table.get(1, "/catalog")])


@pytest.mark.slow
def test_a_restart_in_a_simultaneous_round_keeps_each_choice(own):
    table = own.table(people=3)
    table.play(0)
    table.play(2)
    before = [table.get(seat) for seat in range(3)]
    own.restart()
    assert [table.get(seat) for seat in range(3)] == before and before[0]["to_act"] == [1]


def test_take_back_stops_at_the_last_thing_learned(host):
    table = host.table()
    table.play(0)
    assert table.play(1)["take_back"] is False  # The die has been rolled.
    for seat in (0, 1):
        refused(table.call("POST", "/moves", seat, number=1, move=TAKE_BACK), 409, "no move to undo")


def test_take_backs_and_options_come_back_from_the_record_alone(own):
    table = own.table(people=3, options={"crossings": 7, "captain": 2}, sums=False)
    hand = table.get(0)["view"]["your_bags"]
    for seat, move in [(0, None), (1, None), (0, TAKE_BACK)]:
        table.play(seat, move)
    own.restart()
    now = table.get(0)
    assert now["view"]["your_bags"] == hand and now["view"]["has_sent"] == [False, True, False]
    assert (now["options"], now["sums"]) == ({"crossings": 7, "captain": 2}, False)


def test_a_table_pins_its_content_and_stores_it_once(own):
    rows = load("jalan").rows["destinations"]
    renamed = [row | {"name": f"Old place {at}"} for at, row in enumerate(rows)]
    file = as_csv(renamed)
    upload = ok(own.http.post("/api/games/jalan/uploads/destinations", content=file))
    tables = [own.table("jalan", people=3, options={"destinations": upload}) for _ in range(2)]
    own.table("jalan", people=3)
    own.restart()
    assert "Old place 3" in json.dumps(tables[0].get(None, "/catalog"))
    tables[0].finish()
    record = tables[0].get(None, "/record")
    assert (record["content"]["destinations"], record["revision"]) == (renamed, 2)
    with closing(sqlite3.connect(own.db)) as database:
        assert database.execute("SELECT count(*) FROM tabi_contents").fetchone() == (2,)


def test_a_seat_goes_to_a_bot_and_comes_back(server):
    table = server.table(options={"crossings": 3})
    seats = ok(table.call("PATCH", "/seats/1", 0, bot="normal"))["seats"]
    assert seats[1] == {"name": "Ben", "bot": "normal", "person": True}
    until(lambda: table.get(1)["number"] == 1)
    assert ok(table.call("PATCH", "/seats/1", 1, bot=None))["seats"][1]["bot"] is None
    table.play(0)
    assert table.play(1)["number"] == 2


def test_a_failing_bot_is_tried_again_and_then_makes_a_legal_move(apart):
    (apart.folder / "failing-bots").touch()
    table = apart.table(people=1, bots=["normal"], seed=1)
    until(lambda: table.get()["view"]["has_sent"][1])
    assert apart.metric("tabi_bot_failures_total") == 3
    assert table.finish()["result"]["scores"][1] > 0


@pytest.mark.slow
def test_bots_carry_on_after_a_restart_with_nobody_asking(apart):
    table = apart.table("japan", people=1, bots=["easy"] * 3)
    with table.socket(0, presence=True):
        ok(table.call("PATCH", "/seats/0", 0, bot="easy"))
        apart.kill()
    assert json.loads(tabi("tables", "list", "--json", "--db", apart.db).stdout)[0]["status"] == "playing"
    apart.start()
    until(lambda: apart.metric('tabi_games_finished_total{game="japan"}'))
    assert table.get()["status"] == "over"


def test_the_servers_host_can_export_a_game_that_is_stuck(server):
    table = server.table("lockdown", people=2, seed=1)
    now = table.play_until(lambda now: now["number"] == 2)
    record = Record.from_json(json.loads(tabi("tables", "export", table.link(0), "--db", server.db).stdout))
    assert record.replay().view(0) == now["view"]
