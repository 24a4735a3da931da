"""The suite passes a sound game, and names each fault planted in it."""

from itertools import count
from types import SimpleNamespace

import pytest

from tabi.engine import Game, Move, Result, Rng, State, plugins
from tabi.testing import GameFault, check_game
from tabi.testing.__main__ import main

BIDS = tuple(Move(f"bid {n}", "bid", n) for n in range(3))
NUMBERS = count()


class Sound(State):
    """Two players hold a secret card each, and bid in secret three times. A die is added to each bid."""

    def __init__(self, game, seed):
        self.game, self.result, self.rng = game, None, Rng(seed)
        self.cards = [self.rng.below(4), self.rng.below(4)]
        self.bids, self.totals, self.rounds = [None, None], [0, 0], 0

    def to_act(self):
        return [] if self.result else [seat for seat in (0, 1) if self.bids[seat] is None]

    def moves(self, seat):
        return BIDS if seat in self.to_act() else ()

    def apply(self, seat, move):
        self.bids[seat] = move.args[0]
        if None not in self.bids:
            self.totals = [t + bid + self.roll() for t, bid in zip(self.totals, self.bids, strict=True)]
            self.bids, self.rounds = [None, None], self.rounds + 1
            if self.rounds == 3:
                self.finish()

    def roll(self):
        return self.rng.below(6)

    def finish(self):
        scores = tuple(total + card for total, card in zip(self.totals, self.cards, strict=True))
        self.result = Result(scores, tuple(s for s in (0, 1) if scores[s] == max(scores)), "done")

    def view(self, seat):
        self.game.check_seat(seat)
        mine = {} if seat is None else {"card": self.cards[seat], "bid": self.bids[seat]}
        return {"totals": list(self.totals), "rounds": self.rounds, **mine}

    def copy(self):
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), rng=self.rng.copy())
        twin.cards, twin.bids, twin.totals = self.cards[:], self.bids[:], self.totals[:]
        return twin

    def sample(self, seat, seed):
        self.game.check_seat(seat)
        twin = self.copy()
        twin.rng = Rng(seed)
        twin.cards[1 - seat] = twin.rng.below(4)
        if twin.bids[1 - seat] is not None:
            twin.bids[1 - seat] = twin.rng.below(3)
        return twin

    def can_take_back(self, seat):
        return self.bids[seat] is not None

    def undo(self, seat):
        self.bids[seat] = None


class NeverEnds(Sound):
    def finish(self):
        pass


class UsesOutsideChance(Sound):
    def __init__(self, game, seed):
        super().__init__(game, seed + next(NUMBERS))


class CopySharesBids(Sound):
    def copy(self):
        twin = super().copy()
        twin.bids = self.bids
        return twin


class CopySharesChance(Sound):
    def copy(self):
        twin = super().copy()
        twin.rng = self.rng
        return twin


class ViewSharesAList(Sound):
    def view(self, seat):
        return super().view(seat) | {"totals": self.totals}


class ViewPartsOverlap(Sound):
    def common_view(self):
        return self.view(None)


class ViewKeyNeverChanges(Sound):
    def view_key(self, seat):
        return 0


class ViewHoldsATuple(Sound):
    def view(self, seat):
        return super().view(seat) | {"totals": tuple(self.totals)}


class ViewShowsTheOtherCard(Sound):
    def view(self, seat):
        return super().view(seat) | {"cards": list(self.cards)}


class LogShowsTheOtherCard(Sound):
    def log(self, seat, names=None, last=None):
        return [] if last == 0 else [f"The cards are {self.cards}."]


class LogIgnoresLast(Sound):
    def log(self, seat, names=None, last=None):
        return ["It begins.", "It goes on."]


class SampleKeepsChance(Sound):
    def sample(self, seat, seed):
        twin = super().sample(seat, seed)
        twin.rng = self.rng.copy()
        return twin


class SampleKeepsCards(Sound):
    def sample(self, seat, seed):
        twin = super().sample(seat, seed)
        twin.cards = self.cards[:]
        return twin


