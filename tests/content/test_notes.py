"""Workbooks and files as designers keep them, for every kind of content file, and what Tabi says of them."""

import json
import warnings
from io import BytesIO

import pytest
from openpyxl import Workbook

import tabi
from tabi.content import Layout, Upload, read_sheet, to_csv, to_xlsx
from tabi.games.japan.scorer.trip_file import read_trip
from tests.cli import commands

PLACES = ["name", "dare_devil", "waterbug", "foodie", "culture_buff", "nature_lover"]
SIX = [[name, 1, at % 4, 0, 2, 1] for at, name in enumerate(["Cove", "Dune", "Fjord", "Glen", "Isle", "Tor"])]


class Kind:
    def __init__(self, game, option, words):
        self.game, self.option, self.words = game, option, words
        self.rows = tabi.load(game).rows[option]
        self.columns = next(o for o in tabi.load(game).accepts if o.name == option).layout.columns

    def cells(self, rows=None):
        return [list(self.columns), *([row.get(c) for c in self.columns] for row in rows or self.rows)]

    def edited(self):
        return [self.rows[0] | {self.words: "Edited"}, *self.rows[1:]]

    def load(self, data):
        game, notes = noting(lambda: tabi.load(self.game, **{self.option: Upload("mine", data)}))
        assert noting(lambda: tabi.Record.from_json(tabi.Record(game, 1).to_json()).game.catalog()) == (
            game.catalog(),
            "",
        )
        return game.rows[self.option], notes


@pytest.fixture(
    params=[
        ("japan", "deck", "name"),
        ("jalan", "destinations", "name"),
        ("lockdown", "board", "name"),
        ("lockdown", "scenarios", "title"),
    ],
    ids=lambda kind: kind[1],
)
def kind(request):
    return Kind(*request.param)


def noting(action):
    with warnings.catch_warnings(record=True, action="always") as notes:
        found = action()
    assert all((note.category, note.filename) == (tabi.ContentWarning, __file__) for note in notes)
    return found, "\n".join(str(note.message) for note in notes)


def workbook(tabs, active=0, hidden=(), merge=()):
    book, out = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            tab.append(row)
        for span in merge:
            tab.merged_cells.add(span)
    book.active = active
    book.save(out)
    return out.getvalue()


def text(rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def places(data):
    game, notes = noting(lambda: tabi.load("jalan", 3, destinations=Upload("mine", data)))
    return game.content["destinations"], notes


def test_our_own_files_need_no_note(kind):
    assert kind.load(to_csv(kind.columns, kind.rows)) == (kind.rows, "")


def test_a_hidden_tab_is_not_read_while_a_visible_one_fits(kind):
    rows, notes = kind.load(workbook({"old": kind.cells(), "new": kind.cells(kind.edited())}, 1, ["old"]))
    assert (rows, notes) == (kind.edited(), "mine: The tab 'old' is hidden, and was left out.")


def test_a_hidden_tab_is_read_if_no_other_fits():
    deck, notes = places(workbook({"cover": [["Name of the game"]], "data": [PLACES, *SIX]}, 0, ["data"]))
    assert len(deck) == 6 and "the hidden tab 'data' was used" in notes


def test_a_slip_in_the_visible_header_does_not_bring_back_the_hidden_tab():
    tabs = {"old": [PLACES, *SIX], "new": [[*PLACES[:-1], "nature_lovr"], *SIX]}
    with pytest.raises(tabi.ContentError, match="Is 'nature_lovr' meant"):
        places(workbook(tabs, 1, ["old"]))


@pytest.mark.parametrize("active", [0, 1])
def test_of_two_versions_the_active_one_counts(kind, active):
    rows, notes = kind.load(workbook({"v1": kind.cells(), "v2": kind.cells(kind.edited())}, active))
    assert rows == [kind.rows, kind.edited()][active]
    assert "'v1'" in notes and "'v2'" in notes


def test_tabs_that_share_no_card_add_up(kind):
    extra = [row for row in kind.rows if row.get("square") == "fortune"] or kind.rows[-2:]
    base = [row for row in kind.rows if row not in extra]
    tabs = {"base": kind.cells(base), "blank": kind.cells()[:1], "extra": kind.cells(extra)}
    rows, notes = kind.load(workbook(tabs, 2))
    assert rows == base + extra and notes.endswith("read as one list: 'base', 'extra'.")


@pytest.mark.parametrize(
    ("game", "option", "pile", "name"),
    [("japan", "deck", "deck", "name"), ("lockdown", "scenarios", "pile", "title")],
)
def test_tabs_for_different_piles_add_up_though_each_has_a_card_of_one_name(game, option, pile, name):
    kind, piles = Kind(game, option, name), {}
    for row in kind.rows:
        piles.setdefault(row[pile], []).append(row)
    piles = {tab: [first | {name: "Ramen"}, *rest] for tab, (first, *rest) in piles.items()}
    rows, _ = kind.load(workbook({tab: kind.cells(rows) for tab, rows in piles.items()}))
    assert len(piles) > 1 and rows == [row for rows in piles.values() for row in rows]


def test_a_fault_names_its_tab_and_comes_with_the_notes():
    with pytest.raises(tabi.ContentError, match=r"(?s)mine, tab 'b', row 2, foodie: '9'.*read as one"):
        places(workbook({"a": [PLACES, *SIX], "b": [PLACES, ["Reef", 0, 0, 9, 0, 0]]}))


def test_a_merged_cell_holds_for_each_of_its_rows():
    rows = [[*row, {0: "North", 3: "South"}.get(at)] for at, row in enumerate(SIX)]
    rows[0][1:3] = [3, None]
    book = workbook(
        {"a": [["My deck"], [*PLACES, "region"], *rows]}, merge=["A1:G1", "G3:G5", "G6:G8", "B3:C3"]
    )
    deck, _ = places(book)
    assert [place.region for place in deck] == ["North"] * 3 + ["South"] * 3
    assert deck[0].points == (3, 3, 0, 2, 1)


def test_a_card_merged_over_two_rows_is_one_card_but_a_square_is_two():
    deck, _ = places(workbook({"a": [PLACES, *SIX]}, merge=[f"{c}7:{c}8" for c in "ABCDEF"]))
    assert len(deck) == 6
    board = workbook({"a": [["square"], ["go"], ["home"], [], ["work"]]}, merge=["A3:A4"])
    squares = read_sheet(Upload("mine", board), Layout(("square",))).rows
    assert [row["square"] for row in squares] == ["go", "home", "home", "work"]


def test_a_merged_cell_as_large_as_the_tab_is_refused():
    with pytest.raises(tabi.ContentError, match="200,000 merged cells"):
        places(workbook({"a": [PLACES, *SIX]}, merge=["B2:XFD1048576"]))


@pytest.mark.parametrize("column", ["copies", "Count", "QTY", "quantity"])
def test_a_column_of_copies_repeats_and_removes_rows(kind, column):
    first, second, third, *rest = kind.rows
    rows = [first, second | {column: 3}, third | {column: 0}, *(row | {column: 1} for row in rest)]
    read, notes = kind.load(to_csv((*kind.columns, column), rows))
    assert read == [first, second, second, second, *rest] and "how many copies" in notes


def test_copies_have_their_own_ids_and_survive_an_export(tmp_path):
    deck = Kind("japan", "deck", "name")
    (tmp_path / "a.csv").write_bytes(
        to_csv((*deck.columns, "qty"), [deck.rows[0] | {"qty": 3}, *deck.rows[1:]])
    )
    commands.tabi("export", "japan", tmp_path / "b.xlsx", "--from", tmp_path / "a.csv")
    cards, _ = noting(lambda: tabi.load("japan", deck=tmp_path / "b.xlsx").content["deck"])
    assert [card.id for card in cards[:4]] == ["T01", "T01-2", "T01-3", "T02"]
    assert read_trip({"days": [["Sensoji Temple"]]}, cards).stops[0].card.id == "T01"


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ([[*PLACES, "qty"], [*SIX[0], "two"], [*SIX[1], 1]], "row 2, qty: 'two' is not a whole number"),
        ([[*PLACES, "qty", "count"], *SIX], "Keep only one"),
        ([[*PLACES, "qty"], *[[*SIX[0], 500]] * 11], "5,000 rows"),
        ([PLACES, *SIX, SIX[-1]], "row 8, name: 'Tor' is already the name in row 7"),
    ],
)
def test_copies_that_are_unclear_are_refused(rows, says):
    with pytest.raises(tabi.ContentError, match=says):
        places(text(rows))


