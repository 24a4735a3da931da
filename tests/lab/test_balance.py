import csv
import io
import zipfile
from dataclasses import replace

import pytest
from openpyxl import load_workbook

import tabi as library
from tabi.content import Upload, read_sheet, to_csv, to_xlsx
from tabi.games.jalan.destinations import LAYOUT
from tabi.games.japan.shifting import shift
from tabi.games.lockdown.study import LockdownStudy
from tabi.lab.balancing import Balancing
from tabi.lab.job import Job, play_batch
from tabi.lab.rewriting import rewritten
from tests.cli.commands import figures, tabi

EXPANSION = """My islands,,,,,,,
name,dare_devil,waterbug,foodie,culture_buff,nature_lover,My notes,copies
Everything Island,3,3,3,3,3,"ask Ana, first",2
Fair Island,2,1,0,1,2,,1
Car Park,0,0,1,0,0,dull,1
"""
SCENARIOS = """My week,,,,,,
title,pile,kind,mood,risk,My notes,copies
Lottery Win,home,self,6,,"ask Ana, first",2
Tea Break,work,self,1,,,1
Bad Oysters,work,illness,,6,nasty,3
Spare Mask,home,mask,,,,1
"""
OURS = "tokyo"
LOCKDOWN = ("balance", "lockdown", "--games", 250, "--workers", 1, "--out", "new.csv")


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
    assert len(told["changes"]) <= len(planted) + 3
    usual = [int(row["points"]) for at, row in enumerate(rows) if at not in planted]
    assert all(min(usual) <= card.points <= max(usual) for card in cards)


@pytest.mark.parametrize(
    ("points", "reward", "change", "cells"),
    [
        (2, "40 points", -5, (2, "10 points")),  # The reward is out of range, and that is enough.
        (20, "4 points", -5, (6, "4 points")),
        (3, "9 points, 1 calm", -3, (3, "6 points, 1 calm")),  # It stands further above the median.
        (3, "5 per food", -3, (3, "2 per food")),
        (3, "5 points", -50, (1, "3 points")),
        (-9, "5 points", 2, (1, "5 points")),
    ],
)
def test_a_japan_card_changes_where_it_stands_out_and_stays_in_range(points, reward, change, cells):
    deck = [(1, "3 points"), (3, "5 points, 1 per food"), (3, "5 points"), (6, "10 points, 2 per nature")]
    others = [{"points": each, "reward": gives} for each, gives in deck]
    assert tuple(shift({"points": points, "reward": reward}, change, others).values()) == cells


def test_an_expansion_is_balanced_against_its_deck_and_written_alone_with_all_else_kept(tmp_path):
    (tmp_path / "extra.csv").write_text(SCENARIOS)
    with zipfile.ZipFile(tmp_path / "extra.zip", "w") as pictures:
        pictures.writestr("credits.md", "Mine")
    told = tabi(*LOCKDOWN, "--option", f"scenarios={OURS}+extra.csv", cwd=tmp_path)
    assert "changed 2 of 4 cards" in told and "Not judged: Spare Mask. Tabi cannot measure" in told
    old = list(csv.reader(io.StringIO(SCENARIOS)))
    new = list(csv.reader(io.StringIO((tmp_path / "new.csv").read_text("utf-8-sig"))))
    assert [(row[0], *row[5:]) for row in new] == [(row[0], *row[5:]) for row in old]
    assert (tmp_path / "new.zip").read_bytes() == (tmp_path / "extra.zip").read_bytes()
    assert new[2][3] in ("1", "2") and new[3][3] == "1" and new[4][4] in ("1", "2", "3")


def test_a_locked_card_stays_and_is_reported(tmp_path):
    (tmp_path / "extra.csv").write_text(SCENARIOS)
    run = (*LOCKDOWN, "--option", f"scenarios={OURS}+extra.csv", "--lock")
    assert "Did you mean 'Lottery Win'" in tabi(*run, "Lotery Win", cwd=tmp_path, status=2)
    told = figures(*run, "lottery win", cwd=tmp_path)
    assert [change["name"] for change in told["changes"]] == ["Bad Oysters"]
    assert "Lottery Win is still too strong. It is locked, so it was not changed." in told["problems"]


def test_a_change_that_makes_a_card_worse_is_not_kept(monkeypatch):
    backwards = replace(LockdownStudy.cards, shift=lambda row, points, others: {"risk": 6})
    monkeypatch.setattr(LockdownStudy, "cards", backwards)
    cough = {"pile": "home", "kind": "illness", "risk": 5, "title": "Cough"}
    balancing = Balancing(library.load("lockdown", scenarios=[OURS, [cough]]), 1, games=200)

    def play(version, run, tally, games):
        tally.merge(play_batch(Job((version,), ("random",), games, run, study=True), 0, games).tallies[0])

    assert list(balancing.rounds(play)) == [1, 0, 0]
    assert (balancing.entries[0].cells, balancing.game.scenarios[-1].risk) == ({}, 5)
    assert "made it worse" in balancing.problems()[0]


@pytest.mark.parametrize("copies", [1, 12])
def test_a_deck_that_always_panics_is_not_called_fine_nor_are_its_threats(tmp_path, copies):
    rows = "".join(f"work,threat,Siren {n},{copies}\n" for n in range(12 // copies))
    (tmp_path / "extra.csv").write_text(f"pile,kind,title,copies\n{rows}")
    joined = f"scenarios={OURS}+extra.csv"
    assert "end in a panic" in figures(*LOCKDOWN, "--option", joined, cwd=tmp_path)["problems"][0]
    told = figures("compare", "lockdown", "--after", joined, "--games", 100, "--workers", 1, cwd=tmp_path)
    assert "end in a panic" in told["problems"][0]
    assert {card["verdict"] for card in told["new_cards"]} == {"not judged" if copies == 1 else "too strong"}


def test_destinations_that_favour_one_interest_are_reported(tmp_path):
    rows = [dict(row, foodie="3") for row in library.load("jalan").rows["destinations"]]
    (tmp_path / "food.csv").write_bytes(to_csv(LAYOUT.columns, rows))
    run = ("balance", "jalan", "--option", "destinations=food.csv", "--games", 150, "--workers", 1)
    problems = figures(*run, "--out", "new.csv", cwd=tmp_path)["problems"]
    assert any(each.startswith("Players with the interest Foodie win") for each in problems)


def test_a_deck_that_is_in_line_is_left_as_it_is(tmp_path):
    told = figures("balance", "lockdown", "--games", 60, "--workers", 1, "--out", tmp_path / "new.xlsx")
    assert told["changes"] == told["out_of_line"] == told["problems"] == []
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