class SampleKeepsBids(Sound):
    def sample(self, seat, seed):
        twin = super().sample(seat, seed)
        twin.bids = self.bids[:]
        return twin


class RefusalRollsADie(Sound):
    def why_not(self, seat, notation):
        self.roll()


class AcceptsSeatMinusOne(Sound):
    def moves(self, seat):
        return super().moves(1 if seat == -1 else seat)


class TakeBackRollsADie(Sound):
    def undo(self, seat):
        super().undo(seat)
        self.roll()


class TakeBackAfterAPeek(Sound):
    """A bid shows the next die, which samples keep, and can still be taken back."""

    def view(self, seat):
        peeks = seat in (0, 1) and self.bids[seat] is not None
        return super().view(seat) | {"peek": self.rng.copy().below(6) if peeks else None}

    def sample(self, seat, seed):
        twin = super().sample(seat, seed)
        while twin.view(seat) != self.view(seat):
            twin.roll()
        return twin


class UnlistedMove(Sound):
    def moves(self, seat):
        return (*BIDS, Move("bid high", "bid", 2)) if seat in self.to_act() else ()


class UnlistedEnding(Sound):
    def finish(self):
        self.result = Result((0, 0), (), "surprise")


class CannotBePickled(Sound):
    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.helper = lambda: None


@pytest.fixture
def register(monkeypatch):
    def register(state_class):
        class Bidding(Game):
            name = title = state_class.__name__.lower()
            player_counts, default_players, endings = range(2, 3), 2, ("done",)

            def start(self, seed=0):
                return state_class(self, seed)

            def all_moves(self):
                return BIDS

        monkeypatch.setitem(plugins._entries(), Bidding.name, SimpleNamespace(load=lambda: Bidding))
        return Bidding.name

    return register


def test_a_sound_game_passes(register):
    assert check_game(register(Sound), games=10) == {"done": 10}


@pytest.mark.parametrize(
    ("state_class", "words"),
    [
        (NeverEnds, "does not end"),
        (UsesOutsideChance, "does not replay|does not give the same final state"),
        (CopySharesBids, "changes its original"),
        (CopySharesChance, "probably share mutable data"),
        (ViewSharesAList, "shares a list"),
        (ViewPartsOverlap, "must add up to `view`"),
        (ViewKeyNeverChanges, "but not its `view_key`"),
        (ViewHoldsATuple, "not plain JSON"),
        (ViewShowsTheOtherCard, "A sample changes what seat|after learning"),
        (LogShowsTheOtherCard, "A sample changes what seat|after learning"),
        (LogIgnoresLast, "not the end of the log"),
        (SampleKeepsChance, "depends on the state of the real game's random generator"),
        (SampleKeepsCards, "depends on the hidden part of the deal"),
        (SampleKeepsBids, "depends on another seat's secret move"),
        (RefusalRollsADie, "A refused move changes the state"),
        (AcceptsSeatMinusOne, "seat -1 should raise an error"),
        (TakeBackRollsADie, "changes how the rest of the game plays out"),
        (TakeBackAfterAPeek, "after learning something"),
        (UnlistedMove, "missing from `all_moves`"),
        (UnlistedEnding, "not in `endings`"),
        (CannotBePickled, "pickle|local object"),
    ],
)
def test_a_planted_fault_is_named(register, state_class, words):
    with pytest.raises(GameFault, match=words):
        check_game(register(state_class))


def test_a_plain_function_is_refused_as_a_coach(register, monkeypatch):
    monkeypatch.setattr(Game, "own_coach", lambda game: lambda record, seat: [])
    with pytest.raises(GameFault, match="must return a `Coaching`"):
        check_game(register(Sound))


def test_the_command_tells_a_pass_from_a_fault_from_bad_input(register, capsys):
    assert main([register(Sound), "--games", "2"]) == 0
    assert "passed every check in 2 games" in capsys.readouterr().out
    assert main([register(UnlistedMove), "--seed", "4"]) == 1
    assert "unlistedmove for 2, seed 4, after 0 moves" in capsys.readouterr().err
    assert main(["sound", "--option", "colour=red"]) == 2
    assert "'colour' is not an option" in capsys.readouterr().err
