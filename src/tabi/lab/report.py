"""Reports: each is one page that needs no other file."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from tabi.engine import Game, Measure
from tabi.lab import measures, plots
from tabi.lab.findings import ENOUGH_GAMES, Change, alarms, findings, headline_rows
from tabi.lab.judging import Verdict
from tabi.lab.tally import Estimate, Subject, Tally, name_of, show, show_interval
from tabi.lab.versions import Differences

METHOD = (
    "Ranges in brackets, and error bars in charts, are approximate 95 % confidence intervals. They "
    "allow for the fact that events in the same game are related. Means and changes use Student's t. "
    "Percentages use Wilson's formula, modified to use Student's t and an effective sample size. A "
    "card, seat or change is flagged, with (!), only if it is statistically significant after a "
    "Bonferroni correction. All findings describe the bots that played, and people may play "
    "differently."
)
MOST_LINES = 6
TYPICAL = "A typical card"


def _list(sentences: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return items and f"<ul>{items}</ul>"


def _page(
    title: str,
    run: str,
    said: Iterable[str],
    nothing: str,
    sections: Iterable[str],
    opening: str = "",
    more: str = "",
) -> str:
    found = _list(said) or f"<p>{nothing}</p>"
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en" data-theme="light"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>"
        f"<header><h1>{escape(title)}</h1><p>{escape(run)}</p></header><main>\n{opening}"
        f'<section id="findings"><h2>Findings</h2>{found}</section>\n'
        + "\n".join(sections)
        + f"\n</main><footer><p>{METHOD}</p></footer>{more}</body></html>\n"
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


def _is_fixed(tally: Tally, measure: Measure) -> bool:
    """Whether enough games show it to be always the same, as the only ending of a game is."""
    _, variance, games, _ = tally.mean_and_variance(measure, tally.subjects(measure)[0])
    return len(tally.subjects(measure)) == 1 and games >= ENOUGH_GAMES and not variance


def _measured(tally: Tally, measure: Measure, title: str = "") -> str:
    subjects = tally.subjects(measure)
    if not subjects:
        return ""
    if measure.chart == "spread":
        counts = {int(subject): tally.total(measure, subject) for subject in subjects}
        return _section(measure, plots.spread(counts), _table(("Value", "Times"), counts.items()))
    estimates = {subject: tally.estimate(measure, subject) for subject in subjects}
    if _is_fixed(tally, measure):
        return ""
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


def _verdicts(game: Game, verdicts: list[Verdict]) -> str:
    names = list(game.study.cards.names(game)) if game.study.cards else []
    items = "".join(
        f'<li><div data-card="{names.index(each.card)}"></div><h3>{escape(each.card)}</h3>'
        f'<strong data-verdict="{each.word}">{each.word.capitalize()}</strong>'
        f"<p>{escape(each.sentence())}</p></li>"
        for each in verdicts
    )
    return items and f'<section id="cards"><h2>New and changed cards</h2><ul>{items}</ul></section>\n'


def _changed(measure: Measure, changes: list[Change]) -> str:
    rows = (
        (
            f"{c.subject}{' (!)' * c.sure}",
            show(measure, c.before.mean),
            show(measure, c.after.mean),
            show_interval(measure, c.change, signed=True),
        )
        for c in changes
    )
    solid = {c.subject: c.change for c in changes if c.change.games >= ENOUGH_GAMES}
    plot = plots.bars(measure, solid, {c.subject for c in changes if c.sure}) if len(solid) > 1 else None
    return _section(
        measure, plot, _table(("Name", "Before", "After", "Change"), rows), f"Change: {measure.title}"
    )


def comparison(
    game: Game,
    run: str,
    said: list[str],
    changes: list[Change],
    edits: Differences,
    verdicts: list[Verdict],
    pictures: str,
) -> str:
    """`pictures` is HTML that draws a card in each element whose `data-card` is its row's place."""
    cards = set(game.study.cards.names(game)) if game.study.cards else set()
    judged = {verdict.card for verdict in verdicts}
    # Of the cards that stayed as they were, only those that surely fare differently are shown.
    changes = [c for c in changes if not c.is_fixed and (c.sure or c.subject not in cards - judged)]

    def sections() -> Iterator[str]:
        readings = [(verdict, reading) for verdict in verdicts for reading in verdict.readings]
        for measure in dict.fromkeys(reading.measure for _, reading in readings):
            these = [(verdict, reading) for verdict, reading in readings if reading.measure is measure]
            estimates: dict[Subject, Estimate] = {
                verdict.card: reading.estimate for verdict, reading in these
            }
            rows = [(card, show_interval(measure, estimate)) for card, estimate in estimates.items()]
            rows.append((TYPICAL, show(measure, usual := these[0][1].usual)))
            out: set[Subject] = {verdict.card for verdict, reading in these if reading.excess}
            plot = plots.bars(measure, estimates | {TYPICAL: Estimate(usual, usual, usual, 0)}, out)
            yield _section(measure, plot, _table(("Card", "Mean"), rows))
        headlines = _table(("Name", "Before", "After", "Change"), headline_rows(changes))
        yield f"<section><h2>Headline figures</h2>{headlines}</section>"
        details = (change for change in changes if change.measure not in measures.HEADLINES)
        for measure, group in groupby(details, key=lambda change: change.measure):
            yield _changed(measure, list(group))
        yield f'<section id="edits"><h2>Added, removed and changed</h2>{_list(edits.says())}</section>'

    title, nothing = f"{game.title}: what changed", "No change is statistically significant."
    return _page(title, run, said, nothing, sections(), _verdicts(game, verdicts), pictures * bool(verdicts))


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
