"""Whether a table fits each size of screen, at each kind of decision."""

import random
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, expect

from tabi import Game, State
from tabi.engine import Move
from tests.browser.helpers import settle
from tests.server.harness import Server, Table, ok

SIZES = {
    "phone": (390, 664),
    "small phone": (360, 560),
    "sideways": (844, 390),
    "desktop": (1440, 900),
    "television": (1920, 1080),
}
LONG_NAMES = ("Alexandrina", "Bartholomew", "さくらこ", "Dewi Lestari Putri", "Emmanuelle", "Fumihiko")
FIT = Path(__file__).with_name("fit.js").read_text()


@dataclass
class Moment:
    """A seat that has to decide, and the way there."""

    game: Game
    seed: int
    moves: list[tuple[int, str]]
    seat: int

    def table(self, server: Server, **options: object) -> Table:
        """`options` are those that made the game."""
        names = LONG_NAMES[: self.game.players]
        table = server.table(self.game.name, names, seed=self.seed, options=options)
        numbers = [0] * len(names)
        for seat, move in self.moves:
            ok(table.call("POST", "/moves", seat, number=numbers[seat], move=move))
            numbers[seat] += 1
        return table


def fullest_moments(
    game: Game,
    kind: Callable[[State, int], Hashable],
    seeds: Iterable[int],
    fullness: Callable[[State, int], float] = lambda state, seat: len(state.moves(seat)),
    among: Callable[[State, int], Sequence[Move]] = lambda state, seat: state.moves(seat),
) -> dict[Hashable, Moment]:
    """For each kind of decision in some random games, the fullest one, and of those the soonest.

    Each move is drawn from `among`, which can steer the games towards what chance seldom brings.
    """
    found: dict[Hashable, tuple[tuple[float, int], Moment]] = {}
    for seed in seeds:
        state, chance, moves = game.start(seed), random.Random(seed), []
        while state.result is None:
            seat = chance.choice(state.to_act())
            rank, name = (fullness(state, seat), -len(moves)), kind(state, seat)
            if name not in found or rank > found[name][0]:
                found[name] = rank, Moment(game, seed, moves[:], seat)
            moves.append((seat, str(chance.choice(among(state, seat)))))
            state.play(*moves[-1])
    return {name: moment for name, (_, moment) in found.items()}


def faults_of_fit(
    page: Page,
    about: Sequence[str],
    answers: str = "[data-move]",
    *,
    whole: Sequence[str] = (),
    news: bool = True,
) -> list[str]:
    """At each size: `about` and the `answers` are wholly in view together, and all text can be read.

    No text inside `whole` may be clipped by an ellipsis, a line clamp or an edge. All three are selectors.
    With `news`, the line of news must be in view too. Only on the small phone may the table scroll.
    """
    asked = {"about": [*about, *[".news"] * news], "answers": answers, "whole": list(whole)}
    before, faults = page.viewport_size, []
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        settle(page)
        found = page.evaluate(FIT, asked | {"mayScroll": name == "small phone"})
        faults += [f"{name}: {fault}" for fault in found]
    page.set_viewport_size(before)
    return faults


def assert_seen_on_a_small_phone(page: Page, selector: str) -> None:
    """The table may scroll at that size, but these are in view without scrolling."""
    before = page.viewport_size
    page.set_viewport_size(dict(zip(("width", "height"), SIZES["small phone"], strict=True)))
    expect(page.locator(selector).first).to_be_visible()
    for part in page.locator(selector).all():
        expect(part).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(before)


def assert_fits(
    page: Page,
    about: Sequence[str],
    answers: str = "[data-move]",
    *,
    whole: Sequence[str] = (),
    news: bool = True,
) -> None:
    """The player is being asked, with a tip on show, and it all fits."""
    expect(page.locator(".dock.asked .shell-note")).to_be_visible()
    faults = faults_of_fit(page, [*about, ".prompt"], answers, whole=whole, news=news)
    assert not faults, "\n".join(faults)
