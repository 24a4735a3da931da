"""A trip told as its traveller would tell it, in a sentence or two for each event."""

import re
from collections.abc import Sequence

from tabi.engine.wording import listing
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import CALM, COSTLY, DAYS, THRIFTY, TIRING
from tabi.games.japan.scoring import Event, Traveller
from tabi.games.japan.tracks import MOODS, count
from tabi.games.japan.words import CITY_NAMES, gifts, needs, noun, some

VERBS = re.compile("buy|climb|collect|cycle|draw|eat|go|hunt|picnic|rent|ride|see|stay|take|try|visit|watch")
# By time of day: for a card named after a thing, and for one named after something to do.
THINGS = (
    ("{day} began with {it}.", "First on the list was {it}.", "We were up early for {it}."),
    ("After lunch came {it}.", "The afternoon was for {it}.", "Next came {it}.", "Then there was {it}."),
    ("We ended the day with {it}.", "Last came {it}.", "We had saved {it} for last."),
)
DEEDS = (
    ("We were up early to {it}.", "The first job of {day} was to {it}."),
    ("After lunch we went off to {it}.", "There was just time to {it}."),
    ("To end the day, we went to {it}.", "All that remained was to {it}."),
)
FEELINGS = {
    COSTLY: (
        "The wallet winced.",
        "We chose not to look at the bill.",
        "It was worth it, we told ourselves.",
    ),
    TIRING: ("Our feet had a word with us.", "We needed a sit-down afterwards.", "It took all we had."),
    THRIFTY: ("It cost next to nothing.", "We paid in small change.", "What a bargain."),
    CALM: (
        "For a while nobody spoke.",
        "Our shoulders came down at last.",
        "We could have stayed for hours.",
    ),
}
WANDERS = (
    "We put the map away and wandered through {city}.",
    "We took whichever {city} side street looked nicest.",
    "With nowhere to be, we strolled about {city}.",
)
FINDS = (
    "A walk in {city} led to a surprise: {name}.",
    "We got lost in {city}, and look what turned up: {name}.",
)
RIDES = (
    ("Our rail pass took us to {city}, with a lunch box on each knee.",),
    ("We glided to {city} in the Green Car, feet up.", "A luxury train to {city}, with Fuji at the window."),
    ("We paid full fare to {city}.", "Another ticket, and off to {city}.", "We ran for the train to {city}."),
)
LUCK = (
    "A stroke of luck: one more {it}.",
    "We squeezed in another {it}.",
    "A wrong turn gave us an extra {it}.",
)
HIGHLIGHTS = (
    "With {needs} behind us, it was the highlight of the day.",
    "After {needs}, it was just what we wanted.",
    "We had {needs} to thank for a perfect end to the day.",
)


STRESS = ("", " It all got a bit much.", " Tempers frayed.", " We needed a holiday from this holiday.")
HAPPINESS = ("", " We could not stop smiling.", " We began to wonder about moving here.", " It was bliss.")


def _one_of(options: Sequence[str], turn: int) -> str:
    return options[turn % len(options)]


def _turn(trip: Traveller, event: Event) -> int:
    """Each day starts one wording further along, and each trip elsewhere, so that few are told alike."""
    return sum(divmod(event.at, 3)) + len(trip.stops[-1].card.name)


def _outing(trip: Traveller, event: Event, turn: int) -> str:
    stop, city = trip.stops[event.at], CITY_NAMES[trip.cities[event.at]]
    if not event.detail:
        return _one_of(WANDERS, turn).format(city=city)
    card = stop.card
    first, _, rest = card.name.partition(" ")
    deed = bool(rest and VERBS.fullmatch(first.lower()))
    it = f"{first.lower()} {rest}" if deed or (rest and first in ("A", "An", "The")) else card.name
    time = 0 if event.at == 0 or trip.stops[event.at - 1].last else 1 + stop.last
    forms = FINDS if stop.walk else (DEEDS if deed else THINGS)[time]
    feelings = [_one_of(FEELINGS[icon], turn) for icon in card.icons if icon in FEELINGS]
    return " ".join(
        [_one_of(forms, turn).format(day=DAYS[stop.day], it=it, city=city, name=card.name), *feelings[:1]]
    )


def _highlight(event: Event, face: Card, turn: int) -> str:
    highlight = face.highlight
    if face is FACE_DOWN:
        return "Doing nothing much was the best part of the day."
    if event.detail:
        earned = highlight.requires and highlight.is_met(event.counts)
        forms = HIGHLIGHTS if all(least for _, least in highlight.requires) else HIGHLIGHTS[:1]
        return _one_of(forms, turn).format(needs=needs(highlight)) if earned else "It made the day."
    lacks = []
    for (thing, least), have in zip(highlight.requires, highlight.held(event.counts), strict=True):
        if have < least:
            lacks.append(f"with {least - have} more {noun(thing, least - have)}")
        elif have and not least:
            lacks.append(f"without {some(thing, have)}")
    return f"It might have been the highlight, {listing(lacks)}."


def sentence(trip: Traveller, event: Event, face: Card, mood_before: int) -> str:
    """`face` is the side of the event's card that is showing."""
    turn = _turn(trip, event)
    match event.kind:
        case "train":
            said = _one_of(RIDES[event.detail], turn).format(city=CITY_NAMES[trip.cities[event.at]])
        case "card":
            said = _outing(trip, event, turn)
        case "wild":
            said = _one_of(LUCK, count(event.counts, event.detail)).format(it=noun(event.detail, 1))
        case "gift":
            said = f"It brought {gifts(face.highlight)} as well."
        case _:
            said = _highlight(event, face, turn)
    (_, stress, happiness), (_, stress_before, happiness_before) = MOODS[event.mood], MOODS[mood_before]
    return (
        said
        + STRESS[stress] * (stress > stress_before)
        + HAPPINESS[happiness] * (happiness > happiness_before)
    )
