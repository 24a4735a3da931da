import html
import re

import pytest
from openpyxl import load_workbook

from tests.cli.commands import figures, tabi


def findings(page):
    section = re.search(r'<section id="findings">(.*?)</section>', page.read_text("utf-8"))[1]
    return [html.unescape(item) for item in re.findall("<li>(.*?)</li>", section)]


@pytest.mark.slow
def test_the_report_names_an_overpowered_card_and_a_dead_one_planted_in_a_spreadsheet(tmp_path):
    deck, page = tmp_path / "deck.xlsx", tmp_path / "report.html"
    tabi("export", "japan", deck)
    book = load_workbook(deck)
    planted = {
        2: ("<b>Golden</b> $Ticket$", 25, "food", "", "5 points"),
        70: ("寺 Queue", 0, "costly costly tiring", "9 train", "1 points"),
    }
    for row, cells in planted.items():
        for column, value in enumerate(cells, 4):
            book.active.cell(row, column).value = value
    book.save(deck)
    tabi(
        "simulate",
        "japan",
        "--option",
        "players=4",
        "--option",
        f"deck={deck}",
        "--games",
        240,
        "--report",
        page,
    )
    said, text = findings(page), page.read_text("utf-8")
    assert [line.split(" is ")[0] for line in said if " is overpowered" in line] == ["<b>Golden</b> $Ticket$"]
    assert any(line.startswith("寺 Queue is almost never played") for line in said)
    assert any(line.startswith("Skill matters") for line in said)
    assert "<b>" not in text
    assert all(source.startswith("data:") for source in re.findall(r'(?:src|href)="([^"]*)"', text))
    for title in (
        "Pick rate",
        "Worth of a card",
        "Highlights met",
        "Where points come from",
        "Advantage by seat",
    ):
        assert f"<h2>{title}</h2>" in text


@pytest.mark.parametrize(
    ("game", "titles"),
    [
        ("jalan", ["Wins by interest", "Worth of an action card"]),
        ("lockdown", ["Threat level", "Players who drop out", "How often amulets matter"]),
    ],
)
def test_a_report_of_a_few_games_shows_its_measures_and_keeps_quiet(tmp_path, game, titles):
    tabi("simulate", game, "--games", 8, "--workers", 1, "--report", tmp_path / "report.html")
    assert findings(tmp_path / "report.html") == []
    assert all(f"<h2>{title}</h2>" in (tmp_path / "report.html").read_text("utf-8") for title in titles)


def test_skill_is_shown_with_the_bot_that_wins_most(tmp_path):
    page = tmp_path / "report.html"
    tabi("simulate", "japan", "--bots", "easy,greedy", "--games", 20, "--workers", 1, "--report", page)
    assert any("at random, greedy wins" in line for line in findings(page))
    assert "<h2>Endings</h2>" not in page.read_text("utf-8")


def test_a_version_compared_with_itself_differs_in_nothing():
    changes = figures("compare", "lockdown", "--after", "panic_at=6", "--games", 40, "--workers", 1)[
        "changes"
    ]
    assert {(change["change"], change["sure"]) for change in changes} == {(0, False)}


def test_compare_says_what_changed(tmp_path):
    told = tabi(
        "compare",
        "lockdown",
        "--after",
        "panic_at=2",
        "--games",
        60,
        "--workers",
        1,
        "--report",
        tmp_path / "c.html",
    )
    (panic,) = (line for line in findings(tmp_path / "c.html") if line.startswith("Endings, panic"))
    assert panic in told
    assert re.search(r"a change of \+\d\d\.\d % \(\+\d", panic)


def test_a_sweep_plays_each_setting_as_simulate_would_and_plots_it(tmp_path):
    common = ("lockdown", "--games", 40, "--workers", 1, "--seed", 3)
    swept = figures(
        "sweep", *common, "--vary", "players=2..3", "--vary", "panic_at=2,9", "--report", tmp_path / "s.html"
    )
    assert [tuple(each["options"].values()) for each in swept["settings"]] == [
        ("2", "2"),
        ("2", "9"),
        ("3", "2"),
        ("3", "9"),
    ]
    alone = figures("simulate", *common, "--option", "players=3", "--option", "panic_at=2")
    assert swept["settings"][2] == {"options": {"players": "3", "panic_at": "2"}, **alone}
    assert any(line.startswith("Endings, panic") for line in findings(tmp_path / "s.html"))
    assert "data:image/svg+xml" in (tmp_path / "s.html").read_text("utf-8")
