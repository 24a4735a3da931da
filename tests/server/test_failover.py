"""A real standby that is promoted while it is behind, and databases that cannot take a game."""

from contextlib import ExitStack

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tabi import Record
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server, hear, ok, refused, tabi, until

pytestmark = pytest.mark.postgres


def sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


class Replicated:
    def __init__(self, primary, standby):
        self.primary, self.standby = primary, standby
        self.on_primary = primary.new_database()
        self.on_standby = self.on_primary.replace(f":{primary.port}/", f":{standby.port}/")
        self.url = self.on_primary.replace("@", f"@127.0.0.1:{standby.port},")  # The standby comes first.
        self.replay()

    def replay(self):
        [(written,)] = sql(self.on_primary, "SELECT pg_current_wal_flush_lsn()::text")
        admin = self.on_standby.rpartition("/")[0] + "/postgres"
        until(lambda: sql(admin, "SELECT pg_last_wal_replay_lsn() >= %s::pg_lsn", written)[0][0])

    def cut_off_the_standby(self):
        self.replay()
        self.standby.crash()

    def fail_over(self):
        self.primary.crash()
        self.standby.start()
        self.standby.promote()


@pytest.fixture
def replicated():
    with Cluster() as primary, Cluster(primary) as standby:
        yield Replicated(primary, standby)


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


def test_tables_go_back_to_what_a_promoted_standby_has_and_play_on(replicated, tmp_path):
    with Server(tmp_path, *QUICK, db=replicated.url) as server, ExitStack() as sockets:
        quiet, watched = server.table(people=1), server.table()
        quiet.play(0)
        replicated.cut_off_the_standby()
        ahead, seen, unborn = quiet.play(0), watched.play(0), server.table()
        ana, nobody = (sockets.enter_context(table.socket(0)) for table in (watched, unborn))
        assert hear(ana) == seen and hear(nobody)
        replicated.fail_over()

        move = ahead["moves"][0]["move"]
        refused(quiet.call("POST", "/moves", 0, number=2, move=move), 409, "next move is number 1")
        back = hear(ana)
        assert (back["number"], back["era"], back["version"] > seen["version"]) == (0, 1, True)
        with pytest.raises(ConnectionClosed, match="4404"):
            hear(nobody)
        ends = [table.finish() for table in (quiet, watched)]
        assert "a table has gone back" in server.log() and '"traceback"' not in server.log()
        server.restart()
        assert [table.get(0) for table in (quiet, watched)] == ends
    stored = sql(replicated.on_standby, "SELECT version FROM tabi_events WHERE table_id = %s", quiet.id)
    assert sorted(stored) == [(version,) for version in range(1, 9)]  # Open, seat, start and five moves.


def test_the_version_rises_through_a_failover_that_no_server_saw(replicated, tmp_path):
    with Server(tmp_path, *QUICK, db=replicated.url) as server:
        table = server.table()
        replicated.cut_off_the_standby()
        seen = table.play(0)
        server.kill()
        replicated.fail_over()
        server.start()
        back = table.get(0)
        assert back["number"] == 0 and back["version"] > seen["version"]
        server.restart()
        assert table.get(0) == back


def test_a_server_never_builds_on_a_version_that_another_has_written_anew(cluster, tmp_path):
    db = cluster.new_database()
    with Server(tmp_path / "a", *QUICK, db=db) as a, Server(tmp_path / "b", *QUICK, db=db) as b:
        table = a.table()
        seen = table.play(0)
        # As when a disk goes back to a snapshot: the timeline stays, and no news is sent.
        sql(db, "DELETE FROM tabi_events WHERE version = 5; UPDATE tabi_tables SET version = 4")
        sql(db, "CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE sql AS ''")
        sql(
            db,
            "ALTER ROLE tabi IN DATABASE " + db.rpartition("/")[2] + " SET search_path = public, pg_catalog",
        )
        b.restart()
        move = table.on(b).get(1)["moves"][0]["move"]
        table.on(b).play(1, move)
        ok(table.call("POST", "/chat", 0, text="Hello?"))
        now = table.get(0)
        assert now["view"]["has_sent"] == [False, True] and now["version"] > seen["version"]
        assert table.on(b).get(0) == now
        end = table.finish()
        assert Record.from_json(table.on(b).get(None, "/record")).replay().view(0) == end["view"]


def test_a_standby_alone_is_refused_at_the_start_but_can_be_backed_up(replicated, tmp_path):
    with Server(tmp_path, *QUICK, db=replicated.url) as server:
        server.table()
    replicated.replay()
    for url in (replicated.on_standby, f"{replicated.on_standby}?target_session_attrs=any"):
        done = tabi("serve", "--port", 0, "--db", url)
        assert (done.returncode, "is a standby" in done.stderr) == (2, True), done.stderr
    assert tabi("backup", tmp_path / "b.db", "--db", replicated.on_standby).stdout.startswith(
        "Backed up 1 table"
    )


def test_a_database_that_turns_read_only_is_not_healthy(cluster, tmp_path):
    db = cluster.new_database()
    with Server(tmp_path, *QUICK, db=db) as server:
        for setting, status in (("on", 503), ("off", 200)):
            sql(db, f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
            sql(db, "SELECT pg_reload_conf()")
            until(lambda status=status: server.http.get("/healthz").status_code == status)
        server.table()


def test_an_encoding_that_cannot_hold_every_name_is_refused_at_the_start(cluster):
    db = cluster.new_database("--encoding", "LATIN1", "--template", "template0")
    done = tabi("serve", "--port", 0, "--db", db)
    assert (done.returncode, "encoding LATIN1" in done.stderr) == (2, True), done.stderr
    assert sql(db, "SELECT 1 FROM pg_tables WHERE tablename = 'tabi_meta'") == []
