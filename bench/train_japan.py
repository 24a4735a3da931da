"""Train Japan's master by self-play, on one core: `python -m bench.train_japan [--games N]`.

It rewrites `master.weights`, and needs `pip install numba scipy`. The games are the engine's own, and the bot
is the real one: only its features and its network are compiled.
"""

import argparse
import pickle
from functools import cache
from inspect import isfunction
from pathlib import Path
from statistics import fmean
from time import process_time

import numba
import numpy as np
from numba.extending import register_jitable

import tabi
from bench.decks import redealt
from bench.learning import BATCH, FIRST_SEED, Learner, falling_rate, returns
from tabi.bots.network import ON
from tabi.games.japan.bots import Master, master_features
from tabi.games.japan.bots.master_features import INPUTS, describe
from tabi.games.japan.bots.master_judge import POINTS_A_UNIT, WEIGHTS_FILE, Judge
from tabi.games.japan.bots.master_plan import DAY, WEEK, book_of, insert, plan_of
from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.trip.solver import _Search

WIDE, NARROW = 64, 16
GAMES_A_LESSON, REPEATS, MEMORY = 50, 6, 600
OTHER_DECKS = 12
"""One game in five is played with one of these."""
TRACE = 0.5
TRIP_WIDTH = 10


def _make_compilable():
    """Lets Numba call the features' functions, and gives it their tables as arrays, which it reads faster."""
    for name, value in list(vars(master_features).items()):
        if isfunction(value):
            register_jitable(value)
        elif isinstance(value, tuple):
            setattr(master_features, name, np.array(value))
    register_jitable(insert)


_make_compilable()


@numba.njit(fastmath=True)
def _value(plan, book, first, second, last):
    guess, features = describe(plan, book)
    wide, narrow = np.zeros(WIDE, np.float32), np.zeros(NARROW, np.float32)
    for at, amount in features:
        share = np.float32(amount / ON)
        for unit in range(WIDE):
            wide[unit] += share * first[at, unit]
    for at in range(WIDE):
        share = max(wide[at], np.float32(0))
        for unit in range(NARROW):
            narrow[unit] += share * second[at, unit]
    answer = wide[0] + narrow[0]
    for unit in range(NARROW):
        answer += max(narrow[unit], 0) * last[unit]
    return guess / ON + POINTS_A_UNIT * answer


@numba.njit
def _try_slots(plan, card, book, first, second, last):
    values = []
    for day in range(WEEK):
        for place in range(plan[day * DAY] + 1 if plan[day * DAY] < CARDS_A_DAY else 0):
            after = plan.copy()
            insert(after, book, card, day, place)
            values.append(_value(after, book, first, second, last))
    return values


@numba.njit
def _describe(plan, book):
    guess, features = describe(plan, book)
    pairs = np.empty((len(features), 2), np.int32)
    for at in range(len(features)):
        pairs[at, 0], pairs[at, 1] = features[at]
    return guess / ON, pairs


@cache
def _numbers(cards):
    return np.array(book_of(cards).numbers)


class CompiledJudge(Judge):
    def __init__(self, cards, weights):
        super().__init__(book_of(cards))
        self.given, self.plan, self.row = (_numbers(cards), *weights), None, None

    def value(self, plan):
        return _value(np.array(plan), *self.given)

    def try_slots(self, plan, card):
        if plan != self.plan:
            self.plan, self.row = plan, np.array(plan)
        return _try_slots(self.row, card, *self.given)


class Pupil(Master):
    """The master in a hurry, with weights that are still changing. It plays for its own score alone."""

    openings, pool, spite = 2, 5, 0.0

    def __init__(self, seed, cards, weights):
        super().__init__(seed)
        self.compiled = CompiledJudge(cards, weights)

    def judge(self, state):
        return self.compiled


def play(game, seed, weights):
    """For each seat, the plans that it went through, and its score. A quick search stands for the trip."""
    state, book = game.start(seed), book_of(game.cards)
    bot, plans = Pupil(~seed, game.cards, weights), [[] for _ in game.seats]
    while state.phase == "planning":
        seat = state.acting[0]
        move = bot.choose(state, seat)
        state.apply(seat, move)
        if move.kind.startswith(("place", "bonus", "walk")) and state.players[seat].walk is None:
            plans[seat].append(plan_of(state, seat, book))
    return zip(plans, map(_score, state.journeys), strict=True)


def _score(trip):
    faces = {at: (False, True) for at, stop in enumerate(trip.stops) if stop.walk}
    for answer in _Search(trip, faces, TRIP_WIDTH).run() if trip.question else ():
        trip.answer(answer)
    return trip.scorepad().total


def lesson(learner, games, progress):
    """Plays these (game, seed) pairs and learns from them. Gives the scores."""
    described, lengths, scores = [], [], []
    for game, seed in games:
        for plans, score in play(game, seed, learner.smoothed):
            described += [_describe(np.array(plan), _numbers(game.cards)) for plan in plans]
            lengths.append(len(plans))
            scores.append(score)
    guesses, pairs = zip(*described, strict=True)
    table = learner.table_of_pairs(np.concatenate(pairs), [len(each) for each in pairs])
    targets = returns(np.array(guesses) + POINTS_A_UNIT * learner.values(table), lengths, scores, TRACE)
    learner.remember(table, (targets - guesses) / POINTS_A_UNIT, progress)
    learner.learn(REPEATS * len(targets) // BATCH, falling_rate(progress))
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=14_000)
    parser.add_argument("--checkpoint", type=Path, help="a file to keep progress in, and to go on from")
    given = parser.parse_args()
    shipped = tabi.load("japan", players=2)
    others = [redealt(FIRST_SEED + at, balanced=True) for at in range(OTHER_DECKS)]
    learner, done, scores = Learner(INPUTS.count, WIDE, NARROW, MEMORY), 0, []
    if given.checkpoint and given.checkpoint.exists():
        learner, done = pickle.loads(given.checkpoint.read_bytes())
    while done < given.games:
        numbers = range(done, done + GAMES_A_LESSON)
        games = [(shipped if at % 5 else others[at // 5 % OTHER_DECKS], FIRST_SEED + at) for at in numbers]
        scores += lesson(learner, games, done / given.games)
        done += GAMES_A_LESSON
        if not done % 1000 or done >= given.games:
            print(f"{done} games, mean score {fmean(scores):.1f}, {process_time():.0f} s", flush=True)
            scores = []
            WEIGHTS_FILE.write_bytes(learner.stored())
            if given.checkpoint:
                given.checkpoint.write_bytes(pickle.dumps((learner, done)))


if __name__ == "__main__":
    main()
