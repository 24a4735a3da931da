"""The lab for the designers' page. The server keeps nothing of a test: the page brings it back."""

import json
import time
from typing import Annotated, Any, Literal, TypedDict

from tabi.api import shapes
from tabi.api.fields import Count
from tabi.api.needs import SentFile
from tabi.api.shapes import Rule
from tabi.api.written import Written, write
from tabi.content.workbook import explained
from tabi.engine import Game, Json
from tabi.engine.exporting import as_file
from tabi.errors import TabiError
from tabi.lab.balancing import RUNS, Balancing, card_option, copies
from tabi.lab.job import Job, play_batch
from tabi.lab.tally import Tally
from tabi.tables.setup import pin, rows_in
from tabi.words import language, msg

MOST_CARDS = 500
STEP_SECONDS = 2.0
Sum = Annotated[int, Rule(minimum=-(2**53), maximum=2**53)]


class Explained(TypedDict):
    name: str
    about: str
    choices: list[str]


class Design(TypedDict):
    """`cards` are the designer's own, and `places` are those of each one's copies among all the rows."""

    upload: str
    cards: list["OwnCard"]
    catalog: dict[str, Any]
    csv: str


class OwnCard(TypedDict):
    name: str
    places: list[int]
    row: dict[str, str]


class Sums(TypedDict):
    measure: str
    subject: str
    sums: Annotated[list[Sum], Rule(minItems=6, maxItems=6)]


class Run(TypedDict):
    games: Count
    sums: list[Sums]


class Judged(TypedDict):
    """`cells` is the change that is proposed, and `after` the verdict with that change."""

    verdict: Literal["too strong", "too weak", "in line", "not judged"]
    reason: str
    cells: dict[str, list[str]]
    after: Literal["too strong", "too weak", "in line", "not judged"]


class Tested(TypedDict):
    """Until there are `cards`, send `runs` back to go on. The round has played `games` of at most `most`."""

    runs: list[Run]
    round: int
    games: int
    most: int
    cards: list[Judged] | None
    problems: list[str]


class _OutOfTime(Exception):
    pass


def columns(game: type[Game]) -> list[Explained]:
    layout = card_option(game).layout
    return [
        {"name": name, "about": about, "choices": [*choices]}
        for name, about, choices, _ in explained(layout.columns, layout)
    ]


def _set_up(game: type[Game], text: str | None, own: int, changes: dict[str, dict[str, str]]) -> Game:
    option = card_option(game)
    rows = option.load(rows_in(text)).rows
    if len(rows) > MOST_CARDS:
        raise TabiError(msg("This page can open a file of at most {most} rows.", most=MOST_CARDS))
    if own > len(rows):
        raise TabiError(msg("That file is no longer here. Upload it again."))
    return game(None, {option.name: [row | changes.get(str(at), {}) for at, row in enumerate(rows)]})


def design(
    game: type[Game], text: str | None, own: int, changes: dict[str, dict[str, str]], code: str | None
) -> tuple[str, str, Written[Design]]:
    """The hash of the changed rows, their text, and the answer."""
    option, changed = card_option(game), _set_up(game, text, own, changes)
    assert game.study.cards is not None
    loaded, names = changed.loaded[option.name], game.study.cards.names(changed)
    cards: list[OwnCard] = [
        {"name": str(names[places[0]]), "places": places, "row": loaded.rows[places[0]]}
        for places in copies(changed, option, own)
    ]
    csv = as_file(loaded._replace(rows=loaded.rows[-own:]), option.layout, ".csv").decode()
    digest, text = pin(loaded.rows)
    answer: Design = {"upload": digest, "cards": cards, "catalog": changed.catalog(), "csv": csv}
    return digest, text, write(answer, language(code, game.locales))


def _tallies(sent: SentFile) -> list[Tally]:
    try:
        runs: list[Run] = shapes.read("runs", list[Run], json.loads(sent.read_bytes() or "[]"))[:RUNS]
    except (ValueError, RecursionError):
        raise TabiError(msg("'{field}' is not valid.", field="runs")) from None
    tallies = [Tally() for _ in runs]
    for tally, run in zip(tallies, runs, strict=True):
        tally.games = run["games"]
        for each in run["sums"]:
            tally.sums[each["measure"], each["subject"]] = each["sums"]
    return tallies


def test(game: type[Game], text: str | None, own: int, sent: SentFile, code: str | None) -> Written[Json]:
    """Plays on for a moment. The rounds that are over are worked out again from their sums."""
    balancing = Balancing(_set_up(game, text, own, {}), own, tallies=_tallies(sent))
    needed = {gauge.measure for gauge in balancing.cards.gauges} | {
        check.measure for check in balancing.cards.checks
    }
    deadline, rounds, cards, going = time.monotonic() + STEP_SECONDS, 1, None, Tally()

    def play(version: Game, run: int, tally: Tally, wanted: int) -> None:
        nonlocal going
        job, going = Job((version,), ("greedy",), wanted, run, study=True), tally
        (played,) = play_batch(job, tally.games, wanted, lambda: time.monotonic() > deadline).tallies
        tally.merge(played.only(lambda key: key[0] in needed))
        if tally.games < wanted:
            raise _OutOfTime

    try:
        for _ in balancing.rounds(play):
            rounds += 1
        cards = [
            {
                "verdict": entry.first.word,
                "reason": entry.first.sentence(),
                "cells": {column: [*map(str, cells)] for column, cells in entry.cells.items()},
                "after": entry.verdict.word,
            }
            for entry in balancing.entries
            if entry.first and entry.verdict
        ]
        problems = balancing.problems()
    except _OutOfTime:
        problems = []
    except TabiError:
        raise
    except (ValueError, ArithmeticError):  # No games could have given those sums.
        raise TabiError(msg("'{field}' is not valid.", field="runs")) from None
    runs = [
        {
            "games": run.games,
            "sums": [{"measure": m, "subject": str(s), "sums": v} for (m, s), v in run.sums.items()],
        }
        for run in balancing.tallies
    ]
    progress = {"runs": runs, "round": rounds, "games": going.games, "most": balancing.looks[-1]}
    return write(progress | {"cards": cards, "problems": problems}, language(code, game.locales))
