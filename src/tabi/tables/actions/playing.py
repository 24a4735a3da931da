"""Moving and talking."""

from collections.abc import Sequence

from tabi.engine import TAKE_BACK
from tabi.errors import TabiError, quote, unknown
from tabi.tables.actions.checks import decider, require_not_resigned, require_playing, require_under_limit
from tabi.tables.events import Chatted, Hinted, Moved, TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.tables.user_text import REACTIONS, read_line, read_reaction
from tabi.words import msg

MAX_CHAT = 2000


def _is_retry(table: Table, at: int, number: int, notation: str) -> bool:
    expected = table.numbers[at]
    if 0 <= number < expected:
        made = [text for seat, text in table.moves if seat == at][number]
        if made == notation:
            return True
        refusal = msg(
            "Your move {number} was already made: {move}. The next is {next}.",
            number=number,
            move=quote(made),
            next=expected,
        )
        raise Refusal("wrong_number", refusal)
    if number != expected:
        refusal = msg("Your next move is number {next}, not {number}.", next=expected, number=number)
        raise Refusal("wrong_number", refusal)
    return False


def _read_orders(table: Table, at: int, orders: Sequence[str]) -> list[str]:
    asked = table.started().orders(at)
    if asked is None:
        raise TabiError(msg("This move does not take any orders."))
    for order in orders:
        if order not in asked.choices:
            raise TabiError(unknown(order, msg("an order"), asked.choices))
    return sorted(set(orders))


def _take_back(table: Table, at: int) -> list[TableEvent]:
    """Back to the last real choice, or a slow table would at once make the same move again."""
    require_under_limit(table)
    events: list[TableEvent] = [Moved(at, TAKE_BACK)]
    while table.pace == "slow":
        before = table.after(events)
        if not (before.routine_move(at) and before.started().can_take_back(at)):
            break
        events.append(Moved(at, TAKE_BACK))
    return events


def move(table: Table, at: int, number: int, notation: str, orders: Sequence[str] = ()) -> list[TableEvent]:
    """The rules have their say when the event is applied."""
    table.started()
    if _is_retry(table, at, number, notation):
        return []
    if table.ended:
        require_playing(table)
    require_not_resigned(table, at)
    if notation == TAKE_BACK:
        return _take_back(table, at)
    return [Moved(at, notation, orders=_read_orders(table, at, orders) if orders else ())]


def note_hint(table: Table, key: str | None) -> list[TableEvent]:
    """Where a result is kept beside other people's, it is marked, and the mark cannot be undone."""
    if not (table.club or table.daily) or table.player(key) in table.hinted:
        return []
    return [Hinted(decider(table, key))]


def say(
    table: Table, key: str | None, text: str, request: str | None = None, reaction: str | None = None
) -> list[TableEvent]:
    """A reaction has a text of its own."""
    at = table.player(key)
    if request in table.requests:
        return []
    if len(table.chat) >= MAX_CHAT:
        raise Refusal("chat_full", msg("The limit for a table's chat is {most:,} messages.", most=MAX_CHAT))
    text = read_line(text) if reaction is None else REACTIONS[read_reaction(reaction)]
    return [
        Chatted(at, table.names[at], text, request, reaction, key if table.occupant(at).rank(key) else None)
    ]
