"""Two servers on one real PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from bench.serving.faults import run
from tabi import Record
from tabi.tables.ids import key_of
from tests.content.files import SHEET, picture, zipped
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server, hear, new_person, ok, refused, tabi, until

pytestmark = pytest.mark.postgres


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def pair(cluster, tmp_path):
    db = cluster.new_database()
    servers = [Server(tmp_path / name, *QUICK, db=db) for name in "ab"]
    try:
        with ThreadPoolExecutor(2) as starting:  # At once, so that both find the database empty.
            list(starting.map(Server.start, servers))
        yield servers
    finally:
        for server in servers:
            server.stop()
    assert not any('"traceback"' in server.log() for server in servers)


def test_a_table_split_between_servers_outlives_the_death_of_one(pair):
    a, b = pair
    on_a = a.table("japan", people=2, bots=["easy", "normal"])
    on_b = on_a.on(b)
    with on_b.socket(1, presence=True) as ben, on_a.socket(0):
        hear(ben, lambda message: message.get("connected") == [0, 1])
        version = on_a.play(0)["version"]
        hear(ben, lambda message: message.get("version", 0) >= version)
        on_b.play(1)
        before = on_a.play_until(lambda now: now["number"] >= 10)
        a.kill()
        assert on_b.get(0)["number"] == before["number"]
        end = on_b.finish()
        hear(ben, lambda message: message.get("result") == end["result"])
    assert Record.from_json(on_b.get(None, "/record")).replay().view(0) == end["view"]


def test_what_one_server_acknowledges_the_other_knows_at_once(pair):
    a, b = pair
    table = a.table(people=1, empty=1, options={"crossings": 20})
    table.on(b).get()
    table.tokens.append(ok(table.call("POST", "/seats", None, name="Ben"))["token"])
    ok(table.on(b).call("POST", "/start", 0))
    for turn in range(40):
        shown = table.on(pair[turn % 2]).play(turn // 2 % 2 ^ turn % 2)
        assert table.on(pair[1 - turn % 2]).get(shown["seat"]) == shown
    assert shown["status"] == "over"


def test_a_picture_sent_to_one_server_is_served_by_another(pair):
    bundle = zipped({"a.csv": SHEET, "bus.png": picture()})
    upload = ok(pair[0].http.post("/api/games/japan/uploads/deck?name=a.zip&add_to=tabi", content=bundle))
    table = pair[0].table("japan", 1, options={"deck": {"upload": upload["upload"]}})
    own = table.get(0, "/catalog")["cards"]["T65"]["picture"]
    assert pair[1].http.get(f"/pictures/{own}.jpg").headers["content-type"] == "image/jpeg"


def test_the_database_orders_racing_moves(pair):
    table = pair[0].table(options={"crossings": 12}, seed=2)
    with ThreadPoolExecutor(4) as tabs:
        for number in range(12):
            offers = [table.get(seat)["moves"] for seat in (0, 1)]
            tries = [(seat, side, offers[seat][-side]["move"]) for seat in (0, 1) for side in (0, 1)]
            calls = [
                tabs.submit(table.on(pair[side]).call, "POST", "/moves", seat, number=number, move=move)
                for seat, side, move in tries
            ]
            taken = {
                (seat, move)
                for (seat, _, move), call in zip(tries, calls, strict=True)
                if call.result().is_success
            }
            assert sorted(seat for seat, _ in taken) == [0, 1]
    assert len(table.get(None, "/record")["moves"]) == 24


def test_another_server_makes_the_moves_of_a_dead_servers_bots(pair):
    a, b = pair
    table = a.table("japan", people=1, bots=["easy"] * 3)
    with table.socket(0, presence=True):
        ok(table.call("PATCH", "/seats/0", 0, bot="easy"))
        a.kill()
    until(lambda: b.metric('tabi_games_finished_total{game="japan"}'))
    assert Record.from_json(table.on(b).get(None, "/record")).replay().result


def test_a_server_that_hears_no_news_catches_up(pair):
    a, _ = pair
    table = a.table()
    with table.socket(1) as ben, psycopg.connect(a.db) as silent:
        version = hear(ben)["version"] + 1
        line = json.dumps({"type": "chat", "seat": 0, "name": "Ana", "text": "Psst"})
        silent.execute("INSERT INTO tabi_events VALUES (%s, %s, %s)", [table.id, version, line])
        silent.execute("UPDATE tabi_tables SET version = %s", [version])
        silent.commit()
        assert hear(ben)["chat"] == 1


def test_moves_are_refused_while_postgres_is_down_and_go_on_afterwards(pair, cluster):
    a, b = pair
    table = a.table()
    with table.on(b).socket(1) as ben:
        before, move = hear(ben), table.get(0)["moves"][0]["move"]
        cluster.crash()
        try:
            refused(table.call("POST", "/moves", 0, number=0, move=move), 503, "its database")
            assert a.http.get("/healthz").status_code == 503
        finally:
            cluster.start()
        ok(table.call("POST", "/moves", 0, number=0, move=move))
        assert hear(ben)["version"] == before["version"] + 1


def test_sqlite_moves_into_postgres_and_is_backed_up_and_pruned_from_there(own, cluster, tmp_path):
    playing, over = own.table("japan", people=["旅人 \\N\t", "Ben"]), own.table()
    before, db = playing.play(0), cluster.new_database()
    over.finish()
    own.stop()
    assert tabi("restore", own.db, "--db", db).stdout == "Restored 2 tables.\n"
    with Server(tmp_path / "moved", *QUICK, db=db) as moved:
        assert playing.on(moved).get(0) == before
        after = playing.on(moved).play(1)
        assert tabi("tables", "prune", "--days", "0", "--db", db).stdout == "Deleted 1 table.\n"
        assert over.id not in (listing := tabi("tables", "list", "--db", db).stdout) and playing.id in listing
        assert tabi("backup", tmp_path / "back.db", "--db", db).returncode == 0
    with Server(tmp_path / "back", db=str(tmp_path / "back.db")) as back:
        assert playing.on(back).get(1) == after


def test_the_fault_harness_finds_nothing_with_two_servers_and_a_failover(tmp_path):
    counts, faults = run(tmp_path, kills=5, tables=5, postgres=True)
    assert not faults and counts["postgres_crashes"] and counts["failovers"]
    assert counts["moves_acknowledged"] > 100


def test_a_clock_fires_once_though_both_servers_watch_it(pair):
    a, b = pair
    table = a.table("lockdown", seed=3403, options={"first": 0}, clock=5)
    with table.socket(0) as ana, table.on(b).socket(1) as ben:
        ends = [hear(socket, lambda now: now["to_act"] == [1]) for socket in (ana, ben)]
    assert ends[0]["deadlines"] == ends[1]["deadlines"] and ends[0]["number"] == 1
    assert table.on(b).get(0, "/log").count("Ana ran out of time, so a bot made their move.") == 1
    a.kill()
    until(lambda: table.on(b).get(1)["number"])


def test_a_token_that_is_replaced_on_one_server_stops_on_the_other(pair):
    a, b = pair
    old, new = new_person(), new_person()
    table = a.table(tokens=[old, new_person()]).on(b)
    assert table.get(0)["seat"] == 0
    ok(a.me("PUT", "/token", old, token=new))
    until(lambda: table.call("GET", "", 0).status_code == 401)
    assert [each["table"] for each in ok(b.me("GET", "/tables", new))["tables"]] == [table.id]


def test_a_replaced_token_is_shut_out_on_a_server_that_never_got_the_news(pair):
    a, b = pair
    old = new_person()
    table = a.table(tokens=[old, new_person()]).on(b)
    with table.socket(0) as socket, psycopg.connect(a.db, autocommit=True) as database:
        hear(socket)
        # As the other server writes it, but with no notification, which a restart of PostgreSQL would lose.
        database.execute("INSERT INTO tabi_people (person, link) VALUES (%s, 'new')", [key_of(old)])
        database.execute("UPDATE tabi_meta SET value = 'changed' WHERE name = 'links'")
        refused(table.call("GET", "", 0), 401, "has been replaced")
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket)


def test_a_token_that_is_replaced_just_after_a_restart_of_postgresql_loses_its_socket(cluster, pair):
    a, b = pair
    old = new_person()
    with a.table(tokens=[old, new_person()]).on(b).socket(0) as socket:
        hear(socket)
        cluster.crash()
        cluster.start()
        until(lambda: a.me("PUT", "/token", old, token=new_person()).status_code != 503)
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda message: False)
