"""The games as PettingZoo environments, AEC and parallel. See docs/adapters.md."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral
from operator import index
from typing import Any

from tabi.adapters._common import RENDER_MODES, check_choice, is_lenient, named, needs, rendered, win_shares
from tabi.engine import Game, Move, Result, Rng, State, load
from tabi.errors import IllegalMove, TabiError, quote, unknown

with needs("pettingzoo", "PettingZoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
    from pettingzoo.utils.env import AECIterable  # type: ignore[import-untyped]

    from tabi.adapters._encodings import make_encoding

__all__ = ["TabiEnv", "TabiParallelEnv", "env", "parallel_env"]

REWARDS = ("win", "score")
WAIT = "wait"
ByAgent = dict[str, Any]


def env(
    name: str,
    /,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    reward: str = "win",
    encoding: str = "full",
    **options: object,
) -> AECEnv:
    """A game by name, with its options as keywords, as `tabi.load` takes them."""
    return _InOrder(TabiEnv(load(name, players, **options), render_mode, reward, encoding))


def parallel_env(
    name: str,
    /,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    reward: str = "win",
    encoding: str = "full",
    illegal: str = "random",
    **options: object,
) -> "TabiParallelEnv":
    """As `env`, but every seat that may move does so in the same step."""
    return TabiParallelEnv(load(name, players, **options), render_mode, reward, encoding, illegal)


class _Table:
    """What both kinds of environment are. Seat 2 is the agent `player_2`."""

    game_state: State
    """The game that is being played, secrets and all. There is none before the first `reset`."""
    _more_actions: tuple[str, ...] = ()

    def __init__(
        self, game: Game, render_mode: str | None = None, reward: str = "win", encoding: str = "full"
    ) -> None:
        self.game, self._reward = game, check_choice(reward, "a kind of reward", REWARDS)
        self.render_mode = (
            None if render_mode is None else check_choice(render_mode, "a render mode", RENDER_MODES)
        )
        self._encoding = make_encoding(game, encoding)
        self._encoding.names = self.moves = (*self._encoding.names, *self._more_actions)
        self.encoder = self._encoding.encoder
        self.metadata = {
            "name": f"tabi_{game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Rng(secrets.randbits(64))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def action(self, agent: str, move: str) -> int:
        """The action that makes one of the agent's legal moves."""
        return self._encoding.action(self.game_state, self._seat(agent), move)

    def render(self) -> str | None:
        """The table as the seat to move sees it, or as a spectator does once the game is over."""
        seat = next(iter(self.game_state.to_act()), None)
        return rendered(self.game_state.draw(seat, self.possible_agents), self.render_mode)

    def close(self) -> None:
        """There is no window or file to close."""

    def _deal(self, seed: int | None) -> None:
        """A seed deals `game.start(seed)`, and settles the deals of the resets without one that follow."""
        given: object = seed
        if given is None:
            seed = self._seeds.seed()
        elif isinstance(given, Integral):
            seed = int(given)
            self._seeds = Rng(~seed)
        else:
            raise TabiError(f"The seed must be a whole number, not {quote(seed)}.")
        self.game_state = self.game.start(seed)
        self.agents = self.possible_agents[:]

    def _pay(self, result: Result) -> dict[str, float]:
        paid = win_shares(result, self.game.players) if self._reward == "win" else result.scores
        return {agent: float(paid[seat]) for seat, agent in enumerate(self.possible_agents)}

    def _seat(self, agent: str) -> int:
        try:
            return self.possible_agents.index(agent)
        except ValueError:
            raise TabiError(unknown(agent, "an agent", self.possible_agents)) from None


