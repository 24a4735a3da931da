"""What is measured in every game."""

from collections.abc import Sequence
from math import lcm

from tabi.engine import Alarm, Game, Measure, Note, Result
from tabi.lab.tally import Estimate, Tally

PARTS = lcm(*range(1, 13))
"""A win is noted in this many parts, so that up to twelve winners can share it exactly."""

BOT_WINS = Measure("bot_wins", "Wins by bot", "A shared win is split.", share=True, scale=PARTS)
BOT_SCORE = Measure("bot_score", "Score by bot", "The mean final score.")
ENDING = Measure("ending", "Endings", "The share of games that end each way.", share=True)
WON = Measure(
    "won", "Games that somebody wins", "The share of games with a winner among the seats.", share=True
)
SHARED = Measure(
    "shared",
    "Shared wins",
    "The share of games with more than one winner.",
    share=True,
    high=Alarm(0.25, "Wins are often shared: in {value} of games."),
)
SEAT = Measure(
    "seat",
    "Advantage by seat",
    "The share of the wins, by place in the order of play, with the bots rotated through the seats.",
    share=True,
    scale=PARTS,
    high=Alarm(0, "{subject} has an advantage: {value} of the wins, where {usual} would be fair.", True),
    low=Alarm(0, "{subject} is at a disadvantage: {value} of the wins, where {usual} would be fair.", True),
)
SCORE = Measure("score", "Mean score", "Over all seats.", summary="The mean score is {value}.")
LENGTH = Measure(
    "length", "Moves in a game", "The mean, over all seats together.", summary="A game takes {value} moves."
)
CHOICES = Measure(
    "choices",
    "Real choices a player",
    "The moves of one player's game that had answers with different outcomes.",
    summary="A player has {value} real choices in a game.",
)
CHOSEN = Measure("choice_share", "Moves with a real choice", "Their share of all moves.", share=True)
LEADS = Measure(
    "lead_changes",
    "Changes of lead",
    "How often in a game the sole lead passes to another player, from round to round and at the end.",
    summary="The lead changes {value} times in a game.",
)
MARGIN = Measure(
    "margin",
    "Winning margin",
    "From the winner's score to the nearest other, in games that are won. A tie is 0.",
    summary="The winning margin is {value} points.",
)
SCORES = Measure("scores", "Scores", "How often each final score came.", chart="spread")
LENGTHS = Measure("lengths", "Length", "How often a game took each number of moves.", chart="spread")
BY_BOT = (BOT_WINS, BOT_SCORE)
FEEL = (CHOICES, CHOSEN, LEADS, MARGIN)
GENERAL = (*BY_BOT, SEAT, ENDING, WON, SHARED, *FEEL, SCORE, SCORES, LENGTH, LENGTHS)
HEADLINES = (SCORE, WON, SHARED, LENGTH, *FEEL)
"""One figure each, which every command shows."""


def of(game: Game) -> tuple[Measure, ...]:
    return (*GENERAL, *game.study.measures)


def headlines(tally: Tally) -> list[tuple[Measure, Estimate]]:
    """Those that these games have: a game without a `Study.standing` has no lead."""
    return [(measure, tally.estimate(measure)) for measure in HEADLINES if tally.subjects(measure)]


def bot_label(bots: Sequence[str], at: int) -> str:
    return bots[at] + f" #{at + 1}" * (bots.count(bots[at]) > 1)


def note_result(
    note: Note, game: Game, result: Result, labels: Sequence[str], first: int, length: int
) -> None:
    """`labels` names the bot in each seat, and `first` is the seat that moved first."""
    for seat, label in enumerate(labels):
        share = PARTS // len(result.winners) if seat in result.winners else 0
        note("bot_wins", label, share)
        note("bot_score", label, result.scores[seat])
        note("score", "", result.scores[seat])
        note("scores", result.scores[seat], 1)
        if result.winners and len(labels) > 1:
            note("seat", f"Seat {(seat - first) % len(labels) + 1}", share)
    for ending in game.endings or (result.ending,):
        note("ending", ending, ending == result.ending)
    note("won", "", bool(result.winners))
    note("shared", "", len(result.winners) > 1)
    if result.winners and len(result.scores) > 1:
        rest = list(result.scores)
        best = rest.pop(result.winners[0])
        note("margin", "", min(abs(best - score) for score in rest))
    note("length", "", length)
    note("lengths", length, 1)
