"""A database that fails, is damaged, is foreign, or is old."""

import asyncio
import json
import re
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from bench.serving.faults import failing_disk
from tabi.api.errors import Conflict
from tabi.server.storage import database as databases
from tabi.server.storage import open_database
from tabi.server.storage.store import Change, Store, read_history
from tests.server.harness import QUICK, Table, hear, ok, refused, tabi, until
from tests.server.in_process import InProcess
from tests.server.people import Club, Person

FIXTURES = Path(__file__).parents[1] / "fixtures"


def edit(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql, values)


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
def test_a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody(apart):
    table = apart.table()
    with table.socket(1) as ben:
        before, move = hear(ben), table.get(0)["moves"][0]["move"]
        with failing_disk(apart):
            refused(table.call("POST", "/moves", 0, number=0, move=move), 503, "its database")
            refused(apart.http.post("/api/tables", json={"game": "ferry", "name": "A"}), 503, "its database")
            assert table.get(1) == before
        ok(table.call("POST", "/chat", 1, text="Back again"))
        assert hear(ben) == before | {"version": before["version"] + 1, "chat": 1}
    ok(table.call("POST", "/moves", 0, number=0, move=move))
    apart.restart()
    assert table.get(0)["number"] == 1


def test_one_damaged_table_harms_no_other(own):
    sound, garbled, gapped, illegal = tables = [own.table() for _ in range(4)]
    for table in tables:
        table.play(0)
    own.stop()
    where = "WHERE table_id = ? AND version = 5"
    edit(own.db, f"UPDATE tabi_events SET data = '{{' {where}", garbled.id)
    edit(own.db, f"DELETE FROM tabi_events {where}", gapped.id)
    edit(own.db, f"UPDATE tabi_events SET data = replace(data, 'send', 'sink') {where}", illegal.id)
    edit(own.db, "UPDATE tabi_tables SET due = 1")
    own.start()
    for table in (garbled, gapped, illegal):
        refused(table.call("GET", "", 0), 500, "cannot be opened")
        assert table.id in own.log()
    assert sound.finish()["result"]
    assert json.loads(tabi("tables", "export", illegal.id, "--db", own.db).stdout)["moves"][0][1].startswith(
        "sink"
    )
    failed = tabi("tables", "export", gapped.id, "--db", own.db)
    assert failed.returncode == 2 and "is damaged" in failed.stderr


