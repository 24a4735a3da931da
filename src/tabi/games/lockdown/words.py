"""Moves, refusals and events in plain words."""

from collections import Counter
from collections.abc import Sequence

from tabi.engine import Move
from tabi.engine.wording import Voice, listing
from tabi.games.lockdown import moves
from tabi.games.lockdown.rules import AMULET_ROLL
from tabi.games.lockdown.table import DEAD, Event, Table

CAUSES = {
    "go": " at GO",
    "grief": " in the general panic",
    "hospital": " in hospital",
    "meeting": " from the company",
}
WANTED = {
    "roll": "Roll the die first.",
    "pool": "A pool is proposed: join or decline.",
    "name": "The card needs you to name another player.",
    "fortune": "Give out the fortune, one point at a time.",
    "deflect": "You are about to lose mood: deflect a point to another player, or accept it.",
    "mask": "You are sent to hospital: wear a mask, or go.",
}


def label(state: Table, seat: int, move: Move, names: Sequence[str]) -> str:
    other = "" if not move.args else "yourself" if move.args[0] == seat else names[move.args[0]]
    match move.kind:
        case "roll":
            return "Roll: an even number gets you out" if state.in_hospital[seat] else "Roll the die"
        case "name":
            mood = state.game.scenarios[state.card or 0].mood
            return f"{other} {'gains' if mood > 0 else 'loses'} {abs(mood)}"
        case "give":
            return f"Give {'+1' if state.stake > 0 else '−1'} to {other}"
        case "deflect":
            if (left := state.losing(seat) - 1) > state.mood[seat]:
                return f"Deflect 1 to {other} and still die"
            return f"Deflect 1 to {other} and lose {left}" if left else f"Deflect it to {other}"
        case "accept":
            if state.mood[seat] == 0:
                return "Keep the amulet and die"
            losing = state.losing(seat)
            return f"Lose 1 of the {losing}, and choose again" if losing > 1 else "Keep the amulet and lose 1"
        case "hospital":
            return "Keep the mask and go to hospital"
        case "mask":
            return "Wear a mask and stay"
        case "pool":
            return "Propose pooling amulets"
        case "join":
            return "Add your amulet to the pool"
        case _:
            return "Keep your amulet"


def why_not(state: Table, seat: int, notation: str) -> str:
    if notation == moves.POOL and state.phase == "roll":
        if seat not in state.amulets:
            return "You hold no amulet."
        if state.threat == 0:
            return "The threat level is already 0."
        if len(state.amulets) == 1:
            return "Nobody else holds an amulet."
        return "You may propose pooling only once before you roll."
    if state.legal == moves.POOL_OR_DECLINE:
        return "You may pool your new amulet: pool or decline."
    for move in moves.AT_SEAT.get(state.legal[0].kind, ())[: state.game.players]:
        if move == notation and state.mood[move.args[0]] == DEAD:
            return "That player has joined the kami."
        if move == notation and state.phase == "fortune":
            return "A fortune must be shared among at least two players."
        if move == notation:
            return "It must be another player."
    return WANTED[state.phase]


def log(state: Table, seat: int | None, names: Sequence[str], last: int | None) -> list[str]:
    voice = Voice(names, seat)
    start = 0 if last is None else max(0, len(state.events) - last)
    return [_event(state, event, voice) for event in state.events[start:]]


def _event(state: Table, event: Event, voice: Voice) -> str:
    does, whom = voice.does, voice.whom
    match event:
        case ("moved", seat, die, square):
            place = state.game.board[square].name
            return f"{does(seat, 'roll')} {die} and {voice.verb(seat, 'land')} on {place}."
        case ("mood", seat, 0, _, _):
            return f"{does(seat, 'are', 'is')} already at full mood."
        case ("mood", seat, change, now, cause):
            verb = "gain" if change > 0 else "lose"
            return f"{does(seat, verb)} {abs(change)} mood{CAUSES.get(cause, '')}: now {now}."
        case ("card", seat, drawn):
            card = state.game.scenarios[drawn]
            return " ".join(filter(None, (f"{does(seat, 'draw')} “{card.title}”.", card.text, card.effect)))
        case ("threat", _, change, now):
            hope = " The next player to reach GO lifts the lockdown." if now == 0 else ""
            return f"The threat level {'rises' if change > 0 else 'falls'} to {now}.{hope}"
        case ("shrine", seat, die, blessed):
            gift = (
                "an amulet!" if blessed else "one amulet is enough." if die >= AMULET_ROLL else "only peace."
            )
            return f"{does(seat, 'roll')} {die} at the shrine: {gift}"
        case ("fortune", seat, die):
            return f"{does(seat, 'roll')} {die} for the fortune teller: {'bad' if die % 2 else 'good'} luck."
        case ("shared", seat, point, *given):
            shares = [f"{point * count:+} for {whom(each)}" for each, count in Counter(given).items()]
            return f"{does(seat, 'share')} it out: {listing(shares)}."
        case ("named", seat, other):
            return f"{does(seat, 'name')} {whom(other)}."
        case ("illness", seat, die, ill):
            return f"{does(seat, 'roll')} {die}: {'a fever' if ill else 'a false alarm'}."
        case ("admitted", seat):
            return f"{does(seat, 'go', 'goes')} to hospital."
        case ("mask", seat):
            return f"{does(seat, 'wear')} a mask and {voice.verb(seat, 'stay')} out of hospital."
        case ("recovered", seat):
            return f"{does(seat, 'leave')} hospital."
        case ("waited", seat, die, tries):
            fate = (
                f"{voice.verb(seat, 'stay')} in hospital"
                if tries
                else f"{voice.verb(seat, 'are', 'is')} sent home"
            )
            return f"{does(seat, 'roll')} {die} and {fate}."
        case ("met", *seats):
            return f"{voice.all_do(seats, 'meet')}. So much for keeping a distance."
        case ("contest", _, *rolls):
            dice = [f"{whom(seat)} {die}" for seat, die in zip(rolls[::2], rolls[1::2], strict=True)]
            return f"The lowest roll falls ill: {', '.join(dice)}."
        case ("deflected", seat, other):
            return f"{does(seat, 'spend')} an amulet to pass the loss to {whom(other)}."
        case ("pool", seat):
            return f"{does(seat, 'propose')} pooling amulets."
        case ("join", seat):
            return f"{does(seat, 'join')}."
        case ("decline", seat):
            return f"{does(seat, 'decline')} to pool."
        case ("pooled", _):
            return "Nobody joins, so no amulet is spent."
        case ("pooled", *seats):
            return f"{voice.all_do(seats, 'pool')} amulets."
        case ("died", seat):
            return f"{does(seat, 'join')} the kami, in a puff of smoke."
        case ("took_back", seat):
            return f"{does(seat, 'take')} that back."
        case _:
            return _ending(state, voice)


def _ending(state: Table, voice: Voice) -> str:
    assert state.result is not None
    how = {
        "lifted": "The lockdown is lifted!",
        "cards_out": "The last scenario has been played.",
        "panic": "Panic takes Tokyo.",
        "all_dead": "Everyone has joined the kami.",
    }[state.result.ending]
    mood = f" with a mood of {max(state.mood)}" if state.result.winners else ""
    return f"{how} {voice.all_do(state.result.winners, 'win')}{mood}."
