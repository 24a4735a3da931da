"""Why a move is worth making, in a sentence."""

from tabi.engine import Move
from tabi.games.lockdown.bots.instinct import ALARM
from tabi.games.lockdown.state import Position
from tabi.words import msg


def reason(state: Position, seat: int, move: Move) -> str:
    match move.kind:
        case "walk":
            return _why_walk(state, seat, move.args[0])
        case "mood" | "threat":
            return _why_side(state, seat, move.kind == "mood")
        case "pool" | "join" if state.game.panic_at - state.threat <= ALARM:
            return msg(
                "The threat level is {threat}. At {panic}, nobody wins.",
                threat=state.threat,
                panic=state.game.panic_at,
            )
        case "pool" | "join":
            return msg("A lower threat level brings the end of the game nearer, which is good for you now.")
        case "roll" | "decline":
            return msg(
                "Your amulet is worth more for protecting your mood than for lowering the threat level."
            )
        case "mask" if state.stake:
            return msg("The mask saves you 1 mood point, and lets you stay where you are.")
        case "mask":
            return msg("The mask keeps you moving towards GO, and avoids a long stay in hospital.")
        case "hospital":
            return msg("In hospital you draw no cards and meet nobody, and you can keep the mask for later.")
        case "accept":
            return msg("There is time to win this point back. The amulet will be worth more near the end.")
    good = state.stake > 0 if move.kind == "give" else move.kind == "name" and state.card_mood() > 0
    return (_why_help if good else _why_harm)(state, seat, move.args[0])


def _why_walk(state: Position, seat: int, die: int) -> str:
    (other,) = (each for each in state.dice if each != die)
    square, missed = state.reach(die), state.reach(other)
    kind = state.game.kinds[square]
    if square < die and not state.threat:
        return msg("It ends the game, and your chances are unlikely to get better.")
    if missed < other and not state.threat:
        return msg("The other die would end the game, and it is better for you to keep playing.")
    if square < die and state.mood[seat] == state.game.max_mood:
        return msg("Reaching GO lowers the threat level.")
    if square < die:
        return msg("Reaching GO is good for your mood, and lowers the threat level.")
    if state.game.kinds[missed] == "go_to_hospital" and not state.masks[seat]:
        return msg("The other die would send you to hospital.")
    draws = ("home", "work")
    if (
        state.threat + 1 == state.game.panic_at
        and missed >= other
        and kind not in draws
        and state.game.kinds[missed] in draws
    ):
        return msg(
            "The other die would make you draw a card, and one more threat card would make everyone lose."
        )
    if kind == "fortune":
        return msg("At the Fortune Teller, you choose who gains or loses mood.")
    if kind == "shrine" and seat not in state.amulets:
        return msg("At a Shrine you draw no card, and you may get an amulet.")
    if kind in draws and state.mood[seat] < max(state.mood):
        return msg("You are behind, and a card is a chance to catch up.")
    if kind in ("shrine", "hospital"):
        return msg("No card is drawn there.")
    if die > other:
        return msg("It takes you further towards GO.")
    return msg("It leaves you in a better position for your next roll.")


def _why_side(state: Position, seat: int, mood: bool) -> str:
    good, room = state.card_mood() > 0, state.game.panic_at - state.threat
    if mood and good and state.mood[seat] < state.game.max_mood:
        return msg("Only you gain from the mood. A lower threat level would help everyone.")
    if mood and good:
        return msg("A lower threat level would bring the end of the game nearer, and you need more time.")
    if room <= ALARM and mood != good:
        return msg(
            "The threat level is {threat}. At {panic}, nobody wins.",
            threat=state.threat,
            panic=state.game.panic_at,
        )
    if mood:
        return msg(
            "You can afford to lose the mood, and a higher threat level would delay the end of the game."
        )
    if good:
        return msg("A lower threat level brings the end of the game nearer, which is good for you now.")
    return msg("You keep your mood, and the risk is shared by everyone.")


def _why_help(state: Position, seat: int, target: int) -> str:
    mood = state.mood[target] + state.given.count(target)
    if mood >= state.game.max_mood and target == seat:
        return msg("Your mood is already at the maximum, but this way the point helps no opponent.")
    if mood >= state.game.max_mood:
        return msg("Their mood is already at the maximum, so this point does not help them.")
    if target == seat:
        return msg("Your mood would rise to {mood}.", mood=mood + 1)
    return msg("With a mood of {mood}, they are the safest opponent to help.", mood=mood)


def _why_harm(state: Position, seat: int, target: int) -> str:
    if target == seat:
        return msg("Giving this point to anyone else would be worse for you.")
    mood = state.mood[target] - state.given.count(target)
    if mood >= max(state.mood[each] - state.given.count(each) for each in state.living if each != seat):
        return msg("With a mood of {mood}, they are your strongest opponent.", mood=mood)
    if target in state.amulets:
        return msg("They will have to lose mood or use their amulet.")
    return msg("They have a mood of {mood} and no amulet, so they cannot avoid the loss.", mood=mood)
