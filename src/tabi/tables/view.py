"""What each seat is shown, built up from what it may know. It is JSON data with messages in it."""

from collections.abc import Sequence

from tabi.engine import Json, Record, State
from tabi.engine.events import RECENT_LINES
from tabi.tables import notices
from tabi.tables.actions.holdups import NUDGE_SECONDS, votes_for, votes_lacking
from tabi.tables.bot_turns import SECONDS_TO_ANSWER
from tabi.tables.refusals import Refusal
from tabi.tables.seats import Seat
from tabi.tables.table import Table
from tabi.words import msg

RECENT_NOTICES = 3
ERA_VERSIONS = 1_000_000
"""More than any table has, so that the version shown rises even when the table has gone back."""


def latest(state: State | None, seat: int | None, names: Sequence[str]) -> Json:
    """What has just happened."""
    if state is None:
        return {"log": [], "logged": 0, "events": []}
    events = state.recent_events(seat, names)
    lines = [event["say"] for event in events] or state.log(seat, names)
    logged = events[-1]["number"] if events else len(lines)
    return {"log": lines[-RECENT_LINES:], "logged": logged, "events": events}


def frame(state: State, seat: int | None, names: Sequence[str]) -> Json:
    """The part of a table that a replay has too."""
    return {
        "view": state.view(seat),
        "to_act": list(state.to_act()),
        **latest(state, seat, names),
        "result": state.result and state.result.to_json(),
    }


def offers(state: State, seat: int, names: Sequence[str]) -> list[Json]:
    return [{"move": move, "label": state.label(seat, move, names)} for move in state.moves(seat)]


def _occupant(seat: Seat, name: str) -> Json:
    shown: Json = {"name": name, "bot": seat.bot, "person": bool(seat.key)}
    return shown | {"resigned": True} if seat.resigned else shown


def _seats(table: Table) -> list[Json | None]:
    return [_occupant(seat, table.names[at]) if seat else None for at, seat in enumerate(table.seats)]


def _deadlines(table: Table, downtime: float) -> list[float | None]:
    if not (running := table.deadlines()):
        return [None] * len(table.seats)
    return [round(running[at] + downtime, 2) if at in running else None for at in range(len(table.seats))]


def _pressing(table: Table) -> Json:
    """Nudges, votes and claims. Each is left out while there is none."""
    votes = [
        {"against": against, "for": sorted(ayes), "needed": len(ayes) + votes_lacking(table, against)}
        for against in table.votes
        if (ayes := votes_for(table, against))
    ]
    nudges = [{"seat": at, "until": sent + NUDGE_SECONDS[table.pace]} for at, sent in table.nudged.items()]
    claims = [{"id": claim.id, "seat": claim.seat, "name": claim.name} for claim in table.claims]
    return {name: some for name, some in {"votes": votes, "nudges": nudges, "claims": claims}.items() if some}


def _seldom(table: Table) -> Json:
    """Fields that are left out while they have nothing to say, since each move is sent to every seat."""
    pressed = table.votes or table.nudged or table.claims
    shown = _pressing(table) if pressed and table.status != "over" else {}
    if table.notices:
        recent = enumerate(table.notices[-RECENT_NOTICES:], max(0, len(table.notices) - RECENT_NOTICES) + 1)
        shown["notices"] = [
            {
                "number": n,
                "kind": notice.event.type,
                "seat": getattr(notice.event, "seat", None),
                "say": notices.tell(notice),
            }
            for n, notice in recent
        ]
    if table.ended:
        shown["ended"] = table.ended
    if table.practice:
        shown["practice"] = True
    if table.telling:
        shown["telling"] = table.telling
    if table.club:
        shown["club"] = table.club
    elif awaited := [
        person["name"]
        for person in table.invited
        if not any(table.find(k) is not None for k in person["keys"])
    ]:
        shown["invited"] = awaited
    if table.invited and (reserved := table.reserved):
        shown["reserved"] = [{"seat": at, "name": person["name"]} for at, person in sorted(reserved.items())]
    if table.proposed:
        shown["next"] = {
            "table": table.proposed.table,
            "game": table.proposed.game,
            "seat": table.proposed.seat,
        }
    return shown


