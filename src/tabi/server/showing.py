"""A table as JSON for each of its readers: `tables.view.show`, in parts that are kept while they stand.

A move changes little of what a seat is sent, and most of that alike for every seat.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from tabi.engine import Event, EventState, State
from tabi.engine.events import RECENT_LINES
from tabi.server.serialise import to_json
from tabi.tables import view
from tabi.tables.table import Table
from tabi.words import Language, Voice


class Shown(NamedTuple):
    """A table as one reader sees it. Each part is some fields of a JSON object."""

    common: bytes
    own: bytes
    log: bytes
    position: bytes
    """The `view` and `moves`, which are most of the bytes, and often as they were."""

    def whole(self) -> bytes:
        return b"{%b,%b,%b,%b}" % self

    def without_position(self) -> bytes:
        return b"{%b,%b,%b}" % self[:3]


@dataclass(slots=True)
class _Sight:
    """What a seat was last shown, in one language."""

    key: object = None
    own_view: bytes = b""
    moves: bytes = b""
    logged: int = -1
    events: list[bytes] = field(default_factory=list)
    lines: list[bytes] = field(default_factory=list)
    log: bytes = b""


class Showing:
    def __init__(self, table: Table, era: int) -> None:
        self._table, self._era = table, era
        self._sights: dict[tuple[int | None, Language], _Sight] = {}
        self._shown: dict[tuple[int | None, int, Language, float], Shown] = {}
        self._common: dict[tuple[Language, float], tuple[bytes, bytes]] = {}
        self._happened: dict[int, tuple[bytes, Event]] = {}
        """The fields of the newest events, by their identity, which holding them keeps from being reused."""

    def advance(self, table: Table, era: int) -> None:
        was = self._table
        if era != self._era or table.version < was.version or table.names != was.names:
            self._sights = {}
        self._table, self._era = table, era
        self._shown, self._common, self._happened = {}, {}, {}

    def forget(self) -> None:
        """Give back the memory, when nobody is looking."""
        self._sights = {}
        self.advance(self._table, self._era)

    @property
    def weight(self) -> int:
        """About the bytes that it keeps. Each part is also in the messages that are made of it."""
        own = sum(len(sight.own_view) + len(sight.moves) + len(sight.log) for sight in self._sights.values())
        common = sum(len(table) + len(view) for table, view in self._common.values())
        return 2 * own + (1 + len(self._shown)) * common + 2000 * len(self._sights)

    def show(self, seat: int | None, rank: int, language: Language, downtime: float) -> Shown:
        """Built once for a seat's answer and all of its sockets."""
        reader = seat, rank, language, downtime
        if shown := self._shown.get(reader):
            return shown
        table, state = self._table, self._table.state
        if not (both := self._common.get(reader[2:])):
            common = to_json(view.for_everyone(table, self._era, downtime), language)[1:-1]
            common_view = to_json(state.common_view(), language)[1:-1] if state else b""
            both = self._common[reader[2:]] = common, common_view
        common, common_view = both
        if not (sight := self._sights.get((seat, language))):
            sight = self._sights[seat, language] = _Sight()
        asked = view.is_asked(table, seat)
        if state is None:
            position = b'"view":null,"moves":[]'
        else:
            self._look(sight, state, seat, asked, language)
            comma = b"," if common_view and sight.own_view else b""
            position = b'"view":{%b%b%b},"moves":%b' % (common_view, comma, sight.own_view, sight.moves)
        if isinstance(state, EventState):
            self._follow(sight, state, seat, language)
        else:
            sight.log = to_json(view.latest(state, seat, table.names), language)[1:-1]
        own = to_json(view.for_seat(table, seat, rank, asked), language)[1:-1]
        shown = self._shown[reader] = Shown(common, own, sight.log, position)
        return shown

    def _look(self, sight: _Sight, state: State, seat: int | None, asked: bool, language: Language) -> None:
        key = state.view_key(seat)
        if key is None or (key, asked) != sight.key:
            own_view = to_json(state.own_view(seat), language)[1:-1]
            offers = view.offers(state, seat, self._table.names) if asked and seat is not None else ()
            sight.key, sight.own_view, sight.moves = (key, asked), own_view, to_json(offers, language)

    def _follow(self, sight: _Sight, state: EventState, seat: int | None, language: Language) -> None:
        """`view.latest`, telling only the events that are new."""
        events = state.events_for(seat)
        if (logged := len(events)) == sight.logged:
            return
        wanted = min(logged, max(RECENT_LINES, state.count_recent(events)))
        kept = wanted - (logged - sight.logged)
        if not 0 < kept <= len(sight.events):
            kept = 0
        told, lines = (sight.events[-kept:], sight.lines[-kept:]) if kept else ([], [])
        voice = Voice(self._table.names, seat)
        for at in range(logged - wanted + kept, logged):
            event = events[at]
            if not (happened := self._happened.get(id(event))):
                happened = self._happened[id(event)] = to_json(event.to_json())[1:-1], event
            line = to_json(state.tell(event, voice), language)
            told.append(b'{"number":%d,%b,"say":%b}' % (at + 1, happened[0], line))
            lines.append(line)
        sight.logged, sight.events, sight.lines = logged, told, lines[-RECENT_LINES:]
        sight.log = b'"log":[%b],"logged":%d,"events":[%b]' % (
            b",".join(sight.lines),
            logged,
            b",".join(told),
        )
