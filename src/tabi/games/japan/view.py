"""What a seat may know: its own table as it is, and the others' as they stood when the round began."""

from tabi.engine import Json
from tabi.games.japan.account import describe_trip, tracks
from tabi.games.japan.board import AGENT, DISCARD, DONE, PLACE_WALK, TRIP, Cards
from tabi.games.japan.figures import CITIES, CONDITIONS, RESEARCH_CARDS, ROUNDS
from tabi.games.japan.moves import BACKS
from tabi.games.japan.rules import Rules
from tabi.games.japan.week import Week


def _week(state: Rules, week: Week) -> list[list[str | Json]]:
    ids, cards = state.game.ids, state.game.cards
    return [[ids[e] if e >= 0 else {"walk": CITIES[cards[~e].back]} for e in day] for day in week]


def _backs(state: Rules, held: Cards) -> list[int]:
    """How many have a Tokyo back, and how many a Kyoto back."""
    cards = state.game.cards
    kyoto = sum([cards[card].back for card in held if card >= 0])
    return [len(held) - kyoto - (bool(held) and held[0] < 0), kyoto]


def _seat(state: Rules, seat: int, own: bool) -> Json:
    source = state if own else state.opening
    return {
        "week": _week(state, source.weeks[seat]),
        "tokens": source.tokens[seat]._asdict(),
        "hand": _backs(state, source.hands[seat]),
        "stack": _backs(state, source.stacks[seat]),
        "done": state.steps[seat] == DONE,
    }


def _you(state: Rules, seat: int) -> Json:
    ids, step, hand = state.game.ids, state.steps[seat], state.hands[seat]
    to_discard = 0
    if step == DISCARD:
        to_discard = RESEARCH_CARDS - [move.kind for move in reversed(state.made[seat])].index("research")
    cards = [ids[card] for card in hand if card >= 0]
    you = {
        "step": step,
        "hand": cards,
        "to_play": max(0, len(cards) - to_discard - ROUNDS[state.round].play),
        "to_discard": to_discard,
        "walk": CITIES[state.game.cards[~hand[0]].back] if step == PLACE_WALK else None,
        "bonus_day": state.bonus_day(seat),
        "passing_to": state.neighbour(seat) if state.game.players > 1 else None,
        "passed": [ids[card] for card in state.gave[seat]] if ROUNDS[state.round].fresh else [],
        "made": [str(move) for move in state.made[seat]],
        "trip": None,
    }
    if state.journeys and state.result is None:
        journey = state.journeys[seat]
        you["step"] = journey.question if step == TRIP else step
        you["trip"] = describe_trip(journey.retold(), story=False) | {
            "asking": journey.asking,
            "luxury_trains": journey.luxury,
            "starting_train": journey.starter,
            "wilds": journey.wilds,
        }
    return you


def _agent(state: Rules) -> Json:
    agent: Json = {"week": _week(state, state.agent_week), "difficulty": state.game.options["difficulty"]}
    if state.steps[0] == AGENT:
        trip = state.agent_trip()
        agent["tracks"] = tracks(trip.counts, trip.mood)
    return agent


def view(state: Rules, seat: int | None) -> Json:
    game, solo = state.game, state.game.players == 1
    game.check_seat(seat)
    seat = None if seat is None else int(seat)
    discards = set(state.opening.discards)
    if seat is not None:
        # A discard that has come back to the seat's hand or week is known to have been reshuffled.
        mine = {*state.hands[seat], *(entry for day in state.weeks[seat] for entry in day)}
        discards = discards.union(state.dropped(seat)) - mine
    trips = None
    if state.result:
        trips = [describe_trip(journey.retold()) for journey in state.journeys]
        trips += [describe_trip(state.agent_trip(tell=True))] if solo else []
        winners = state.winning_trips()
        trips = [trip | {"won": at in winners} for at, trip in enumerate(trips)]
    return {
        "seat": seat,
        "phase": "over" if state.result else "trip" if state.journeys else "planning",
        "round": state.round + 1,
        "conditions": [CONDITIONS[condition] for condition in state.conditions],
        "decks": list(state.opening.decks),
        "stock": [state.stock(back) for back in BACKS],
        "discards": [game.ids[card] for card in sorted(discards)],
        "seats": [_seat(state, other, other == seat) for other in game.seats],
        "agent": _agent(state) if solo else None,
        "you": None if seat is None else _you(state, seat),
        "trips": trips,
    }
