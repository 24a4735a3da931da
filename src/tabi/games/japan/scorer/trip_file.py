"""The trip file: a finished week, written down for the scorer."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabi.content import ContentError, Fault, Row, fold, whole_number
from tabi.content.sheet import key, make_row
from tabi.errors import TabiError, quote, suggest, unknown
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.deck import RENAMED, as_rows, id_key, read_card
from tabi.games.japan.figures import CARDS_A_DAY, CITIES, DAYS, DIFFICULTIES, EITHER
from tabi.games.japan.names import CITY_NAMES, DAY_NAMES
from tabi.games.japan.trip.journey import Tokens
from tabi.games.japan.trip.scoring import Stop
from tabi.words import commas, msg, msg_as, sentences

MAX_TOKENS = 99
UNNAMED = msg("A card")
NO_FILE = msg_as("in place of a file's name", "trip")
TRIP_KEYS = ("days", *Tokens._fields, "name", "agent", "format")
SPELLED_OUT = ("points", "icons", "requires", "reward")
CARD_KEYS = ("card", "walk", "face", "city", "name", "id", "deck", "text", "scene", *SPELLED_OUT)


@dataclass
class Trip:
    stops: tuple[Stop, ...] = ()
    tokens: Tokens = field(default_factory=Tokens)
    faces: dict[int, tuple[bool, ...]] = field(default_factory=dict)
    """For each walk's stop, the faces that the file leaves open to it."""
    name: str | None = None
    agent: str | None = None
    """The level of the solo game's travel agent, if the week is the agent's."""


def read_trip(data: object, deck: Sequence[Card], file: str = NO_FILE) -> Trip:
    """Raises `ContentError` with every fault, each by its day and card."""
    reader = _Reader(deck)
    trip = reader.trip(data)
    if reader.faults:
        raise ContentError(file, reader.faults)
    return trip


def _choice(value: object, what: str, words: Sequence[str]) -> int:
    if (word := fold(str(value))) not in words:
        raise TabiError(unknown(value, what, words))
    return words.index(word)


def _fields(data: dict[str, object], known: Sequence[str]) -> dict[str, object]:
    """The keys in any letter case, without the blank ones. A misspelt key would change the score unseen."""
    fields = {key(name): value for name, value in data.items()}
    if len(fields) < len(data):
        raise TabiError(msg("The same key is given twice."))
    if strays := [unknown(name, msg("a known key"), known) for name in fields if name not in known]:
        raise TabiError(sentences(*strays[:5]))
    if "points" in fields and fields["points"] in (None, ""):
        raise TabiError(msg("This card's 'points' are blank."))
    return {name: value for name, value in fields.items() if value is not None and str(value).strip()}


