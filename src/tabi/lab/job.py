"""A run of numbered games, any stretch of which any worker can play."""

import csv
import io
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tabi.content.writer import guard
from tabi.engine import Game, Result, Rng, Study
from tabi.errors import TabiError, quote
from tabi.lab import measures
from tabi.lab.course import Course
from tabi.lab.entrants import is_outside, maker
from tabi.lab.tally import ALL, Notes, Subject, Tally


@dataclass(frozen=True)
class Job:
    versions: tuple[Game, ...]
    """Each game's number is played in every version, on the same seed. A game pickles with its content."""
    bots: tuple[str, ...]
    """One for each seat. With more seats than names, the names repeat."""
    games: int
    seed: int = 0
    budget: float = 1.0
    study: bool = False
    rows: bool = False
    records: bool = False

    def seated(self, game: Game) -> list[str]:
        return [self.bots[seat % len(self.bots)] for seat in range(game.players)]

    def columns(self) -> list[str]:
        seats = range(self.versions[0].players)
        per_seat = (f"{column}_{seat}" for column in ("bot", "score", "win") for seat in seats)
        return ["game", "seed", "ending", "moves", "first", *per_seat]


class Play(NamedTuple):
    """A record without its game, which whoever asked for it has already."""

    number: int
    seed: int
    moves: list[tuple[int, str]]
    names: list[str]


@dataclass
class Batch:
    tallies: list[Tally]
    changes: Tally = field(default_factory=Tally)
    """With two versions: game by game, the second less the first, for what both noted equally often."""
    rows: str = ""
    plays: list[Play] = field(default_factory=list)
    seconds: float = 0.0

    @classmethod
    def empty(cls, job: Job) -> "Batch":
        return cls([Tally() for _ in job.versions])

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def merge(self, other: "Batch") -> None:
        for mine, theirs in zip((*self.tallies, self.changes), (*other.tallies, other.changes), strict=True):
            mine.merge(theirs)


def play_batch(job: Job, start: int, stop: int, stopped: Callable[[], bool] = bool) -> Batch:
    began, batch, text = time.perf_counter(), Batch.empty(job), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for number in range(start, stop):
        if stopped():
            break
        played = [_play(job, game, number, batch.plays) for game in job.versions]
        for tally, (notes, _) in zip(batch.tallies, played, strict=True):
            tally.add_game(notes)
        if len(played) == 2:
            (before, _), (after, _) = played
            both = (key for key in before if key in after and before[key][1] == after[key][1])
            batch.changes.add_game({key: [after[key][0] - before[key][0], before[key][1]] for key in both})
        if job.rows:
            writer.writerow(played[0][1])
    batch.rows, batch.seconds = text.getvalue(), time.perf_counter() - began
    return batch


def _play(job: Job, game: Game, number: int, plays: list[Play]) -> tuple[Notes, list[object]]:
    chance = Rng(Rng(job.seed).seed() + number)
    seed, names = chance.seed(), job.seated(game)
    order = [(seat - number) % game.players for seat in range(game.players)]
    notes: Notes = {}

    def note(measure: str, subject: Subject, value: int) -> None:
        for key in ((measure, subject), (measure, ALL)):
            sums = notes.setdefault(key, [0, 0])
            sums[0] += value
            sums[1] += 1

    state = game.start(seed)
    course, moves = Course(state), list[tuple[int, str]]()
    seat = first = next(iter(state.to_act()), 0)
    study = (game.study if job.study else Study)(state, note)
    try:
        bots = [maker(names[at])(chance.seed(), job.budget) for at in order]
        while state.result is None:
            seat = state.to_act()[0]
            move = bots[seat].choose(state, seat)
            if job.study and move in (legal := state.moves(seat)):
                study.before(seat, legal[legal.index(move)])
            course.before(seat)
            state.play(seat, move)
            if job.records:
                moves.append((seat, str(move)))
    except Exception as error:
        if not is_outside(names[order[seat]]):
            raise
        where = f"The bot {quote(names[order[seat]])} failed in game {number} (seed {seed})"
        raise TabiError(f"{where}: {type(error).__name__}: {error}") from None
    if job.records:
        plays.append(Play(number, seed, moves, [measures.bot_label(names, at) for at in order]))
    study.finish()
    course.finish(note)
    if length := course.moves:
        for subject in ("", ALL):
            notes[measures.CHOSEN.name, subject] = [sum(course.choices), length]
    measures.note_result(
        note, game, state.result, [measures.bot_label(names, at) for at in order], first, length
    )
    row: list[object] = [number, seed, guard(state.result.ending), length, first]
    return notes, row + _seats(state.result, [names[at] for at in order]) if job.rows else row


def _seats(result: Result, names: list[str]) -> list[object]:
    wins = [round(1 / len(result.winners), 6) if seat in result.winners else 0 for seat in range(len(names))]
    return [*map(guard, names), *result.scores[: len(names)], *wins]
