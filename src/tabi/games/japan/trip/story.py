"""A trip in words: each card with its own text, and what the trains, highlights and tokens did."""

from typing import Literal

from tabi.games.japan import card_words
from tabi.games.japan.card_words import NOUNS, some
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import EXPERIENCES, TRAIN
from tabi.games.japan.names import CITY_NAMES
from tabi.games.japan.tracks import MOODS, Mood, count, experience_points, unpack
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip.scoring import Traveller
from tabi.words import listing, msg, plural, sentences

Row = Literal["trains", "mood", "experience", "research"]


def tell(trip: Traveller, event: e.Happening, mood_before: Mood) -> str:
    (_, stress, happiness), (_, stress_before, happiness_before) = MOODS[event.mood], MOODS[mood_before]
    return sentences(
        _what_happened(trip, event),
        msg("Stress rose to level {n}.", n=stress) if stress > stress_before else None,
        msg("Happiness rose to level {n}.", n=happiness) if happiness > happiness_before else None,
    )


def _what_happened(trip: Traveller, event: e.Happening) -> str:
    if isinstance(event, e.WildSpent):
        return msg("A Wild token added a {thing}.", thing=NOUNS[event.icon].one)
    city = CITY_NAMES[trip.cities[event.at]]
    match event:
        case e.TrainRidden(train=train):
            return (
                msg("To {city} by Starting Train.", city=city),
                msg("To {city} by Luxury Train.", city=city),
                msg("To {city} by Regular Train.", city=city),
            )[train]
        case e.CardVisited(face=face) if face is FACE_DOWN:
            return msg("A quiet walk through {city}.", city=city)
        case e.CardVisited(face=face):
            found = msg("Found on a walk.") if trip.stops[event.at].walk else None
            return sentences(found, face.text or msg("{card}.", card=face.name))
        case e.HighlightReached():
            return _highlight(event)
        case e.GiftsReceived(face=face):
            return msg("The highlight also gave {gifts}.", gifts=card_words.gifts(face.highlight))
    raise ValueError(event)


def _highlight(event: e.HighlightReached) -> str:
    highlight = event.face.highlight
    if not event.met:
        progress = card_words.progress(highlight, event.counts)
        return msg("The highlight was missed: {progress}.", progress=progress)
    if highlight.clauses and highlight.is_met(event.counts):
        return msg("Highlight of the Day, earned with {needs}.", needs=card_words.needs(highlight))
    return msg("Highlight of the Day.")


def looking_back(trip: Traveller) -> dict[Row, str]:
    """A sentence for each row of the scorepad that is not a day."""
    trains, counts = count(trip.counts, TRAIN), unpack(trip.counts)[: len(EXPERIENCES)]
    scored = listing(some(icon, number) for icon, number in enumerate(counts) if experience_points(number))
    _, stress, happiness = MOODS[trip.mood]
    return {
        "trains": plural(trains, "The trip used {n} train.", "The trip used {n} trains."),
        "mood": msg(
            "Happiness ended at level {happiness}, and stress at level {stress}.",
            happiness=happiness,
            stress=stress,
        ),
        "experience": msg("These tracks scored: {things}.", things=scored)
        if scored
        else msg("No Experience Track had enough icons to score."),
        "research": plural(
            trip.research, "{n} Research token was left over.", "{n} Research tokens were left over."
        ),
    }
