"""The backups that a server makes by itself."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabi.errors import TabiError
from tabi.server.storage import admin, backups, open_database
from tests.cli.commands import tabi
from tests.server.harness import Server, until

FIXTURES = Path(__file__).parents[1] / "fixtures"
MONDAY = date(2027, 1, 4)


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURES / "server-schema-3.db", tmp_path / "tabi.db")


def names(path):
    return sorted(each.name for each in backups.folder_of(path).iterdir())


def test_there_is_one_a_day_and_the_last_are_kept_in_private(path):
    for day in (0, 1, 1, 2, 3):
        backups.daily(path, 3, MONDAY + timedelta(day))
        (backups.folder_of(path) / "mine.db").touch()
    assert names(path) == ["2027-01-05.db", "2027-01-06.db", "2027-01-07.db", "mine.db"]
    newest = backups.folder_of(path) / "2027-01-07.db"
    assert (newest.stat().st_mode & 0o777, newest.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    with open_database(str(path)) as source, open_database(str(newest)) as backup:
        assert admin.count_tables(backup) == admin.count_tables(source) > 0


def damage_a_game(path):
    with closing(sqlite3.connect(path)) as database, database:
        [(table,)] = database.execute("SELECT min(id) FROM tabi_tables")
        database.execute("UPDATE tabi_events SET data = '{' WHERE table_id = ?", [table])
    return table


def test_a_damaged_file_never_replaces_a_good_backup(path):
    backups.daily(path, 1, MONDAY)
    with path.open("rb+") as file:
        file.seek(path.stat().st_size - 8192)
        file.write(b"\xff" * 8192)
    with pytest.raises(TabiError, match="damaged"):
        backups.daily(path, 1, MONDAY + timedelta(1))
    assert names(path) == ["2027-01-04.db"]


def test_a_damaged_game_neither_stops_the_backups_nor_replaces_a_good_one(path, caplog):
    backups.daily(path, 2, MONDAY)
    table = damage_a_game(path)
    for day in (1, 2, 3, 3):
        backups.daily(path, 2, MONDAY + timedelta(day))
    assert names(path) == ["2027-01-04.db", "2027-01-06-damaged.db", "2027-01-07-damaged.db"]
    assert [table in line for line in caplog.messages] == [True] * 3
    restored = path.with_name("restored.db")
    tabi("restore", backups.listed(path)[0], "--db", restored)
    with open_database(str(path)) as source, open_database(str(restored)) as copy:
        assert admin.count_tables(copy) == admin.count_tables(source) > 1
        assert admin.damaged_tables(copy) == [table]


def test_a_damaged_game_does_not_stop_an_upgrade(tmp_path):
    damage_a_game(path := shutil.copy(FIXTURES / "server-schema-2.db", tmp_path / "tabi.db"))
    with Server(tmp_path):
        until(lambda: [name[10:] for name in names(path)] == ["-damaged.db", "-schema-2-damaged.db"])


def test_a_backup_leaves_the_last_of_the_disk_to_games(path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=backups.SPARE_BYTES))
    with pytest.raises(TabiError, match="too full"):
        backups.daily(path, 7, MONDAY)
    assert names(path) == []


def test_a_server_backs_up_before_an_upgrade_and_then_for_the_day(tmp_path):
    path = shutil.copy(FIXTURES / "server-schema-2.db", tmp_path / "tabi.db")
    with Server(tmp_path) as server:
        until(lambda: [name[10:] for name in names(path)] == ["-schema-2.db", ".db"])
        assert any(str(path) in server.process.stdout.readline() for _ in range(3))
    with open_database(str(backups.folder_of(path) / names(path)[0]), use="read") as backup:
        assert backup.schema_version() == 2


def test_no_upgrade_is_made_if_its_backup_fails_and_a_daily_failure_is_logged(tmp_path):
    path = shutil.copy(FIXTURES / "server-schema-2.db", tmp_path / "tabi.db")
    backups.folder_of(path).touch()
    assert "was not upgraded" in tabi("serve", "--port", 0, "--db", path, status=2)
    assert path.read_bytes() == (FIXTURES / "server-schema-2.db").read_bytes()
    with Server(tmp_path, "--backups", "0") as server:
        assert "backup" not in server.log()
    with Server(tmp_path) as server:
        until(lambda: "the daily backup failed" in server.log())
