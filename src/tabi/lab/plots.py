"""Plots as SVG images that a page can hold. This is the only module that needs matplotlib."""

import base64
import io
import warnings
from collections.abc import Mapping, Sequence
from math import ceil, isfinite
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tabi.engine import Measure
from tabi.lab.tally import Estimate, Subject

INK, ACCENT, FAINT = "#2b2621", "#b23a26", "#8f826e"
SERIES = ("#25619b", ACCENT, "#2f6f47", "#84600a", "#7a4a9c", "#176d72")
MARKERS = "osD^vP"
MOST_BARS, MOST_BINS = 20, 40
STYLE: dict[Any, Any] = {
    # Text stays text, so that the browser draws Japanese, and a $ in a card's name is no formula.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "svg.hashsalt": "tabi",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": FAINT,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#ece2ce",
    "font.size": 10,
}


def _axes(height: float) -> Axes:
    return Figure(figsize=(6.4, height), layout="constrained").add_subplot()


def _address(axes: Axes) -> str:
    out, figure = io.BytesIO(), axes.get_figure(root=True)
    assert figure is not None
    with warnings.catch_warnings(action="ignore"):  # The font used for measuring lacks some glyphs.
        figure.savefig(
            out, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Type", "Format"))
        )
    return f"data:image/svg+xml;base64,{base64.b64encode(out.getvalue()).decode()}"


def _errors(estimates: Sequence[Estimate]) -> list[list[float]]:
    gaps = ([e.mean - e.low for e in estimates], [e.high - e.mean for e in estimates])
    return [[max(0.0, gap) if isfinite(gap) else 0.0 for gap in side] for side in gaps]


def bars(measure: Measure, estimates: Mapping[Subject, Estimate], marked: set[Subject]) -> str:
    """Of many subjects, the highest and the lowest."""
    subjects = list(estimates)
    if len(subjects) > MOST_BARS:
        subjects.sort(key=lambda subject: -estimates[subject].mean)
        subjects = subjects[: MOST_BARS // 2] + subjects[-MOST_BARS // 2 :]
    with rc_context(STYLE):
        axes = _axes(0.6 + 0.27 * len(subjects))
        shown = [estimates[subject] for subject in subjects]
        colours = [ACCENT if subject in marked else "#c9b891" for subject in subjects]
        axes.barh(
            range(len(shown)),
            [e.mean for e in shown],
            0.65,
            xerr=_errors(shown),
            color=colours,
            ecolor=INK,
            capsize=2,
        )
        axes.set_yticks(range(len(shown)), [str(subject)[:32] for subject in subjects])
        if len(estimates) > MOST_BARS:
            axes.axhline(MOST_BARS / 2 - 0.5, color=FAINT, linestyle=":")
        axes.invert_yaxis()
        axes.grid(axis="y", visible=False)
        if measure.share:
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        return _address(axes)


def band(estimates: Mapping[Subject, Estimate]) -> str:
    with rc_context(STYLE):
        axes, steps, shown = _axes(2.6), [int(step) for step in estimates], estimates.values()
        axes.fill_between(
            steps, [e.low for e in shown], [e.high for e in shown], color=ACCENT, alpha=0.2, linewidth=0
        )
        axes.plot(steps, [e.mean for e in shown], color=ACCENT)
        return _address(axes)


def spread(counts: Mapping[int, int]) -> str:
    low, span = min(counts), max(counts) - min(counts) + 1
    width = ceil(span / MOST_BINS)
    edges = [low - 0.5 + width * step for step in range(ceil(span / width) + 1)]
    with rc_context(STYLE):
        axes, total = _axes(2.3), sum(counts.values())
        axes.hist(
            list(counts), edges, weights=[n / total for n in counts.values()], color="#c9b891", rwidth=0.9
        )
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        return _address(axes)


def lines(
    measure: Measure, settings: Sequence[str], series: Mapping[Subject, Sequence[Estimate | None]]
) -> str:
    """One line for each subject, across the settings of a sweep."""
    with rc_context(STYLE):
        axes = _axes(3.2)
        for at, (subject, estimates) in enumerate(series.items()):
            places = [place for place, estimate in enumerate(estimates) if estimate]
            shown = [estimate for estimate in estimates if estimate]
            colour, marker = SERIES[at % len(SERIES)], MARKERS[at % len(MARKERS)]
            axes.errorbar(
                places,
                [e.mean for e in shown],
                _errors(shown),
                color=colour,
                marker=marker,
                capsize=2,
                label=str(subject),
            )
        axes.set_xticks(range(len(settings)), settings, rotation=45 * (len(settings) > 6))
        if len(series) > 1:
            axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
        if measure.share:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        return _address(axes)
