"""A game with no `log` gets one from its move labels."""

from types import SimpleNamespace

import pytest

from tabi.cli import replay as replay_command
from tabi.engine import TAKE_BACK, Game, Move, Record, Result, State, plugins
from tabi.errors import IllegalMove
from tabi.tables import replay, view
from tests.tables.tabletop import play, started


class Bids(State):
    def __init__(self, game, bids=(0, 0)):
        self.game, self.bids, self.result = game, list(bids), None

    def to_act(self):
        return [seat for seat, bid in enumerate(self.bids) if not bid]

    def moves(self, seat):
        return [Move(f"bid {bid}", "bid", bid) for bid in (1, 2)] if seat in self.to_act() else []

    def label(self, seat, move, names=None):
        return f"Bid {move.args[0]} as bidder {3 - len(self.to_act())}"

    def apply(self, seat, move):
        self.bids[seat] = move.args[0]
        if all(self.bids):
            self.result = Result(tuple(self.bids), (self.bids.index(max(self.bids)),), "sold")

    def can_take_back(self, seat):
        return bool(self.bids[seat]) and self.result is None

    def undo(self, seat):
        self.bids[seat] = 0

    def view(self, seat):
        return {}

    def copy(self):
        return Bids(self.game, self.bids)

    def sample(self, seat, seed):
        return self.copy()


class Auction(Game):
    name = title = "auction"
    player_counts, default_players = range(2, 3), 2

    def start(self, seed=0):
        return Bids(self)


ANA = ["Ana: Bid 1 as bidder 1", "Ana: undo", "Ana: Bid 2 as bidder 1"]
BEN = ["Ben: Bid 1 as bidder 2"]


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(plugins._entries(), "auction", SimpleNamespace(load=lambda: Auction))


def auction():
    table = started("auction")
    for seat, move in [(0, "bid 1"), (0, TAKE_BACK), (0, "bid 2"), (1, "bid 1")]:
        table = play(table, seat, move)
    return table


def assert_logs(table, expected):
    for reader, lines in expected.items():
        *_, replayed = replay.frames(table.record(), reader)
        for shown in (view.show(table, reader), replayed):
            assert (shown["log"], shown["logged"]) == (lines, len(lines))
        assert view.whole_log(table, reader) == lines and table.logged(reader) == len(lines)


def test_in_a_game_with_secrets_each_seat_reads_only_its_own_moves():
    assert_logs(auction(), {0: ANA, 1: BEN, None: []})


def test_in_a_game_without_secrets_everyone_reads_every_move(monkeypatch):
    monkeypatch.setattr(Auction, "has_secrets", False)
    assert_logs(auction(), dict.fromkeys((0, 1, None), ANA + BEN))


def test_a_game_that_writes_an_empty_log_keeps_it(monkeypatch):
    monkeypatch.setattr(Bids, "log", lambda *_: [])
    assert_logs(auction(), {0: [], 1: [], None: []})


def test_an_illegal_move_in_a_record_is_refused_with_its_number():
    with pytest.raises(ValueError, match="Move 1 of the record"):
        list(replay.frames(Record(Auction(), 1, [(0, "bid 9")]), 0))


def test_an_illegal_move_is_refused_and_not_logged():
    table = started("auction")
    with pytest.raises(IllegalMove):
        play(table, 0, "bid 9")
    assert view.whole_log(table, 0) == []


@pytest.mark.parametrize(("seat", "lines"), [(None, ANA + BEN), (1, BEN)])
def test_tabi_replay_prints_every_move_unless_it_is_asked_for_one_seat(seat, lines, tmp_path, capsys):
    auction().record().save(tmp_path / "game.json")
    replay_command.command(tmp_path / "game.json", seat)
    assert [line for line in capsys.readouterr().out.splitlines() if line in ANA + BEN] == lines
