import json
import shutil
import subprocess
import sys

import pytest

import tabi
from tabi import Record, TabiError
from tabi.content import Upload
from tabi.games.japan.deck import DECK


def played(game, seed=3):
    record, state, bot = Record(game, seed), game.start(seed), tabi.bot("random", seed=1)
    while state.result is None:
        seat = state.to_act()[0]
        record.add(seat, move := bot.choose(state, seat))
        state.play(seat, move)
    return record, state


def test_a_record_pins_its_content_so_a_later_edit_changes_nothing(tmp_path):
    deck = shutil.copy(DECK.presets["tabi"], tmp_path / "deck.csv")
    record, state = played(tabi.load("japan", deck=deck))
    record.save(tmp_path / "game.json")
    deck.write_text("spoilt")
    assert Record.load(tmp_path / "game.json").replay().view(None) == state.view(None)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"format": 2}, "format 2. Try a newer version"),
        ({"revision": 99}, "revision 99 .* Try a newer version"),
        ({"game": "japn"}, "Did you mean 'japan'"),
        ({"seed": "7"}, "seed"),
        ({"moves": [[0]]}, "pairs"),
        ({"moves": [[0, "pass"]]}, "Move 1 of the record, 'pass': You still have a card to play"),
        ({"names": ["Ana"]}, "one name for each seat"),
        ({"content": {"deck": "deck.csv"}}, "has no deck"),
        ({"content": {}, "options": {"deck": "deck.csv"}}, "has no deck"),
    ],
)
def test_a_bad_record_is_refused_and_never_opens_a_file(change, says):
    with pytest.raises(TabiError, match=says):
        Record.from_json(Record(tabi.load("japan"), 1).to_json() | change).replay()


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"players": 5}, "is for 1 to 4 players, not 5"),
        ({"dificulty": "easy"}, "Did you mean 'difficulty'"),
        ({"difficulty": "herd"}, "Option difficulty: 'herd' is not a choice. Did you mean 'hard'"),
        ({"tiebreak": "maybe"}, "neither true nor false"),
        ({"deck": "no/such.csv"}, "no/such.csv: Cannot read this file"),
    ],
)
def test_a_bad_option_is_refused_with_a_sentence(options, says):
    with pytest.raises(TabiError, match=says):
        tabi.load("japan", **options)


def test_playing_loads_none_of_the_servers_or_the_labs_libraries():
    code = "import sys, tabi; list(map(tabi.load, ['japan', 'jalan', 'lockdown'])); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "tabi.games.japan" in loaded
    assert not {"starlette", "uvicorn", "pebble", "numpy", "scipy", "matplotlib", "openpyxl"} & set(loaded)


def saved(record, **changes):
    return Upload("game.json", json.dumps(record | changes).encode())


def test_whole_numbers_may_have_a_point_unless_digits_were_lost():
    record = Record(tabi.load("lockdown", first=0), 7, [(0, "roll")]).to_json()
    pointed = json.loads(json.dumps(record), parse_int=float)
    assert json.dumps(Record.load(saved(pointed)).to_json()) == json.dumps(record)
    with pytest.raises(TabiError, match="'seed' must be a whole number"):
        Record.load(saved(record, seed=2.0**60))


def test_a_fault_in_a_record_names_the_file_and_the_cause():
    record = Record(tabi.load("jalan"), 7).to_json()
    with pytest.raises(TabiError, match="its 'format' is '1', not a number"):
        Record.load(saved(record, format="1"))
    del record["content"]["destinations"][0]["name"]
    with pytest.raises(TabiError, match=r"game\.json, destinations, row 1, name"):
        Record.load(saved(record))
