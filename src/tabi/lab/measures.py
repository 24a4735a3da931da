"""What is measured in every game."""

from collections.abc import Sequence
from itertools import permutations
from math import lcm

from tabi.engine import Alarm, Game, Measure, Note, Result
from tabi.lab.tally import Estimate, Tally

PARTS = lcm(*range(1, 13))
"""A win is noted in this many parts, so that up to twelve winners can share it exactly."""

BOT_WINS = Measure(
    "bot_wins",
    "Wins by bot",
    "The share of games that each bot wins. A shared win is split between the winners.",
    share=True,
    scale=PARTS,
)
BOT_SCORE = Measure("bot_score", "Score by bot", "Each bot's mean final score.")
ENDING = Measure("ending", "Endings", "The share of games that end each way.", share=True)
WON = Measure(
    "won", "Games that somebody wins", "The share of games that at least one player wins.", share=True
)
SHARED = Measure(
    "shared",
    "Shared wins",
    "The share of games with more than one winner.",
    share=True,
    high=Alarm(0.25, "Wins are often shared: {value} of games have more than one winner."),
)
SEAT = Measure(
    "seat",
    "Advantage by seat",
    "The share of the wins that goes to each seat, in turn order. The bots change seats between games.",
    share=True,
    scale=PARTS,
    high=Alarm(
        0, "{subject} has an advantage: it gets {value} of the wins, and a fair share is {usual}.", True
    ),
    low=Alarm(
        0, "{subject} is at a disadvantage: it gets {value} of the wins, and a fair share is {usual}.", True
    ),
)
SCORE = Measure(
    "score", "Mean score", "The mean final score of all players.", summary="The mean score is {value}."
)
LENGTH = Measure(
    "length",
    "Moves in a game",
    "The mean number of moves in a game, counting the moves of all players.",
    summary="A game takes {value} moves.",
)
CHOICES = Measure(
    "choices",
    "Choices per player",
    "How many times in a game a player chooses between moves that have different outcomes.",
    summary="A player makes {value} choices in a game, not counting forced moves.",
)
CHOSEN = Measure(
    "choice_share",
    "Moves with a choice",
    "The share of all moves in which the player's options have different outcomes.",
    share=True,
)
LEADS = Measure(
    "lead_changes",
    "Lead changes",
    "How many times in a game a different player takes the lead. The lead is checked after each round "
    "and at the end, and ties are ignored.",
    summary="The lead changes {value} times in a game.",
)
MARGIN = Measure(
    "margin",
    "Winning margin",
    "The gap between the winner's score and the closest other score, in games that have a winner. A "
    "tie counts as 0.",
    summary="The winning margin is {value} points.",
)
SCORES = Measure("scores", "Scores", "How often each final score occurred.", chart="spread")
LENGTHS = Measure("lengths", "Game length", "How often a game took each number of moves.", chart="spread")
DUEL = Measure("duel", "Wins against a bot", "Half a win each, if nobody wins.", share=True, scale=PARTS)
CPU = Measure("cpu", "CPU time a move", "In milliseconds.", scale=1_000_000)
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


def duel(bot: str, other: str) -> str:
    return f"{bot},{other}"


def note_duel(note: Note, result: Result, seated: Sequence[str]) -> None:
    won = [seated[seat] for seat in result.winners] or list(set(seated))
    for bot, other in permutations(set(seated)):
        note(DUEL.name, duel(bot, other), won.count(bot) * PARTS // len(won))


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