def for_everyone(table: Table, era: int = 0, downtime: float = 0) -> Json:
    """The part of a table that is the same for every reader.

    `era` rises whenever the storage of tables may have lost its last changes.
    `downtime` is how far the table's time is behind the world's.
    """
    result = table.state and table.state.result
    return {
        "table": table.id,
        "game": table.setup.game.name,
        "version": era * ERA_VERSIONS + table.version,
        "era": era,
        "status": table.status,
        "host": table.host,
        "seats": _seats(table),
        "names": table.names,
        "options": table.setup.options,
        **table.setup.theme,
        "hints": table.hints,
        "sums": table.sums,
        "pace": table.pace,
        "clock": table.clock,
        "deadlines": _deadlines(table, downtime),
        "daily": table.daily,
        "chat": len(table.chat),
        "rematch": table.rematch,
        "stood_in": sorted(table.stood_in),
        "to_act": list(table.to_act()),
        "result": result and result.to_json(),
        **_seldom(table),
    }


def is_asked(table: Table, seat: int | None) -> bool:
    """Whether the seat's moves, if it has any, are its person's to choose."""
    if seat is None or table.status != "playing":
        return False
    return not (table.occupant(seat).resigned or table.routine_move(seat))


def for_seat(table: Table, seat: int | None, rank: int, asked: bool) -> Json:
    """What a table tells one reader besides the game. `rank` is the reader's in their seat."""
    if seat is None:
        return {"seat": None, "number": 0, "take_back": False}
    shown: Json = {"seat": seat, "number": table.numbers[seat], "take_back": False}
    if (occupant := table.occupant(seat)).is_limited(rank):
        shown["limited"] = True
    elif len(occupant.newcomers) > rank:
        shown["newcomer"] = occupant.shared_at
    if table.pace == "slow":
        shown["last_chose"] = table.last_chose.get(seat, 0)
    if asked and (state := table.state):
        shown["take_back"] = state.can_take_back(seat)
        if table.pace == "slow" and (orders := state.orders(seat)):
            choices = [{"order": order, "label": label} for order, label in orders.choices.items()]
            shown["orders"] = {"question": orders.question, "choices": choices}
        if passing := state.by_order(seat, ()):
            shown["lets_pass"], shown["seconds_to_answer"] = str(passing), SECONDS_TO_ANSWER
    return shown


def show(table: Table, seat: int | None, era: int = 0, downtime: float = 0, rank: int = 0) -> Json:
    state, asked = table.state, is_asked(table, seat)
    return {
        **for_everyone(table, era, downtime),
        **for_seat(table, seat, rank, asked),
        **latest(state, seat, table.names),
        "view": state and state.view(seat),
        "moves": offers(table.started(), seat, table.names) if asked and seat is not None else [],
    }


def summary(table: Table, key: str, downtime: float = 0) -> Json:
    """A line of a list of tables, for someone who sits there, is invited, or belongs to its club."""
    seat, result = table.find(key), table.state and table.state.result
    return {
        "table": table.id,
        "game": table.setup.game.name,
        "status": table.status,
        "seat": seat,
        "host": table.host,
        "seats": _seats(table),
        "names": table.names,
        "waits_for": table.waits_for(),
        "deadlines": _deadlines(table, downtime),
        "pace": table.pace,
        "daily": table.daily,
        **({"practice": True} if table.practice else {}),
        "club": table.club,
        "options": table.setup.options,
        **table.setup.theme,
        "stood_in": sorted(table.stood_in),
        "result": result.to_json() if result else None,
        "ended": table.ended,
        "claims": len(table.claims) if table.status != "over" else 0,
        "newcomer": seat is not None
        and "newcomer" in for_seat(table, seat, table.occupant(seat).rank(key), False),
    }


def is_listed(table: Table, key: str) -> bool:
    """Whether it belongs in a person's list: they sit there, or are invited to a seat that they can take."""
    return table.find(key) is not None or bool(table.invitation(key) and table.seat_for(key) is not None)


def chat(table: Table, after: int) -> list[Json]:
    """A line follows its author to their present seat and name. One who has left has no seat."""
    seats = {seat.id: at for at, seat in enumerate(table.seats) if seat}
    lines = []
    for line in table.chat[after:]:
        at = seats.get(line["author"])
        said = {name: value for name, value in line.items() if name not in ("author", "newcomer")}
        lines.append({"seat": at} | said | ({} if at is None else {"name": table.names[at]}))
    return lines


def whole_log(table: Table, seat: int | None, after: int = 0) -> list[str]:
    """The game's log as the seat knows it, without its first `after` lines, and each notice in its place."""
    told = table.state.log(seat, table.names) if table.state else []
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
        raise Refusal("not_over", msg("The record comes when the game is over."))
    return table.record()
