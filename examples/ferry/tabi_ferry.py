"""Last Ferry. Everyone secretly sends one bag to the quay, and then a die says how much the ferry holds.

Bags go aboard lightest first, until one does not fit, and each scores its weight.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tabi.engine import Game, Json, Move, Number, Result, Rng, State

HEAVIEST = 6
ROOM_EACH = 2
SEND = {weight: Move(f"send {weight}", "send", weight) for weight in range(1, HEAVIEST + 1)}


class Ferry(Game):
    name = "ferry"
    title = "Last Ferry"
    blurb = (
        "Secretly send a bag to the quay. The ferry holds 2 kg a player, plus a die. "
        "Bags go aboard lightest first, and score their weight."
    )
    credit = "An example game that comes with Tabi."
    player_counts = range(1, 5)
    default_players = 3
    endings = ("sailed",)
    accepts = (
        Number("crossings", "Crossings", 5, 1, 20),
        Number("captain", "Whose bag goes first in a tie", 0, 0, 3, seat=True),
    )

    def start(self, seed: int = 0) -> "Quay":
        rng = Rng(seed)
        bags = [deal(rng, self.options["crossings"]) for _ in range(self.players)]
        return Quay(self, rng, bags, [0] * self.players, [0] * self.players)

    def all_moves(self) -> Sequence[Move]:
        return list(SEND.values())


def deal(rng: Rng, count: int) -> tuple[int, ...]:
    return tuple(sorted(1 + rng.below(HEAVIEST) for _ in range(count)))


@dataclass(slots=True)
class Quay(State):
    game: Ferry
    rng: Rng
    bags: list[tuple[int, ...]]
    sent: list[int]
    """The weight of each seat's bag on the quay, or 0."""
    scores: list[int]
    crossings: tuple[tuple[int, tuple[tuple[int, int, bool], ...]], ...] = ()
    """For each crossing so far: the ferry's room, and (seat, weight, aboard) for each bag."""
    result: Result | None = None

    def to_act(self) -> Sequence[int]:
        return [] if self.result else [seat for seat, weight in enumerate(self.sent) if not weight]

    def moves(self, seat: int) -> Sequence[Move]:
        return [SEND[weight] for weight in sorted(set(self.bags[seat]))] if seat in self.to_act() else []

    def apply(self, seat: int, move: Move) -> None:
        bags = list(self.bags[seat])
        bags.remove(move.args[0])
        self.bags[seat], self.sent[seat] = tuple(bags), move.args[0]
        if all(self.sent):
            self.sail()

    def sail(self) -> None:
        players, captain = self.game.players, self.game.options["captain"]
        left = room = ROOM_EACH * players + 1 + self.rng.below(6)
        loaded = []
        for seat in sorted(range(players), key=lambda seat: (self.sent[seat], (seat - captain) % players)):
            left -= self.sent[seat]
            loaded.append((seat, self.sent[seat], left >= 0))
            self.scores[seat] += self.sent[seat] if left >= 0 else 0
        self.crossings += ((room, tuple(loaded)),)
        self.sent = [0] * players
        if not self.bags[0]:
            winners = tuple(seat for seat in range(players) if self.scores[seat] == max(self.scores))
            self.result = Result(tuple(self.scores), winners, "sailed")

    def can_take_back(self, seat: int) -> bool:
        return bool(self.sent[seat])

    def undo(self, seat: int) -> None:
        self.bags[seat], self.sent[seat] = tuple(sorted((*self.bags[seat], self.sent[seat]))), 0

    def view(self, seat: int | None) -> Json:
        self.game.check_seat(seat)
        view: Json = {
            "crossings_left": self.game.options["crossings"] - len(self.crossings),
            "scores": list(self.scores),
            "has_sent": [bool(weight) for weight in self.sent],
        }
        if seat is not None:
            view |= {"your_bags": list(self.bags[seat]), "on_the_quay": self.sent[seat] or None}
        return view

    def copy(self) -> Self:
        return replace(self, rng=self.rng.copy(), bags=self.bags[:], sent=self.sent[:], scores=self.scores[:])

    def sample(self, seat: int, seed: int) -> Self:
        self.game.check_seat(seat)
        world = self.copy()
        world.rng = rng = Rng(seed)
        for other in range(self.game.players):
            if other != seat:
                world.bags[other] = deal(rng, len(self.bags[other]))
                world.sent[other] = deal(rng, 1)[0] if self.sent[other] else 0
        return world

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        return f"Send the {move.args[0]} kg bag"

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        names, lines = self.game.seat_names(names), []
        for room, loaded in self.crossings:
            lines.append(f"The ferry has room for {room} kg.")
            for owner, weight, aboard in loaded:
                lines.append(
                    f"{names[owner]}'s {weight} kg bag {'goes aboard' if aboard else 'is left behind'}."
                )
        return lines if last is None else lines[max(0, len(lines) - last) :]
