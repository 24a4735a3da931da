"""A puzzle as its page and `tabi puzzle` get it. docs/puzzles.md describes the fields."""

from typing import TypedDict

from tabi.content import whole_number
from tabi.engine import Json
from tabi.errors import TabiError, unknown
from tabi.games.japan import card_words
from tabi.games.japan.bots import reasons
from tabi.games.japan.bots.outcomes import trip_parts
from tabi.games.japan.bots.parts import main_gains
from tabi.games.japan.card_view import Card, describe_card
from tabi.games.japan.components import Components
from tabi.games.japan.deck import DECK, as_rows
from tabi.games.japan.figures import CONDITIONS, REVISION
from tabi.games.japan.names import CITY_NAMES, CONDITION_NAMES, DAY_NAMES, ICON_NAMES
from tabi.games.japan.puzzles.making import GRADES, Proven, find
from tabi.games.japan.puzzles.search import Answer, Puzzle
from tabi.games.japan.trip.journey import Tokens as Held
from tabi.games.japan.trip.journey import projection
from tabi.games.japan.trip.view import Tokens, Tracks, Trip, describe_tokens, describe_tracks, describe_trip
from tabi.games.japan.week import Week, face_up, stops_of
from tabi.games.japan.words import BONUSES, placing
from tabi.words import commas, msg, sentences

MAX_SEED = 2**53


class ScoredTry(TypedDict):
    total: int
    trip: Trip
    bonuses: list[str]


class ShownPuzzle(TypedDict):
    cards: dict[str, Card]
    conditions: list[str]
    week: list[list[str]]
    tokens: Tokens
    tracks: Tracks
    """Before the cards in hand are placed."""
    hand: list[str]
    matches: dict[str, list[int]]
    """For each card in hand, how many of its icons each day favours."""
    solution: ScoredTry
    steps: list[str]
    reason: str


def _asked_for(game: Components, data: Json) -> Proven:
    if (grade := str(data.get("grade", "medium"))) not in GRADES:
        raise TabiError(unknown(grade, msg("a grade of puzzle"), GRADES))
    return find(game, whole_number(data.get("seed"), 0, MAX_SEED), grade)


def _ids(puzzle: Puzzle, week: Week) -> list[list[str]]:
    return [[puzzle.cards[card].id for card in face_up((day,))] for day in week]


def _scored(answer: Answer) -> ScoredTry:
    bonuses: list[str] = [
        msg("{day}'s Day Bonus is {bonus}.", day=DAY_NAMES[day], bonus=BONUSES[kind])
        for day, kind in answer.bonuses
    ]
    return {"total": answer.total, "trip": describe_trip(answer.trip.retold(), False), "bonuses": bonuses}


def _steps(puzzle: Puzzle, week: Week) -> list[str]:
    return [
        placing(puzzle.cards[card].name, day, place, len(held) - 1)
        for day, held in enumerate(week)
        for place, card in enumerate(face_up((held,)))
        if card in puzzle.hand
    ]


def _reason(best: Answer, obvious: Answer) -> str:
    return sentences(
        msg("Giving each card in turn the slot that scores most makes only {n}.", n=obvious.total),
        reasons.solution_gains(main_gains(trip_parts(best.trip), trip_parts(obvious.trip))),
    )


def for_page(game: Components, data: Json) -> ShownPuzzle:
    puzzle, best, obvious = _asked_for(game, data)
    cards = [puzzle.cards[card] for card in face_up(best.week)]
    so_far = projection(stops_of(puzzle.cards, puzzle.week), puzzle.tokens, REVISION)
    return {
        "cards": {card.id: describe_card(card) for card in cards},
        "conditions": [CONDITIONS[condition] for condition in puzzle.conditions],
        "week": _ids(puzzle, puzzle.week),
        "tokens": describe_tokens(puzzle.tokens),
        "tracks": describe_tracks(so_far.counts, so_far.mood),
        "hand": [puzzle.cards[card].id for card in puzzle.hand],
        "matches": {
            card.id: [card.matches[condition] for condition in puzzle.conditions]
            for card in map(puzzle.cards.__getitem__, puzzle.hand)
        },
        "solution": _scored(best),
        "steps": _steps(puzzle, best.week),
        "reason": _reason(best, obvious),
    }


def score_try(game: Components, data: Json) -> ScoredTry:
    puzzle = _asked_for(game, data).puzzle
    for week in puzzle.weeks():
        if _ids(puzzle, week) == data.get("week"):
            return _scored(puzzle.score(week))
    raise TabiError(msg("This is not the puzzle's itinerary with all of its cards placed."))


def for_terminal(game: Components, data: Json) -> Json:
    """The cards of Tabi's deck go by their ids. Others are described, so that no deck file is needed."""
    puzzle, best, obvious = _asked_for(game, data)
    keys = ("id", "name", "city", "points", "icons", "requires", "reward")
    described = [{key: row[key] for key in keys} for row in as_rows(game.cards)]
    entries = game.ids if game.rows["deck"] == DECK.read(DECK.default)[0] else described

    def trip_file(week: Week, tokens: Held) -> Json:
        return {"days": [[entries[card] for card in face_up((day,))] for day in week], **tokens._asdict()}

    return {
        "trip": trip_file(puzzle.week, puzzle.tokens),
        "hand": [entries[card] for card in puzzle.hand],
        "conditions": [CONDITIONS[condition] for condition in puzzle.conditions],
        "best": best.total,
        "solution": trip_file(best.week, best.trip.tokens),
        "question": _question(puzzle, best),
        "answer": [*_steps(puzzle, best.week), *_scored(best)["bonuses"], _reason(best, obvious)],
    }


def _question(puzzle: Puzzle, best: Answer) -> list[str]:
    def line(number: int) -> str:
        card = puzzle.cards[number]
        shows = [CITY_NAMES[card.city], card_words.points(card.points), *(ICON_NAMES[i] for i in card.icons)]
        highlight = {"needs": card_words.needs(card.highlight), "gives": card_words.gives(card.highlight)}
        return msg(
            "– {card} ({shows}). Highlight: {needs}: {gives}",
            card=card.name,
            shows=commas(shows),
            **highlight,
        )

    lines: list[str] = []
    for day, (held, condition) in enumerate(zip(puzzle.week, puzzle.conditions, strict=True)):
        lines.append(msg("{day} favours {icons}:", day=DAY_NAMES[day], icons=CONDITION_NAMES[condition]))
        lines += map(line, face_up((held,)))
    tokens = msg(
        "Luxury Trains: {luxury_trains}. Wild tokens: {wilds}. Mood bonuses: {mood_bonuses}.",
        **puzzle.tokens._asdict(),
    )
    return [*lines, tokens, msg("Place these cards to score {n}:", n=best.total), *map(line, puzzle.hand)]
