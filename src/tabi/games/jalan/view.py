"""What one seat may know, built up from nothing. docs/jalan.md describes the fields.

The page's `types.d.ts` is made from the types here.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from tabi.content.local_names import CardName, LocalNames
from tabi.engine import Event
from tabi.games.jalan import destinations, words
from tabi.games.jalan import events as e
from tabi.games.jalan.components import Components
from tabi.games.jalan.figures import (
    ACTION_DECK,
    ACTIONS,
    EVERYONE,
    INTERESTS,
    MOST_PLAYERS,
    NO_VOTE,
    NOBODY,
    TILES,
    Phase,
)
from tabi.games.jalan.state import Position

LOCAL_NAMES = LocalNames("id", Path(__file__).with_name("data") / "local_names.csv")
RECENT_EVENTS = 12


class Interest(TypedDict):
    id: str
    name: str
    copies: int


class Action(TypedDict):
    id: str
    name: str
    text: str
    copies: int


class Destination(CardName):
    name: str
    region: str
    points: list[int]
    text: str
    scene: str
    picture: NotRequired[str]


class Catalog(TypedDict):
    interests: list[Interest]
    actions: list[Action]
    destinations: list[Destination]
    most_players: int


class Player(TypedDict):
    open: int
    secret: int | None
    cards: int
    vote: int | None
    face_down: bool
    points: int
    worth: dict[str, int]


class You(TypedDict):
    hand: list[int]
    face_down: int | None
    drawn: list[int]
    score: int
    worth: dict[str, int]


class OwnView(TypedDict):
    seat: int | None
    players: list[Player]
    discards: list[int]
    action_discards: list[int]
    you: You | None


class CommonView(TypedDict):
    phase: Phase
    acting: list[int]
    round: int
    rounds: int
    leader: int
    options: list[int]
    plan: list[int]
    totals: list[int]
    called: int | None
    shown: list[int]
    chain: list[int]
    aim: int | None
    away: int | None
    loudest: int | None
    deck: int
    action_deck: int
    ranking: NotRequired[list[int]]


class View(OwnView, CommonView):
    pass


def catalog(game: Components) -> Catalog:
    actions = zip(ACTIONS, words.ACTION_NAMES, words.ACTION_TEXTS, strict=True)
    return {
        "interests": [
            {"id": key, "name": name, "copies": TILES.count(at)}
            for at, (key, name) in enumerate(zip(INTERESTS, game.interest_names, strict=True))
        ],
        "actions": [
            {"id": key, "name": name, "text": text, "copies": ACTION_DECK.count(card)}
            for card, (key, name, text) in enumerate(actions)
        ],
        "most_players": MOST_PLAYERS,
        "destinations": [_destination(place) for place in game.destinations],
    }


def _destination(place: destinations.Destination) -> Destination:
    shown: Destination = {
        "name": place.name,
        "subject": str(place.name),
        "local": LOCAL_NAMES.of(place.name),
        "region": place.region,
        "points": list(place.points),
        "text": place.text,
        "scene": place.scene,
    }
    if place.picture:
        shown["picture"] = place.picture
    return shown


def view(state: Position, seat: int | None) -> View:
    return {**own_view(state, seat), **common_view(state)}


def common_view(state: Position) -> CommonView:
    shown: CommonView = {
        "phase": state.phase,
        "acting": list(state.acting),
        "round": state.round,
        "rounds": state.game.rounds,
        "leader": state.leader,
        "options": list(state.options),
        "plan": list(state.plan),
        "totals": list(state.totals),
        "called": state.called or None,
        "shown": list(state.shown),
        "chain": list(state.chain),
        "aim": state.aim,
        "away": None if state.away == NOBODY else state.away,
        "loudest": None if state.loudest == NOBODY else state.loudest,
        "deck": len(state.deck),
        "action_deck": len(state.action_deck),
    }
    if state.result is not None:
        shown["ranking"] = state.result.order
    return shown


def own_view(state: Position, seat: int | None) -> OwnView:
    seen = seat, EVERYONE
    return {
        "seat": seat,
        "players": [_player(state, each, seat) for each in state.game.seats],
        "discards": [card for card, by in state.discards if by in seen],
        "action_discards": [card for card, by in state.action_discards if by in seen],
        "you": None if seat is None else _you(state, seat),
    }


def _player(state: Position, seat: int, reader: int | None) -> Player:
    known = state.result is not None or reader in state.seen_by[seat]
    tiles = (state.open_tiles[seat], state.secret_tiles[seat]) if known else (state.open_tiles[seat],)
    places = {str(place): state.game.destinations[place].points for place in _on_offer(state, reader)}
    return {
        "open": state.open_tiles[seat],
        "secret": state.secret_tiles[seat] if known else None,
        "cards": len(state.hands[seat]),
        "vote": None if state.votes[seat] == NO_VOTE else state.votes[seat],
        "face_down": state.phase != "discussion" and bool(state.face_down[seat]),
        "points": sum(state.totals[tile] for tile in tiles),
        "worth": {place: sum(points[tile] for tile in tiles) for place, points in places.items()},
    }


def _on_offer(state: Position, reader: int | None) -> Sequence[int]:
    """The destinations that the reader can see, and that may yet join the plan."""
    if state.phase in ("research", "hype"):
        return state.drawn if reader in state.acting else ()
    return state.options


def _you(state: Position, seat: int) -> You:
    hand = list(state.hands[seat])
    if state.phase == "discussion" and state.face_down[seat]:
        hand.remove(state.face_down[seat])
    drawn = state.drawn if seat in state.acting else ()
    return {
        "hand": hand,
        "face_down": state.face_down[seat] or None,
        "drawn": list(drawn),
        "score": state.satisfaction(seat),
        "worth": {str(place): state.worth_to(seat, place) for place in _on_offer(state, seat)},
    }


def count_recent(state: Position, events: Sequence[Event]) -> int:
    """The last few, and more if it takes more to tell all of the latest calling of the numbers."""
    for back, event in enumerate(reversed(events), 1):
        if type(event) is e.Placed:
            return max(RECENT_EVENTS, back)
    return max(RECENT_EVENTS, len(events))