class _Reader:
    def __init__(self, deck: Sequence[Card]) -> None:
        self.deck = deck
        self.faults: list[Fault] = []

    def trip(self, data: object) -> Trip:
        trip = Trip()
        try:
            if not isinstance(data, dict):
                raise TabiError(
                    msg("A trip file looks like {example}.", example='{"days": [["Ueno Park"], ...]}')
                )
            fields = _fields(data, TRIP_KEYS)
            if str(fields.get("format", 1)) != "1":
                raise TabiError(
                    msg(
                        "Tabi cannot read trip files of format {format}. Try a newer version.",
                        format=quote(fields["format"]),
                    )
                )
            name = next((value for each, value in data.items() if key(each) == "name"), None)
            trip.name = name if isinstance(name, str) else None
            trip.tokens = Tokens(*(self._count(kind, fields.get(kind, 0)) for kind in Tokens._fields))
            if "agent" in fields:
                trip.agent = DIFFICULTIES[_choice(fields["agent"], msg("a level of the agent"), DIFFICULTIES)]
            days = fields.get("days")
            if not isinstance(days, list):
                raise TabiError(
                    msg("The file needs 'days': a list of days from Monday, each a list of cards.")
                )
            if any(days[len(DAYS) :]):
                raise TabiError(
                    msg("A trip runs from Monday to Saturday, but this one has {n} days.", n=len(days))
                )
            for day, entries in enumerate(days[: len(DAYS)]):
                self._day(trip, day, [] if entries is None else entries)
        except TabiError as error:
            self.faults.append(Fault(error.message))
        return trip

    def _count(self, name: str, value: object) -> int:
        try:
            return whole_number(value, 0, MAX_TOKENS)
        except TabiError as error:
            self.faults.append(Fault(error.message, column=name))
            return 0

    def _day(self, trip: Trip, day: int, entries: object) -> None:
        too_many = Fault(
            msg("A day holds three cards, or four if one is an Extra Walk."), column=DAY_NAMES[day]
        )
        if not isinstance(entries, list):
            self.faults.append(
                Fault(msg("A day is a list of cards, from top to bottom."), column=DAY_NAMES[day])
            )
            return
        cards = [(n, entry) for n, entry in enumerate(entries, 1) if entry is not None and str(entry).strip()]
        if len(cards) > CARDS_A_DAY + 1:
            self.faults.append(too_many)
            return
        first = len(trip.stops)
        for number, entry in cards:
            try:
                card, city, faces = self._entry(entry)
            except TabiError as error:
                self.faults.append(
                    Fault(error.message, column=msg("{day}, card {n}", day=DAY_NAMES[day], n=number))
                )
                continue
            if faces:
                trip.faces[len(trip.stops)] = faces
            trip.stops += (Stop(day, card, city, bool(faces), number == cards[-1][0]),)
        if sum(not stop.walk for stop in trip.stops[first:]) > CARDS_A_DAY:
            self.faults.append(too_many)

    def _entry(self, entry: object) -> tuple[Card, int, tuple[bool, ...]]:
        fields = _fields(entry, CARD_KEYS) if isinstance(entry, dict) else {"card": entry}
        city = _choice(fields["city"], msg("a city"), CITIES) if "city" in fields else EITHER
        card = self._card(fields)
        if "walk" not in fields:
            if "face" in fields:
                raise TabiError(msg("Only a walk has a 'face'."))
            if card is None:
                raise TabiError(
                    msg("Give a 'card' by name, describe one with 'city' and 'points', or give a 'walk'.")
                )
            if EITHER != city != card.city != EITHER:
                raise TabiError(
                    msg(
                        "{card} is in {city}, and is not yellow.",
                        card=quote(card.name),
                        city=CITY_NAMES[card.city],
                    )
                )
            return card, city if card.city == EITHER else card.city, ()
        back = _choice(fields["walk"], msg("the back of a card"), CITIES[:EITHER])
        faces = (bool(_choice(fields["face"], msg("a face"), ("down", "up"))),) if "face" in fields else None
        if card is None and faces == (True,):
            raise TabiError(msg("A walk that is face up needs its 'card'."))
        return card or FACE_DOWN, back, faces or ((False, True) if card else (False,))

    def _card(self, fields: dict[str, object]) -> Card | None:
        spelled = any(name in fields for name in SPELLED_OUT)
        named = fields.get("card", None if spelled else fields.get("id", fields.get("name")))
        if spelled and named is not None:
            raise TabiError(msg("Either give a 'card' by name or describe one, but not both."))
        if isinstance(named, dict):
            return self._spelled(_fields(named, CARD_KEYS), fields.get("walk"))
        if named is not None:
            return self._named(named)
        return self._spelled(fields, fields.get("walk")) if spelled else None

    def _named(self, name: object) -> Card:
        if not isinstance(name, str | int | float) or isinstance(name, bool):
            raise TabiError(msg("{name} is not a card's name or id.", name=quote(name)))
        as_id, as_name = id_key(str(name)), fold(str(name))
        found = [card for card in self.deck if id_key(card.id) == as_id]
        found = found or [card for card in self.deck if fold(card.name) == as_name]
        found = found or [card for card in self.deck if fold(card.name) == RENAMED.get(as_name)]
        if not found:
            raise TabiError(unknown(name, msg("a card of this deck"), [card.name for card in self.deck]))
        copies = [row | {"id": ""} for row in as_rows(tuple(found))]
        if any(row != copies[0] for row in copies):
            ids = commas(card.id for card in found[:8])
            raise TabiError(
                msg(
                    "{n} cards are called {name}. Use one of their ids: {ids}.",
                    n=len(found),
                    name=quote(name),
                    ids=ids,
                )
            )
        return found[0]

    def _spelled(self, fields: dict[str, object], walk: object) -> Card:
        cells: dict[str, str] = {"name": UNNAMED, "points": "0", "city": "either" if walk else ""}
        for name, value in fields.items():
            cells[name] = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        row = make_row(0, cells)
        card = read_card(row, "", EITHER)
        if row.faults:
            raise TabiError(sentences(*(_about_key(row, fault) for fault in row.faults)))
        if "name" not in fields:
            card.name = UNNAMED  # A row keeps only the English of a message.
        return card


def _about_key(row: Row, fault: Fault) -> str:
    """A fault of a card that is spelled out, which has keys where a deck has cells."""
    said = fault.message
    if fault.column in ("name", "city") and not row[fault.column]:
        said = sentences(msg("This is missing."), suggest("", CITIES) if fault.column == "city" else None)
    return msg("{key}: {fault}", key=fault.column, fault=said)
