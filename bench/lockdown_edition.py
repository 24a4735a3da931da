"""Lockdown's two editions at four players, and the second without each of its rules in turn.

Run as `python -m bench.lockdown_edition`.
"""

import argparse

from bench.matches import match
from tabi.bots.base import RandomBot
from tabi.games.lockdown import Lockdown
from tabi.games.lockdown.bots import Greedy
from tabi.games.lockdown.game import LockdownState
from tabi.lab import measures
from tabi.lab.job import Job, play_batch
from tabi.lab.tally import show_interval

FIRST_SEED = 5_000_000
"""Far from those on which the edition was designed."""
FIGURES = "choice_share choices shared won ending turns lead_changes margin death wait early"


def without(rule: str) -> Lockdown:
    class Plainer(LockdownState):
        if rule == "two dice":

            def roll_two_dice(self, seat: int) -> None:
                self.advance(seat, self.roll_die())

        if rule == "the tie-break":

            def break_tie(self, tied: tuple[int, ...]) -> tuple[int, ...]:
                return tied

    class Version(Lockdown):
        def start(self, seed: int = 0) -> LockdownState:
            state = Plainer(self, seed)
            state.begin_turn(state.turn)
            return state

    game, beta = Version(4, {"edition": "tabi"}), Lockdown(4)
    if rule == "either-or cards":
        game.scenarios = beta.scenarios
    if rule == "the bad start":
        game.start_mood, game.start_threat = beta.start_mood, beta.start_threat
    return game


def measure(title: str, game: Lockdown, games: int) -> None:
    print(f"\n{title}, {games:,} games")
    (tally,) = play_batch(Job((game,), ("greedy",), games, FIRST_SEED, study=True), 0, games).tallies
    for each in measures.of(game):
        for subject in tally.subjects(each) if each.name in FIGURES.split() else ():
            print(f"  {each.title} {subject}".rstrip(), show_interval(each, tally.estimate(each, subject)))
    skill = match(game, Greedy, RandomBot, range(FIRST_SEED, FIRST_SEED + games))
    print("  greedy against three random, of the games won:", skill, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="A quarter of this for each rule left out.")
    games = parser.parse_args().games
    for edition in ("tabi", "beta"):
        measure(f"edition={edition}", Lockdown(4, {"edition": edition}), games)
    for rule in ("two dice", "either-or cards", "the bad start", "the tie-break"):
        measure(f"Without {rule}", without(rule), games // 4)


if __name__ == "__main__":
    main()
