"""A guided game as its learner sees it. Its deal and moves are fixed, so it needs no table."""

from typing import assert_never

from tabi.engine import Ask, Game, Play, Tell
from tabi.engine.game_log import GameLog
from tabi.tables.refusals import Refusal
from tabi.tables.replay import heading
from tabi.tables.shown import GuidedFrame, GuidedGame
from tabi.tables.user_text import BOT_NAMES
from tabi.tables.view import frame, offers
from tabi.words import msg

LEARNER = 0


def guided_game(rules: type[Game]) -> GuidedGame:
    """What a replay has. Each frame may also have words to `say`, and a `move` to make among its `moves`."""
    guide = rules.guide()
    if guide is None:
        raise Refusal("no_guide", msg("{game} has no guided game.", game=rules.title))
    game = rules(guide.players, guide.options)
    names = [msg("Traveller"), *BOT_NAMES[: game.players - 1]]
    state, log, frames = game.start(guide.seed), GameLog(), list[GuidedFrame]()

    def play(seat: int, move: str) -> None:
        nonlocal log
        log = log.after(state, seat, move, names)
        state.play(seat, move)

    def show(say: str | None = None, move: str | None = None) -> None:
        moves = offers(state, LEARNER, names) if move else []
        preview = state.preview(LEARNER) if state.result is None else None
        frames.append(
            {**frame(state, log, LEARNER, names, preview), "moves": moves, "move": move, "say": say}
        )

    for step in guide.steps:
        match step:
            case Tell():
                show(step.say)
            case Ask():
                show(step.say, step.move)
                play(LEARNER, step.move)
                show()
            case Play():
                for seat, move in step.each():
                    play(seat, move)
                show()
            case _:
                assert_never(step)
    show(guide.closing)
    return {**heading(game, names), "frames": frames}
