"""A SQLite file that is deleted, replaced, shared or damaged."""

import configparser
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.harness import QUICK, Server, hear, ok, refused, tabi, until

pytestmark = pytest.mark.slow
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go.")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_out_of_service(server, table):
    refused(table.call("POST", "/chat", 0, text="Anyone?"), 503, "storage")
    refused(server.http.get("/healthz"), 503, "storage")
    [line] = [line for line in server.log().splitlines() if "the database is gone" in line]
    return json.loads(line)


@posix
@pytest.mark.parametrize("pattern", ["tabi.db", "tabi.db*", "tabi.db-wal", "tabi.db-lock"])
def test_a_deleted_file_stops_the_moves_and_every_one_is_rescued(own, pattern):
    table = own.table()
    before = table.play(0)
    for path in list(own.folder.glob(pattern)):
        path.unlink()
    rescued = Path(assert_out_of_service(own, table)["rescued"])
    assert own.stop() == 0 and rescued.stat().st_mode & 0o077 == 0
    rescued.replace(own.db)
    assert table.on(own.start()).get(0) == before


@posix
@pytest.mark.parametrize("end", [Server.stop, Server.kill])
@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
def test_a_backup_put_over_the_file_stops_the_moves_and_stays_whole(own, tmp_path, put, end):
    table, backup = own.table(), tmp_path / "backup.db"
    before = table.get(0)
    assert tabi("backup", backup, "--db", own.db).returncode == 0
    whole = backup.read_bytes()
    table.play(0)
    own.table("japan")
    put(backup, own.db)
    assert_out_of_service(own, table)
    end(own)
    assert Path(own.db).read_bytes() == whole
    assert table.on(own.start()).get(0) == before
    assert sql(own.db, "PRAGMA integrity_check") == [("ok",)]


@posix
def test_a_plain_copy_from_the_same_run_is_noticed_without_a_request(own, tmp_path):
    table = own.table()
    for copies in (True, False):
        sql(own.db, "PRAGMA wal_checkpoint")
        if copies:
            shutil.copyfile(own.db, tmp_path / "copy.db")
        ok(table.call("POST", "/chat", 0, text="Checkpoints are no fault"))
    shutil.copyfile(tmp_path / "copy.db", own.db)
    until(lambda: "the database is gone" in own.log())
    assert_out_of_service(own, table)


def test_a_table_that_goes_back_inside_the_file_is_followed(own):
    table = own.table()
    seen = table.play(0)
    with table.socket(0) as ana:
        hear(ana)
        sql(own.db, "DELETE FROM tabi_events WHERE version = 5")
        sql(own.db, "UPDATE tabi_tables SET version = 4")
        ok(table.call("POST", "/chat", 1, text="Hello"))
        back = hear(ana, lambda now: now["chat"])
    assert back["number"] == 0 and back["version"] > seen["version"]
    own.restart()
    assert table.get(0) == back


@posix
def test_a_second_server_on_one_file_refuses_under_any_name_until_the_first_has_died(own, tmp_path):
    table, link = own.table(), tmp_path / "link.db"
    link.symlink_to(own.db)
    for name in (own.db, link):
        done = tabi("serve", "--port", 0, "--db", name)
        assert (done.returncode, "Another Tabi server is using" in done.stderr) == (2, True), done.stderr
    assert table.play(0)["number"] == 1 and table.id in tabi("tables", "list", "--db", own.db).stdout
    own.kill()
    with Server(tmp_path / "next", *QUICK, db=str(link)) as second:
        assert table.on(second).get(0)["number"] == 1


def test_a_damaged_file_is_neither_backed_up_nor_restored(own, tmp_path):
    own.table().finish()
    own.stop()
    [(page,)] = sql(own.db, "SELECT rootpage FROM sqlite_master WHERE name = 'tabi_tables_due'")
    with Path(own.db).open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    done = tabi("backup", tmp_path / "backup.db", "--db", own.db)
    assert (done.returncode, done.stdout, "is damaged" in done.stderr) == (2, "", True), done.stderr
    assert not list(tmp_path.glob("*backup*"))
    assert tabi("restore", own.db, "--db", tmp_path / "new.db").returncode == 2


@pytest.mark.parametrize("damage", ["DELETE FROM tabi_events", "UPDATE tabi_events SET data = '{'"])
def test_a_backup_keeps_the_sound_tables_and_names_a_damaged_one(own, tmp_path, damage):
    own.table()
    damaged = own.table()
    sql(own.db, f"{damage} WHERE version = 2 AND table_id = '{damaged.id}'")
    done = tabi("backup", tmp_path / "backup.db", "--db", own.db)
    assert done.returncode == 2 and "1 of its 2 tables" in done.stderr and damaged.id in done.stderr
    assert sql(tmp_path / "backup.db", "SELECT count(*) FROM tabi_tables") == [(2,)]


def test_the_documented_unit_never_gives_up_and_shows_no_database():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    text, unit = page.split("```ini")[1].split("```")[0], configparser.ConfigParser(strict=False)
    unit.read_string(text)
    assert unit["Unit"]["StartLimitIntervalSec"] == "0" and unit["Service"].getint("RestartSec") >= 1
    assert "TABI_DB" not in text and unit["Service"]["EnvironmentFile"].lstrip("-") in page.replace(text, "")
