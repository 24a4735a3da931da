"""A trip told as its traveller would tell it, in a sentence or two for each event."""

from collections.abc import Sequence

from tabi.games.japan.card_words import NOUNS, gifts, needs, some
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import CALM, CARDS_A_DAY, COSTLY, LUXURY, STARTING, THRIFTY, TIRING
from tabi.games.japan.names import CITY_NAMES, DAY_NAMES
from tabi.games.japan.tracks import MOODS, Mood, count
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip.our_cards import DEEDS, THINGS
from tabi.games.japan.trip.scoring import Traveller
from tabi.words import listing, msg, plural, sentences

Wordings = Sequence[str]
FEELINGS = {
    COSTLY: (
        msg("The wallet winced."),
        msg("We chose not to look at the bill."),
        msg("It was worth it, we told ourselves."),
    ),
    TIRING: (
        msg("Our feet had a word with us."),
        msg("We needed a sit-down afterwards."),
        msg("It took all we had."),
    ),
    THRIFTY: (msg("It cost next to nothing."), msg("We paid in small change."), msg("What a bargain.")),
    CALM: (
        msg("For a while nobody spoke."),
        msg("Our shoulders came down at last."),
        msg("We could have stayed for hours."),
    ),
}
STRESS = (
    None,
    msg("It all got a bit much."),
    msg("Tempers frayed."),
    msg("We needed a holiday from this holiday."),
)
HAPPINESS = (
    None,
    msg("We could not stop smiling."),
    msg("We began to wonder about moving here."),
    msg("It was bliss."),
)


def sentence(trip: Traveller, event: e.TripEvent, mood_before: Mood) -> str:
    (_, stress, happiness), (_, stress_before, happiness_before) = MOODS[event.mood], MOODS[mood_before]
    return sentences(
        _what_happened(trip, event),
        STRESS[stress] if stress > stress_before else None,
        HAPPINESS[happiness] if happiness > happiness_before else None,
    )


def _what_happened(trip: Traveller, event: e.TripEvent) -> str:
    # Each day starts one wording further along, and each trip elsewhere, so that few are told alike.
    turn = sum(divmod(event.at, CARDS_A_DAY)) + len(trip.stops[-1].card.name)
    match event:
        case e.TrainRidden(train=train):
            return _one_of(_rides(train, CITY_NAMES[trip.cities[event.at]]), turn)
        case e.CardVisited(face=face) if face is FACE_DOWN:
            return _one_of(_wanders(CITY_NAMES[trip.cities[event.at]]), turn)
        case e.CardVisited(face=face):
            feeling = next((_one_of(FEELINGS[icon], turn) for icon in face.icons if icon in FEELINGS), None)
            return sentences(_one_of(_outings(trip, event.at), turn), feeling)
        case e.WildSpent(icon=icon):
            return _one_of(_luck(NOUNS[icon].one), count(event.counts, icon))
        case e.HighlightReached():
            return _one_of(_highlights(event), turn)
        case e.GiftsReceived(face=face):
            return msg("It brought {gifts} as well.", gifts=gifts(face.highlight))
    raise ValueError(event)


def _one_of(wordings: Wordings, turn: int) -> str:
    return wordings[turn % len(wordings)]


def _rides(train: int, city: str) -> Wordings:
    if train == STARTING:
        return (msg("Our rail pass took us to {city}, with a lunch box on each knee.", city=city),)
    if train == LUXURY:
        return (
            msg("We glided to {city} in the Green Car, feet up.", city=city),
            msg("A luxury train to {city}, with Fuji at the window.", city=city),
        )
    return (
        msg("We paid full fare to {city}.", city=city),
        msg("Another ticket, and off to {city}.", city=city),
        msg("We ran for the train to {city}.", city=city),
    )


def _wanders(city: str) -> Wordings:
    return (
        msg("We put the map away and wandered through {city}.", city=city),
        msg("We took whichever {city} side street looked nicest.", city=city),
        msg("With nowhere to be, we strolled about {city}.", city=city),
    )


def _outings(trip: Traveller, at: int) -> Wordings:
    stop, first = trip.stops[at], at == 0 or trip.stops[at - 1].last
    card, city, day = stop.card, CITY_NAMES[trip.cities[at]], DAY_NAMES[stop.day]
    if stop.walk:
        return (
            msg("A walk in {city} led to a surprise: {card}.", city=city, card=card.name),
            msg("We got lost in {city}, and look what turned up: {card}.", city=city, card=card.name),
        )
    if deed := DEEDS.get((card.id, card.name)):
        return _deeds(deed, day, first, stop.last)
    return _things(THINGS.get((card.id, card.name), card.name), day, first, stop.last)


def _deeds(deed: str, day: str, first: bool, last: bool) -> Wordings:
    if first:
        return (
            msg("We were up early to {deed}.", deed=deed),
            msg("The first job of {day} was to {deed}.", day=day, deed=deed),
        )
    if last:
        return (
            msg("To end the day, we went to {deed}.", deed=deed),
            msg("All that remained was to {deed}.", deed=deed),
        )
    return (
        msg("After lunch we went off to {deed}.", deed=deed),
        msg("There was just time to {deed}.", deed=deed),
    )


def _things(thing: str, day: str, first: bool, last: bool) -> Wordings:
    if first:
        return (
            msg("{day} began with {thing}.", day=day, thing=thing),
            msg("First on the list was {thing}.", thing=thing),
            msg("We were up early for {thing}.", thing=thing),
        )
    if last:
        return (
            msg("We ended the day with {thing}.", thing=thing),
            msg("Last came {thing}.", thing=thing),
            msg("We had saved {thing} for last.", thing=thing),
        )
    return (
        msg("After lunch came {thing}.", thing=thing),
        msg("The afternoon was for {thing}.", thing=thing),
        msg("Next came {thing}.", thing=thing),
        msg("Then there was {thing}.", thing=thing),
    )


def _luck(thing: str) -> Wordings:
    return (
        msg("A stroke of luck: one more {thing}.", thing=thing),
        msg("We squeezed in another {thing}.", thing=thing),
        msg("A wrong turn gave us an extra {thing}.", thing=thing),
    )


def _highlights(event: e.HighlightReached) -> Wordings:
    highlight = event.face.highlight
    if event.face is FACE_DOWN:
        return (msg("Doing nothing much was the best part of the day."),)
    if not event.met:
        return (msg("It might have been the highlight, {if_only}.", if_only=listing(_lacks(event))),)
    if not (highlight.requires and highlight.is_met(event.counts)):
        return (msg("It made the day."),)
    had = needs(highlight)
    wordings = (
        msg("With {needs} behind us, it was the highlight of the day.", needs=had),
        msg("After {needs}, it was just what we wanted.", needs=had),
        msg("We had {needs} to thank for a perfect end to the day.", needs=had),
    )
    return wordings if all(least for _, least in highlight.requires) else wordings[:1]


def _lacks(event: e.HighlightReached) -> list[str]:
    highlight, lacks = event.face.highlight, list[str]()
    for (thing, least), have in zip(highlight.requires, highlight.held(event.counts), strict=True):
        if have < least:
            one, many, _ = NOUNS[thing]
            lacks.append(
                plural(least - have, "with {n} more {one}", "with {n} more {many}", one=one, many=many)
            )
        elif have and not least:
            lacks.append(msg("without {things}", things=some(thing, have)))
    return lacks
