"""A trip told as its traveller would tell it, in a sentence or two for each event, and none of them twice."""

from collections import Counter
from typing import Literal

from tabi.games.japan.card_words import NOUNS, any_of, gifts, needs, some, that_day
from tabi.games.japan.cards import FACE_DOWN, Need
from tabi.games.japan.figures import EXPERIENCES, LUXURY, STARTING, TRAIN
from tabi.games.japan.names import CITY_NAMES, DAY_NAMES, PLACE_NAMES
from tabi.games.japan.tracks import MOODS, Mood, count, experience_points, unpack
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip import wordings as w
from tabi.games.japan.trip.our_cards import DEEDS, THINGS
from tabi.games.japan.trip.scoring import Traveller
from tabi.words import Message, listing, msg, plural, sentences

Row = Literal["trains", "mood", "experience", "research"]


class Narrator:
    """Tells the events of one trip, in their order.

    Each kind of sentence has a last resort that names its day and place, or its number, so that it is new
    whatever the deck.
    """

    def __init__(self, trip: Traveller, mood: Mood) -> None:
        self._trip, self._mood = trip, mood
        self._said: set[str] = set()
        self._uses: Counter[str] = Counter()
        self._wilds = 0
        # Each trip starts elsewhere among the wordings, so that few at one table are told alike.
        self._turn = sum(len(stop.card.name) for stop in trip.stops)

    def tell(self, event: e.Happening) -> str:
        (_, stress, happiness), (_, stress_before, happiness_before) = MOODS[event.mood], MOODS[self._mood]
        self._mood = event.mood
        return sentences(
            self._what_happened(event),
            w.STRESS[stress] if stress > stress_before else None,
            w.HAPPINESS[happiness] if happiness > happiness_before else None,
        )

    def _fresh(self, wordings: w.Wordings) -> Message | None:
        """The least worn wording that makes a new sentence."""
        new = [wording for wording in wordings if wording not in self._said]
        if not new:
            return None
        start = self._turn % len(new)
        chosen = min(new[start:] + new[:start], key=lambda wording: self._uses[wording.key])
        self._said.add(chosen)
        self._uses[chosen.key] += 1
        return chosen

    def _what_happened(self, event: e.Happening) -> str:
        if isinstance(event, e.WildSpent):
            thing, self._wilds = NOUNS[event.icon].one, self._wilds + 1
            return self._fresh(w.luck(thing)) or msg(
                "We used Wild token number {n} for another {thing}.", n=self._wilds, thing=thing
            )
        stops, at = self._trip.stops, event.at
        day, city = DAY_NAMES[stops[at].day], CITY_NAMES[self._trip.cities[at]]
        place = PLACE_NAMES[sum(other.day == stops[at].day for other in stops[:at])]
        match event:
            case e.TrainRidden(train=train):
                rides = w.first_ride if train == STARTING else w.luxury if train == LUXURY else w.rides
                return self._fresh(rides(city)) or msg(
                    "{day}'s {place} stop meant a train to {city}.", day=day, place=place, city=city
                )
            case e.CardVisited(face=face) if face is FACE_DOWN:
                return self._fresh(w.wanders(city)) or msg(
                    "{day}'s {place} stop was a stroll in {city}.", day=day, place=place, city=city
                )
            case e.CardVisited(face=face):
                outing = self._fresh(self._outings(at, day, city)) or msg(
                    "{day}'s {place} stop was {thing}.", day=day, place=place, thing=face.name
                )
                feelings = next((w.FEELINGS[icon] for icon in face.icons if icon in w.FEELINGS), ())
                return sentences(outing, self._fresh(feelings))
            case e.HighlightReached():
                return self._highlight(event, day)
            case e.GiftsReceived(face=face):
                given = gifts(face.highlight)
                return self._fresh(w.gifts(given)) or msg("{day} also gave us {gifts}.", day=day, gifts=given)
        raise ValueError(event)

    def _outings(self, at: int, day: str, city: str) -> w.Wordings:
        stop, first = self._trip.stops[at], at == 0 or self._trip.stops[at - 1].last
        card = stop.card
        if stop.walk:
            return w.surprises(card.name, city)
        if deed := DEEDS.get((card.id, card.name)):
            return w.deeds(deed, day, first, stop.last)
        return w.things(THINGS.get((card.id, card.name), card.name), day, first, stop.last)

    def _highlight(self, event: e.HighlightReached, day: str) -> str:
        highlight = event.face.highlight
        if event.face is FACE_DOWN:
            return self._fresh(w.IDLE_EVENINGS) or msg("{day} ended quietly, and we were glad.", day=day)
        if not event.met:
            if_only = listing(_lacks(event))
            return self._fresh(w.near_misses(if_only)) or msg(
                "{day} would have ended better {if_only}.", day=day, if_only=if_only
            )
        if event.points < 0:
            return self._fresh(w.LETDOWNS) or msg("{day} ended on a sour note.", day=day)
        wordings: w.Wordings = w.HIGHLIGHTS
        if highlight.clauses and highlight.is_met(event.counts):
            wordings = w.earned(needs(highlight), not any(need.at_most for need in highlight.needs))
        return self._fresh(wordings) or msg("It was the best part of {day}.", day=day)


def _lacks(event: e.HighlightReached) -> list[str]:
    return [
        any_of(that_day(_if_only(need, need.held(event.counts)), need.today) for need in clause)
        for clause in event.face.highlight.clauses
        if not any(need.holds(event.counts) for need in clause)
    ]


def _if_only(need: Need, have: int) -> str:
    one, many, _ = NOUNS[need.thing]
    if not need.at_most:
        return plural(need.number - have, "with {n} more {one}", "with {n} more {many}", one=one, many=many)
    if need.number:
        return plural(have - need.number, "with {n} {one} fewer", "with {n} fewer {many}", one=one, many=many)
    return msg("without {things}", things=some(need.thing, have))


def looking_back(trip: Traveller) -> dict[Row, str]:
    """A sentence for each row of the scorepad that is no day."""
    trains, counts = count(trip.counts, TRAIN), unpack(trip.counts)[: len(EXPERIENCES)]
    scored = listing(some(icon, number) for icon, number in enumerate(counts) if experience_points(number))
    return {
        "trains": plural(trains, "We changed city {n} time.", "We changed city {n} times.")
        if trains > 1
        else msg("One train was all we needed.")
        if trains
        else msg("We had no tickets to buy."),
        "mood": _mood_at_home(trip.mood),
        "experience": msg("We collected enough to score with {things}.", things=scored)
        if scored
        else msg("We did not collect enough of any experience icon to score."),
        "research": plural(
            trip.research,
            "We had {n} Research token left over.",
            "We had {n} Research tokens left over.",
        )
        if trip.research
        else msg("We had no Research tokens left over."),
    }


def _mood_at_home(mood: Mood) -> str:
    _, stress, happiness = MOODS[mood]
    if stress and happiness:
        return msg("The week had its ups and its downs.")
    if stress:
        return msg("We came home frazzled.")
    return msg("We came home in high spirits.") if happiness else msg("We came home much as we had left.")
