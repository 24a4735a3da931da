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
    good = state.stake > 0 if move.kind == "give" else move.kind == "name" and state.card_mood() > 0
    return (_why_help if good else _why_harm)(state, seat, move.args[0])


def _why_walk(state: Position, seat: int, die: int) -> str:
    (other,) = (each for each in state.dice if each != die)
    square, missed = state.reach(die), state.reach(other)
    kind = state.game.kinds[square]
    if square < die and not state.threat:
        return msg("It ends the game, and your chances are unlikely to get better.")
    if missed < other and not state.threat:
        return msg("The other die would end the game, and you do better to play on.")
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
        return msg("The other die would draw a card, and one more threat means panic.")
    if kind == "fortune":
        return msg("Good or bad, a fortune is yours to hand out.")
    if kind == "shrine" and seat not in state.amulets:
        return msg("A shrine draws no card, and may give you an amulet.")
    if kind in draws and state.mood[seat] < max(state.mood):
        return msg("You are behind, and a card is a chance to catch up.")
    if kind in ("shrine", "hospital"):
        return msg("No card is drawn there.")
    if die > other:
        return msg("It takes you further towards GO.")
    return msg("It leaves you better placed for your next roll.")


def _why_side(state: Position, seat: int, mood: bool) -> str:
    good, room = state.card_mood() > 0, state.game.panic_at - state.threat
    if mood and good and state.mood[seat] < state.game.max_mood:
        return msg("The mood is yours alone. A lower threat level would be everyone's.")
    if mood and good:
        return msg("A lower threat level would bring the end nearer, and you can use the time.")
    if room <= ALARM and mood != good:
        return msg(
            "The threat level is {threat}. At {panic}, nobody wins.",
            threat=state.threat,
            panic=state.game.panic_at,
        )
    if mood:
        return msg("You can spare the mood, and a higher threat level would put off the end.")
    if good:
        return msg("A lower threat level brings the end nearer, and that suits you as things stand.")
    return msg("You keep your mood, and the risk is shared by everyone.")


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
        return msg("It costs them mood, or their amulet.")
    return msg("They have a mood of {mood} and no amulet, so the loss will stick.", mood=mood)
