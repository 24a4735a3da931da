"""A game is its record: setup, seed and moves."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import index
from pathlib import Path
from typing import Any, Self

from tabi.content import ContentError, Upload, read_json
from tabi.content.sheet import at_place, tidy
from tabi.content.writer import replace_file
from tabi.engine.game import Game, State
from tabi.engine.move import TAKE_BACK, Json
from tabi.engine.registry import restore
from tabi.errors import IllegalMove, TabiError, quote
from tabi.words import commas, msg
from tabi.words.message import in_english

FORMAT = 1
MAX_NAME = 40


def perform(state: State, seat: int, move: str) -> None:
    """Make one entry of a record: a move or a take-back."""
    if move == TAKE_BACK:
        state.take_back(seat)
    else:
        state.play(seat, move)


def _whole(value: object, depth: int = 2) -> Any:
    """Some JSON writers give 7 as 7.0. Beyond 53 bits, digits may have been lost on the way."""
    if isinstance(value, list) and depth:
        return [_whole(item, depth - 1) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


@dataclass
class Record:
    game: Game
    seed: int
    moves: list[tuple[int, str]] = field(default_factory=list)
    names: list[str] | None = None
    resigned: list[int] = field(default_factory=list)
    """The seats whose players resigned. They rank last once the game is over."""

    def add(self, seat: int, move: str) -> None:
        self.moves.append((index(seat), str(move)))

    def steps(self) -> Iterator[State]:
        """The state at the start and after each move. It is one object, changed in place."""
        state = self.game.start(self.seed)
        yield state
        for number, (seat, move) in enumerate(self.moves, 1):
            try:
                perform(state, seat, move)
            except TabiError as error:
                place = msg("Move {number} of the record, {move}", number=number, move=quote(move))
                raise IllegalMove(at_place(place, error.message)) from None
            self.rank_if_over(state)
            yield state

    def rank_if_over(self, state: State) -> None:
        """For a state in which this record's moves have been made."""
        if self.resigned and state.result is not None:
            state.rank(self.resigned)

    def replay(self) -> State:
        """The state after the last move."""
        *_, state = self.steps()
        return state

    def to_json(self) -> Json:
        moves = [[index(seat), move] for seat, move in self.moves]
        seed = index(self.seed)
        data = {"format": FORMAT, **self.game.setup(), "seed": seed, "names": self.names, "moves": moves}
        return data | {"resigned": sorted(set(map(index, self.resigned)))} if self.resigned else data

    @classmethod
    def from_json(cls, data: object) -> Self:
        if not isinstance(data, dict) or "format" not in data:
            raise TabiError(msg("This is not a game file from Tabi."))
        data = data | {key: _whole(data.get(key)) for key in ("format", "revision", "seed", "moves")}
        found = quote(data["format"])
        if type(data["format"]) is not int:
            raise TabiError(
                msg("This is not a game file from Tabi: its 'format' is {found}, not a number.", found=found)
            )
        if data["format"] != FORMAT:
            raise TabiError(
                msg(
                    "This version of Tabi cannot read game files of format {found}. Try a newer version.",
                    found=found,
                )
            )
        game, moves, names = restore(data), data.get("moves"), data.get("names")
        if type(data.get("seed")) is not int:
            raise TabiError(msg("The record's 'seed' must be a whole number."))
        if not isinstance(moves, list) or not all(
            isinstance(entry, list) and [type(part) for part in entry] == [int, str] for entry in moves
        ):
            raise TabiError(msg("The record's 'moves' must be a list of [seat, move] pairs."))
        if names is not None:
            if not isinstance(names, list) or [type(name) for name in names] != [str] * game.players:
                raise TabiError(msg("The record's 'names' must hold one name for each seat."))
            names = [tidy(name)[:MAX_NAME] for name in names]
        resigned = _whole(data.get("resigned", []))
        if not (
            isinstance(resigned, list)
            and all(type(seat) is int and 0 <= seat < game.players for seat in resigned)
            and len(set(resigned)) == len(resigned)
        ):
            raise TabiError(msg("The record's 'resigned' must be a list of seats, with none repeated."))
        return cls(game, data["seed"], [(seat, move) for seat, move in moves], names, resigned)

    @classmethod
    def load(cls, source: str | os.PathLike[str] | Upload) -> Self:
        file = Upload.open(source)
        data = read_json(file)
        try:
            return cls.from_json(data)
        except ContentError as error:
            raise ContentError(commas([file.name, error.file]), error.faults) from None
        except TabiError as error:
            raise file.error(error.message) from None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. An earlier file at that path is replaced only by a whole new one."""
        try:
            replace_file(Path(path), (json.dumps(self.to_json(), ensure_ascii=False) + "\n").encode())
        except OSError as error:
            file = quote(os.fspath(path), 200)
            refusal = in_english(
                f"Cannot write {file}: {error.strerror}.", msg("Cannot write {file}.", file=file)
            )
            raise TabiError(refusal) from None
