"""What a bot believes about the cards to come. `bench/tune_japan.py` finds the expert's figures."""

from typing import NamedTuple


class Weights(NamedTuple):
    icons: float = 0.0
    """How many of each icon an empty slot will bring, as a multiple of the deck's mean."""
    condition: float = 0.0
    """How many more it will bring of its own day's condition."""
    steering: float = 0.0
    """How much likelier an icon is to come when a highlight needs it."""
    highlight: float = 0.0
    """What the highlight of an empty Monday will score."""
    highlight_a_day: float = 0.0
    """How much more for each later day."""
    highlight_one_slot: float = 0.0
    highlight_two_slots: float = 0.0
    """The share of that which a new highlight would get, when the day has this much room left."""
    highlight_choice: float = 0.0
    """What it is worth to be able to choose between two highlights that look alike."""
    match: float = 0.0
    happy_match: float = 0.0
    """The chance that the next card on a day matches its condition: an experience, or happiness."""
    focus: float = 0.0
    """How much a long experience track draws more of its kind."""
    one_match: float = 1.0
    two_matches: float = 2.0
    three_matches: float = 3.0
    wild: float = 2.1
    wilds_a_day: float = 0.0
    """Wilds expected from each unfinished day."""
    research: float = 0.0
    """What a research token is worth beyond its point, while there are cards left to play."""
    research_a_slot: float = 0.0
    """How many tokens can be put to use, for each empty slot."""
    walk: float = 0.0
    """What the choice of a walk's face is worth."""
    walk_icons: float = 0.0
    walk_mood: float = 0.0
    """How much of an unknown card a hidden walk is, for experience and for mood."""
    walk_crowd: float = 0.0
    """What each walk adds to the worth of the others, or takes from it."""
    walk_highlight: float = 0.0
    walk_highlight_a_day: float = 0.0
    happy: float = 0.0
    stressed: float = 0.0
    """The chances that a card to come moves the mood right, and left."""
    mood_step: float = 0.0
    """What a step towards happiness is worth before it scores."""
    crossings: float = 0.0
    """Crossings that each empty slot will add."""
    crossing: float = 2.0
    spare_luxury: float = 2.5
    cramped: float = 0.0
    """The cost of each slot by which one city's room falls short of half."""
    agent: float = 1.0
    """What a point for the travel agent costs."""


EASY = Weights()
"""It counts what the week would score if planning ended now, and likes a day bonus."""

GREEDY = Weights(walk=-1.5)
"""The same, but a walk's sure points flatter it beside a card whose icons will pay later."""

EXPERT = Weights(
    icons=1.3,
    condition=0.19,
    steering=1.56,
    highlight=4.88,
    highlight_a_day=1.12,
    highlight_one_slot=0.61,
    highlight_two_slots=0.75,
    highlight_choice=2.54,
    match=0.46,
    happy_match=0.72,
    focus=0.29,
    one_match=1.11,
    two_matches=4.41,
    three_matches=6.78,
    wild=2.88,
    wilds_a_day=0.28,
    research=0.04,
    research_a_slot=0.7,
    walk=0.36,
    walk_icons=0.42,
    walk_mood=0.21,
    walk_crowd=-0.56,
    walk_highlight=-0.03,
    walk_highlight_a_day=-0.22,
    happy=0.4,
    stressed=0.25,
    mood_step=0.69,
    crossings=0.09,
    crossing=1.58,
    spare_luxury=0.35,
    cramped=0.65,
    agent=1.0,
)
