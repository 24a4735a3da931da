"""Who may have a hint, a sample or the coach, and when."""

from tabi.bots.roster import no_coach
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg


def check_sends_samples(table: Table) -> None:
    if not (game := table.setup.game).sends_samples:
        raise Refusal(
            "no_samples",
            f"{game.title} cannot be played by a bot on another machine. To allow it, the game's class must "
            "set sends_samples = True and define all_moves(), and shared_objects() if its states refer to "
            "objects of the game, such as cards. See 'What a game declares' in docs/new-game.md.",
        )


def _to_move(table: Table, seat: int) -> int:
    if seat not in table.started().to_act() or table.ended:
        raise Refusal("not_your_move", msg("It is not your turn."))
    return seat


def seat_for_sample(table: Table, key: str | None) -> int:
    check_sends_samples(table)
    return _to_move(table, table.player(key))


def seat_for_hint(table: Table, key: str | None) -> int:
    if not table.hints:
        raise Refusal("hints_off", msg("The host has turned hints off at this table."))
    return _to_move(table, table.player(key))


def seat_for_review(table: Table, key: str | None) -> int:
    if (game := table.setup.game).own_coach() is None:
        raise Refusal("no_coach", no_coach(game))
    if table.status != "over" or table.ended:
        raise Refusal("not_over", msg("You can ask the coach when the game is over."))
    return table.player(key)
