"""Results that schema 2 stored are ranked again. In all but one of the fixture's games, Ana resigned."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tabi.api.errors import StorageError
from tabi.server.storage import open_database
from tabi.server.storage.stored_results import rank_again
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Table, tabi
from tests.server.in_process import InProcess
from tests.server.people import Person

FIXTURE = Path(__file__).parents[1] / "fixtures" / "server-schema-2-resigned.db"
KNOWN = json.loads(FIXTURE.with_suffix(".json").read_text())
TABLES = KNOWN["tables"]
RANKED = {
    "japan": ([144, 57, 69], ["Chie"]),
    "japan_pruned": ([140, 84, 85], ["Chie"]),
    # It was 13, 8, 8. The tie adds Baliem Valley, worth 3 + 2 to Ana, 2 + 3 to Ben and 0 + 1 to Chie.
    "jalan_tie": ([18, 13, 9], ["Ben"]),
    "jalan_stayer_won_pruned": ([8, 14, 5], ["Ben"]),
    "nobody_resigned": ([8, 7, 6], ["Ana"]),
    "lockdown_panic": ([3, 3, 3], []),
    "lockdown_pruned": ([6, -1, 1], ["Chie"]),
    "lockdown_all_dead_pruned": ([-1, -1, -1], []),
}
"""The scores of Ana, Ben and Chie, and who won."""


@pytest.fixture
def file(tmp_path):
    return str(shutil.copy(FIXTURE, tmp_path / "tabi.db"))


def change(file, sql, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        assert connection.execute(sql, values).rowcount


def stored(database, *names):
    rows = dict(database.run("SELECT id, players FROM tabi_results"))
    games = {name: json.loads(rows[TABLES[name]]) for name in names}
    return {name: ([p[1] for p in game], [p[0] for p in game if p[2]]) for name, game in games.items()}


def ranked_again(file, *names):
    with open_database(file) as database, database.transaction():
        rank_again(database)
        return stored(database, *names)


def test_an_upgraded_server_shows_the_best_of_the_others_as_the_winner(file, tmp_path):
    with InProcess(tmp_path, *QUICK, db=file) as server:
        ben, club = Person(server, "Ben", KNOWN["token"]), f"/clubs/{KNOWN['club']}"
        results = {each["result"]: each["players"] for each in ben.get(f"{club}/results")["results"]}
        text = ben.call("GET", f"{club}/results.csv").content.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(text)))
        for name, (scores, winners) in RANKED.items():
            players = sorted(results[TABLES[name]], key=lambda player: player["name"])
            assert [player["score"] for player in players] == scores
            assert [player["name"] for player in players if player["won"]] == winners
            assert [r["player"] for r in rows if r["result"] == TABLES[name] and r["won"] == "1"] == winners
        for game, wins in {"japan": [0, 0, 2], "jalan": [1, 2, 0], "lockdown": [0, 0, 1]}.items():
            standings = ben.get(f"{club}/standings?game={game}")["standings"]
            assert [row["won"] for row in sorted(standings, key=lambda row: row["name"])] == wins
        at_the_table = Table(server, TABLES["jalan_tie"], []).get()["result"]
        assert (at_the_table["scores"], at_the_table["winners"]) == ([18, 13, 9], [1])


def test_ranking_a_second_time_changes_nothing(file):
    assert ranked_again(file, *RANKED) == ranked_again(file, *RANKED) == RANKED


@pytest.mark.parametrize("damage", ["not JSON", "[]", '{"type": "unknown"}'])
def test_a_damaged_table_is_ranked_by_its_scores(file, damage):
    change(
        file,
        "UPDATE tabi_events SET data = ? WHERE table_id = ? AND version = 9",
        damage,
        TABLES["jalan_tie"],
    )
    assert ranked_again(file, *RANKED) == RANKED | {"jalan_tie": ([13, 8, 8], ["Ben", "Chie"])}


def test_a_damaged_result_does_not_stop_the_others(file):
    change(file, "UPDATE tabi_results SET players = ? WHERE id = ?", '[["resigned"', TABLES["japan"])
    assert ranked_again(file, "japan_pruned") == {"japan_pruned": RANKED["japan_pruned"]}


@pytest.mark.parametrize(
    ("game", "anas", "winners"),
    [("lockdown", 2, []), ("uninstalled", 2, []), ("uninstalled", 6, ["Ben"]), ("japan", 2, ["Ben"])],
)
def test_a_pruned_game_stays_without_a_winner_if_whoever_resigned_cannot_have_won(file, game, anas, winners):
    players = json.dumps([["Ana", anas, False, [], ["resigned"], None], ["Ben", 4, False, [], [], None]])
    sql = "UPDATE tabi_results SET game = ?, players = ? WHERE id = ?"
    change(file, sql, game, players, TABLES["lockdown_pruned"])
    assert ranked_again(file, "lockdown_pruned") == {"lockdown_pruned": ([anas, 4], winners)}


def test_a_player_who_is_called_resigned_has_not_resigned(file):
    sql = "UPDATE tabi_results SET players = replace(players, 'Ana', 'resigned') WHERE id = ?"
    change(file, sql, TABLES["nobody_resigned"])
    assert ranked_again(file, "nobody_resigned") == {"nobody_resigned": ([8, 7, 6], ["resigned"])}


def test_a_backup_that_is_restored_to_sqlite_is_ranked_again(file, tmp_path):
    restored = str(tmp_path / "restored.db")
    assert tabi("restore", file, "--db", restored).returncode == 0
    with open_database(restored) as database:
        assert stored(database, *RANKED) == RANKED


def test_a_failure_of_the_database_stops_the_upgrade_and_is_not_taken_for_a_damaged_result(file, monkeypatch):
    def fail(*_):
        raise StorageError("The disk is gone.")

    with monkeypatch.context() as patched, pytest.raises(StorageError):
        patched.setattr("tabi.server.storage.stored_results.export", fail)
        open_database(file)
    with open_database(file) as database:
        assert stored(database, *RANKED) == RANKED


@pytest.mark.postgres
def test_a_backup_that_is_restored_to_postgresql_is_ranked_again(file):
    with Cluster() as cluster:
        address = cluster.new_database()
        assert tabi("restore", file, "--db", address).returncode == 0
        with open_database(address) as database:
            assert stored(database, *RANKED) == RANKED
        assert ranked_again(address, *RANKED) == RANKED
