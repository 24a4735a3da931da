"""Whole tables, with no server."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import tabi
from tabi import bots
from tabi.engine import Rng
from tabi.errors import IllegalMove
from tabi.tables import actions, advice, bot_turns, replay, view
from tabi.tables.events import from_stored, to_stored
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tests.tables.tabletop import bots_to_move, code_of, started, waiting

FIXTURES = Path(__file__).parents[1] / "fixtures"


class Host:
    """All that hosting a table takes: keeping its events."""

    def __init__(self, events):
        self.table, self.stored = Table.build("t", events), [to_stored(event) for event in events]

    def do(self, action, *args):
        events = action(self.table, *args)
        self.table = self.table.after(events)
        self.stored += map(to_stored, events)

    def reopened(self):
        files = self.table.setup.contents

        def restore(stored):
            return Setup.restore(stored, lambda digest: json.loads(files[digest]))

        return Table.build(
            "t", [from_stored(event, restore) for event in json.loads(json.dumps(self.stored))]
        )


def test_a_person_and_a_bot_play_a_game_that_reopens_and_replays():
    host, chance = Host(actions.open_table(Setup(tabi.load("lockdown", 2)), 5, "Ana", "ana")), Rng(1)
    host.do(actions.add_bot, "ana", "easy")
    host.do(actions.start, "ana")
    while (table := host.table).status == "playing":
        if bots_to_move(table):
            turn = bot_turns.plan(table, 1, chance, watched=False)
            host.do(turn.play, turn.settled or turn.think(table.record()))
        else:
            shown, hint = view.show(table, 0), bots.hint(table.record(), advice.seat_for_hint(table, "ana"))
            assert {"move": hint["move"], "label": hint["label"]} in shown["moves"]
            host.do(actions.move, 0, shown["number"], hint["move"])
    shown = view.show(table, 0)
    assert min(table.numbers) > 0 and shown["logged"] == len(view.whole_log(table, 0))
    assert view.show(host.reopened(), 0) == shown
    *_, last = replay.frames(view.final_record(table), 0)
    assert last.pop("preview") is None and last.items() <= shown.items()


def test_events_are_stored_as_the_first_release_stored_them():
    setup = Setup(tabi.load("lockdown", 2, first=0))
    host = Host(actions.open_table(setup, 5, "Ana", "a"))
    host.do(actions.add_bot, "a", "easy", "r1")
    host.do(actions.leave, "a", 1)
    host.do(actions.join, "Ben", "b")
    host.do(actions.adjust, "a", None, False, None)
    host.do(actions.start, "a")
    host.do(actions.hand_over, "b", 1, "easy", [], {}, 0)
    host.do(actions.hand_over, "b", 1, "hard", [], {}, 0)
    host.do(actions.move, 0, 0, "roll")
    host.do(actions.say, "b", "Hi")
    assert host.stored == [
        {"type": "open", "setup": setup.stored, "seed": 5, "hints": True, "sums": True, "daily": None},
        {"type": "seat", "seat": 0, "name": "Ana", "key": "a", "bot": None},
        {"type": "seat", "seat": 1, "name": "Momo", "key": None, "bot": "easy", "request": "r1"},
        {"type": "leave", "seat": 1},
        {"type": "seat", "seat": 1, "name": "Ben", "key": "b", "bot": None},
        {"type": "adjust", "setup": setup.stored, "hints": False, "sums": True},
        {"type": "start"},
        {"type": "hand over", "seat": 1, "bot": "easy", "by": 1},
        {"type": "seat", "seat": 1, "name": "Ben", "key": "b", "bot": "hard"},
        {"type": "move", "seat": 0, "move": "roll"},
        {"type": "chat", "seat": 1, "name": "Ben", "text": "Hi"},
    ]
    reopened = host.reopened()
    assert view.whole_log(reopened, 0) == view.whole_log(host.table, 0)
    assert (reopened.requests, reopened.seats) == ({"r1": 1}, host.table.seats)


@pytest.mark.parametrize(
    ("game", "option", "preset"),
    [("japan", "deck", "tabi"), ("jalan", "destinations", "indonesia"), ("lockdown", "scenarios", "tokyo")],
)
def test_a_preset_of_an_earlier_release_keeps_its_name(game, option, preset):
    record = tabi.Record.load(FIXTURES / f"{game}-record-1.json")
    assert record.game.rows[option] != tabi.load(game).rows[option]
    assert Setup(record.game).options[option] == preset


def test_each_refusal_has_its_code():
    short, playing = waiting(players=3), started()
    quiet = playing.after(actions.adjust(playing, "Ana", None, False, None))
    assert code_of(actions.start, short, None) == "no_token"
    assert code_of(actions.start, short, "Eve") == "wrong_token"
    assert code_of(actions.start, short, "Ben") == "host_only"
    assert code_of(actions.start, short, "Ana") == "seats_empty"
    assert code_of(actions.leave, short, "Ana", 2) == "no_such_seat"
    assert code_of(advice.seat_for_hint, short, "Ana") == "not_started"
    assert code_of(actions.join, playing, "Eve", "Eve") == "table_full"
    assert code_of(actions.leave, playing, "Ben", 1) == "already_started"
    assert code_of(actions.move, playing, 0, -1, "x") == "wrong_number"
    assert code_of(actions.hand_over, playing, "Ana", 1, "easy", [1], {}, 0) == "player_connected"
    assert code_of(view.final_record, playing) == "not_over"
    assert code_of(advice.seat_for_review, started("lockdown"), "Ana") == "not_over"
    assert code_of(advice.seat_for_hint, quiet, "Ana") == "hints_off"


def test_an_illegal_move_or_an_empty_name_changes_nothing():
    table = started()
    before = view.show(table, 0)
    with pytest.raises(IllegalMove):
        table.after(actions.move(table, 0, 0, "nonsense"))
    assert view.show(table, 0) == before
    with pytest.raises(tabi.TabiError, match="A name cannot be empty"):
        actions.join(waiting(players=3), " \u200b", "key")


def test_a_seat_is_kept_for_fifteen_seconds():
    table = started()
    for now, wait in [(100.05, 15), (114.5, 1)]:
        with pytest.raises(Refusal, match="Ben has only just left") as refusal:
            actions.hand_over(table, "Ana", 1, "easy", [0], {1: 100}, now)
        assert refusal.value.wait == wait
    assert actions.hand_over(table, "Ana", 1, "easy", [0], {1: 100}, 115)
    assert actions.hand_over(table, "Ben", 1, "easy", [0], {1: 100}, 100.05)


def test_a_bot_pauses_longest_before_the_first_move_of_its_turn():
    game = tabi.load("lockdown", 2, first=1, edition="tabi")
    host = Host(actions.open_table(Setup(game), 5, "Ana", "ana"))
    host.do(actions.add_bot, "ana", "easy")
    host.do(actions.start, "ana")
    roll = bot_turns.plan(host.table, 1, Rng(1), watched=True)
    host.do(roll.play, "roll")
    assert host.table.state.phase == "walk"
    assert bot_turns.plan(host.table, 1, Rng(1), watched=True).seconds <= 0.35 < 0.5 <= roll.seconds


def test_a_bot_gives_up_after_three_failures_and_drops_its_move_if_the_player_returns():
    table = started()
    table = table.after(actions.hand_over(table, "Ben", 1, "hard", [], {}, 0))
    trying, given_up = (bot_turns.plan(table, 1, Rng(0), False, failures) for failures in (2, 3))
    assert trying.settled is None and given_up.settled in table.state.moves(1)
    assert given_up.play(table, given_up.settled)
    assert not given_up.play(
        table.after(actions.hand_over(table, "Ben", 1, None, [], {}, 0)), given_up.settled
    )


def test_tables_and_games_load_nothing_but_the_standard_library():
    program = """
import importlib, pkgutil, sys
before = set(sys.modules)
import tabi.tables
for found in pkgutil.iter_modules(tabi.tables.__path__):
    importlib.import_module(f"tabi.tables.{found.name}")
for game in ("jalan", "lockdown"):
    tabi.bot("normal").choose(state := tabi.load(game).start(1), state.to_act()[0])
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == ["tabi"]
