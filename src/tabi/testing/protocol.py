"""That one position keeps the promises of `State`. A check that takes `before` is given its `portrait`."""

import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

from tabi.engine import TAKE_BACK, Move, Rng, State
from tabi.errors import IllegalMove, TabiError
from tabi.testing.probe import GameFault, is_plain, knowledge, play_on, play_out, portrait, require, wreck


def check_moves(state: State, listed: frozenset[str] | None) -> None:
    acting = list(state.to_act())
    require(
        bool(acting) == (state.result is None),
        "`to_act` must list a seat until the game has a result, and must be empty after that.",
    )
    for seat in range(state.game.players):
        moves = list(state.moves(seat))
        require(bool(moves) == (seat in acting), f"`moves` and `to_act` disagree about seat {seat}.")
        require(all(isinstance(move, Move) for move in moves), "Each legal move must be a `Move`.")
        require(len(set(moves)) == len(moves), f"Two moves of seat {seat} have the same notation.")
        require(TAKE_BACK not in moves, f"'{TAKE_BACK}' is reserved, and cannot be a move.")
        for move in moves:
            require(listed is None or move in listed, f"'{move}' is legal, but missing from `all_moves`.")


def check_result(state: State) -> None:
    game, result = state.game, state.result
    assert result is not None
    require(len(result.scores) >= game.players, "The result needs a score for each seat.")
    require(
        all(0 <= seat < game.players for seat in result.winners),
        "The result's `winners` has a number that is not a seat.",
    )
    require(not game.endings or result.ending in game.endings, f"'{result.ending}' is not in `endings`.")
    require(is_plain(result.to_json()), "The result is not plain JSON data.")
    require(
        not any(map(state.can_take_back, range(game.players))),
        "`can_take_back` must be false once the game is over.",
    )


def check_ranking(state: State) -> None:
    """That the first winner of a finished game can be ranked last, as if they had resigned."""
    assert state.result is not None
    before, ranked = portrait(state), state.copy()
    seat = next(iter(state.result.winners), 0)
    ranked.rank([seat])
    assert ranked.result is not None
    require(seat not in ranked.result.winners, "A seat that resigned is still a winner.")
    require(portrait(state) == before, "Calling `rank` on a copy changes the original state.")
    require(portrait(ranked.copy()) == portrait(ranked), "`copy` loses the ranking of seats that resigned.")
    check_result(ranked)


def check_views(state: State) -> None:
    readers, common = (None, *range(state.game.players)), state.common_view()
    for seat in readers:
        view, own = state.view(seat), state.own_view(seat)
        preview = None if seat is None else state.preview(seat)
        require(is_plain([view, preview]), f"The view of seat {seat} is not plain JSON data.")
        adds_up = common | own == view and common.keys().isdisjoint(own)
        require(adds_up, "`common_view` and `own_view` must add up to `view`, and have no key in common.")
    before = [knowledge(state, seat) for seat in readers]
    for seat in readers:
        wreck([state.view(seat), state.log(seat), None if seat is None else state.preview(seat)])
    try:
        unchanged = [knowledge(state, seat) for seat in readers] == before
    except Exception:
        unchanged = False
    require(unchanged, "A view shares a list or dict with the state. Return a copy of it instead.")


def check_view_keys(state: State, seat: int, move: Move) -> None:
    def keyed(now: State, reader: int | None) -> object:
        moves = () if reader is None else [(each, now.label(reader, each)) for each in now.moves(reader)]
        return now.own_view(reader), moves

    after = state.copy()
    after.play(seat, move)
    for reader in (None, *range(state.game.players)):
        if (key := state.view_key(reader)) is not None and key == after.view_key(reader):
            stands = keyed(state, reader) == keyed(after, reader)
            require(stands, f"'{move}' changes what seat {reader} is shown, but not its `view_key`.")


def check_words(state: State) -> None:
    names = [f"Guest {chr(ord('A') + seat)}" for seat in range(state.game.players)]
    for seat in (None, *range(state.game.players)):
        log = state.log(seat, names)
        require(all(isinstance(line, str) and line for line in log), "A log must be a list of sentences.")
        for last in (0, 1, 5):
            tail = log[max(0, len(log) - last) :]
            require(state.log(seat, names, last) == tail, f"`log(last={last})` is not the end of the log.")
        require(state.draw(seat, names).strip(), "`draw` returns no text.")
    for seat in state.to_act():
        for move in state.moves(seat):
            require(state.label(seat, move, names).strip(), f"'{move}' has an empty label.")


def check_refusals(state: State, before: list[str], notations: list[str], rng: Rng) -> None:
    """Try wrong moves, right moves from wrong seats, and seats that do not exist."""
    players = state.game.players
    spare = state.copy()
    tempting = [move for seat in state.to_act() for move in state.moves(seat)[:2]]
    tries: list[Any] = ["", "no such move", TAKE_BACK, None, 7, *tempting]
    tries += [rng.choice(notations) for _ in range(6) if notations]
    for seat in range(players):
        legal = list(state.moves(seat))
        for move in tries:
            if move not in legal:
                _refused(partial(state.play, seat, move), IllegalMove, f"{move!r} from seat {seat}")
        if not state.can_take_back(seat):
            _refused(partial(state.take_back, seat), IllegalMove, f"`take_back` by seat {seat}")
    strangers: list[Any] = [-1, players, "0", None]
    for seat in strangers:
        for move in tempting:
            _refused(partial(state.play, seat, move), IllegalMove, f"A move from seat {seat!r}")
    for seat in (-1, players):
        require(not state.moves(seat), f"Seat {seat} does not exist, but has moves.")
        _refused(partial(state.view, seat), TabiError, f"A view for seat {seat}")
        _refused(partial(state.sample, seat, 0), TabiError, f"A sample for seat {seat}")
    seed = rng.seed()
    require(
        portrait(state) == before and play_out(state.copy(), seed) == play_out(spare, seed),
        "A refused move changes the state. Check that a move is legal before changing anything.",
    )


def _refused(attempt: Callable[[], object], error: type[Exception], what: str) -> None:
    try:
        attempt()
    except error:
        return
    except Exception as other:
        raise GameFault(f"{what} must raise {error.__name__}, not {other!r}.") from other
    raise GameFault(f"{what} should raise an error, but is not refused.")


def check_copies(state: State, before: list[str], rng: Rng) -> None:
    seed = rng.seed()
    thawed = pickle.loads(pickle.dumps(state))
    story = play_out(state.copy(), seed)
    require(story[0] == before, "A copy differs from its original.")
    require(
        portrait(state) == before, "Playing a copy changes its original. `copy` must not share mutable data."
    )
    require(
        play_out(state.copy(), seed) == story,
        "Two copies play out differently with the same moves. They probably share mutable data.",
    )
    require(play_out(thawed, seed) == story, "A pickled state plays out differently from the original.")
    for seat in filter(state.can_take_back, range(state.game.players)):
        undone = state.copy()
        undone.take_back(seat)
        taken_back = portrait(undone)
        play_on(undone, seed)
        again = state.copy()
        again.take_back(seat)
        require(
            portrait(state) == before and portrait(again) == taken_back,
            "Calling `take_back` on a copy changes the original state.",
        )
