"""What each seat is shown, built up from what it may know. It is JSON data with messages in it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from tabi.engine import EventState, Json, Record, State
from tabi.engine.events import RECENT_LINES
from tabi.engine.game_log import GameLog
from tabi.tables import notices
from tabi.tables.actions.holdups import NUDGE_SECONDS, votes_for, votes_lacking
from tabi.tables.bot_turns import SECONDS_TO_ANSWER
from tabi.tables.refusals import Refusal
from tabi.tables.seats import Seat
from tabi.tables.shown import (
    ChatLine,
    ForEveryone,
    ForSeat,
    Frame,
    Latest,
    Occupant,
    Offer,
    Outline,
    Result,
    ShownTable,
    Summary,
)
from tabi.tables.table import Table
from tabi.words import msg

RECENT_NOTICES = 3
ERA_VERSIONS = 1_000_000
"""More than any table has, so that the version shown rises even when the table has gone back."""


def _latest(state: State, log: GameLog, seat: int | None, names: Sequence[str]) -> Latest:
    """What has just happened."""
    events = state.recent_events(seat, names)
    lines = [event["say"] for event in events] or log.lines(state, seat, names)
    logged = events[-1]["number"] if events else len(lines)
    return {"log": lines[-RECENT_LINES:], "logged": logged, "events": events}


def _result(state: State | None) -> Result | None:
    return cast(Result, state.result.to_json()) if state and state.result else None


def frame(state: State, log: GameLog, seat: int | None, names: Sequence[str], preview: Json | None) -> Frame:
    return {
        "view": state.view(seat),
        "to_act": list(state.to_act()),
        **_latest(state, log, seat, names),
        "result": _result(state),
        "preview": preview,
    }


def offers(state: State, seat: int, names: Sequence[str]) -> list[Offer]:
    return [{"move": move, "label": state.label(seat, move, names)} for move in state.moves(seat)]


def _occupant(seat: Seat, name: str) -> Occupant:
    shown: Occupant = {"name": name, "bot": seat.bot, "person": bool(seat.key)}
    return shown | {"resigned": True} if seat.resigned else shown


def _outline(table: Table, downtime: float) -> Outline:
    due = table.deadlines()
    shown: Outline = {
        "table": table.id,
        "game": table.setup.game.name,
        "status": table.status,
        "host": table.host,
        "seats": [_occupant(seat, table.names[at]) if seat else None for at, seat in enumerate(table.seats)],
        "names": table.names,
        "options": table.setup.options,
        "pace": table.pace,
        "deadlines": [round(due[at] + downtime, 2) if at in due else None for at in range(len(table.seats))],
        "daily": table.daily,
        "stood_in": sorted(table.stood_in),
        "result": _result(table.state),
    }
    if table.setup.theme:
        shown["theme"] = table.setup.theme
    if table.practice:
        shown["practice"] = True
    return shown


def _add_pressing(shown: ForEveryone, table: Table) -> None:
    """Votes, nudges and claims."""
    for against in table.votes:
        if ayes := votes_for(table, against):
            needed = len(ayes) + votes_lacking(table, against)
            shown.setdefault("votes", []).append({"against": against, "for": sorted(ayes), "needed": needed})
    if table.nudged:
        wait = NUDGE_SECONDS[table.pace]
        shown["nudges"] = [{"seat": at, "until": sent + wait} for at, sent in table.nudged.items()]
    if table.claims:
        shown["claims"] = [{"id": claim.id, "seat": claim.seat, "name": claim.name} for claim in table.claims]


def _add_invited(shown: ForEveryone, table: Table) -> None:
    awaited = [each["name"] for each in table.invited if all(table.find(key) is None for key in each["keys"])]
    if awaited and not table.club:
        shown["invited"] = awaited
    if reserved := table.reserved:
        shown["reserved"] = [{"seat": at, "name": person["name"]} for at, person in sorted(reserved.items())]


def _for_everyone(table: Table, era: int, downtime: float) -> ForEveryone:
    shown: ForEveryone = {
        **_outline(table, downtime),  # type: ignore[typeddict-item]  # mypy misses that some keys are optional.
        "version": era * ERA_VERSIONS + table.version,
        "era": era,
        "hints": table.hints,
        "sums": table.sums,
        "clock": table.clock,
        "chat": len(table.chat),
        "rematch": table.rematch,
        "to_act": list(table.to_act()),
    }
    if table.status != "over":
        _add_pressing(shown, table)
    if table.invited:
        _add_invited(shown, table)
    if table.notices:
        recent = enumerate(table.notices[-RECENT_NOTICES:], max(0, len(table.notices) - RECENT_NOTICES) + 1)
        shown["notices"] = [
            {
                "number": n,
                "kind": it.event.type,
                "seat": getattr(it.event, "seat", None),
                "say": notices.tell(it),
            }
            for n, it in recent
        ]
    if table.ended:
        shown["ended"] = table.ended
    if table.telling:
        shown["telling"] = table.telling
    if table.club:
        shown["club"] = table.club
    if proposed := table.proposed:
        shown["next"] = {"table": proposed.table, "game": proposed.game, "seat": proposed.seat}
    return shown


def _is_asked(table: Table, seat: int | None) -> bool:
    """Whether the seat's moves, if it has any, are its person's to choose."""
    if seat is None or table.status != "playing":
        return False
    return not (table.occupant(seat).resigned or table.routine_move(seat))


def _for_seat(table: Table, seat: int | None, rank: int, asked: bool) -> ForSeat:
    """What a table tells one reader besides the game."""
    if seat is None:
        return {"seat": None, "number": 0, "take_back": False}
    shown: ForSeat = {"seat": seat, "number": table.numbers[seat], "take_back": False}
    if (occupant := table.occupant(seat)).is_limited(rank):
        shown["limited"] = True
    elif len(occupant.newcomers) > rank:
        shown["newcomer"] = occupant.shared_at
    if table.pace == "slow":
        shown["last_chose"] = table.last_chose.get(seat, 0)
    if asked and (state := table.state):
        shown["take_back"] = state.can_take_back(seat)
        if table.pace == "slow" and (orders := state.orders(seat)):
            shown["orders"] = {
                "question": orders.question,
                "choices": [{"order": order, "label": label} for order, label in orders.choices.items()],
            }
        if passing := state.by_order(seat, ()):
            shown["lets_pass"], shown["seconds_to_answer"] = str(passing), SECONDS_TO_ANSWER
    return shown


class ShownParts(NamedTuple):
    """A `ShownTable` as JSON. Each part is some of its fields."""

    for_everyone: bytes
    for_seat: bytes
    latest: bytes
    position: bytes
    """The `view` and `moves`, which are often as they were."""

    def text(self, with_position: bool = True) -> bytes:
        return b"{%b}" % b",".join(self if with_position else self[:-1])


@dataclass(slots=True)
class _Sight:
    """What a seat was last shown of the game."""

    key: object = None
    own_view: bytes = b""
    moves: bytes = b"[]"
    told: dict[int, tuple[bytes, bytes]] = field(default_factory=dict)
    """Each recent event and its line, by its number."""
    latest: bytes = b'"log":[],"logged":0,"events":[]'


class Views:
    """Shows one table as it goes on. What a move leaves alone, or all seats share, is built only once.

    It is kept as JSON, since as many small objects it would be slow to send and to collect.
    """

    def __init__(self, write: Callable[[object], bytes]) -> None:
        self._write = write
        self._table: Table | None = None
        self._downtime = 0.0
        self._sights: dict[int | None, _Sight] = {}

    def _fields(self, data: object) -> bytes:
        return self._write(data)[1:-1]

    def show(
        self, table: Table, seat: int | None, era: int = 0, downtime: float = 0, rank: int = 0
    ) -> ShownParts:
        """`era` rises whenever the storage may have lost changes. `downtime` is how far the table's time is
        behind the world's, and `rank` is the reader's in their seat."""
        if table is not self._table or downtime != self._downtime:
            if self._table and table.names != self._table.names:
                self._sights = {}
            self._table, self._downtime = table, downtime
            self._for_everyone = self._fields(_for_everyone(table, era, downtime))
            self._common_view = self._fields(table.state.common_view()) if table.state else b""
            self._shown: dict[tuple[int | None, int], ShownParts] = {}
        if (seat, rank) not in self._shown:
            self._shown[seat, rank] = self._build(table, seat, rank)
        return self._shown[seat, rank]

    def _build(self, table: Table, seat: int | None, rank: int) -> ShownParts:
        state, asked, view = table.state, _is_asked(table, seat), b"null"
        sight = self._sights.get(seat) or self._sights.setdefault(seat, _Sight())
        if state:
            if (key := state.view_key(seat)) is None or (key, asked) != sight.key:
                sight.key, sight.own_view = (key, asked), self._fields(state.own_view(seat))
                sight.moves = self._write(
                    offers(state, seat, table.names) if asked and seat is not None else []
                )
            self._follow(sight, state, table.log, seat, table.names)
            view = b"{%b}" % b",".join(filter(None, (self._common_view, sight.own_view)))
        own = self._fields(_for_seat(table, seat, rank, asked))
        return ShownParts(
            self._for_everyone, own, sight.latest, b'"view":%b,"moves":%b' % (view, sight.moves)
        )

    def _follow(
        self, sight: _Sight, state: State, log: GameLog, seat: int | None, names: Sequence[str]
    ) -> None:
        if not isinstance(state, EventState):
            sight.latest = self._fields(_latest(state, log, seat, names))
        elif (numbers := state.recent_numbers(seat)) and numbers[-1] not in sight.told:
            for event in state.told_events(seat, names, [n for n in numbers if n not in sight.told]):
                sight.told[event["number"]] = self._write(event), self._write(event["say"])
            sight.told = {number: sight.told[number] for number in numbers}
            events, lines = zip(*sight.told.values(), strict=True)
            recent = b",".join(lines[-RECENT_LINES:]), numbers[-1], b",".join(events)
            sight.latest = b'"log":[%b],"logged":%d,"events":[%b]' % recent


def show(table: Table, seat: int | None, era: int = 0, downtime: float = 0, rank: int = 0) -> ShownTable:
    """As data, in English."""
    views = Views(lambda data: json.dumps(data).encode())
    return cast(ShownTable, json.loads(views.show(table, seat, era, downtime, rank).text()))


def summary(
    table: Table, key: str, updated: float = 0, finished: float | None = None, downtime: float = 0
) -> Summary:
    """A line of a list of tables, for someone who sits there, is invited, or belongs to its club."""
    seat = table.find(key)
    rank = 0 if seat is None else table.occupant(seat).rank(key)
    return {
        **_outline(table, downtime),
        "seat": seat,
        "waits_for": table.waits_for(),
        "club": table.club,
        "ended": table.ended,
        "claims": len(table.claims) if table.status != "over" else 0,
        "newcomer": "newcomer" in _for_seat(table, seat, rank, False),
        "updated": updated,
        "finished": finished,
    }


def is_listed(table: Table, key: str) -> bool:
    """Whether it belongs in a person's list: they sit there, or are invited to a seat that they can take."""
    return table.find(key) is not None or bool(table.invitation(key) and table.seat_for(key) is not None)


def chat(table: Table, after: int) -> list[ChatLine]:
    """A line follows its author to their present seat and name. One who has left has no seat."""
    seats = {seat.id: at for at, seat in enumerate(table.seats) if seat}
    lines = []
    for line in table.chat[after:]:
        at = seats.get(line["author"])
        said = {name: value for name, value in line.items() if name not in ("author", "newcomer")}
        lines.append({"seat": at} | said | ({} if at is None else {"name": table.names[at]}))
    return cast(list[ChatLine], lines)


def whole_log(table: Table, seat: int | None, after: int = 0) -> list[str]:
    """The game's log as the seat knows it, without its first `after` lines, and each notice in its place."""
    told = table.log.lines(table.state, seat, table.names) if table.state else []
    lines: list[str] = []
    done = after
    for notice in table.notices:
        place = notice.logged[-1 if seat is None else seat] if notice.logged else 0
        if place >= after:
            lines += [*told[done:place], notices.tell(notice)]
            done = max(done, place)
    return lines + told[done:]


def final_record(table: Table) -> Record:
    if table.status != "over" or table.state is None:
        raise Refusal("not_over", msg("You can download the game when it is over."))
    return table.record()
