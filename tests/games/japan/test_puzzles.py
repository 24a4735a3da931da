"""Puzzles, checked from the output of `tabi puzzle` by a second search that shares only the scorer."""

import json
from itertools import permutations, product

import pytest

import tabi
from tabi.errors import TabiError
from tabi.games.japan.deck import DECK, as_rows
from tabi.games.japan.scorer import read_trip, score
from tests.content.files import as_csv
from tests.games.japan.positions import CARDS, ROWS
from tests.server import harness

ICONS = {row["id"]: row["icons"].split() for row in as_rows(CARDS)}
BONUSES = [[{}], [{"mood_bonuses": 1}], [{"wilds": 1}, {"research": 2}], [{"luxury_trains": 1}]]
"""What each number of matching icons adds to the choice, by the rulebook."""
JAPAN = tabi.load("japan")


def total(trip):
    return score(read_trip(trip, CARDS)).scorepad().total


def best_total(puzzle, days):
    """Of these days, with every choice of bonus for those that the puzzle's cards have filled."""
    choices = []
    for before, day, condition in zip(puzzle["trip"]["days"], days, puzzle["conditions"], strict=True):
        wanted = ("calm", "thrifty") if condition == "happiness" else (condition,)
        icons = [
            icon for card in day for icon in (ICONS[card] if isinstance(card, str) else card["icons"].split())
        ]
        if len(before) < len(day) == 3 and (matched := sum(icon in wanted for icon in icons)):
            choices.append([bonus for level in BONUSES[1 : matched + 1] for bonus in level])
    totals = []
    for taken in product(*choices):
        trip = puzzle["trip"] | {"days": days}
        for bonus in taken:
            trip |= {token: trip[token] + more for token, more in bonus.items()}
        totals.append(total(trip))
    return max(totals)


def placed(days, card):
    return [
        [*days[:at], [*day[:slot], card, *day[slot:]], *days[at + 1 :]]
        for at, day in enumerate(days)
        if len(day) < 3
        for slot in range(len(day) + 1)
    ]


def assert_proven(puzzle):
    weeks = {}
    for order in permutations(puzzle["hand"]):
        partial = [puzzle["trip"]["days"]]
        for card in order:
            partial = [after for days in partial for after in placed(days, card)]
        weeks |= {json.dumps(days): days for days in partial}
    assert {len(day) for days in weeks.values() for day in days} == {3}
    assert (
        max(best_total(puzzle, days) for days in weeks.values())
        == puzzle["best"]
        == total(puzzle["solution"])
    )
    assert json.dumps(puzzle["solution"]["days"]) in weeks
    obvious = puzzle["trip"]["days"]
    for card in puzzle["hand"]:
        obvious = max(placed(obvious, card), key=lambda days: best_total(puzzle, days))
    assert best_total(puzzle, obvious) <= puzzle["best"] - 3
    assert puzzle["trip"]["research"] == puzzle["solution"]["research"] == 0


@pytest.mark.parametrize(
    ("grade", "seed", "cards"), [("easy", 2, 2), ("easy", 3, 2), ("medium", 0, 3), ("hard", 0, 4)]
)
def test_a_naive_search_finds_the_same_best_and_the_obvious_play_falls_short(grade, seed, cards):
    puzzle = JAPAN.tool("puzzle_file", {"seed": seed, "grade": grade})
    assert len(puzzle["hand"]) == cards
    assert_proven(puzzle)


def test_the_command_makes_a_puzzle_from_any_deck_and_its_solution_needs_no_deck_file(tmp_path):
    rows = [row | {"points": str(int(row["points"]) + 1)} for row in ROWS[::2]]
    (deck := tmp_path / "mine.csv").write_bytes(as_csv(rows))
    ran = harness.tabi("puzzle", "japan", "--seed", 4, "--json", "--option", f"deck={deck}")
    puzzle = json.loads(ran.stdout)
    assert list(puzzle) == ["trip", "hand", "conditions", "best", "solution"]
    assert {card["id"] for card in puzzle["hand"]} <= {card.id for card in DECK.read(deck)[1]}
    assert_proven(puzzle)


def test_a_try_is_scored_only_if_it_is_the_puzzles_week():
    asked = {"seed": 2, "grade": "easy"}
    puzzle, file = JAPAN.tool("puzzle", asked), JAPAN.tool("puzzle_file", asked)
    for days in placed(placed(puzzle["week"], puzzle["hand"][0])[0], puzzle["hand"][1]):
        assert JAPAN.tool("puzzle_try", asked | {"week": days})["total"] <= best_total(file, days)
    assert JAPAN.tool("puzzle_try", asked | {"week": file["solution"]["days"]})["total"] == file["best"]
    for week in (puzzle["week"], file["solution"]["days"][::-1], None):
        with pytest.raises(TabiError, match="not the puzzle's itinerary"):
            JAPAN.tool("puzzle_try", asked | {"week": week})


def test_a_deck_that_has_no_puzzles_says_so():
    blank = dict.fromkeys(("icons", "requires", "reward"), "") | {"name": "A", "points": 1, "city": "tokyo"}
    game = tabi.load("japan", deck=[blank | {"deck": back} for back in ("tokyo", "kyoto") * 28])
    with pytest.raises(TabiError, match="found no puzzle in 40 games"):
        game.tool("puzzle", {"seed": 0, "grade": "easy"})
