"""The games as Gymnasium environments: one learner, with bots in the other seats. See docs/adapters.md."""

from collections.abc import Sequence
from typing import Any, ClassVar

from tabi.adapters._common import RENDER_MODES, check_choice, is_lenient, needs, rendered, win_shares
from tabi.bots.entrants import Entrant, bot, check
from tabi.engine import Game, Rng, State, game_names, load
from tabi.errors import IllegalMove, TabiError

with needs("gymnasium", "Gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

    from tabi.adapters._encodings import make_encoding
    from tabi.adapters.arrays import Array

__all__ = ["TabiEnv", "env"]

REWARDS = ("win", "score", "progress")
Info = dict[str, Any]


def env(
    name: str, players: int | None = None, opponents: Entrant | Sequence[Entrant] = "greedy", **options: Any
) -> "TabiEnv":
    """A game by name. The keywords are those of `TabiEnv`, and the game's options."""
    made = TabiEnv(name, players, opponents, **options)
    settings = {"name": name, "players": players, "opponents": opponents, **options}
    made.spec = gymnasium.envs.registration.EnvSpec(_id(name), _ENTRY_POINT, kwargs=settings)
    return made


class TabiEnv(gymnasium.Env[Array, Any]):
    metadata: ClassVar[Info] = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # type: ignore[misc]
    game_state: State
    """The game that is being played, secrets and all. There is none before the first `reset`."""
    seat: int
    """The learner's, in this game."""

    def __init__(
        self,
        name: str,
        players: int | None = None,
        opponents: Entrant | Sequence[Entrant] = "greedy",
        *,
        seat: int | None = None,
        encoding: str = "compact",
        reward: str = "win",
        skip_forced: bool = False,
        illegal: str = "random",
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self.game: Game = load(name, players, **options)
        self.render_mode = (
            None if render_mode is None else check_choice(render_mode, "a render mode", RENDER_MODES)
        )
        self._reward = check_choice(reward, "a kind of reward", REWARDS)
        self._lenient = is_lenient(illegal)
        self._seat, self._skip_forced = self.game.check_seat(seat), skip_forced
        others = self.game.players - 1
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            check(opponents)
            opponents = [opponents] * others
        self._opponents = list(opponents)
        for each in self._opponents:
            check(each)
        if len(self._opponents) != others:
            raise TabiError(
                "Name one opponent for all the other seats, or one for each of them. The number of "
                f"other seats is {others}."
            )
        self._encoding = make_encoding(self.game, encoding)
        self.encoder, self.moves = self._encoding.encoder, self._encoding.names
        self.observation_space = spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32)
        self.action_space = spaces.Discrete(len(self.moves))
        self._legal: tuple[int, ...] | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """A seed deals `game.start(seed)`, and settles the seat, the bots and the resets that follow."""
        super().reset(seed=seed)
        self._rng, players = Rng(int(self.np_random.integers(2**63))), self.game.players
        deal = self._rng.seed() if seed is None else seed
        while True:
            self.game_state, self._paid = self.game.start(deal), 0
            self.seat = self._rng.below(players) if self._seat is None else self._seat
            self._bots = {
                (self.seat + after) % players: bot(name, self._rng.seed())
                for after, name in enumerate(self._opponents, 1)
            }
            self._play_on()
            if self.game_state.result is None:
                return self._encoding.observe(self.game_state, self.seat), self._info()
            deal = self._rng.seed()  # It ended before the learner was asked, and an episode needs a step.

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        self._check_reset()
        state = self.game_state
        if state.result is not None:
            raise IllegalMove("The game is over. Call reset() to start another.")
        move = self._encoding.move(state, self.seat, action, self._lenient)
        state.apply(self.seat, self._rng.choice(state.moves(self.seat)) if move is None else move)
        self._play_on()
        info = self._info() | {"illegal": move is None}
        return self._encoding.observe(state, self.seat), self._pay(), state.result is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks for them."""
        return self._encoding.mask(self._check_reset()).view(np.bool_)

    def action(self, move: str) -> int:
        """The action that makes one of the learner's legal moves."""
        self._check_reset()
        return self._encoding.action(self.game_state, self.seat, move)

    def render(self) -> str | None:
        """The table as the learner sees it."""
        self._check_reset()
        return rendered(self.game_state.draw(self.seat), self.render_mode)

    def _check_reset(self) -> tuple[int, ...]:
        if self._legal is None:
            raise gymnasium.error.ResetNeeded("There is no game yet. Call reset() first.")
        return self._legal

    def _play_on(self) -> None:
        """Up to the learner's next move. Where several may move, the learner goes first."""
        state, seat = self.game_state, self.seat
        while acting := state.to_act():
            if seat not in acting:
                state.play(acting[0], self._bots[acting[0]].choose(state, acting[0]))
            elif self._skip_forced and len(moves := state.moves(seat)) == 1:
                state.apply(seat, moves[0])
            else:
                break
        self._legal = self._encoding.actions(state, seat, state.moves(seat))
        if self.render_mode == "human":
            self.render()

    def _info(self) -> Info:
        info: Info = {"action_mask": self._encoding.mask(self._check_reset()), "seat": self.seat}
        if (result := self.game_state.result) is not None:
            info |= {"score": result.scores[self.seat], "result": result.to_json()}
        return info

    def _pay(self) -> float:
        result = self.game_state.result
        if self._reward == "win":
            return win_shares(result, self.game.players)[self.seat] if result else 0.0
        if result is None and self._reward == "score":
            return 0.0
        before = self._paid
        self._paid = result.scores[self.seat] if result else self.game_state.score_so_far(self.seat)
        return float(self._paid - before)


def _id(name: str) -> str:
    return f"tabi/{name.capitalize()}-v0"


_ENTRY_POINT = f"{__name__}:TabiEnv"
for _name in game_names():
    gymnasium.register(_id(_name), _ENTRY_POINT, kwargs={"name": _name})
