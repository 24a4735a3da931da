"""A SQLite file that is deleted, replaced, shared or damaged."""

import configparser
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.harness import QUICK, Server, hear, ok, refused, tabi
from tests.server.in_process import InProcess

pytestmark = pytest.mark.slow
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go.")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_out_of_service(server, table):
    refused(table.call("POST", "/chat", 0, text="Anyone?"), 503, "its database")
    refused(server.http.get("/healthz"), 503, "its database")
    assert server.log().count("the database is gone") == 1


@posix
@pytest.mark.parametrize("pattern", ["tabi.db", "tabi.db*", "tabi.db-wal", "tabi.db-lock"])
def test_a_deleted_file_stops_the_moves(apart, pattern):
    table = apart.table()
    for path in filter(Path.is_file, list(apart.folder.glob(pattern))):
        path.unlink()
    assert_out_of_service(apart, table)
    assert apart.stop() == 0


@posix
def test_a_file_that_is_moved_away_has_every_move(apart, tmp_path):
    table = apart.table()
    before, moved = table.play(0), Path(apart.db).rename(tmp_path / "moved.db")
    assert_out_of_service(apart, table)
    apart.kill()
    with InProcess(tmp_path / "next", *QUICK, db=str(moved)) as later:
        assert table.on(later).get(0) == before


@posix
@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_a_backup_moved_over_the_file_stops_the_moves_and_stays_whole(apart, tmp_path, end):
    table, backup = apart.table(), tmp_path / "backup.db"
    before = table.get(0)
    assert tabi("backup", backup, "--db", apart.db).returncode == 0
    whole = backup.read_bytes()
    table.play(0)
    apart.table("japan")
    shutil.move(backup, apart.db)
    assert_out_of_service(apart, table)
    end(apart)
    assert Path(apart.db).read_bytes() == whole
    assert table.on(apart.start()).get(0) == before
    assert sql(apart.db, "PRAGMA integrity_check") == [("ok",)]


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
def test_a_second_server_on_one_file_refuses_under_any_name_until_the_first_has_died(apart, tmp_path):
    table, link = apart.table(), tmp_path / "link.db"
    link.symlink_to(apart.db)
    for name in (apart.db, link):
        done = tabi("serve", "--port", 0, "--db", name)
        assert (done.returncode, "Another Tabi server is using" in done.stderr) == (2, True), done.stderr
    assert table.play(0)["number"] == 1 and table.id in tabi("tables", "list", "--db", apart.db).stdout
    apart.kill()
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
    assert [path.name for path in tmp_path.glob("*backup*")] == ["tabi.db.backups"]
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
    page = (Path(__file__).parents[2] / "docs" / "large-sites.md").read_text(encoding="utf-8")
    text, unit = page.split("```ini")[1].split("```")[0], configparser.ConfigParser(strict=False)
    unit.read_string(text)
    assert unit["Unit"]["StartLimitIntervalSec"] == "0" and unit["Service"].getint("RestartSec") >= 1
    assert "TABI_DB" not in text and unit["Service"]["EnvironmentFile"].lstrip("-") in page.replace(text, "")
