"""Cards, moves and the log in plain words."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tabi.engine import Move
from tabi.engine.wording import listing
from tabi.games.japan.cards import Highlight
from tabi.games.japan.figures import CITIES, DAYS, EXPERIENCES, LAST_ROUND, RESEARCH_CARDS, WILD
from tabi.games.japan.phrases import runs
from tabi.games.japan.rules import Rules

NOUNS = (
    *("temple", "food stop", "nature spot", "shopping stop", "unique moment"),
    *("costly treat", "tiring outing", "thrifty find", "calm moment"),
    *("walk", "train", "day all in Tokyo", "day all in Kyoto", "wild"),
)
CITY_NAMES = tuple(city.title() for city in CITIES)
BONUSES = {
    "bonus mood": "a step of good mood",
    "bonus research": "two research tokens",
    "bonus wild": "a wild",
    "bonus train": "a luxury train",
}
TRAIN_LABELS = (
    "Use your starting train (free)",
    "Take a luxury train (+2 points, and calm)",
    "Take a regular train (-2 points)",
)
PLACES = ("first", "second", "third", "fourth")


def noun(thing: int, number: int) -> str:
    word = NOUNS[thing]
    return word if number == 1 else word.replace("day ", "days ") if word.startswith("day ") else f"{word}s"


def some(thing: int, number: int) -> str:
    return f"{number or 'no'} {noun(thing, number)}"


def points(number: int) -> str:
    return f"{number} point{'s' * (abs(number) != 1)}"


def needs(highlight: Highlight) -> str:
    return listing(some(*need) for need in highlight.requires) or "nothing"


def gifts(highlight: Highlight) -> str:
    return listing(some(*run) for run in runs(highlight.grants))


def gives(highlight: Highlight) -> str:
    parts = [points(highlight.points)] * bool(highlight.points)
    for each, things in highlight.per:
        what = listing(NOUNS[thing] for thing in things)
        size = {1: "", 2: "pair of "}.get(len(things), "set of ")
        parts.append(f"{each if parts else points(each)} per {size}{what}")
    return ", plus ".join(parts + [gifts(highlight)] * bool(highlight.grants)) or "nothing"


def progress(highlight: Highlight, counts: int) -> str:
    """Like "2 of 3 temples"."""
    parts = []
    for (thing, least), have in zip(highlight.requires, highlight.held(counts), strict=True):
        if least:
            parts.append(f"{min(have, least)} of {some(thing, least)}")
        else:
            parts.append(f"{some(thing, have)} too many" if have else some(thing, 0))
    return listing(parts) or "nothing needed"


def label(state: Rules, seat: int, move: Move, names: Sequence[str]) -> str:
    kind, args, cards = move.kind, move.args, state.game.cards
    if kind in ("place", "place walk"):
        day, place = args[-2:]
        held = len(state.weeks[seat][day])
        where = "" if not held else ", as its highlight" if place == held else f", {PLACES[place]}"
        return f"Put {cards[args[0]].name if kind == 'place' else 'the walk'} on {DAYS[day]}{where}"
    if kind == "walk":
        return f"Discard {cards[args[0]].name} and go for a walk in {CITY_NAMES[args[1]]}"
    if kind == "discard":
        return f"Discard {cards[args[0]].name}"
    if kind == "give":
        draws = move in state.game.book[args[0]].give_and_draw
        return f"Give {cards[args[0]].name} to the agent" + f" and draw from {CITY_NAMES[args[1]]}" * draws
    if kind == "pass":
        if state.round == LAST_ROUND:
            return "Discard your last card and finish planning"
        passed = listing(cards[card].name for card in state.hands[seat])
        return f"Pass {passed} to {names[state.neighbour(seat)]}"
    if kind in ("city", "face"):
        journey = state.journeys[seat]
        name = journey.stops[journey.asking].card.name
        if kind == "city":
            return f"Do {name} in {CITY_NAMES[args[0]]}"
        return f"Turn the walk face up: {name}" if args[0] else "Leave the walk face down"
    return _cardless_label(kind, args[0] if args else 0)


def _cardless_label(kind: str, arg: int) -> str:
    match kind:
        case "draw":
            return f"Draw from {CITY_NAMES[arg]}"
        case "research":
            return f"Research: draw {arg} from Tokyo and {RESEARCH_CARDS - arg} from Kyoto"
        case "bonus walk":
            return f"Take an extra walk in {CITY_NAMES[arg]}"
        case "train":
            return TRAIN_LABELS[arg]
        case "wild":
            return f"Spend a {NOUNS[WILD]} on {EXPERIENCES[arg]}"
        case "keep":
            return "Keep your wilds"
        case "agent":
            return f"Move the agent's {EXPERIENCES[arg]} token"
    return f"Take {BONUSES[kind]}"


def _deed(state: Rules, move: Move) -> str | None:
    kind, args, cards = move.kind, move.args, state.game.cards
    if kind == "place":
        return f"put {cards[args[0]].name} on {DAYS[args[1]]}"
    if kind == "walk":
        return f"gave up {cards[args[0]].name} for a walk in {CITY_NAMES[args[1]]}"
    if kind == "bonus walk":
        return f"took an extra walk in {CITY_NAMES[args[0]]}"
    if kind == "give":
        return f"gave {cards[args[0]].name} to the agent"
    return f"took {BONUSES[kind]}" if kind in BONUSES else "did some research" if kind == "research" else None


def _newest_first(state: Rules, names: Sequence[str]) -> Iterator[str]:
    if result := state.result:
        everyone = [*names, "The travel agent"]
        winners = [everyone[at] for at in state.winning_trips()]
        if len(names) == 1 < len(winners):
            winners[1] = "the travel agent"
        yield f"{listing(winners)} {'share the win' if len(winners) > 1 else 'had the best trip'}."
        for name, score in reversed(list(zip(everyone, result.scores, strict=False))):
            yield f"{name} came home with {points(score)}."
    if state.journeys:
        yield "The planning is done, and the trip begins."
    for number in range(len(state.history), 0, -1):
        for seat, made in reversed(list(enumerate(state.history[number - 1]))):
            deeds = dict.fromkeys(deed for move in made if (deed := _deed(state, move)))
            yield f"Round {number}: {names[seat]} {listing(deeds)}."


def log(state: Rules, names: Sequence[str], last: int | None) -> list[str]:
    """A round is told once it is over, when all of it is public."""
    return list(islice(_newest_first(state, names), last))[::-1]
