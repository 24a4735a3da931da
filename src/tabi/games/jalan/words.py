"""Moves, refusals and events in plain words."""

from collections.abc import Sequence

from tabi.engine import Move
from tabi.engine.wording import Voice, listing
from tabi.games.jalan import moves
from tabi.games.jalan.cards import ACTION_NAMES, ACTIONS, BRAINSTORM, COFFEE, INTEREST_NAMES, MAMA
from tabi.games.jalan.table import Event, Table

WAY = {moves.CLOCKWISE: "clockwise", moves.ANTICLOCKWISE: "anticlockwise"}
WANTED = {
    "research": "Drop one of the three destinations that you drew: drop 1, 2 or 3.",
    "hype": "Drop one of the three destinations that you drew: drop 1, 2 or 3.",
    "vote": "Everyone must vote: vote 1 or vote 2.",
    "pick": "Pick one of the players who showed this number.",
    "ideas": "Discard one of the three cards that you drew.",
    "decision": "The vote is tied, and you lead: decide 1 or decide 2.",
}


def label(state: Table, seat: int, move: Move, names: Sequence[str]) -> str:
    places, arg, card = state.game.destinations, move.args[0], ACTION_NAMES[state.called]
    match move.kind:
        case "drop":
            return f"Drop {places[state.drawn[arg]].name}"
        case "vote":
            return f"Vote for {places[state.options[arg]].name}"
        case "decide":
            return f"Choose {places[state.options[arg]].name}"
        case "place":
            return f"Place {ACTION_NAMES[arg]} face down" if arg else "Place no card"
        case "pick":
            return f"Play your own {card}" if arg == seat else f"Let {names[arg]} play {card}"
        case "aim" if state.called == BRAINSTORM:
            return f"Pass {WAY[arg]}: your cards go to {names[(seat + arg) % state.game.players]}"
        case "aim" if state.called == COFFEE:
            return "Go for coffee yourself" if arg == seat else f"Send {names[arg]} for coffee"
        case "aim":
            return f"Swap secret interests with {names[arg]}"
        case "discard":
            return f"Discard {ACTION_NAMES[arg]}"
        case "mama":
            return "Mama says no!"
        case _:
            return "Let it pass"


def why_not(state: Table, seat: int, notation: str) -> str | None:
    verb, _, rest = notation.partition(" ")
    if state.phase == "discussion":
        if notation in ("place mama", "mama"):
            return "Mama Says No is never placed face down. Keep it until another card is played."
        if verb == "place" and rest in ACTIONS:
            return f"You hold no {ACTION_NAMES[ACTIONS.index(rest)]}."
        return None
    if state.phase == "mama":
        return "You hold no Mama Says No." if notation == moves.SAY_NO else None
    if state.phase == "aim":
        if state.called == BRAINSTORM:
            return "Name the way: rotate clockwise or rotate anticlockwise."
        if moves.TARGET[seat] in state.legal:
            return "Coffee must target one of the players."
        return f"{ACTION_NAMES[state.called]} must target another player."
    return WANTED[state.phase]


def log(state: Table, seat: int | None, names: Sequence[str], last: int | None) -> list[str]:
    start = 0 if last is None else max(0, len(state.events) - last)
    voice = Voice(names, seat)
    private: dict[int, list[str]] = {}
    for note in reversed(state.notes):
        if note[2] <= start:
            break
        if note[1] == seat:
            private.setdefault(note[2], []).insert(0, _note(state, note))
    lines = []
    for count, event in enumerate(state.events[start:], start + 1):
        lines.append(_event(state, event, voice))
        lines += private.get(count, ())
    return lines if last is None else lines[max(0, len(lines) - last) :]


def _note(state: Table, note: Event) -> str:
    kind, cards = note[0], note[3:]
    if kind == "dropped":
        return f"You drop {state.game.destinations[cards[0]].name}, unseen."
    if kind == "tile":
        new, old = (INTEREST_NAMES[tile] for tile in cards)
        return f"Your secret interest is now {new}. You gave away {old}."
    verb = {"passed": "pass on", "kept": "keep", "drew": "draw"}[kind]
    return f"You {verb} {listing([ACTION_NAMES[card] for card in cards if card]) or 'an empty hand'}."


