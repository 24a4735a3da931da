"""What a seat saw at each step of a record."""

from collections.abc import Iterator, Sequence

from tabi.engine import Game, Json, Record, State
from tabi.engine.game_log import logged_steps
from tabi.errors import IllegalMove, TabiError
from tabi.tables.setup import own_theme
from tabi.tables.shown import Frame, Heading
from tabi.tables.view import frame
from tabi.words import msg

MAX_STEPS = 10_000


def heading(game: Game, names: Sequence[str] | None) -> Heading:
    seated = list(game.seat_names(names))
    shown: Heading = {"game": game.name, "names": seated, "options": game.options, "catalog": game.catalog()}
    return shown | {"theme": theme} if (theme := own_theme(game)) else shown


def _preview(state: State, seat: int | None) -> Json | None:
    """A slow one is left out, since there is one for every step."""
    if seat is None or state.result is not None or not state.preview_is_quick(seat):
        return None
    return state.preview(seat)


def frames(record: Record, seat: int | None) -> Iterator[Frame]:
    """One at a time, so that the caller can stop when they grow too large."""
    record.game.check_seat(seat)
    if len(record.moves) > MAX_STEPS:
        raise TabiError(msg("A replay can have at most {most:,} moves.", most=MAX_STEPS))
    names = record.game.seat_names(record.names)
    try:
        for state, log in logged_steps(record):
            yield frame(state, log, seat, names, _preview(state, seat))
    except IllegalMove as error:  # The file is at fault, not a move at a table.
        raise TabiError(error.message) from None
