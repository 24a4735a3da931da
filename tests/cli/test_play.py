"""`tabi play` and `tabi replay`, run as a person runs them."""

import json
import signal
import subprocess
import sys

import pytest
from rich.console import Console

from tabi import Record, load
from tabi.cli._app import build
from tabi.engine import game_names
from tests.cli.commands import call, command

FIRST_MOVES = "1\n" * 3000
SOLO = "play jalan --players 3 --seed 5 --bots easy --option first=0"


@pytest.fixture
def tabi(tmp_path):
    def run(words, typed="", *more):
        return call(*words.split(), *more, typed=typed, cwd=tmp_path)

    return run


@pytest.mark.parametrize("game", game_names())
def test_any_game_is_played_to_its_end_and_told_again(tabi, tmp_path, game):
    played = tabi(f"play {game} --bots random --seed 1", FIRST_MOVES)
    assert (played.returncode, played.stderr) == (0, "")
    result = Record.load(tmp_path / f"tabi-{game}.json").replay().result
    assert json.loads(tabi(f"replay tabi-{game}.json --json").stdout) == result.to_json()
    verdict = played.stdout.splitlines()[-2]
    assert verdict.startswith("Winner") and tabi(f"replay tabi-{game}.json").stdout.endswith(f"{verdict}\n")


def test_a_move_is_picked_by_number_or_notation_and_a_typo_asks_again(tabi, tmp_path):
    played = tabi(SOLO, "dorp 2\n17\n2\n  VOTE  2 \n")
    assert "drop 1, 2 or 3" in played.stdout and "Choose a number from 1 to 3" in played.stdout
    assert Record.load(tmp_path / "tabi-jalan.json").moves[:2] == [(0, "drop 2"), (0, "vote 2")]


def test_a_hint_gives_a_move_and_a_reason_and_plays_nothing(tabi, tmp_path):
    assert "to each opponent" in tabi(SOLO, "hint\nquit\n").stdout
    assert Record.load(tmp_path / "tabi-jalan.json").moves == []


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_saves_and_resume_goes_on_as_if_nothing_had_happened(tabi, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "cwd": tmp_path}

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command(*SOLO.split()), preexec_fn=heed_ctrl_c, **pipes) as game:
        game.stdin.write("1\n1\n")
        game.stdin.flush()
        next(line for line in game.stdout if "[place none]" in line)
        game.send_signal(signal.SIGINT)
        assert "--resume" in game.stdout.read()
    assert game.returncode == 0
    assert len(Record.load(tmp_path / "tabi-jalan.json").moves) == 4
    tabi("play jalan --resume", FIRST_MOVES)
    tabi(SOLO, FIRST_MOVES)
    assert (tmp_path / "tabi-jalan.json").read_text() == (tmp_path / "tabi-jalan-2.json").read_text()


def test_hands_are_hidden_between_players(tabi):
    played = tabi("play jalan --names Ayu,Budi,Citra --seed 5 --option first=0", "\n1\n1\n\n")
    opening, ayu, budi = played.stdout.split("Pass the keyboard to ")
    assert "Your hand" not in opening
    assert ayu.startswith("Ayu") and "secretly remove" in ayu
    assert ayu.endswith("\n" * 60 + "(Ayu can still undo by typing 'back'.)\n")
    assert budi.startswith("Budi") and "Ayu votes for" in budi and "secretly remove" not in budi


def test_a_move_can_be_taken_back_before_the_keyboard_is_passed(tabi, tmp_path):
    tabi("play jalan --names Ayu,Budi,Citra --option first=0", "\n1\n1\nback\n\n2\n")
    assert Record.load(tmp_path / "tabi-jalan.json").moves[1:] == [
        (0, "vote 1"),
        (0, "take back"),
        (0, "vote 2"),
    ]


def test_a_game_without_secrets_needs_no_hand_over_and_enter_makes_the_only_move(tabi, tmp_path):
    played = tabi("play lockdown --names Aki,Ben --seed 2 --option first=0", "\n\n")
    assert "Pass the keyboard" not in played.stdout
    assert Record.load(tmp_path / "tabi-lockdown.json").moves == [(0, "roll"), (1, "roll")]


def test_names_stay_text(tabi):
    played = tabi("play lockdown --seed 2 --names", "", "[red]さくら:cat:\x1b[2J")
    assert "[red]さくら:cat:" in played.stdout and "\x1b" not in played.stdout


def test_an_unfinished_record_is_told_as_far_as_it_goes_from_any_seat(tabi):
    tabi(SOLO, "1\n")
    assert "secretly remove" in tabi("replay tabi-jalan.json --seat 0").stdout
    public = tabi("replay tabi-jalan.json").stdout
    assert "secretly remove" not in public and public.endswith("The game is not finished.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("play jalam", "Did you mean 'jalan'?"),
        ("play jalan --players 9", "3 to 5 players"),
        ("play jalan --bots hrad", "Did you mean 'hard'?"),
        ("play jalan --players 4 --bots easy,hard", "There are 4 seats"),
        ("play jalan --names Ayu,,Budi", "1 to 40 characters"),
        ("play jalan --option long", "KEY=VALUE"),
        ("play jalan old.json", "already exists"),
        ("play jalan no/such/folder.json --option first=0", "Cannot write"),
        ("play jalan --resume", "no unfinished game"),
        ("play jalan --resume --seed 3", "of a saved game cannot be changed"),
        ("play lockdown --resume old.json", "This is a game of Jalan-Jalan"),
        ("replay missing.json", "Cannot read this file"),
        ("replay old.json --json", "not finished"),
        ("replay old.json --seat 7", "There is no seat 7"),
        ("replay cheat.json", "Move 1 of the record"),
    ],
)
def test_bad_input_gets_one_sentence(tabi, tmp_path, words, message):
    Record(load("jalan"), 1).save(tmp_path / "old.json")
    Record(load("jalan"), 1, [(0, "vote 3")]).save(tmp_path / "cheat.json")
    refused = tabi(words)
    assert refused.returncode == 2 and message in refused.stderr and len(refused.stderr.splitlines()) == 1


def test_ctrl_c_in_the_middle_of_printing_still_says_how_to_resume(tmp_path, monkeypatch, capsys):
    usual = Console._exit_buffer

    def interrupted(_):
        monkeypatch.setattr(Console, "_exit_buffer", usual)
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Console, "_exit_buffer", interrupted)
    build("play")(SOLO.split(), standalone_mode=False)
    assert "--resume" in capsys.readouterr().out
