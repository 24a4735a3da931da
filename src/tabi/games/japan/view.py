"""What a seat may know: its own side as it is, and the others' as they stood when the round began.

docs/japan.md describes the fields. The page's `types.d.ts` is made from the types here, imported ones too.
"""

from typing import NotRequired, TypedDict

from tabi.games.japan import figures as f
from tabi.games.japan import tracks, words
from tabi.games.japan.card_view import Card, describe_card
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.components import Components
from tabi.games.japan.figures import BACKS, CITIES, CONDITIONS, ROUNDS, Phase, Question, Step
from tabi.games.japan.names import DAY_NAMES, DIFFICULTY_NAMES, SCOREPAD_ROWS, SHORT_DAY_NAMES
from tabi.games.japan.preview import Best, Preview
from tabi.games.japan.puzzles.tools import ScoredTry, ShownPuzzle
from tabi.games.japan.scorer.tools import ScoredFile, ScoredWeek
from tabi.games.japan.scorer.trip_file import MAX_TOKENS
from tabi.games.japan.state import Position
from tabi.games.japan.trip.scoring import Traveller
from tabi.games.japan.trip.view import (
    Closing,
    Tokens,
    Tracks,
    Trip,
    describe_closing,
    describe_tokens,
    describe_tracks,
    describe_trip,
)
from tabi.games.japan.week import Cards, Week, face_up

__all__ = [
    "Best",
    "Catalog",
    "Preview",
    "ScoredFile",
    "ScoredTry",
    "ScoredWeek",
    "ShownPuzzle",
    "View",
    "catalog",
    "figures",
    "view",
]


class Round(TypedDict):
    fresh: int
    play: int


class Day(TypedDict):
    code: str
    name: str
    short: str


class Figures(TypedDict):
    """All of the catalog that is the same for every deck."""

    rounds: list[Round]
    rounds_passing_left: int
    counted: list[str]
    experience: list[list[int]]
    happiness: list[int]
    stress: list[int]
    mood_reach: int
    days: list[Day]
    cards_a_day: int
    backs: list[str]
    experiences: list[str]
    icons: list[str]
    experience_points: list[int]
    train_points: dict[str, int]
    best_bonus_matches: int
    bonus_research: int
    research_cards: int
    research_points: int
    walk: Card
    agent_places: list[str]
    scorepad_rows: list[str]
    most_players: int
    most_tokens: int
    fewest_cards: int
    """Of a deck, for one or two players."""
    difficulties: dict[str, str]


class Catalog(Figures):
    cards: dict[str, Card]
    order: list[str]
    """The ids as the deck file has them. A browser sorts keys that are numbers."""


class Walk(TypedDict):
    walk: str


class Seat(TypedDict):
    week: list[list[str | Walk]]
    tokens: Tokens
    hand: list[int]
    stack: list[int]
    done: bool


class Agent(TypedDict):
    week: list[list[str | Walk]]
    difficulty: str
    tracks: NotRequired[Tracks]


class TripSoFar(Trip):
    asking: int
    luxury_trains: int
    starting_train: bool
    wilds: int


class FinishedTrip(Trip):
    closing: list[Closing]
    won: bool


class You(TypedDict):
    step: Step | Question
    hand: list[str]
    to_play: int
    to_discard: int
    walk: str | None
    bonus_day: int | None
    passing_to: int | None
    passed: list[str]
    made: list[str]
    matches: dict[str, list[int]]
    trip: TripSoFar | None


class OwnView(TypedDict):
    seat: int | None
    round: int
    discards: list[str]
    seats: list[Seat]
    you: You | None


class CommonView(TypedDict):
    phase: Phase
    conditions: list[str]
    decks: list[int]
    stock: list[int]
    agent: Agent | None
    trips: list[FinishedTrip] | None


class View(OwnView, CommonView):
    pass


def figures() -> Figures:
    days = range(len(f.DAYS))
    return {
        "rounds": [{"fresh": round.fresh, "play": round.play} for round in ROUNDS],
        "rounds_passing_left": f.ROUNDS_PASSING_LEFT,
        "counted": list(f.COUNTED),
        "experience": [list(step) for step in f.EXPERIENCE_STEPS.items()],
        "happiness": list(f.HAPPINESS_POINTS),
        "stress": list(f.STRESS_POINTS),
        "mood_reach": f.MOOD_REACH,
        "days": [{"code": f.DAYS[at], "name": DAY_NAMES[at], "short": SHORT_DAY_NAMES[at]} for at in days],
        "cards_a_day": f.CARDS_A_DAY,
        "backs": [CITIES[back] for back in BACKS],
        "experiences": list(f.EXPERIENCES),
        "icons": list(f.ICONS),
        "experience_points": list(tracks.EXPERIENCE_POINTS),
        "train_points": dict(zip(f.TRAINS, f.TRAIN_POINTS, strict=True)),
        "best_bonus_matches": f.BEST_BONUS_MATCHES,
        "bonus_research": f.BONUS_RESEARCH,
        "research_cards": f.RESEARCH_CARDS,
        "research_points": f.RESEARCH_POINTS,
        "walk": describe_card(FACE_DOWN),
        "agent_places": [words.agent_place(day, place) for day in days for place in range(f.CARDS_A_DAY)],
        "scorepad_rows": list(SCOREPAD_ROWS),
        "most_players": f.MOST_PLAYERS,
        "most_tokens": MAX_TOKENS,
        "fewest_cards": 2 * f.CARDS_A_PLAYER,
        "difficulties": dict(DIFFICULTY_NAMES),
    }


