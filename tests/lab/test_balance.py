import csv
import io
import zipfile

import pytest
from openpyxl import load_workbook

import tabi as library
from tabi.content import Upload, read_sheet, to_csv, to_xlsx
from tabi.games.jalan.destinations import LAYOUT
from tabi.lab.rewriting import rewritten
from tests.cli.commands import figures, tabi

EXPANSION = """My islands,,,,,,,
name,dare_devil,waterbug,foodie,culture_buff,nature_lover,My notes,copies
Everything Island,3,3,3,3,3,"ask Ana, first",2
Fair Island,2,1,0,1,2,,1
Car Park,0,0,1,0,0,dull,1
"""
JALAN = ("balance", "jalan", "--games", 250, "--workers", 1)


def test_three_strong_cards_and_three_weak_all_move_the_right_way_and_few_others_move(tmp_path):
    # In the smallest deck that two can play with, each card is seen in every game.
    rows = [dict(row) for row in library.load("japan").rows["deck"][::2][:58]]
    planted = {3: 12, 22: 12, 45: 12, 8: -10, 30: -10, 51: -10}
    for at, more in planted.items():
        rows[at]["points"] = int(rows[at]["points"]) + more
    (tmp_path / "deck.csv").write_bytes(to_csv(list(rows[0]), rows))
    run = ("balance", "japan", "--option", "deck=deck.csv", "--out", "new.csv", "--games", 40, "--workers", 1)
    told = figures(*run, cwd=tmp_path)
    cards = library.load("japan", deck=tmp_path / "new.csv").cards
    moved = {at: change for at, card in enumerate(cards) if (change := card.points - int(rows[at]["points"]))}
    assert all(moved.get(at, 0) * more < 0 for at, more in planted.items()), moved
    assert len(moved) <= len(planted) + 3
    assert [change["name"] for change in told["changes"]] == [cards[at].name for at in moved]


def test_an_expansion_is_balanced_against_its_deck_and_written_alone_with_all_else_kept(tmp_path):
    (tmp_path / "extra.csv").write_text(EXPANSION)
    with zipfile.ZipFile(tmp_path / "extra.zip", "w") as pictures:
        pictures.writestr("credits.md", "Mine")
    told = tabi(*JALAN, "--option", "destinations=indonesia+extra.csv", "--out", "new.csv", cwd=tmp_path)
    assert "changed 2 of 3 cards" in told and "new games. No card was found to be too" in told
    old = list(csv.reader(io.StringIO(EXPANSION)))
    new = list(csv.reader(io.StringIO((tmp_path / "new.csv").read_text("utf-8-sig"))))
    assert [(row[0], *row[6:]) for row in new] == [(row[0], *row[6:]) for row in old]
    assert (tmp_path / "new.zip").read_bytes() == (tmp_path / "extra.zip").read_bytes()
    strong, fair, weak = (sum(map(int, row[1:6])) for row in new[2:])
    assert (4 <= strong <= 9, fair, 4 <= weak <= 9) == (True, 6, True)


def test_a_deck_that_is_in_line_is_left_as_it_is(tmp_path):
    told = figures("balance", "lockdown", "--games", 60, "--workers", 1, "--out", tmp_path / "new.xlsx")
    assert (told["changes"], told["out_of_line"]) == ([], [])
    assert library.load("lockdown", scenarios=tmp_path / "new.xlsx").rows == library.load("lockdown").rows


def test_a_workbook_keeps_its_other_tabs_and_a_zip_its_pictures():
    header, *rows = list(csv.reader(io.StringIO(EXPANSION)))[1:]
    book = load_workbook(io.BytesIO(to_xlsx(header, [dict(zip(header, row, strict=True)) for row in rows])))
    book.create_sheet("Ideas", 0)["A1"] = "More reefs"
    book.save(sheet := io.BytesIO())
    with zipfile.ZipFile(bundle := io.BytesIO(), "w") as archive:
        archive.writestr("mine/extra.xlsx", sheet.getvalue())
        archive.writestr("mine/park.png", b"a picture")
    park = read_sheet(Upload("extra.xlsx", sheet.getvalue()), LAYOUT).rows[-1]
    new = rewritten(Upload("extra.zip", bundle.getvalue()), LAYOUT, [(park, "foodie", 3)], ".zip")
    with zipfile.ZipFile(io.BytesIO(new)) as archive:
        assert archive.read("mine/park.png") == b"a picture"
        ideas, cards = load_workbook(io.BytesIO(archive.read("mine/extra.xlsx"))).worksheets[:2]
    assert ideas["A1"].value == "More reefs"
    assert [cell.value for cell in cards[4]] == ["Car Park", 0, 0, 3, 0, 0, "dull", 1]


@pytest.mark.parametrize(
    ("game", "out", "says"),
    [
        ("ferry", "new.csv", "has no cards whose points"),
        ("jalan", "new.pdf", "must end in .csv or .xlsx"),
        ("jalan", "mine.csv", "may contain your edits"),
        ("jalan", "no/such/new.csv", "Cannot write"),
    ],
)
def test_what_cannot_be_balanced_or_written_is_refused_before_any_game(tmp_path, game, out, says):
    (tmp_path / "mine.csv").write_text("mine")
    assert says in tabi("balance", game, "--out", out, "--games", 10**8, cwd=tmp_path, status=2)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.csv", "mine")]
