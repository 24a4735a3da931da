"""Uploaded files have a limit in all, and unused ones expire."""

import pytest

from tabi.server.storage import open_database, uploads
from tabi.server.storage.store import Change, read_content, write_table
from tabi.tables.refusals import Refusal
from tests.server.harness import QUICK, until
from tests.server.in_process import InProcess

DAY = 24 * 60 * 60


def age(database, digest, seconds):
    database.run("UPDATE tabi_contents SET created = created - ? WHERE hash = ?", [seconds, digest])


def kept(database):
    return [digest for digest in "abc" if read_content(database, digest)]


def test_a_full_store_gives_up_only_files_that_are_unused_and_an_hour_old(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_STORED_MB", 1)
    with open_database(str(tmp_path / "tabi.db")) as database:
        write_table(database, "ferry", Change("t", 1, "playing", False, [{}]), {"a": "é" * 250_000})
        for _ in range(2):
            uploads.keep_upload(database, "b", "x" * 500_000)
        age(database, "a", DAY)
        with pytest.raises(Refusal, match="limit of 1 MB"):
            uploads.keep_upload(database, "c", "x")
        age(database, "b", 3600)
        uploads.keep_upload(database, "c", "x")
        assert kept(database) == ["a", "c"]


def test_a_server_deletes_the_files_that_nobody_has_used_for_a_day(tmp_path):
    with open_database(str(tmp_path / "tabi.db")) as database:
        write_table(database, "ferry", Change("t", 1, "over", False, [{}]), {"a": "[]"})
        uploads.keep_upload(database, "b", "[]")
        uploads.keep_upload(database, "c", "[]")
        for digest, seconds in {"a": 9 * DAY, "b": DAY, "c": DAY - 600}.items():
            age(database, digest, seconds)
        with InProcess(tmp_path, *QUICK):
            until(lambda: kept(database) == ["a", "c"])