def _event(state: Table, event: Event, voice: Voice) -> str:
    places, does, whom, whose = state.game.destinations, voice.does, voice.whom, voice.whose
    match event:
        case ("lead", seat, number):
            return f"Round {number} of {state.game.rounds}. {does(seat, 'lead')} the tour."
        case ("offer", seat, first, second):
            return f"{does(seat, 'offer')} {places[first].name} or {places[second].name}."
        case ("vote", seat, place):
            return f"{does(seat, 'vote')} for {places[place].name}."
        case ("placed", _, *seats):
            return f"{voice.all_do(seats, 'place')} a card face down."
        case ("called", _, card, *seats):
            return f"Number {card}! {voice.all_do(seats, 'show')} {ACTION_NAMES[card]}."
        case ("picked", leader, card, seat, *others):
            back = "The other goes" if len(others) == 1 else "The others go"
            owner = voice.own(seat) if seat == leader else whose(seat)
            return f"{does(leader, 'pick')} {owner} {ACTION_NAMES[card]}. {back} back to hand."
        case ("aim", seat, card, aim) if card == COFFEE and aim == seat:
            return f"{does(seat, 'offer')} to fetch the coffee."
        case ("aim", seat, card, aim):
            way = WAY[aim] if card == BRAINSTORM else f"at {whom(aim)}"
            return f"{does(seat, 'aim')} {ACTION_NAMES[card]} {way}."
        case ("mama", seat, card, owner):
            target = "Mama" if card == MAMA else ACTION_NAMES[card]
            return f"Mama says no! {does(seat, 'object')} to {whose(owner)} {target}."
        case ("cancelled", seat, card):
            return f"{ACTION_NAMES[card]} is stopped, and goes back to {whose(seat)} hand."
        case ("coffee", _, target):
            return f"{does(target, 'go', 'goes')} for coffee: no vote and no cards this round."
        case ("returned", seat):
            return f"The face-down card goes into {whose(seat)} hand."
        case ("brainstorm", _, step):
            return f"All action cards move one seat {WAY[step]}."
        case ("hype", seat):
            return f"{does(seat, 'talk')} everyone out of both destinations. There will be a new vote."
        case ("influence", seat, target):
            return f"{does(seat, 'swap')} secret interests with {whom(target)}."
        case ("manly_voice", seat, place):
            return f"{does(seat, 'insist')} on {places[place].name}."
        case ("ideas", seat, drawn):
            return f"{does(seat, 'draw')} {drawn} and {voice.verb(seat, 'keep')} {min(2, drawn)}."
        case ("chosen", _, place, "votes", won, lost):
            return f"{places[place].name} joins the plan, by {won} votes to {lost}."
        case ("chosen", seat, place, "voice", *_):
            return f"{places[place].name} joins the plan, thanks to {whose(seat)} Manly Voice."
        case ("chosen", seat, place, *_):
            return f"The vote is tied. {does(seat, 'add')} {places[place].name} to the plan."
        case ("reshuffle", _, deck):
            return f"The {deck} discards are shuffled into a new deck."
        case ("took_back", seat, kind, *_):
            return f"{does(seat, 'take')} back that {'pick' if kind == 'picked' else kind}."
        case ("reveal", _):
            tiles = [f"{whom(seat)} {INTEREST_NAMES[tile]}" for seat, tile in enumerate(state.secret_tiles)]
            return f"The secret interests are shown: {', '.join(tiles)}."
        case ("tie", _, place):
            return f"First place is tied, so {places[place].name} is added and everyone counts again."
        case _:
            assert state.result is not None
            if state.result.ending == "everybody_wins":
                return "Still tied: everybody wins!"
            return f"{does(state.result.winners[0], 'win')} with {max(state.result.scores)} points."
