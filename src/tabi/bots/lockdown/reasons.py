"""Why a move is worth making, in a sentence."""

from tabi.bots.lockdown.instinct import ALARM
from tabi.engine import Move
from tabi.games.lockdown.table import Table


def reason(state: Table, seat: int, move: Move) -> str:
    match move.kind:
        case "pool" | "join" if state.game.panic_at - state.threat <= ALARM:
            return f"The threat level is {state.threat}. At {state.game.panic_at}, nobody wins."
        case "pool" | "join":
            return "A lower threat level brings the end nearer, and that suits you as things stand."
        case "roll" | "decline":
            return "Your amulet is worth more against a loss of mood than against the threat level."
        case "mask" if state.stake:
            return "The mask saves you a point of mood, and your place on the board."
        case "mask":
            return "The mask keeps you moving towards GO, and saves you the risk of a long stay."
        case "hospital":
            return "A patient draws no cards and meets nobody, and you keep the mask for later."
        case "accept":
            return "There is time to win this point back. The amulet will count for more near the end."
    good = (
        state.stake > 0
        if move.kind == "give"
        else move.kind == "name" and state.game.scenarios[state.card or 0].mood > 0
    )
    return (_why_help if good else _why_harm)(state, seat, move.args[0])


def _why_help(state: Table, seat: int, target: int) -> str:
    mood = state.mood[target] + state.given.count(target)
    if mood >= state.game.max_mood:
        return "Mood cannot rise any higher there, so the gift helps no rival."
    if target == seat:
        return f"You have room for it: your mood would go to {mood + 1}."
    return f"With a mood of {mood}, they are the rival that it is safest to cheer up."


def _why_harm(state: Table, seat: int, target: int) -> str:
    if target == seat:
        return "Anywhere else, this point would cost you more."
    mood = state.mood[target] - state.given.count(target)
    if mood >= max(state.mood[each] - state.given.count(each) for each in state.living if each != seat):
        return f"With a mood of {mood}, they are your strongest rival."
    if target in state.amulets:
        return "It costs them a point, or their amulet."
    return f"They have a mood of {mood} and no amulet, so the loss will stick."
