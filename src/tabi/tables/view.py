"""What each seat is shown, built up from what it may know. It is JSON data with messages in it."""

from collections.abc import Sequence

from tabi.engine import Json, Record, State
from tabi.engine.events import RECENT_LINES
from tabi.tables.events import HandedOver
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

ERA_VERSIONS = 1_000_000
"""More than any table has, so that the version shown rises even when the table has gone back."""


def frame(state: State | None, seat: int | None, names: Sequence[str]) -> Json:
    """The part of a table that a replay has too."""
    if state is None:
        return {"view": None, "to_act": [], "log": [], "logged": 0, "events": [], "result": None}
    events = state.recent_events(seat, names)
    lines = [event["say"] for event in events] or state.log(seat, names)
    return {
        "view": state.view(seat),
        "to_act": list(state.to_act()),
        "log": lines[-RECENT_LINES:],
        "logged": events[-1]["number"] if events else len(lines),
        "events": events,
        "result": state.result and state.result.to_json(),
    }


def offers(state: State, seat: int, names: Sequence[str]) -> list[Json]:
    return [{"move": move, "label": state.label(seat, move, names)} for move in state.moves(seat)]


def show(table: Table, seat: int | None, era: int = 0) -> Json:
    """`era` rises whenever the storage of tables may have lost its last changes."""
    state, names = table.state, table.names
    shown = {
        "table": table.id,
        "game": table.setup.game.name,
        "version": era * ERA_VERSIONS + table.version,
        "era": era,
        "status": table.status,
        "seat": seat,
        "number": 0 if seat is None else table.numbers[seat],
        "seats": [s and {"name": s.name, "bot": s.bot, "person": bool(s.key)} for s in table.seats],
        "names": names,
        "options": table.setup.options,
        "hints": table.hints,
        "sums": table.sums,
        "daily": table.daily,
        "chat": len(table.chat),
        "rematch": table.rematch,
        "stood_in": sorted(table.stood_in),
        "moves": [],
        "take_back": False,
    } | frame(state, seat, names)
    if state is not None and seat is not None and state.result is None:
        shown["moves"] = offers(state, seat, names)
        shown["take_back"] = state.can_take_back(seat)
    return shown


def _tell(handover: HandedOver, names: Sequence[str]) -> str:
    name, asker = names[handover.seat], names[handover.by]
    if handover.by == handover.seat:
        if handover.bot:
            return msg("{name} hands their seat to a bot.", name=name)
        return msg("{name} takes their seat back.", name=name)
    if handover.bot:
        return msg("{asker} hands {name}'s seat to a bot.", asker=asker, name=name)
    return msg("{asker} stops the bot that was playing for {name}.", asker=asker, name=name)


def whole_log(table: Table, seat: int | None) -> list[str]:
    """The game's log as the seat knows it, with each handover in its place."""
    names = table.names
    told = table.state.log(seat, names) if table.state else []
    lines: list[str] = []
    done = 0
    for handover in table.handovers:
        upto = max(done, handover.told[-1 if seat is None else seat])
        lines += [*told[done:upto], _tell(handover, names)]
        done = upto
    return lines + told[done:]


def final_record(table: Table) -> Record:
    if table.status != "over":
        raise Refusal("not_over", msg("The record comes when the game is over."))
    return table.record()