def test_a_row_of_totals_is_left_out(kind):
    totals = {kind.columns[0]: "TOTAL:"}
    for column in kind.columns[1:]:
        if figures := [int(row[column]) for row in kind.rows if row.get(column, "").lstrip("-").isdecimal()]:
            totals[column] = sum(figures)
    rows, notes = kind.load(to_csv(kind.columns, [*kind.rows, totals]))
    assert (rows, notes) == (kind.rows, f"mine, row {len(kind.rows) + 2}: This row of totals was left out.")


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ([*SIX, ["", 6, 7, 0, 12, 6]], 6),
        ([*SIX, ["Yhteensä", 6, 7, 0, 12, 6]], 6),
        ([*SIX, ["Total", 5, 7, 0, 10, 5]], 6),
        ([*SIX[:3], ["Subtotal", 3, 3, 0, 6, 3], *SIX[3:], ["Subtotal", 3, 4, 0, 6, 3]], 6),
        ([*SIX, ["Total", 1, 2, 3, 0, 0]], 7),
        ([SIX[0], ["Total Eclipse", 3, 3, 3, 3, 3], *SIX[1:]], 7),
    ],
)
def test_totals_are_told_by_their_figures_too(rows, cards):
    deck, notes = places(text([PLACES, *rows]))
    assert (len(deck), "totals" in notes) == (cards, cards == 6)


def test_excels_escape_for_a_line_break_is_a_space():
    assert (
        places(workbook({"a": [PLACES, ["Big_x000D_\nSur", *SIX[0][1:]], *SIX[1:]]}))[0][0].name == "Big Sur"
    )
    rows = [{"name": "A_x000D_B"}]
    assert read_sheet(Upload("mine", to_xlsx(["name"], rows)), Layout(("name",))).plain() == rows


def test_an_unknown_motif_gets_a_note(kind):
    rows = [kind.rows[0] | {"scene": "Gate, vulcano"}, *kind.rows[1:]]
    note = (
        "mine, row 2, scene: Tabi has no drawing called 'vulcano', so it is left out of the picture. "
        "Did you mean 'volcano'?"
    )
    assert kind.load(to_csv(kind.columns, rows))[1] == (note if "scene" in kind.columns else "")


def test_notes_reach_the_command_line_once(tmp_path):
    (tmp_path / "mine.csv").write_bytes(text([PLACES, *SIX, ["Total", 6, 7, 0, 12, 6]]))
    note = "mine.csv, row 8: This row of totals was left out."
    assert note in commands.figures("check", "jalan", tmp_path / "mine.csv")["notes"]
    sweep = ("sweep", "jalan", "--vary", "first=0,1", "--games", 1, "--workers", 1, "--json")
    done = commands.call(*sweep, "--option", "players=3", "--option", "destinations=mine.csv", cwd=tmp_path)
    assert (done.stderr, len(json.loads(done.stdout)["settings"])) == (f"{note}\n", 2)
