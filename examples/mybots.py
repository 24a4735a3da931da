"""A bot of one's own. In this folder: tabi simulate lockdown --bots mybots:Careful,greedy --games 20"""

from tabi import Bot, Move, State


class Careful(Bot):
    """Finishes random games after each move, and picks the move with the best total in its worst half."""

    def choose(self, state: State, seat: int) -> Move:
        moves = state.moves(seat)
        if len(moves) == 1:
            return moves[0]
        # A sample holds only what the seat knows, so looking ahead in it is not cheating.
        worlds = [state.sample(seat, self.rng.seed()) for _ in range(max(2, round(8 * self.budget)))]

        def at_worst(move: Move) -> int:
            scores = sorted(self.play_out(world.copy(), seat, move) for world in worlds)
            return sum(scores[: len(scores) // 2])

        return max(moves, key=at_worst)

    def play_out(self, world: State, seat: int, move: Move) -> int:
        world.play(seat, move)
        while world.result is None:
            mover = world.to_act()[0]
            world.play(mover, self.rng.choice(world.moves(mover)))
        return world.result.scores[seat]