@pytest.mark.parametrize(
    ("make", "words"),
    [
        ("UPDATE tabi_meta SET value = '999' WHERE name = 'schema'", "newer Tabi"),
        ("ALTER TABLE tabi_meta RENAME TO recipes", "not a Tabi database"),
        (None, "not a database"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, make, words):
    path = tmp_path / "tabi.db"
    if make:
        open_database(str(path)).close()
        edit(path, "PRAGMA journal_mode = DELETE")
        edit(path, make)
    else:
        path.write_text("My shopping list, which is long enough to be taken for a header. " * 9)
    before = path.read_bytes()
    done = tabi("serve", "--port", 0, "--db", path)
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_a_migration_runs_once_and_all_or_nothing(tmp_path, monkeypatch):
    path, released = str(tmp_path / "tabi.db"), databases.MIGRATIONS
    with open_database(path) as database:
        secret = database.meta("secret")
    add = "ALTER TABLE tabi_tables ADD COLUMN mood TEXT"
    monkeypatch.setattr(databases, "MIGRATIONS", [*released, (add, "NONSENSE")])
    with pytest.raises(ValueError, match="NONSENSE"):
        open_database(path)
    monkeypatch.setattr(databases, "MIGRATIONS", [*released, (add,)])
    for _ in range(2):
        with open_database(path) as database:
            assert database.run("SELECT mood FROM tabi_tables") == []
            assert (database.meta("schema"), database.meta("secret")) == (str(len(released) + 1), secret)


def test_changes_share_a_commit_and_a_lost_race_fails_alone(tmp_path):
    async def write(database):
        store, statements = Store(database), []
        for table in "abc":
            await store.create("ferry", Change(table, 1, "waiting", False, [{}]), {})
        await store.write(lambda: database.connection.set_trace_callback(statements.append))
        statements.clear()
        await asyncio.gather(*(store.append(Change(table, 2, "playing", False, [{}])) for table in "abc"))
        assert statements.count("COMMIT") == 1
        assert database.run("PRAGMA synchronous") == [(2,)]  # FULL: a commit waits for the disk.
        racing = [
            Change(table, version, "over", False, [{"n": 1}])
            for table, version in zip("abc", (3, 2, 3), strict=True)
        ]
        outcomes = await asyncio.gather(*map(store.append, racing), return_exceptions=True)
        await store.close()
        return outcomes

    with open_database(str(tmp_path / "tabi.db")) as database:
        assert [type(outcome) for outcome in asyncio.run(write(database))] == [
            type(None),
            Conflict,
            type(None),
        ]
        assert [len(read_history(database, table)[1]) for table in "abc"] == [3, 2, 3]


def test_idle_tables_leave_memory_and_come_back_unchanged(tmp_path):
    with InProcess(tmp_path, *QUICK, "--idle-seconds", "0") as server:
        watched = server.table()
        with watched.socket(0) as socket:
            hear(socket)
            idle = server.table()
            before = idle.play(0)
            until(lambda: len(server.service.tables.open) == 1)
            assert idle.get(0) == before
            watched.play(1)
            assert hear(socket)["to_act"] == [0]


def test_a_database_of_the_first_release_still_opens_and_plays_on(tmp_path):
    shutil.copy(FIXTURES / "server-schema-1.db", tmp_path / "tabi.db")
    with InProcess(tmp_path, *QUICK) as server:
        for kept in json.loads((FIXTURES / "server-schema-1.json").read_text(encoding="utf-8")):
            table = Table(server, kept["shown"]["table"], kept["tokens"])
            assert kept["shown"].items() <= table.get(0).items()
            assert table.get(0, "/chat") == kept["chat"]
            assert table.finish()["result"]


def test_a_backup_of_the_first_release_is_restored_and_left_as_it_was(tmp_path):
    backup = shutil.copy(FIXTURES / "server-schema-1.db", tmp_path / "backup.db")
    assert tabi("restore", backup, "--db", tmp_path / "tabi.db").returncode == 0
    assert backup.read_bytes() == (FIXTURES / "server-schema-1.db").read_bytes()
    [kept, *_] = json.loads((FIXTURES / "server-schema-1.json").read_text(encoding="utf-8"))
    with InProcess(tmp_path, *QUICK) as server:
        assert Table(server, kept["shown"]["table"], kept["tokens"]).finish()["result"]
        assert server.table(clock=60).get()["deadlines"][0]


def as_far_as(old, new):
    """A later release may answer with more fields."""
    if isinstance(old, dict):
        return {name: as_far_as(old[name], new[name]) for name in old}
    return [as_far_as(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def gist(log):
    """Wording may change. Each line keeps its subject, its cards and its numbers."""
    return [re.findall(r"^\w+|“.*?”|\d+", line) for line in log]


def assert_answers_as_before(person, answers):
    for path, answer in answers.items():
        if path.endswith("/log"):
            assert gist(person.get(path)) == gist(answer), path
        else:
            assert as_far_as(answer, person.get(path)) == answer, path


def test_a_database_with_people_and_a_club_still_opens_and_its_clock_has_stood_still(tmp_path):
    shutil.copy(FIXTURES / "server-schema-2.db", tmp_path / "tabi.db")
    kept = json.loads((FIXTURES / "server-schema-2.json").read_text(encoding="utf-8"))
    with InProcess(tmp_path, *QUICK) as server:
        ben, slow = Person(server, "Ben", kept["tokens"][1]), Table(server, kept["slow"], kept["tokens"])
        assert_answers_as_before(ben, kept["answers"])
        refused(server.me("GET", "/tables", kept["replaced"]), 401, "replaced")
        now = slow.get(1)
        assert now["newcomer"] and now["votes"] and now["deadlines"][1] > time.time() + 6 * 24 * 60 * 60
        slow.finish()
        assert ben.get(f"/clubs/{kept['club']}")["results"] == 3


def test_an_upgrade_dates_finished_games_and_remembers_seats_that_were_taken_off_a_list(tmp_path):
    path = shutil.copy(FIXTURES / "server-schema-2.db", tmp_path / "tabi.db")
    kept = json.loads((FIXTURES / "server-schema-2.json").read_text(encoding="utf-8"))
    edit(path, "UPDATE tabi_tables SET updated = updated + 86400")
    edit(path, "DELETE FROM tabi_seats WHERE table_id = ?", kept["slow"])
    with InProcess(tmp_path, *QUICK) as server:
        ben, laptop = Person(server, "Ben", kept["tokens"][1]), Person(server, "Ben")
        listed = [(table["status"], table["finished"]) for table in ben.get("/me/tables")["tables"]]
        assert listed == [("waiting", None), ("over", 1798193095)]
        ok(laptop.call("POST", "/me/merge", token=ben.token))
        assert laptop.get(f"/tables/{kept['slow']}")["seat"] == 1


def test_a_database_with_admins_merges_and_reserved_seats_still_opens(tmp_path):
    shutil.copy(FIXTURES / "server-schema-3.db", tmp_path / "tabi.db")
    kept = json.loads((FIXTURES / "server-schema-3.json").read_text(encoding="utf-8"))
    with InProcess(tmp_path, *QUICK) as server:
        ben, club = Person(server, "Ben", kept["combined"]), f"/clubs/{kept['club']}"
        old_chie, new_chie = (Person(server, "Chie", token) for token in kept["tokens"][2:4])
        assert_answers_as_before(ben, kept["answers"])
        now = ben.get(club)
        assert (now["admins"], [each["now"] for each in now["merge_requests"]]) == ([1, 2], [5])
        assert ben.get(f"/tables/{kept['hidden']}")["seat"] == 0
        refused(
            Person(server, "Dan").call("POST", f"/tables/{kept['next']}/seats", name="Dan"), 409, "reserved"
        )
        assert new_chie.get(f"/tables/{kept['slow']}")["limited"]
        assert ok(old_chie.call("DELETE", f"{club}/merges/4"))["you"] == 3
        assert new_chie.get(f"/tables/{kept['slow']}")["seat"] is None


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's writes.")
def test_while_writes_fail_a_club_can_be_read_and_the_health_check_fails(apart):
    club = Club(apart, "Ana")
    with failing_disk(apart):
        assert club.people[0].get(club.path)["here"] == [1]
        refused(apart.http.get("/healthz"), 503, "its database")
    ok(apart.http.get("/healthz"))


def test_a_replaced_link_stays_replaced_when_an_earlier_backup_is_restored(own, tmp_path):
    ana, second, third = (Person(own, "Ana") for _ in range(3))
    table = ana.table(bots=1)
    assert tabi("backup", tmp_path / "backup.db", "--db", own.db).returncode == 0
    ok(ana.call("PUT", "/me/token", token=second.token))
    ok(second.call("PUT", "/me/token", token=third.token))
    own.stop()
    Path(own.db).unlink()
    assert "stay replaced" in tabi("restore", tmp_path / "backup.db", "--db", own.db).stderr
    own.start()
    for old in (ana, second):
        refused(old.call("GET", f"/tables/{table.id}"), 401, "replaced")
    assert third.get(f"/tables/{table.id}")["seat"] == 0
    assert "works again" in tabi("restore", tmp_path / "backup.db", "--db", tmp_path / "elsewhere.db").stderr
