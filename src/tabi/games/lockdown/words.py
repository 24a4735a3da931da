"""Moves, cards and events as messages."""

from collections import Counter
from collections.abc import Sequence

from tabi.engine import Event, Move
from tabi.games.lockdown import events as e
from tabi.games.lockdown.danger import fate, is_doomed
from tabi.games.lockdown.figures import AMULET_ROLL, DIE, LANDING_ON_GO, PASSING_GO, Ending
from tabi.games.lockdown.moves import AT_SEAT
from tabi.games.lockdown.rules import Rules
from tabi.games.lockdown.scenarios import Scenario
from tabi.games.lockdown.state import Position
from tabi.words import Voice, commas, listing, msg, sentences

ENDINGS: dict[Ending, str] = {
    "lifted": msg("The lockdown is lifted!"),
    "cards_out": msg("The cards have run out."),
    "panic": msg("Tokyo is in panic."),
    "all_dead": msg("Everyone has dropped out."),
}


SQUARE_HELP = {
    "go": msg(
        "Gain {passing} mood for passing, or {landing} for landing here. The threat level falls by 1. "
        "If it is already 0, the lockdown ends.",
        passing=PASSING_GO,
        landing=LANDING_ON_GO,
    ),
    "home": msg("Draw a Home card."),
    "work": msg("Draw a Work card."),
    "shrine": msg("Roll the die. A {least} or {most} gives you an amulet.", least=AMULET_ROLL, most=DIE),
    "hospital": msg(
        "You are just visiting, unless you were sent here. Patients leave by rolling an even number."
    ),
    "fortune": msg(
        "Roll the die, and split that many points between two or more players. They gain "
        "mood if it is even, and lose mood if it is odd."
    ),
    "go_to_hospital": msg("Lose 1 mood and become a patient."),
}


def effect(card: Scenario) -> str:
    points, good = abs(card.mood), card.mood > 0
    match card.kind:
        case "self":
            return msg("Gain {n} mood.", n=points) if good else msg("Lose {n} mood.", n=points)
        case "either" if good:
            return msg("Gain {n} mood, or lower the threat level by 1.", n=points)
        case "either":
            return msg("Lose {n} mood, or raise the threat level by 1.", n=points)
        case "everyone" if good:
            return msg("Everyone gains {n} mood.", n=points)
        case "everyone":
            return msg("Everyone loses {n} mood.", n=points)
        case "other" if good:
            return msg("Choose another player, who gains {n} mood.", n=points)
        case "other":
            return msg("Choose another player, who loses {n} mood.", n=points)
        case "illness" if card.risk == 1:
            return msg("Roll: on a 1, go to hospital.")
        case "illness":
            return msg("Roll: on 1 to {risk}, go to hospital.", risk=card.risk)
        case "mask":
            return msg("Keep this mask. It keeps you out of hospital once.")
    return msg("The threat level rises by 1.")


