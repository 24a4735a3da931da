"""What the lab measures in Japan."""

from collections import Counter

from tabi.engine import Alarm, Cards, Check, Gauge, Measure, Move, Note, State, Study
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.components import Components
from tabi.games.japan.figures import CITIES, EITHER
from tabi.games.japan.names import CITY_NAMES
from tabi.games.japan.shifting import shift
from tabi.games.japan.state import Position
from tabi.games.japan.trip.events import HighlightReached
from tabi.games.japan.trip.journey import Journey, projection
from tabi.games.japan.week import stops_of
from tabi.words import msg


def card_names(game: Components) -> list[str]:
    names = Counter(card.name for card in game.cards)
    return [card.name + f" ({card.id})" * (names[card.name] > 1) for card in game.cards]


def _played(value: str, usual: str) -> str:
    return msg(
        "Bots play it {value} of the times that they hold it. For a typical card, it is {usual}.",
        value=value,
        usual=usual,
    )


def _worth(value: str, usual: str) -> str:
    return msg(
        "It is worth {value} points in a finished trip. A typical card is worth {usual}.",
        value=value,
        usual=usual,
    )


def _uneven_cities(city: str, value: str, usual: str) -> str:
    name = CITY_NAMES[CITIES.index(city.lower())]
    return msg(
        "Trips spent mostly in {city} score {value} points, and the average is {usual}.",
        city=name,
        value=value,
        usual=usual,
    )


class JapanStudy(Study):
    measures = (
        Measure(
            "pick",
            "Pick rate",
            "How often a player played the card in a round in which they held it.",
            share=True,
            high=Alarm(
                0.9,
                "{subject} is almost always played: players choose it {value} of the times that they "
                "hold it.",
            ),
            low=Alarm(
                0.05,
                "{subject} is almost never played: players choose it {value} of the times that they hold it.",
            ),
        ),
        Measure(
            "worth",
            "Worth of a card",
            "The points that a finished itinerary would lose without this card. Walks are left face "
            "down, and no Wild tokens are used.",
            high=Alarm(
                7,
                "{subject} is overpowered: it is worth {value} points, and the average card is worth "
                "{usual}.",
                True,
            ),
        ),
        Measure(
            "met",
            "Highlights met",
            "How often the card's requirement was met when it was the Highlight of the Day.",
            share=True,
            low=Alarm(
                0.25,
                "The highlight of {subject} is rarely met: it scores {value} of the times that the "
                "card ends a day.",
            ),
        ),
        Measure("source", "Where points come from", "The mean points that a player gets from each source."),
        Measure(
            "city",
            "Score by city",
            "The mean score of trips spent mostly in each city.",
            high=Alarm(
                2,
                "Trips spent mostly in {subject} score more: {value} points, and the average is {usual}.",
                True,
            ),
        ),
    )
    cards = Cards(
        "deck",
        card_names,
        (
            Gauge("pick", 0.45, low=0.1, high=0.88, says=_played),
            Gauge("worth", 1, high=9, relative=True, says=_worth),
        ),
        shift,
        checks=(Check("city", 6, _uneven_cities),),
    )

    @staticmethod
    def stage(state: Position) -> int:
        return state.round

    @staticmethod
    def standing(state: Position) -> list[int]:
        game = state.game
        return [
            projection(stops_of(game.cards, player.week), player.tokens, game.revision).scorepad().total
            for player in state.players
        ]

    def __init__(self, state: State, note: Note) -> None:
        assert isinstance(state, Position)
        self.state, self.note = state, note
        self.held: dict[tuple[int, int, int], bool] = {}
        self.names = dict(zip(state.game.ids, card_names(state.game), strict=True))

    def before(self, seat: int, move: Move) -> None:
        state = self.state
        if move.kind in ("place", "walk"):
            for card in state.players[seat].hand:
                self.held.setdefault((state.round_of(seat), seat, card), False)
            self.held[state.round_of(seat), seat, move.args[0]] = move.kind == "place"

    def finish(self) -> None:
        for (_, _, card), played in self.held.items():
            self.note("pick", self.names[self.state.game.ids[card]], played)
        for journey in self.state.journeys:
            self._sources(journey.retold())
            self._worths(journey)

    def _sources(self, trip: Journey) -> None:
        pad, highlights = trip.scorepad(), 0
        for event in trip.events or ():
            if isinstance(event, HighlightReached):
                highlights += event.points
                if event.face is not FACE_DOWN:
                    self.note("met", self.names[event.face.id], event.met)
        sources = {"cards": sum(pad.days) - highlights, "highlights": highlights, **pad._asdict()}
        for source in ("cards", "highlights", *pad._fields[1:]):
            self.note("source", source.title(), sources[source])
        for city in range(EITHER):
            if 2 * trip.cities.count(city) > len(trip.cities):
                self.note("city", CITIES[city].title(), pad.total)

    def _worths(self, trip: Journey) -> None:
        stops, whole = trip.stops, projection(trip.stops, trip.tokens, trip.revision).scorepad().total
        for at, stop in enumerate(stops):
            if not stop.walk:
                rest = [*stops[:at], *stops[at + 1 :]]
                if stop.last and at and stops[at - 1].day == stop.day:
                    rest[at - 1] = rest[at - 1]._replace(last=True)
                self.note(
                    "worth",
                    self.names[stop.card.id],
                    whole - projection(tuple(rest), trip.tokens, trip.revision).scorepad().total,
                )
