"""The totals that a player has to beat, from what everyone can see."""

from typing import TypedDict

from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.state import Position
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.journey import projection
from tabi.games.japan.trip.scoring import Stop, Traveller
from tabi.games.japan.trip.view import Scorepad, describe_scorepad
from tabi.games.japan.week import face_up, stops_of


class Standings(TypedDict):
    others: list[int]
    """Each seat's total as the round began, and in a solo game the travel agent's current total last."""
    scorepads: list[Scorepad]
    """The rows of those totals."""


def standings(state: Position) -> Standings:
    game = state.game
    trips: list[Traveller] = [
        projection(stops_of(game.cards, player.week), player.tokens, game.revision)
        for player in state.opening.players
    ]
    pads = [describe_scorepad(trip) for trip in trips + ([_agent_trip(state)] if game.solo else [])]
    return {"others": [pad["total"] for pad in pads], "scorepads": pads}


def _agent_trip(state: Position, *more: int) -> AgentTrip:
    """If it were given these cards too. Only a day's third card is a highlight, and ties go against it."""
    game, stops = state.game, []
    for at, number in enumerate([*face_up(state.agent_week), *more]):
        (day, place), card = divmod(at, CARDS_A_DAY), game.cards[number]
        stops.append(Stop(day, card, card.city, False, place == CARDS_A_DAY - 1))
    return AgentTrip.at_its_worst(tuple(stops), game.options["difficulty"], game.revision, state.agent_picks)


def agent_total(state: Position, *more: int) -> int:
    return _agent_trip(state, *more).scorepad().total


def gives(state: Position) -> dict[str, int]:
    """What the agent's total would gain from each card in hand, if that were the next card it got."""
    now = agent_total(state)
    return {state.game.ids[card]: agent_total(state, card) - now for card in state.players[0].hand}


def gives_both(state: Position) -> dict[str, int]:
    """When two cards are left to give, what the agent would gain from both, by which one goes first."""
    player, now = state.players[0], agent_total(state)
    if player.step != "pass" or len(player.hand) != 2:
        return {}
    orders = player.hand, player.hand[::-1]
    return {state.game.ids[order[0]]: agent_total(state, *order) - now for order in orders}
