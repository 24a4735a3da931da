"""Reports: each is one page that needs no other file and runs no script."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from tabi.engine import Game, Measure
from tabi.lab import measures, plots
from tabi.lab.findings import ENOUGH_GAMES, Change, alarms, findings, headline_rows
from tabi.lab.judging import Verdict
from tabi.lab.tally import Tally, name_of, show, show_interval
from tabi.lab.versions import Differences, conclusions

METHOD = (
    "Ranges in brackets, and error bars in charts, are approximate 95 % confidence intervals. They "
    "allow for the fact that events in the same game are related. Means and changes use Student's t. "
    "Percentages use Wilson's formula, modified to use Student's t and an effective sample size. A "
    "card, seat or change is flagged, with (!), only if it is statistically significant after a "
    "Bonferroni correction. All findings describe the bots that played, and people may play "
    "differently."
)
MOST_LINES = 6


def _list(sentences: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return items and f"<ul>{items}</ul>"


def _page(
    title: str, run: str, said: Iterable[str], nothing: str, sections: Iterable[str], opening: str = ""
) -> str:
    found = _list(said) or f"<p>{nothing}</p>"
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>"
        f"<header><h1>{escape(title)}</h1><p>{escape(run)}</p></header><main>\n{opening}"
        f'<section id="findings"><h2>Findings</h2>{found}</section>\n'
        + "\n".join(sections)
        + f"\n</main><footer><p>{METHOD}</p></footer></body></html>\n"
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    return f"<table>{line('th', head)}{''.join(line('td', row) for row in rows)}</table>"


def _section(measure: Measure, plot: str | None, table: str, title: str = "") -> str:
    name = escape(title or measure.title)
    body = (
        f'<img alt="{name}, as a chart" src="{plot}"><details><summary>Show all '
        f"numbers</summary>{table}</details>"
    )
    return f"<section><h2>{name}</h2><p>{escape(measure.about)}</p>{body if plot else table}</section>"


def _measured(tally: Tally, measure: Measure, title: str = "") -> str:
    subjects = tally.subjects(measure)
    if not subjects:
        return ""
    if measure.chart == "spread":
        counts = {int(subject): tally.total(measure, subject) for subject in subjects}
        return _section(measure, plots.spread(counts), _table(("Value", "Times"), counts.items()))
    estimates = {subject: tally.estimate(measure, subject) for subject in subjects}
    if subjects == [""]:
        return _section(measure, None, f"<strong>{show_interval(measure, estimates[''])}</strong>")
    marked = {subject for subject, _ in alarms(tally, measure)}
    if len(subjects) > plots.MOST_BARS and measure.chart == "bars":
        subjects.sort(key=lambda subject: -estimates[subject].mean)
    rows = (
        (f"{s}{' (!)' * (s in marked)}", show_interval(measure, estimates[s]), f"{estimates[s].games:,}")
        for s in subjects
    )
    # A mean of a handful of games would crowd out the real extremes.
    solid = {s: e for s, e in estimates.items() if e.games >= min(ENOUGH_GAMES, tally.games)}
    plot = None
    if len(solid) > 1:
        plot = plots.band(solid) if measure.chart == "line" else plots.bars(measure, solid, marked)
    return _section(measure, plot, _table(("Name", "Mean", "Games"), rows), title)


def simulation(game: Game, run: str, tally: Tally, skill: tuple[str, Tally] | None) -> str:
    sections = [_measured(tally, measure) for measure in (*game.study.measures, *measures.GENERAL)]
    if skill:
        sections.append(
            _measured(
                skill[1],
                measures.BOT_WINS,
                "How much skill matters: separate games against bots that move at random",
            )
        )
    return _page(
        game.title,
        run,
        findings(game, tally, skill),
        "Too few games were played to draw any conclusions.",
        sections,
    )


def comparison(
    game: Game,
    run: str,
    changes: list[Change],
    edits: Differences,
    added: list[Verdict],
    changed: list[Verdict],
) -> str:
    def sections() -> Iterator[str]:
        for title, verdicts in (("New", added), ("Changed", changed)):
            if verdicts:
                judged = _list(verdict.says() for verdict in verdicts)
                yield f"<section><h2>{title} cards, compared with the rest of the deck</h2>{judged}</section>"
        headlines = _table(("Name", "Before", "After", "Change"), headline_rows(changes))
        yield f"<section><h2>Headline figures</h2>{headlines}</section>"
        details = (change for change in changes if change.measure not in measures.HEADLINES)
        for measure, group in groupby(details, key=lambda change: change.measure):
            these = list(group)
            rows = (
                (
                    f"{c.subject}{' (!)' * c.sure}",
                    show(measure, c.before.mean),
                    show(measure, c.after.mean),
                    show_interval(measure, c.change, signed=True),
                )
                for c in these
            )
            solid = {c.subject: c.change for c in these if c.change.games >= ENOUGH_GAMES}
            plot = (
                plots.bars(measure, solid, {c.subject for c in these if c.sure}) if len(solid) > 1 else None
            )
            yield _section(
                measure, plot, _table(("Name", "Before", "After", "Change"), rows), f"Change: {measure.title}"
            )

    said = conclusions(changes, added + changed)
    opening = f'<section id="edits"><h2>Added, removed and changed</h2>{_list(edits.says())}</section>\n'
    return _page(
        f"{game.title}: what changed",
        run,
        said,
        "No change is statistically significant.",
        sections(),
        opening,
    )


def sweep(game: Game, run: str, settings: list[str], tallies: list[Tally]) -> str:
    said, sections = [], []
    for measure in measures.of(game):
        subjects = list(dict.fromkeys(subject for tally in tallies for subject in tally.subjects(measure)))
        if measure.chart != "bars" or not 0 < len(subjects) <= MOST_LINES or measure in measures.BY_BOT:
            continue
        series = {
            s: [t.estimate(measure, s) if (measure.name, s) in t.sums else None for t in tallies]
            for s in subjects
        }
        rows = (
            [setting, *(show_interval(measure, e) if (e := line[at]) else "" for line in series.values())]
            for at, setting in enumerate(settings)
        )
        sections.append(
            _section(
                measure,
                plots.lines(measure, settings, series),
                _table(("Setting", *map(str, subjects)), rows),
            )
        )
        for subject in subjects if measure is not measures.SEAT else ():
            looks = len(tallies) * len(subjects)
            known = sorted(
                (e, setting)
                for t, setting in zip(tallies, settings, strict=True)
                if (e := t.estimate(measure, subject, looks)).games >= ENOUGH_GAMES
            )
            if known and known[0][0].high < known[-1][0].low:
                low, high = (
                    f"{show(measure, e.mean)} with {setting}" for e, setting in (known[0], known[-1])
                )
                said.append(f"{name_of(measure, subject)}: from {low} to {high}.")
    return _page(
        f"{game.title}: settings compared",
        run,
        said,
        "No difference between the settings is statistically significant.",
        sections,
    )
