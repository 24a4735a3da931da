"""Who may do what at a table. Each request gives the events to add, or none if it is already done.

`key` is how the asker is known. `request` is the same each time that one request is sent.
"""

from tabi.tables.actions.afterwards import next_setup, open_next, propose, tell
from tabi.tables.actions.claims import adopt, agree_to_claim, claim, drop_claim, throw_out
from tabi.tables.actions.holdups import hand_over, nudge, resign, vote
from tabi.tables.actions.playing import move, note_hint, say
from tabi.tables.actions.waiting_room import (
    add_bot,
    adjust,
    adjusted_setup,
    cancel,
    check_daily,
    check_may_adjust,
    join,
    leave,
    open_table,
    rename,
    start,
    take_host,
)

__all__ = [
    "add_bot",
    "adjust",
    "adjusted_setup",
    "adopt",
    "agree_to_claim",
    "cancel",
    "check_daily",
    "check_may_adjust",
    "claim",
    "drop_claim",
    "hand_over",
    "join",
    "leave",
    "move",
    "next_setup",
    "note_hint",
    "nudge",
    "open_next",
    "open_table",
    "propose",
    "rename",
    "resign",
    "say",
    "start",
    "take_host",
    "tell",
    "throw_out",
    "vote",
]
