"""The games as PettingZoo AEC environments. See docs/adapters.md."""

import secrets
from numbers import Integral
from typing import Any

from tabi.adapters._common import Actions, needs, win_shares
from tabi.engine import Game, Rng, State, load
from tabi.errors import TabiError, quote, unknown

with needs("pettingzoo", "PettingZoo"):
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

    from tabi.adapters.arrays import encoder

__all__ = ["TabiEnv", "env"]

RENDER_MODES = ("ansi", "human")
REWARDS = ("win", "score")


def env(
    name: str,
    /,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    reward: str = "win",
    **options: object,
) -> AECEnv:
    """A game by name, with its options as keywords, as `tabi.load` takes them."""
    return OrderEnforcingWrapper(TabiEnv(load(name, players, **options), render_mode, reward))


class TabiEnv(AECEnv):  # type: ignore[misc]
    """Seat 2 is the agent `player_2`. Seats that may move at once are asked in order, lowest first."""

    game_state: State
    """The game that is being played, secrets and all. There is none before the first `reset`."""

    def __init__(self, game: Game, render_mode: str | None = None, reward: str = "win") -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise TabiError(unknown(render_mode, "a render mode", RENDER_MODES))
        if reward not in REWARDS:
            raise TabiError(unknown(reward, "a kind of reward", REWARDS))
        self.game, self.render_mode, self._reward = game, render_mode, reward
        self.encoder = encoder(game)
        self._actions = Actions(game)
        self.moves = self._actions.moves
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

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals `game.start(seed)`, and settles the deals of the resets without one that follow."""
        given: object = seed
        if given is None:
            seed = self._seeds.seed()
        elif isinstance(given, Integral):
            seed = int(given)
            self._seeds = Rng(~seed)
        else:
            raise TabiError(f"A seed is a whole number, not {quote(seed)}.")
        self.game_state = self.game.start(seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self._seat(agent), np.zeros(len(self.moves), np.int8)
        if agent == self.agent_selection:
            mask[[self._actions.numbers[move] for move in self.game_state.moves(seat)]] = 1
        return {"observation": self.encoder.encode(self.game_state.view(seat), seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove` with the reason, and changes nothing."""
        if self.game_state.result is not None:
            self._was_dead_step(action)
            return
        self.game_state.play(self._seat(self.agent_selection), self._actions.move(action))
        self._move_on()

    def _move_on(self) -> None:
        if (result := self.game_state.result) is None:
            self.agent_selection: str = self.possible_agents[self.game_state.to_act()[0]]
        else:
            paid = win_shares(result, self.game.players) if self._reward == "win" else result.scores
            self.rewards = {agent: float(paid[seat]) for seat, agent in enumerate(self.agents)}
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"result": result.to_json()} for agent in self.agents}
            self.agent_selection = self.agents[0]
        if self.render_mode == "human":
            self.render()

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise TabiError(unknown(agent, "an agent", self.possible_agents))
        return self.possible_agents.index(agent)

    def render(self) -> str | None:
        """The table as the seat to move sees it, or as a spectator does once the game is over."""
        if self.render_mode is None:
            logger.warn("There is nothing to render. Make the environment with render_mode='ansi'.")
            return None
        text = self.game_state.draw(next(iter(self.game_state.to_act()), None), self.possible_agents)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is no window or file to close."""
