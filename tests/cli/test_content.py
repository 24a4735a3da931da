import json

import pytest

import tabi as library
from tests.cli.commands import call, figures, tabi

KINDS = [
    ("japan", "deck", 128),
    ("jalan", "destinations", 25),
    ("lockdown", "board", 24),
    ("lockdown", "scenarios", 52),
]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize(("game", "kind", "rows"), KINDS)
def test_an_export_passes_the_check_and_reads_back_unchanged(tmp_path, game, kind, rows, suffix):
    file = tmp_path / f"mine.{suffix}"
    tabi("export", game, file, "--kind", kind)
    found = figures("check", game, file)
    assert (found["kind"], len(found["rows"])) == (kind, rows)
    assert library.load(game, **{kind: file}).rows == library.load(game).rows


def test_an_export_never_replaces_a_file_unasked(tmp_path):
    (tmp_path / "deck.csv").write_text("my edits")
    assert "--force" in tabi("export", "japan", tmp_path / "deck.csv", status=2)
    assert (tmp_path / "deck.csv").read_text() == "my edits"


def test_check_shows_what_it_understood_in_plain_spelling(tmp_path):
    row = "TOKYO;Either;[red]Café[/red];3.0;Temples  CALM;2 Walks;3 pts and 2 per(Food+Nature)\n"
    text = (
        "My deck\n\nDeck;City;Name;Points;Icons;Requires;Reward\n"
        + row * 30
        + row.replace("TOKYO", "kyoto") * 30
    )
    (tmp_path / "deck.csv").write_text(text, "utf-8")
    told = " ".join(tabi("check", "japan", tmp_path / "deck.csv").split())
    assert "T01 tokyo either [red]Café[/red] 3 temple calm 2 walk 3 points, 2 per (food + nature)" in told
    assert "60 rows of deck. Possible numbers of players: 1, 2." in told


def test_check_reports_every_fault_as_json_too(tmp_path):
    (tmp_path / "mine.csv").write_text("square\nhospital\nhoem\n" + "work\n" * 8)
    done = call("check", "lockdown", tmp_path / "mine.csv", "--json")
    typo, no_go = json.loads(done.stdout)["faults"]
    assert (done.returncode, typo["row"], typo["column"]) == (2, 3, "square")
    assert "Did you mean 'home'?" in done.stderr
    assert "no 'go' square" in no_go["message"]


def test_check_takes_a_deck_too_small_for_any_game_as_an_expansion(tmp_path):
    (tmp_path / "deck.csv").write_text("deck,city,name,points,icons,requires,reward\ntokyo,tokyo,A,1,,,\n")
    told = tabi("check", "japan", tmp_path / "deck.csv")
    assert "players: 1, 2, 3, 4.\nThe deck has too few cards" in told
    assert "as an expansion" in told and told.endswith(f"deck=tabi+{tmp_path / 'deck.csv'}\n")
