"""Playing two versions of a game with the same seeds, until the verdicts on its edits are clear."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

from tabi.lab import stopping
from tabi.lab.findings import Change, changes
from tabi.lab.job import Batch, Job
from tabi.lab.judging import Verdict, judge_deck
from tabi.lab.versions import Differences, differences, judge_edits


class Comparison(NamedTuple):
    games: int
    edits: Differences
    added: list[Verdict]
    changed: list[Verdict]
    problems: list[str]
    changes: list[Change]


def compare(job: Job, may_stop_early: bool, run: Callable[[Job], Batch]) -> Comparison:
    """The `job` has the old version, the new one, and the most games to play."""
    old, new = job.versions
    edits, cards = differences(old, new), new.study.cards
    new_deck = cards is not None and edits.touch(cards.option)
    if may_stop_early and cards and new_deck:
        job = replace(job, games=min(job.games, ceil(1.5 * cards.hands / new.players)))
    batch, looks = Batch.empty(job), stopping.looks(job.games, may_stop_early and new_deck)

    @cache
    def judged(games: int) -> tuple[list[Verdict], list[Verdict], list[str], bool]:
        before, after = batch.tallies
        problems, clear = judge_deck(new, after, before, len(looks)) if new_deck else ([], False)
        added, changed = judge_edits(new, edits, after, len(looks))
        return added, changed, problems, clear and all(each.clear for each in added + changed)

    def play_to(wanted: int) -> None:
        batch.merge(run(replace(job, first=batch.games, games=wanted - batch.games)))

    stopping.until_clear(looks, lambda: batch.games, play_to, lambda: judged(batch.games)[-1])
    added, changed, problems, _ = judged(batch.games)
    return Comparison(batch.games, edits, added, changed, problems, changes(job, batch, len(looks)))
