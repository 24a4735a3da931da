"""What a run shows, in sentences. Where the data cannot tell, there is no sentence."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from tabi.engine import Game, Measure
from tabi.lab import measures
from tabi.lab.job import Batch, Job
from tabi.lab.tally import Estimate, Subject, Tally, critical, name_of, show, show_interval

ENOUGH_GAMES = 20
"""With fewer, an interval itself is too rough to rest a finding on."""
MOST_NAMED = 8
SHOWN = (*measures.HEADLINES, measures.ENDING)
"""A comparison always shows these, so each is judged apart from the hundreds of figures for cards."""


def alarms(tally: Tally, measure: Measure) -> list[tuple[Subject, str]]:
    """The subjects surely past a limit, allowing for how many were looked at. The furthest come first."""
    subjects, usual, found = tally.subjects(measure), tally.estimate(measure).mean, []
    for subject in subjects:
        sure = tally.estimate(measure, subject, len(subjects))
        for alarm, side, end in ((measure.high, 1, sure.low), (measure.low, -1, sure.high)):
            if (
                alarm
                and sure.games >= ENOUGH_GAMES
                and side * (end - alarm.limit - usual * alarm.relative) > 0
            ):
                value = show_interval(measure, tally.estimate(measure, subject))
                says = alarm.says.format(subject=subject, value=value, usual=show(measure, usual))
                found.append((-abs(sure.mean - usual), subject, says))
    return [(subject, says) for _, subject, says in sorted(found, key=lambda item: item[0])]


def findings(game: Game, tally: Tally, skill: tuple[str, Tally] | None) -> Iterator[str]:
    """`skill` is a bot's label, and its games against random players."""
    for measure in measures.of(game):
        raised = alarms(tally, measure)
        yield from (says for _, says in raised[:MOST_NAMED])
        if rest := raised[MOST_NAMED:]:
            yield f"{len(rest)} more are marked with (!) under “{measure.title}”."
    if tally.games < ENOUGH_GAMES:
        return
    bots = sorted(
        ((tally.estimate(measures.BOT_WINS, bot), bot) for bot in tally.subjects(measures.BOT_WINS)),
        key=lambda pair: -pair[0].mean,
    )
    if len(bots) > 1 and bots[0][0].low > bots[1][0].high:
        yield f"The bot {bots[0][1]} wins the most games: {show_interval(measures.BOT_WINS, bots[0][0])}."
    if skill:
        yield from _skill(*skill)
    if len(endings := tally.subjects(measures.ENDING)) > 1:
        shares = (
            f"{name} {show_interval(measures.ENDING, tally.estimate(measures.ENDING, name))}"
            for name in endings
        )
        yield f"Share of games with each ending: {', '.join(shares)}."
    if (won := tally.estimate(measures.WON)).mean < 1:
        who = "The player" if game.players == 1 else "Somebody"
        yield f"{who} wins {show_interval(measures.WON, won)} of games."
    for measure in measures.of(game):
        if measure.summary and (overall := tally.estimate(measure)).games >= ENOUGH_GAMES:
            yield measure.summary.format(value=show_interval(measure, overall))


def _skill(label: str, tally: Tally) -> Iterator[str]:
    wins, fair = tally.estimate(measures.BOT_WINS, label), tally.estimate(measures.BOT_WINS).mean
    if wins.games >= ENOUGH_GAMES and wins.low > fair:
        yield (
            f"Skill matters: against bots that move at random, {label} wins "
            f"{show_interval(measures.BOT_WINS, wins)} of games. By luck alone, it would win "
            f"{show(measures.BOT_WINS, fair)}."
        )


class Change(NamedTuple):
    measure: Measure
    subject: Subject
    before: Estimate
    after: Estimate
    change: Estimate
    sure: bool
    """Whether it is beyond chance, allowing for the figures that were looked at with it."""

    @property
    def is_fixed(self) -> bool:
        """Whether it was the same in every game of both versions, as a rule may see to."""
        if self.measure.share:
            return self.before.mean == self.after.mean in (0, 1)
        return len({*self.before[:3], *self.after[:3]}) == 1

    def says(self) -> str:
        measure, change = self.measure, show_interval(self.measure, self.change, signed=True)
        return (
            f"{name_of(measure, self.subject)}: from {show(measure, self.before.mean)} to "
            f"{show(measure, self.after.mean)}, a change of {change}."
        )


def changes(job: Job, batch: Batch, looks: int = 1) -> list[Change]:
    """What is noted in every game is compared seed by seed, which cancels the luck that both share."""
    before, after = batch.tallies
    pairs = [
        (measure, subject)
        for measure in measures.of(job.versions[0])
        if measure.chart == "bars" and (len(set(job.bots)) > 1 or measure not in measures.BY_BOT)
        for subject in before.subjects(measure)
        if (measure.name, subject) in after.sums
    ]
    found = []
    details = sum(measure not in SHOWN for measure, _ in pairs)
    for measure, subject in pairs:
        family = len(before.subjects(measure)) if measure in SHOWN else details
        mean, variance, games, _ = batch.changes.mean_and_variance(measure, subject)
        if games < batch.games:
            old, new = (tally.mean_and_variance(measure, subject) for tally in batch.tallies)
            mean, variance, games = new[0] - old[0], new[1] + old[1], min(new[2], old[2])
        half, wide = (critical(games, tests) * sqrt(variance) for tests in (1, family * looks))
        change = Estimate(mean, mean - half, mean + half, games)
        sure = games >= ENOUGH_GAMES and abs(mean) > wide
        found.append(
            Change(
                measure,
                subject,
                before.estimate(measure, subject),
                after.estimate(measure, subject),
                change,
                sure,
            )
        )
    return found


def headline_rows(found: list[Change]) -> Iterator[list[str]]:
    for measure in SHOWN:
        for each in found:
            if each.measure is measure:
                means = (show(measure, estimate.mean) for estimate in (each.before, each.after))
                yield [
                    name_of(measure, each.subject),
                    *means,
                    show_interval(measure, each.change, signed=True),
                ]