def label(state: Rules, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
    """It warns if the player, or the one whom the move names, drops out by it."""
    words, own = _doing(state, seat, move, state.game.seat_names(names)), fate(state, move)
    named = move.args[0] if move.kind in AT_SEAT else seat
    if named != seat and is_doomed(state, move, named):
        return {
            "safe": msg("{move} (they drop out)", move=words),
            "at risk": msg("{move} (they drop out, and you may too)", move=words),
            "out": msg("{move} (you both drop out)", move=words),
        }[own]
    if own == "out":
        return msg("{move} (you drop out)", move=words)
    return msg("{move} (you may drop out)", move=words) if own == "at risk" else words


def _doing(state: Position, seat: int, move: Move, names: Sequence[str]) -> str:
    match move.kind, move.args:
        case "roll", _ if state.game.second_edition and not state.in_hospital[seat]:
            return msg("Roll the dice")
        case "walk", (die,):
            return _walking(state, die)
        case "mood", _:
            return _taking_the_mood(state, seat)
        case "threat", _ if state.card_mood() > 0:
            return msg("Lower the threat to {threat}", threat=state.threat - 1)
        case "threat", _ if state.threat + 1 >= state.game.panic_at:
            return msg("Raise the threat: everyone loses")
        case "threat", _:
            return msg("Raise the threat to {threat}", threat=state.threat + 1)
        case "roll", _:
            return msg("Roll: an even number to leave") if state.in_hospital[seat] else msg("Roll the die")
        case "name", (other,):
            if (mood := state.card_mood()) > 0:
                return msg("{name} gains {n}", name=names[other], n=mood)
            return msg("{name} loses {n}", name=names[other], n=-mood)
        case "give", (other,) if other == seat:
            return msg("Give {point} to yourself", point="+1" if state.stake > 0 else "−1")
        case "give", (other,):
            return msg("Give {point} to {name}", point="+1" if state.stake > 0 else "−1", name=names[other])
        case "deflect", (other,):
            return _deflecting(state.losing(seat) - 1, names[other])
        case "accept", _:
            return _accepting(state.losing(seat), state.mood[seat])
        case "hospital", _:
            return msg("Keep the mask and go to hospital")
        case "mask", _:
            return msg("Use a mask and stay here")
        case "pool", _:
            return msg("Offer to combine amulets")
        case "join", _:
            return msg("Add your amulet")
    return msg("Keep your amulet")


def _walking(state: Position, die: int) -> str:
    square = state.reach(die)
    place = state.game.board[square].name
    if square < die and not state.threat:
        return msg("Move {die} and end the game", die=die)
    if 0 < square < die:
        return msg("Move {die}, past GO to {place}", die=die, place=place)
    if state.game.board[square].kind == "go_to_hospital":
        return msg("Move {die}: you go to hospital", die=die)
    if state.game.board[square].kind == "hospital":
        return msg("Move {die} to {place}, just visiting", die=die, place=place)
    return msg("Move {die} to {place}", die=die, place=place)


def _taking_the_mood(state: Position, seat: int) -> str:
    change, mood = state.card_mood(), state.mood[seat]
    if change > 0:
        room = min(change, state.game.max_mood - mood)
        return msg("Gain {n} mood", n=room) if room else msg("Stay at maximum mood")
    return msg("Lose {n} mood", n=-change)


def _deflecting(left: int, name: str) -> str:
    if left:
        return msg("Pass 1 to {name} and lose {n}", name=name, n=left)
    return msg("Pass the loss to {name}", name=name)


def _accepting(losing: int, mood: int) -> str:
    if losing > 1 and mood > 0:
        return msg("Lose 1 of the {n}, then choose again", n=losing)
    return msg("Keep the amulet and lose 1")


def tell(state: Position, event: Event, voice: Voice) -> str:
    match event:
        case e.Moved(seat, die, path):
            place = state.game.board[path[-1]].name
            return voice.of(
                seat,
                "You roll {die} and land on {place}.",
                "{name} rolls {die} and lands on {place}.",
                die=die,
                place=place,
            )
        case e.Rolled(seat, (low, high)) if low == high:
            return voice.of(seat, "You roll a double {die}.", "{name} rolls a double {die}.", die=low)
        case e.Rolled(seat, (low, high)):
            return voice.of(
                seat, "You roll {low} and {high}.", "{name} rolls {low} and {high}.", low=low, high=high
            )
        case e.Walked(seat, die, path):
            place = state.game.board[path[-1]].name
            return voice.of(
                seat, "You move {die} to {place}.", "{name} moves {die} to {place}.", die=die, place=place
            )
        case e.Chose(seat, "mood"):
            return voice.of(seat, "You choose to change your mood.", "{name} chooses to change their mood.")
        case e.Chose(seat):
            return voice.of(
                seat, "You choose to change the threat level.", "{name} chooses to change the threat level."
            )
        case e.TieBroken(seats):
            return msg(
                "{players} are tied, so whoever is furthest along the board from GO wins.",
                players=voice.all(seats),
            )
        case e.MoodChanged():
            return _mood(event, voice)
        case e.CardDrawn(seat, drawn):
            card = state.game.scenarios[drawn]
            draws = voice.of(seat, "You draw “{title}”.", "{name} draws “{title}”.", title=card.title)
            return sentences(draws, card.text, effect(card))
        case e.ThreatChanged(threat=0):
            return msg("The threat level falls to 0. The next player to reach GO lifts the lockdown.")
        case e.ThreatChanged(_, change, threat) if change > 0:
            return msg("The threat level rises to {threat}.", threat=threat)
        case e.ThreatChanged(threat=threat):
            return msg("The threat level falls to {threat}.", threat=threat)
        case e.ShrineVisited(seat, die, outcome):
            gifts = {
                "amulet": msg("an amulet!"),
                "has_one": msg("nobody can hold a second amulet."),
                "nothing": msg("no amulet."),
            }
            return voice.of(
                seat,
                "You roll {die} at the Shrine: {gift}",
                "{name} rolls {die} at the Shrine: {gift}",
                die=die,
                gift=gifts[outcome],
            )
        case e.FortuneHeard(seat, die, points):
            luck = msg("good fortune") if points > 0 else msg("bad fortune")
            return voice.of(
                seat,
                "You roll {die} at the Fortune Teller: {luck}.",
                "{name} rolls {die} at the Fortune Teller: {luck}.",
                die=die,
                luck=luck,
            )
        case e.Shared(seat, point, given):
            shares = listing(
                msg("{points:+} for {whom}", points=point * count, whom=voice.whom(each))
                for each, count in Counter(given).items()
            )
            return voice.of(
                seat,
                "You give out the points: {shares}.",
                "{name} gives out the points: {shares}.",
                shares=shares,
            )
        case e.Named(seat, other):
            return voice.of(seat, "You choose {whom}.", "{name} chooses {whom}.", whom=voice.whom(other))
        case e.IllnessRolled(seat, die, ill):
            verdict = msg("a fever") if ill else msg("a false alarm")
            return voice.of(
                seat, "You roll {die}: {outcome}.", "{name} rolls {die}: {outcome}.", die=die, outcome=verdict
            )
        case e.Admitted(seat):
            return voice.of(seat, "You go to hospital.", "{name} goes to hospital.")
        case e.MaskWorn(seat):
            return voice.of(
                seat,
                "You use a mask and stay out of hospital.",
                "{name} uses a mask and stays out of hospital.",
            )
        case e.Recovered(seat):
            return voice.of(seat, "You leave hospital.", "{name} leaves hospital.")
        case e.Waited(seat, die, 0):
            return voice.of(
                seat,
                "You roll {die} and are discharged: now you are just visiting.",
                "{name} rolls {die} and is discharged: now just visiting.",
                die=die,
            )
        case e.Waited(seat, die):
            return voice.of(
                seat,
                "You roll {die} and stay in hospital.",
                "{name} rolls {die} and stays in hospital.",
                die=die,
            )
        case e.Met(seats):
            return msg("{players} meet on the same square.", players=voice.all(seats))
        case e.Contest(_, seats, dice):
            rolls = (
                msg("{whom} rolled {die}", whom=voice.whom(each), die=die)
                for each, die in zip(seats, dice, strict=True)
            )
            return msg("The lowest roll goes to hospital: {rolls}.", rolls=commas(rolls))
        case e.Deflected(seat, other):
            return voice.of(
                seat,
                "You use an amulet to pass the loss to {whom}.",
                "{name} uses an amulet to pass the loss to {whom}.",
                whom=voice.whom(other),
            )
        case e.PoolProposed(seat):
            return voice.of(seat, "You offer to combine amulets.", "{name} offers to combine amulets.")
        case e.Joined(seat):
            return voice.of(seat, "You add your amulet.", "{name} adds their amulet.")
        case e.Declined(seat):
            return voice.of(seat, "You keep your amulet.", "{name} keeps their amulet.")
        case e.Pooled(seats, True):
            return msg("{players} combine their amulets.", players=voice.all(seats))
        case e.Pooled():
            return msg("Nobody else adds an amulet, so none is used.")
        case e.Died(seat):
            return voice.of(seat, "You drop out of the game.", "{name} drops out of the game.")
        case e.TookBack(seat):
            return voice.of(seat, "You undo your move.", "{name} undoes their move.")
    assert isinstance(event, e.Ended)
    return sentences(ENDINGS[event.ending], _winners(event, voice))


def _mood(event: e.MoodChanged, voice: Voice) -> str:
    seat, n = event.seat, abs(event.change)
    if not n:
        return voice.of(
            seat, "Your mood is already at the maximum.", "{name}'s mood is already at the maximum."
        )
    match event.cause:
        case "go":
            mood = msg("{n} mood at GO", n=n)
        case "grief":
            mood = msg("{n} mood because a player dropped out", n=n)
        case "hospital":
            mood = msg("{n} mood in hospital", n=n)
        case "meeting":
            mood = msg("{n} mood from the meeting", n=n)
        case _:
            mood = msg("{n} mood", n=n)
    if event.change > 0:
        return voice.of(
            seat,
            "You gain {mood}, and now have {now}.",
            "{name} gains {mood}, and now has {now}.",
            mood=mood,
            now=event.mood,
        )
    return voice.of(
        seat,
        "You lose {mood}, and now have {now}.",
        "{name} loses {mood}, and now has {now}.",
        mood=mood,
        now=event.mood,
    )


def _winners(event: e.Ended, voice: Voice) -> str:
    match event.winners:
        case ():
            return msg("Nobody wins.")
        case (seat,):
            return voice.of(
                seat, "You win with a mood of {mood}.", "{name} wins with a mood of {mood}.", mood=event.mood
            )
    return msg("{players} win with a mood of {mood}.", players=voice.all(event.winners), mood=event.mood)
