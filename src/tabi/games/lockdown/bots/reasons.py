"""Why a move is worth making, in a sentence."""

from tabi.engine import Move
from tabi.games.lockdown.bots.instinct import ALARM
from tabi.games.lockdown.state import Position
from tabi.words import msg


def reason(state: Position, seat: int, move: Move) -> str:
    match move.kind:
        case "pool" | "join" if state.game.panic_at - state.threat <= ALARM:
            return msg(
                "The threat level is {threat}. At {panic}, nobody wins.",
                threat=state.threat,
                panic=state.game.panic_at,
            )
        case "pool" | "join":
            return msg("A lower threat level brings the end nearer, and that suits you as things stand.")
        case "roll" | "decline":
            return msg("Your amulet is worth more against a loss of mood than against the threat level.")
        case "mask" if state.stake:
            return msg("The mask saves you a point of mood, and your place on the board.")
        case "mask":
            return msg("The mask keeps you moving towards GO, and saves you the risk of a long stay.")
        case "hospital":
            return msg("A patient draws no cards and meets nobody, and you keep the mask for later.")
        case "accept":
            return msg("There is time to win this point back. The amulet will count for more near the end.")
    good = (
        state.stake > 0
        if move.kind == "give"
        else move.kind == "name" and state.game.scenarios[state.card or 0].mood > 0
    )
    return (_why_help if good else _why_harm)(state, seat, move.args[0])


def _why_help(state: Position, seat: int, target: int) -> str:
    mood = state.mood[target] + state.given.count(target)
    if mood >= state.game.max_mood:
        return msg("Mood cannot rise any higher there, so the gift helps no rival.")
    if target == seat:
        return msg("You have room for it: your mood would go to {mood}.", mood=mood + 1)
    return msg("With a mood of {mood}, they are the rival that it is safest to cheer up.", mood=mood)


def _why_harm(state: Position, seat: int, target: int) -> str:
    if target == seat:
        return msg("Anywhere else, this point would cost you more.")
    mood = state.mood[target] - state.given.count(target)
    if mood >= max(state.mood[each] - state.given.count(each) for each in state.living if each != seat):
        return msg("With a mood of {mood}, they are your strongest rival.", mood=mood)
    if target in state.amulets:
        return msg("It costs them a point, or their amulet.")
    return msg("They have a mood of {mood} and no amulet, so the loss will stick.", mood=mood)
