"""tabi serve, backup, restore and tables."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tabi import Record
from tabi.server.http import network
from tabi.server.run import greeting
from tests.server.harness import QUICK, hear, ok, refused, tabi, until
from tests.server.in_process import InProcess


def listed(db, *flags):
    return [row["table"] for row in json.loads(tabi("tables", "list", "--json", *flags, TABI_DB=db).stdout)]


def test_it_listens_on_the_loopback_address_alone_and_says_how_friends_can_join(apart, monkeypatch):
    sockets = psutil.Process(apart.process.pid).net_connections()
    assert [s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
    assert apart.http.get("/healthz").status_code == 200
    assert "--host 0.0.0.0" in greeting("127.0.0.1", 8000)
    monkeypatch.setattr(network, "nearby", lambda host: ["192.168.1.20"])
    assert "open http://192.168.1.20:8000" in greeting("0.0.0.0", 8000)


def test_a_clean_shutdown_leaves_one_whole_file_no_process_and_json_logs(apart):
    table = apart.table(people=1, bots=["normal"], seed=1)
    until(lambda: table.get()["view"]["has_sent"][1])
    workers = psutil.Process(apart.process.pid).children()
    with table.socket(0) as live:
        hear(live)
        assert workers and apart.stop() == 0
    assert not psutil.wait_procs(workers, timeout=30)[1]
    assert sorted(path.name for path in apart.folder.glob("tabi.db*")) == ["tabi.db", "tabi.db.backups"]
    lines = [json.loads(line) for line in apart.log().splitlines()]
    assert [line["event"] for line in lines] == ["table opened", "stopped"] and lines[0]["table"] == table.id


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["serve", "--port", "0", "--db", "{folder}/no/such/tabi.db"], "Cannot open the database"),
        (["serve", "--port", "0", "--db", "mysql://me:hunter2@127.0.0.1/x"], "not a 'mysql' URL"),
        (["serve", "--port", "{taken}", "--db", "{folder}/tabi.db"], "is in use"),
        (["serve", "--proxy", "*", "--db", "{folder}/tabi.db"], "--proxy takes addresses"),
        (["backup", "{folder}/copy.db", "--db", "{folder}/tabi.db"], "Cannot open the database"),
        (["tables", "list", "--db", "{folder}"], "unable to open"),
    ],
)
def test_bad_settings_get_one_sentence_and_make_no_file(tmp_path, args, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = tabi(*(arg.format(folder=tmp_path, taken=taken.getsockname()[1]) for arg in args))
    assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True), done.stderr
    assert "hunter2" not in done.stderr and not list(tmp_path.iterdir())


def test_a_backup_taken_during_play_restores(own, tmp_path):
    quiet, busy = own.table("japan"), own.table("lockdown", people=6)
    before, file = quiet.play(0), tmp_path / "backup.db"
    with ThreadPoolExecutor(1) as background:
        backup = background.submit(tabi, "backup", file, "--db", own.db)
        for _ in range(1900):
            if backup.done():
                break
            ok(busy.call("POST", "/chat", 0, text="Still here"))
    assert backup.result().stdout.startswith("Backed up 2 tables")
    assert "already exists" in tabi("backup", file, "--db", own.db).stderr
    assert "already holds tables" in tabi("restore", file, "--db", own.db).stderr
    restored = InProcess(tmp_path / "restored", *QUICK)
    assert tabi("restore", file, "--db", restored.db).stdout == "Restored 2 tables.\n"
    with restored:
        assert quiet.on(restored).get(0) == before
        assert busy.on(restored).finish()["result"]


def test_tables_are_listed_exported_and_pruned_while_serving(own, tmp_path):
    old, recent, unfinished = (own.table(options={"crossings": 1}) for _ in range(3))
    result = old.finish()["result"]
    recent.finish()
    with closing(sqlite3.connect(own.db)) as connection, connection:
        connection.execute("UPDATE tabi_tables SET updated = updated - 40 * 86400 WHERE id != ?", [recent.id])
    assert listed(own.db, "--status", "over") == [recent.id, old.id]
    assert tabi("tables", "export", old.id, "--out", tmp_path / "r.json", "--db", own.db).returncode == 0
    assert Record.load(tmp_path / "r.json").replay().result.to_json() == result

    prune = ("tables", "prune", "--days", "30", "--db", own.db)
    assert tabi(*prune, "--unfinished", "--dry-run").stdout == "Would delete 2 tables.\n"
    assert tabi(*prune).stdout == "Deleted 1 table.\n"
    assert listed(own.db) == [recent.id, unfinished.id]
    assert tabi(*prune, "--unfinished").stdout == "Deleted 1 table.\n"
    refused(unfinished.call("POST", "/chat", 0, text="Anyone?"), 404, "table does not exist")
    assert unfinished.id not in tabi("tables", "list", "--db", own.db).stdout
