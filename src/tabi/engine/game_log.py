"""The log that players read: the game's own, or else one made from the labels of its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabi.engine.game import State
from tabi.engine.move import TAKE_BACK
from tabi.engine.record import Record
from tabi.words import msg


@dataclass(frozen=True, slots=True)
class GameLog:
    """It is kept beside the state and not in it, so that a sample cannot carry other seats' moves."""

    labels: tuple[tuple[int, str], ...] = ()
    """Who made each move, and its label. Empty for a game that writes its own log."""

    def after(self, state: State, seat: int, move: str, names: Sequence[str]) -> "GameLog":
        """The log with one more move. Call it before making the move, while the move still has its label."""
        if _writes_its_own(state):
            return self
        if move == TAKE_BACK:
            return GameLog((*self.labels, (seat, msg("undo"))))
        legal = state.moves(seat)
        if move not in legal:  # Making it is about to raise, with the game's own reason.
            return self
        return GameLog((*self.labels, (seat, state.label(seat, legal[legal.index(move)], names))))

    def lines(self, state: State, reader: int | None, names: Sequence[str]) -> list[str]:
        """In a game with secrets, any move may be one, so a reader is told only their own moves."""
        if _writes_its_own(state):
            return state.log(reader, names)
        return self.moves_of(names, (reader,) if state.game.has_secrets else range(len(names)))

    def moves_of(self, names: Sequence[str], seats: Sequence[int | None]) -> list[str]:
        return [
            msg("{name}: {move}", name=names[seat], move=label)
            for seat, label in self.labels
            if seat in seats
        ]


def logged_steps(record: Record) -> Iterator[tuple[State, GameLog]]:
    """`record.steps()`, with the log at each step."""
    log, names = GameLog(), record.game.seat_names(record.names)
    for step, state in enumerate(record.steps()):
        yield state, log
        if step < len(record.moves):
            log = log.after(state, *record.moves[step], names)


def _writes_its_own(state: State) -> bool:
    return type(state).log is not State.log
