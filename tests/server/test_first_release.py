"""All that the first release could store, made by its own code, is opened and played on.

`tables.json` has what its server showed of each table. Where only people play, it also has the `rest` of the
moves, and the `result` that they led to on that server.
"""

import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import tabi
from tests.server import harness
from tests.server.harness import QUICK, Table, ok
from tests.server.in_process import InProcess

pytestmark = pytest.mark.slow

CONTENT = {"japan": "deck", "jalan": "destinations", "lockdown": "scenarios"}


@pytest.fixture
def stored(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "fixtures" / "release-1-stored.tar.xz") as packed:
        packed.extractall(tmp_path, filter="data")
    return tmp_path


def tables(stored, server):
    for name, kept in json.loads((stored / "tables.json").read_text(encoding="utf-8")).items():
        yield name, kept, Table(server, kept["shown"]["table"], kept["tokens"])


def assert_as_it_was(name, kept, table):
    """Wording may change, and options may be added. A bot that was to move may have done so."""
    now, was = table.get(0), dict(kept["shown"])
    moves, options = [offer["move"] for offer in was.pop("moves")], was.pop("options")
    if was["names"][:2] == ["Ana", "Ana"]:  # Namesakes are now told apart.
        was["names"][1] = was["seats"][1]["name"] = "Ana 2"
    assert options.items() <= now["options"].items(), name
    said = [[(line["seat"], line["text"]) for line in chat] for chat in (table.get(0, "/chat"), kept["chat"])]
    assert said[0] == said[1], name
    if not kept["bots_to_move"]:
        assert {field: now[field] for field in was} == was, name
        assert [offer["move"] for offer in now["moves"]] == moves, name


def test_every_kind_of_table_plays_on_to_the_end_that_it_would_have_had(stored):
    with InProcess(stored, *QUICK) as server:
        for name, kept, table in tables(stored, server):
            assert_as_it_was(name, kept, table)
            if kept["shown"]["status"] == "waiting":
                ok(table.call("POST", "/seats", 0, bot="easy"))
                ok(table.call("POST", "/start", 0))
            numbers = [table.get(seat)["number"] for seat in range(len(table.tokens))]
            for seat, move in kept.get("rest", ()):
                ok(table.call("POST", "/moves", seat, number=numbers[seat], move=move))
                numbers[seat] += 1
            if "rest" in kept:
                assert table.get(0)["result"] == kept["result"], name
            end = table.finish()["result"]
            assert tabi.Record.from_json(table.get(0, "/record")).replay().result.to_json() == end, name
    assert '"traceback"' not in server.log()


def test_its_backup_is_restored(stored):
    assert harness.tabi("restore", stored / "backup.db", "--db", stored / "new.db").returncode == 0
    with InProcess(stored, *QUICK, db=str(stored / "new.db")) as server:
        for each in tables(stored, server):
            assert_as_it_was(*each)


@pytest.mark.parametrize("game", CONTENT)
def test_its_workbook_opens_and_its_game_in_the_terminal_goes_on(stored, game):
    assert "My own card" in json.dumps(tabi.load(game, **{CONTENT[game]: stored / f"{game}.xlsx"}).catalog())
    save = stored / f"{game}-save.json"
    before = tabi.Record.load(save)
    assert before.moves and before.replay().result is None
    command = [sys.executable, "-m", "tabi", "play", game, str(save), "--resume"]
    subprocess.run(command, input="1\n" * 2000, text=True, capture_output=True, check=True)
    after = tabi.Record.load(save)
    assert after.moves[: len(before.moves)] == before.moves and after.replay().result
