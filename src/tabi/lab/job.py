"""A run of numbered games, any stretch of which any worker can play."""

import csv
import io
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tabi.bots.entrants import bot, failure, is_outside
from tabi.content.writer import guard
from tabi.engine import Game, Result, Rng, Study
from tabi.lab import kept, measures
from tabi.lab.course import Course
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
    first: int = 0
    """The number of its first game, if it continues a run."""
    lineups: tuple[tuple[str, ...], ...] = ()
    """For a tournament: who sits where. Each seed is played by every one of them."""
    kept: Path | None = None
    """Where the games of the first version are kept."""

    def seating(self, game: Game, number: int) -> tuple[int, list[str], list[str]]:
        """The number of the game's seed, the bot in each seat, and the label of each."""
        if self.lineups:
            deal, lineup = divmod(number, len(self.lineups))
            return deal, [*self.lineups[lineup]], [*self.lineups[lineup]]
        names, order = self.seated(game), [(seat - number) % game.players for seat in range(game.players)]
        return number, [names[at] for at in order], [measures.bot_label(names, at) for at in order]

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


class BotFailed(Exception):
    """Its arguments are what to say, the version's number, and the game up to there."""


@dataclass
class Batch:
    tallies: list[Tally]
    changes: Tally = field(default_factory=Tally)
    """With two versions: game by game, the second less the first, for what both noted equally often."""
    rows: str = ""
    plays: list[Play] = field(default_factory=list)
    seconds: float = 0.0
    failure: BotFailed | None = None
    """What ended it early."""

    @classmethod
    def empty(cls, job: Job) -> "Batch":
        return cls([Tally() for _ in job.versions])

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def merge(self, other: "Batch") -> None:
        for mine, theirs in zip((*self.tallies, self.changes), (*other.tallies, other.changes), strict=True):
            mine.merge(theirs)
        self.failure = self.failure or other.failure


def play_batch(job: Job, start: int, stop: int, stopped: Callable[[], bool] = bool) -> Batch:
    began, batch, text = time.perf_counter(), Batch.empty(job), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for number in range(job.first + start, job.first + stop):
        if stopped():
            break
        try:
            played = [_play_once(job, version, number, batch.plays) for version in range(len(job.versions))]
        except BotFailed as failed:
            batch.failure = failed
            break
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


def _play_once(job: Job, version: int, number: int, plays: list[Play]) -> tuple[Notes, list[object]]:
    play = partial(_play, job, version, number, plays)
    return (kept.notes_of(job.kept, number, lambda: play()[0]), []) if job.kept and not version else play()


def _play(job: Job, version: int, number: int, plays: list[Play]) -> tuple[Notes, list[object]]:
    game = job.versions[version]
    deal, names, labels = job.seating(game, number)
    chance = Rng(Rng(job.seed).seed() + deal)
    seed = chance.seed()
    notes: Notes = {}

    def note(measure: str, subject: Subject, value: int) -> None:
        for key in ((measure, subject), (measure, ALL)):
            sums = notes.setdefault(key, [0, 0])
            sums[0] += value
            sums[1] += 1

    state = game.start(seed)
    course, moves = Course(state), list[tuple[int, str]]()
    first = next(iter(state.to_act()), 0)
    study = (game.study if job.study else Study)(state, note)
    try:
        bots = []
        for seat in range(game.players):
            bots.append(bot(names[seat], chance.seed(), job.budget))
        while state.result is None:
            seat, began = state.to_act()[0], time.process_time_ns() if job.lineups else 0
            move = bots[seat].choose(state, seat)
            if job.lineups:
                note(measures.CPU.name, names[seat], time.process_time_ns() - began)
            if job.study and move in (legal := state.moves(seat)):
                study.before(seat, legal[legal.index(move)])
            course.before(seat)
            state.play(seat, move)
            moves.append((seat, str(move)))
    except Exception as error:
        if not is_outside(names[seat]):
            raise
        said = failure(names[seat], error, f" in game {number} (seed {seed})")
        raise BotFailed(said, version, Play(number, seed, moves, labels)) from None
    if job.records:
        plays.append(Play(number, seed, moves, labels))
    if job.lineups:
        measures.note_duel(note, state.result, names)
    study.finish()
    course.finish(note)
    if length := course.moves:
        for subject in ("", ALL):
            notes[measures.CHOSEN.name, subject] = [sum(course.choices), length]
    measures.note_result(note, game, state.result, labels, first, length)
    row: list[object] = [number, seed, guard(state.result.ending), length, first]
    return notes, row + _seats(state.result, names) if job.rows else row


def _seats(result: Result, names: list[str]) -> list[object]:
    wins = [round(1 / len(result.winners), 6) if seat in result.winners else 0 for seat in range(len(names))]
    return [*map(guard, names), *result.scores[: len(names)], *wins]
