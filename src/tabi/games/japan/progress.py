"""Japan's part of a player's record: the ladder of challenges, where points come from, and the passport."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tabi.content import fold
from tabi.engine import Achieved, Place, Progress, Source
from tabi.games.japan.components import Components
from tabi.games.japan.deck import DECK, RENAMED
from tabi.games.japan.figures import DAYS, EXPERIENCE_TOP, LUXURY, MOOD_REACH, REGULAR
from tabi.games.japan.names import ROW_NAMES
from tabi.games.japan.state import Position
from tabi.games.japan.tracks import MOODS, experience_spaces
from tabi.games.japan.trip.events import HighlightReached
from tabi.games.japan.trip.journey import Journey
from tabi.games.japan.week import matches
from tabi.words import msg

MEASURED = Path(__file__).with_name("data") / "progress.json"
"""`python -m bench.challenges` writes it."""
SOURCE_NAMES = {"cards": msg("Cards"), "highlights": msg("Highlights"), **ROW_NAMES}


class Finished(NamedTuple):
    trip: Journey
    beaten: str | None
    """The level of the travel agent, if the player had the higher score."""
    matches: list[int]
    highlights: list[HighlightReached]


CHALLENGES: dict[str, tuple[str, Callable[[Finished], bool]]] = {
    "easy_agent": (msg("Beat the Easy travel agent"), lambda game: game.beaten is not None),
    "normal_agent": (msg("Beat the Normal travel agent"), lambda game: game.beaten in ("normal", "hard")),
    "hard_agent": (msg("Beat the Hard travel agent"), lambda game: game.beaten == "hard"),
    "no_regular_train": (msg("Take no Regular Train"), lambda game: REGULAR not in game.trip.trains),
    "two_luxury_trains": (msg("Take two Luxury Trains"), lambda game: game.trip.trains.count(LUXURY) >= 2),
    "every_highlight": (
        msg("Score the highlight on all six days"),
        lambda game: sum(highlight.met for highlight in game.highlights) == len(DAYS),
    ),
    "every_condition": (
        msg("Match the Favorable Condition on all six days"),
        lambda game: all(game.matches),
    ),
    "happiest": (
        msg("Reach the highest level of happiness, with no stress"),
        lambda game: MOODS[game.trip.mood][1:] == (0, MOOD_REACH),
    ),
    "full_track": (
        msg("Reach the end of an Experience Track"),
        lambda game: max(experience_spaces(game.trip.counts)) >= EXPERIENCE_TOP,
    ),
    "every_track": (
        msg("Score points on all five Experience Tracks"),
        lambda game: min(experience_spaces(game.trip.counts)) >= 4,
    ),
    "great_day": (msg("Score 25 points on one day"), lambda game: max(game.trip.days) >= 25),
    "great_trip": (msg("Score 160 points"), lambda game: game.trip.scorepad().total >= 160),
}
_MEASURED = json.loads(MEASURED.read_text(encoding="utf-8"))


class JapanProgress(Progress):
    challenges = {name: CHALLENGES[name][0] for name in _MEASURED["challenges"]}  # noqa: RUF012
    sources = {name: Source(title, _MEASURED["hard_bot"][name]) for name, title in SOURCE_NAMES.items()}  # noqa: RUF012
    opponents = {  # noqa: RUF012
        "easy agent": msg("Easy travel agent"),
        "normal agent": msg("Normal travel agent"),
        "hard agent": msg("Hard travel agent"),
    }
    puzzles = "puzzle.html"

    @staticmethod
    def places(game: Components) -> list[Place]:
        return [
            Place(
                id=c.id,
                name=c.name,
                text=c.text,
                subject=f"{c.name}\n{c.scene}",
                scene=c.scene,
                in_japan=True,
            )
            for c in game.cards
        ]

    @staticmethod
    def opponent(game: Components) -> str | None:
        return f"{game.options['difficulty']} agent" if game.solo else None

    @staticmethod
    def achieved(state: Position, seat: int) -> Achieved:
        """A card of any deck earns the stamp of Tabi's card with that name."""
        trip, game, week = state.journeys[seat].retold(), state.game, state.players[seat].week
        pad, level = trip.scorepad(), game.options["difficulty"]
        highlights = [event for event in trip.events or () if isinstance(event, HighlightReached)]
        matched = [matches(game.cards, *day) for day in zip(week, state.conditions, strict=True)]
        finished = Finished(
            trip, level if game.solo and state.best_trips == (0,) else None, matched, highlights
        )
        stamps = {fold(card.name): card.id for card in DECK.read(DECK.default)[1]}
        names = (RENAMED.get(fold(card.name), fold(card.name)) for card in trip.faces())
        from_highlights = sum(highlight.points for highlight in highlights)
        return Achieved(
            [stamps[name] for name in names if name in stamps],
            [name for name, (_, is_done) in CHALLENGES.items() if is_done(finished)],
            {"cards": sum(pad.days) - from_highlights, "highlights": from_highlights}
            | {row: getattr(pad, row) for row in ROW_NAMES},
        )
