"""Who can reach what the host's page shows."""

import shutil
from pathlib import Path

import pytest

from tabi.server.storage import backups
from tests.cli.commands import tabi
from tests.server.harness import Server, ok, refused, until


@pytest.fixture
def own(tmp_path):
    with Server(tmp_path) as server:
        until(lambda: backups.listed(Path(server.db)))
        yield server


def key(server, *flags):
    return tabi("host", "--db", server.db, *flags).split("/host#key=")[1].split()[0]


def get(server, path, token):
    return server.http.get(f"/host/{path}", headers={"Authorization": f"Bearer {token}".strip()})


def test_only_the_current_key_opens_it_and_not_a_request_from_the_same_machine(own):
    paths = ("report", f"backups/{backups.listed(Path(own.db))[0].name}")

    def statuses(token):
        return {get(own, path, token).status_code for path in paths}

    assert {own.http.get(f"/host/{path}").status_code for path in paths} == statuses("") == {401}
    first = key(own)
    assert key(own) == first and statuses(first) == {200} and len(first) >= 32
    assert statuses(own.table().tokens[0]) == statuses(first[:-1]) == statuses("") == {401}
    second = key(own, "--replace")
    assert (statuses(first), statuses(second)) == ({401}, {200})
    assert Path(f"{own.db}-host").stat().st_mode & 0o777 == 0o600 and second not in own.log()


def test_it_gives_a_backup_that_restores_and_no_other_file(own, tmp_path):
    table, token = own.table(), key(own)
    made = backups.write(Path(own.db), "2020-01-01-upgrade")
    (made.parent / "mine.db").touch()
    report = ok(get(own, "report", token))
    assert [each["name"] for each in report["backups"]][:1] == [made.name] and len(report["backups"]) == 2
    sent = get(own, f"backups/{made.name}", token)
    assert sent.headers["cache-control"] == "no-store" and token.encode() not in sent.content
    (tmp_path / "copy.db").write_bytes(sent.content)
    assert table.id in tabi("tables", "list", "--db", tmp_path / "copy.db")
    for name in ("mine.db", "..%2Ftabi.db", "%2E%2E", "*"):
        assert get(own, f"backups/{name}", token).status_code == 404
    made.unlink()
    refused(get(own, f"backups/{made.name}", token), 404, "has been deleted")


def test_it_reports_a_backup_that_failed(own):
    own.stop()
    shutil.rmtree(folder := backups.folder_of(Path(own.db)))
    folder.touch()
    own.start()
    assert "Cannot write to" in until(lambda: ok(get(own, "report", key(own)))["failure"])


def test_the_command_names_a_database_that_has_no_such_page(tmp_path):
    assert str(tmp_path / "tabi.db") in tabi("host", "--db", "tabi.db", cwd=tmp_path, status=2)
    assert "SQLite" in tabi("host", "--db", "postgresql://db/tabi", status=2)
    assert not list(tmp_path.iterdir())