def catalog(game: Components) -> Catalog:
    return {
        "order": list(game.ids),
        "cards": {card.id: describe_card(card) for card in (*game.cards, FACE_DOWN)},
        **figures(),
    }


def view(state: Position, seat: int | None) -> View:
    return {**own_view(state, seat), **common_view(state)}


def common_view(state: Position) -> CommonView:
    return {
        "phase": state.phase,
        "conditions": [CONDITIONS[condition] for condition in state.conditions],
        "decks": list(state.opening.decks),
        "stock": [state.stock(back) for back in BACKS],
        "agent": _agent(state) if state.game.solo else None,
        "trips": _finished_trips(state) if state.phase == "over" else None,
    }


def own_view(state: Position, seat: int | None) -> OwnView:
    game, discards = state.game, set(state.opening.discards)
    if seat is not None:
        # A discard that has come back to the seat's hand or week is known to have been reshuffled.
        player = state.players[seat]
        discards = discards.union(player.discarded).difference(player.hand, face_up(player.week))
    return {
        "seat": seat,
        "round": state.round_of(seat) + 1,
        "discards": [game.ids[card] for card in sorted(discards)],
        "seats": [_seat(state, other, other == seat) for other in game.seats],
        "you": None if seat is None else _you(state, seat),
    }


def view_key(state: Position, seat: int | None) -> object:
    """While the others move, a seat learns only who is done, and whether the decks have run out."""
    if state.phase == "over" or state.game.solo:
        return None
    own: object = ()
    if seat is not None:
        answers = state.journeys[seat].answers if state.phase == "trip" else None
        own = state.players[seat], state.stacks[seat], state.passed[seat], answers
    return state.phase, state.opening, state.acting, state.stock(0), state.stock(1), own


def _week(state: Position, week: Week) -> list[list[str | Walk]]:
    ids = state.game.ids
    return [
        [ids[e] if isinstance(e, int) else {"walk": CITIES[e.back]} for e in day] if day else []
        for day in week
    ]


def _backs(state: Position, held: Cards) -> list[int]:
    """How many have a Tokyo back, and how many a Kyoto back."""
    counts, backs = [0] * len(BACKS), state.game.backs
    for card in held:
        counts[backs[card]] += 1
    return counts


def _seat(state: Position, seat: int, own: bool) -> Seat:
    source = state if own else state.opening
    player, is_ahead = source.players[seat], own and state.round_of(seat) > state.opening.round
    return {
        "week": _week(state, player.week),
        "tokens": describe_tokens(player.tokens),
        "hand": _backs(state, player.hand),
        "stack": _backs(state, () if is_ahead else source.stacks[seat]),
        "done": state.players[seat].step == "done",
    }


def _agent(state: Position) -> Agent:
    agent: Agent = {"week": _week(state, state.agent_week), "difficulty": state.game.options["difficulty"]}
    if state.players[0].step == "agent":
        trip = state.agent_trip()
        agent["tracks"] = describe_tracks(trip.counts, trip.mood)
    return agent


def _you(state: Position, seat: int) -> You:
    ids, player = state.game.ids, state.players[seat]
    return {
        "step": state.asked(seat),
        "hand": [ids[card] for card in player.hand],
        "to_play": state.to_play(seat),
        "to_discard": player.to_discard,
        "walk": CITIES[player.walk.back] if player.walk else None,
        "bonus_day": player.bonus_day,
        "passing_to": None if state.game.solo else state.neighbour(seat),
        "passed": [ids[card] for card in state.passed[seat]] if ROUNDS[state.round_of(seat)].fresh else [],
        "made": [str(move) for move in player.made],
        "matches": _matches(state, seat),
        "trip": _trip_so_far(state, seat) if state.phase == "trip" else None,
    }


def _matches(state: Position, seat: int) -> dict[str, list[int]]:
    """For each card in hand, and a walk to place, how many of its icons each day favours."""
    player = state.players[seat]
    held = {state.game.ids[card]: state.game.cards[card] for card in player.hand}
    held |= {"walk": FACE_DOWN} if player.walk else {}
    return {name: [card.matches[favoured] for favoured in state.conditions] for name, card in held.items()}


def _trip_so_far(state: Position, seat: int) -> TripSoFar:
    journey = state.journeys[seat]
    return {
        **describe_trip(journey.retold(), story=False),
        "asking": journey.asking,
        "luxury_trains": journey.luxury,
        "starting_train": journey.starter,
        "wilds": journey.wilds,
    }


def _finished_trips(state: Position) -> list[FinishedTrip]:
    trips: list[Traveller] = [journey.retold() for journey in state.journeys]
    trips += [state.agent_trip(tell=True)] if state.game.solo else []
    return [
        {**describe_trip(trip), "closing": describe_closing(trip), "won": at in state.best_trips}
        for at, trip in enumerate(trips)
    ]
