"""That `sample` and take-backs give nothing away.

Two states are twins for a seat if it cannot tell them apart. Samples of twins must be the same game.
Twins are made in several ways, because a `sample` that keeps a secret would keep it in its own twins too.
"""

import json
from collections.abc import Iterator
from importlib.util import find_spec

from tabi.engine import Game, Move, Rng, State
from tabi.engine.parcel import unwrap, wrap
from tabi.testing.probe import generators, knowledge, play_on, play_out, portrait, random_move, require

OPENINGS = 1500
TWIN_OPENINGS = 4
MOVES_ALIKE = 8


def check_sample(state: State, before: list[str], seat: int, rng: Rng) -> None:
    known = knowledge(state, seat)
    sample = state.sample(seat, rng.seed())
    require(
        knowledge(sample, seat) == known,
        f"A sample changes what seat {seat} is told. Its view, moves, labels, log, preview and "
        "`can_take_back` must be the same as in the real state.",
    )
    _check_learners(state, sample, seat)
    _require_same_samples(state, sample, seat, rng, "the real hidden cards or other hidden information")
    if state.can_take_back(seat):
        real, dealt = state.copy(), sample.copy()
        real.take_back(seat)
        dealt.take_back(seat)
        require(
            knowledge(real, seat) == knowledge(dealt, seat),
            "`take_back` gives a different position in a sample than in the real state.",
        )
    if state.game.sends_samples:
        arrived, choices = unwrap(state.game, json.loads(json.dumps(wrap(sample)))), rng.seed()
        require(
            play_out(arrived, choices) == play_out(sample.copy(), choices),
            "A sample changes when it is converted to JSON and back, as it is for a remote bot.",
        )
    play_on(sample, rng.seed())
    require(portrait(state) == before, "Sampling, or playing a sample, changes the original.")

    other_luck = state.copy()
    for generator in generators(other_luck):
        generator.state = rng.seed()
    if knowledge(other_luck, seat) == known:
        _require_same_samples(state, other_luck, seat, rng, "the state of the real game's random generator")
    for one, other in _after_secret_moves(state, seat, rng):
        _require_same_samples(one, other, seat, rng, "another seat's secret move")
    if state.game.sends_samples:
        _require_same_samples(
            *_after_the_same_moves(state, seat, rng), seat, rng, "what other seats have seen"
        )


def _after_the_same_moves(state: State, seat: int, rng: Rng) -> tuple[State, State]:
    """Two deals, played alike for as long as they look alike, so that their hidden pasts differ too."""
    twins = state.copy(), state.sample(seat, rng.seed())
    for _ in range(MOVES_ALIKE):
        if twins[0].result is not None:
            break
        one, other = twins[0].copy(), twins[1].copy()
        mover, move = random_move(one, rng)
        if move not in other.moves(mover):
            break
        one.play(mover, move)
        other.play(mover, move)
        if knowledge(one, seat) != knowledge(other, seat):
            break
        twins = one, other
    return twins


def _check_learners(state: State, sample: State, seat: int) -> None:
    require(
        state.score_so_far(seat) == sample.score_so_far(seat),
        f"`score_so_far` leaks hidden information to seat {seat}: it differs in a sample.",
    )
    if find_spec("numpy") and (one := state.game.make_compact_encoder()):
        other = state.game.make_compact_encoder() or one  # What one keeps from the state could hide a leak.
        require(
            one.encode(state, seat).tobytes() == other.encode(sample, seat).tobytes()
            and one.actions(state, seat, state.moves(seat))
            == other.actions(sample, seat, sample.moves(seat)),
            f"The compact observation of seat {seat} leaks hidden information: it differs in a sample.",
        )


def _after_secret_moves(state: State, seat: int, rng: Rng) -> Iterator[tuple[State, State]]:
    for mover in state.to_act():
        moves = list(state.moves(mover))
        if mover != seat and len(moves) > 1:
            one, other = state.copy(), state.copy()
            one.play(mover, rng.take(moves))
            other.play(mover, rng.take(moves))
            if knowledge(one, seat) == knowledge(other, seat):
                yield one, other


def check_openings(game: Game, rng: Rng) -> None:
    """Among many deals, some look the same from one seat."""
    seat = rng.below(game.players)
    seen: dict[str, State] = {}
    twins = 0
    for _ in range(OPENINGS):
        state = game.start(rng.seed())
        twin = seen.setdefault(knowledge(state, seat), state)
        if twin is not state:
            _require_same_samples(state, twin, seat, rng, "the hidden part of the deal")
            if (twins := twins + 1) == TWIN_OPENINGS:
                return


def _require_same_samples(one: State, other: State, seat: int, rng: Rng, secret: str) -> None:
    seed, choices = rng.seed(), rng.seed()
    first, second = one.sample(seat, seed), other.sample(seat, seed)
    # A parcel holds every field, so a second sample with an equal one would only repeat the first's game.
    identical = one.game.sends_samples and wrap(first) == wrap(second)
    story = play_out(first, choices)
    require(
        identical or story == play_out(second, choices),
        f"A sample for seat {seat} leaks hidden information: it depends on {secret}.",
    )
    require(
        identical or not one.game.sends_samples,
        f"A sample for seat {seat} cannot be sent to a remote bot: one of its fields depends on {secret}.",
    )


def check_take_back(state: State, seat: int, move: Move, rng: Rng) -> None:
    """If the move can be taken back, it showed the seat nothing new, and all is as it was."""
    real, dealt = state.copy(), state.sample(seat, rng.seed())
    real.play(seat, move)
    if not real.can_take_back(seat):
        return
    dealt.play(seat, move)
    require(
        knowledge(real, seat) == knowledge(dealt, seat),
        f"Seat {seat} can undo '{move}' after learning something from it. `can_take_back` must be false "
        "then.",
    )
    real.take_back(seat)
    require(
        all(list(real.moves(each)) == list(state.moves(each)) for each in range(state.game.players)),
        f"Undoing '{move}' does not restore the same legal moves.",
    )
    # Only the moves and the result are compared, since a log may tell of the take-back.
    choices = rng.seed()
    untouched = state.copy()
    same_moves = play_on(real, choices) == play_on(untouched, choices)
    require(
        same_moves and real.result == untouched.result,
        f"Undoing '{move}' changes how the rest of the game plays out.",
    )