class TabiEnv(_Table, AECEnv):  # type: ignore[misc]
    """Seats that may move at once are asked in order, lowest first."""

    _moves: Sequence[Move]
    _legal: tuple[int, ...]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        encoding, seat = self._encoding, self._seat(agent)
        legal = self._legal_now() if agent == self.agent_selection else ()
        return {
            "observation": encoding.observe(self.game_state, seat),
            "action_mask": encoding.mask(legal),
        }

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """While the game goes on, there is nothing to look up."""
        if not observe or self.game_state.result is not None:
            return super().last(observe)  # type: ignore[no-any-return]
        encoding = self._encoding
        seen = {
            "observation": encoding.observe(self.game_state, self._mover),
            "action_mask": encoding.mask(self._legal_now()),
        }
        return seen, 0.0, False, False, self.infos[self.agent_selection]

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove` with the reason, and changes nothing."""
        state, seat = self.game_state, self._mover
        if state.result is not None:
            self._was_dead_step(action)
            return
        try:
            at = self._legal_now().index(index(action))
        except (TypeError, ValueError):
            raise self._encoding.refusal(state, seat, named(action, self.moves)) from None
        state.apply(seat, self._moves[at])
        self._move_on()

    def _legal_now(self) -> tuple[int, ...]:
        """Worked out once for the mask and the step, unless someone has played on `game_state` meanwhile."""
        if (moves := self.game_state.moves(self._mover)) is not self._moves:
            self._moves, self._legal = moves, self._encoding.actions(self.game_state, self._mover, moves)
        return self._legal

    def _move_on(self) -> None:
        self._moves = self._legal = ()
        if (result := self.game_state.result) is None:
            self._mover: int = self.game_state.to_act()[0]
            self.agent_selection: str = self.possible_agents[self._mover]
        else:
            self.rewards = self._pay(result)
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"result": result.to_json()} for agent in self.agents}
            self.agent_selection = self.agents[0]
        if self.render_mode == "human":
            self.render()


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The same checks. The wrapper finds each attribute by `__getattr__`, which costs more than a move."""

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        super().agent_iter()  # For its check.
        return _Turns(self, max_iter)

    def step(self, action: Any) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Turns(AECIterable):  # type: ignore[misc]
    def __iter__(self) -> Iterator[str]:
        wrapper, table, left = self.env, self.env.env, self.max_iter
        while table.agents and left > 0:
            assert wrapper._has_updated, "need to call step() or reset() in a loop over `agent_iter`"
            wrapper._has_updated, left = False, left - 1
            yield table.agent_selection


class TabiParallelEnv(_Table, ParallelEnv):  # type: ignore[misc]
    """It has one action more, the last, which is all that a seat can do while it may not move."""

    _more_actions = (WAIT,)

    def __init__(self, game: Game, render_mode: str | None, reward: str, encoding: str, illegal: str) -> None:
        super().__init__(game, render_mode, reward, encoding)
        self._lenient, self.agents = is_lenient(illegal), []

    def reset(self, seed: int | None = None, options: ByAgent | None = None) -> tuple[ByAgent, ByAgent]:
        self._deal(seed)
        return self._observe(), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """If any action is refused, none is made. Those of seats that may not move are ignored."""
        if not (agents := self.agents):
            raise IllegalMove("No game is being played. Call reset() to start one.")
        state, given = self.game_state, {self._seat(agent): action for agent, action in actions.items()}
        if missing := [agents[seat] for seat in state.to_act() if seat not in given]:
            raise IllegalMove(f"{missing[0]} must move now, but you gave no action for that agent.")
        chosen = {
            seat: self._encoding.move(state, seat, given[seat], self._lenient) for seat in state.to_act()
        }
        for seat, move in chosen.items():
            if move is None and state.moves(seat):
                move = self._seeds.choice(state.moves(seat))
            # If a lower seat has just emptied the deck that it wanted, the seat is asked again.
            if move is not None and move in state.moves(seat):
                state.apply(seat, move)
        result = state.result
        self.agents = [] if result else agents
        return (
            self._observe(),
            self._pay(result) if result else dict.fromkeys(agents, 0.0),
            dict.fromkeys(agents, result is not None),
            dict.fromkeys(agents, False),
            {
                agent: {"illegal": chosen.get(seat, WAIT) is None}
                | ({"result": result.to_json()} if result else {})
                for seat, agent in enumerate(agents)
            },
        )

    def _observe(self) -> ByAgent:
        if self.render_mode == "human":
            self.render()
        state, encoding, only_wait = self.game_state, self._encoding, (len(self.moves) - 1,)
        return {
            agent: {
                "observation": encoding.observe(state, seat),
                "action_mask": encoding.mask(encoding.actions(state, seat, state.moves(seat)) or only_wait),
            }
            for seat, agent in enumerate(self.possible_agents)
        }
