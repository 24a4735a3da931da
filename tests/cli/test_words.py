"""The terminal in the made-up language."""

import io
import re

import pytest

from tabi import load
from tabi.cli import play, replay
from tabi.cli._saves import Save
from tabi.cli._screen import Screen
from tabi.cli._terminal_game import TerminalGame
from tabi.engine import TAKE_BACK
from tests import made_up

COMMANDS = ("hint", "back", "log", "board", "quit", "help")
NO_WORDS = re.compile(r"\[[^\]]*\]|tabi (play|replay) .*|\b[A-F]+\b(?! \w)|(?m:^. *[A-F] )|\([A-Fa-f]+\)")
"""A move's notation, a command to run, or the letters that stand for players' pieces."""


@pytest.fixture
def terminal(greek, monkeypatch, capsys, tmp_path):
    """Runs a command, checks that it printed no English, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, game, typed, *arguments, **flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with greek.speaking():
            command.command(*arguments, **flags | ({"lang": greek.code} if command is play else {}))
        printed = capsys.readouterr().out
        allowed = {*made_up.content_of(load(game)), *COMMANDS}
        # A drawing wraps a card's text, so that only its single words can be told.
        wrapped = allowed | {word for piece in allowed for word in re.findall("[A-Za-z]+", piece)}
        for line in NO_WORDS.sub("", printed).splitlines():
            assert not made_up.english_in(line, wrapped if line.startswith(("│", "├")) else allowed), line
        return printed

    return run


def test_a_game_is_played_saved_resumed_and_told_again(terminal, tmp_path):
    file = tmp_path / "tabi-lockdown.json"
    asked = terminal(
        play, "lockdown", "help\nlog\nboard\nhint\n99\nback\nquit\n", "lockdown", seed=5, bots="easy"
    )
    assert made_up.greek("Choose a number from 1 to 1") in asked and made_up.greek("Saved.") in asked
    assert made_up.greek("not finished") in terminal(replay, "lockdown", "", file)
    assert made_up.greek("Winner") in terminal(play, "lockdown", "1\n" * 3000, "lockdown", resume=True)
    assert made_up.greek("Winner") in terminal(replay, "lockdown", "", file, seat=0)


def test_the_keyboard_is_passed_round(terminal):
    names = ",".join(made_up.NAMES[:3])
    printed = terminal(play, "jalan", "\n1\n1\n\n", "jalan", names=names, seed=5, option=["first=0"])
    assert (
        made_up.greek("Pass the keyboard to べん") in printed
        and made_up.greek("can still undo by typing") in printed
    )


def test_a_line_that_takes_the_place_of_one_taken_back_is_news(capsys, tmp_path, monkeypatch):
    game = TerminalGame(Save(load("ferry", 2), 1, [], ["Ana", "Ben"], [None, "easy"]), tmp_path, Screen())
    # The same sentence for every bag that Ana has on the quay, and none once she has taken it back.
    monkeypatch.setattr(type(game.state), "log", lambda state, *_: ["Sent."] * bool(state.sent[0]))
    move = game.state.moves(0)[0]
    game.make_move(0, move)
    game.tell_news()
    game.tell_news()
    game.make_move(0, TAKE_BACK)
    game.make_move(0, move)
    game.tell_news()
    assert capsys.readouterr().out == "Sent.\nSent.\n"
