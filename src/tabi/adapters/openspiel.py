"""Importing this registers `tabi_NAME` for each game that has `all_moves`. See docs/adapters.md."""

import json
import warnings
from collections.abc import Callable
from typing import Any, ClassVar

from tabi.adapters._chance import MOST_NODES, MOST_OUTCOMES, Draw
from tabi.adapters._common import named, needs, win_shares
from tabi.adapters._recall import Recalled, view_text
from tabi.engine import Game, State, game_class, game_names, load
from tabi.errors import IllegalMove, TabiError, quote

with needs("openspiel", "OpenSpiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

    from tabi.adapters.arrays import Encoder

__all__ = ["TabiGame", "TabiState"]

BY_LOT = -1
"""The value of a seat option that names no seat. OpenSpiel's parameters cannot be `None`."""
SEED_BYTES = 4
"""A game opens with this many chance nodes. They spell the seed that sets it up."""
_BYTE = Draw(256, 0)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _game_type(kind: type[Game], players: int) -> Any:
    parameters = {
        option.name: BY_LOT if option.default is None else option.default for option in kind.accepts
    }
    utility = pyspiel.GameType.Utility
    return pyspiel.GameType(
        short_name=f"tabi_{kind.name}",
        long_name=f"Tabi: {kind.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # Even with nothing in hand, no seat sees the seed that set the game up.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=utility.CONSTANT_SUM if kind.always_has_winner(players) else utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.player_counts[-1],
        min_num_players=kind.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=kind.make_encoder is not Game.make_encoder,
        parameter_specification={"players": kind.default_players, **parameters},
    )


class TabiGame(pyspiel.Game):  # type: ignore[misc]
    """`game` is Tabi's own, `moves[action]` an action's move, and `actions[move]` a move's action."""

    name: ClassVar[str]

    def __init__(self, parameters: dict[str, Any]) -> None:
        by_lot = {option.name: BY_LOT for option in game_class(self.name).accepts if option.default is None}
        game = load(
            self.name, **{key: value for key, value in parameters.items() if value != by_lot.get(key)}
        )
        moves = tuple(game.all_moves())
        info = pyspiel.GameInfo(
            num_distinct_actions=len(moves),
            max_chance_outcomes=MOST_OUTCOMES,
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0 if game.always_has_winner(game.players) else None,
            max_game_length=game.longest_game(),
        )
        super().__init__(_game_type(type(game), game.players), info, parameters)
        self.game, self.encoder, self.moves = game, game.make_encoder(), moves
        self.actions: dict[str, int] = {move: number for number, move in enumerate(moves)}

    def new_initial_state(self) -> "TabiState":
        return TabiState(self)

    def deal(self, seed: int) -> "TabiState":
        """The same game as Tabi's `start(seed)`. It plays its own chance nodes, and its clones do not."""
        if not (hasattr(seed, "__index__") and 0 <= seed < 256**SEED_BYTES):
            raise TabiError(
                f"The seed must be a whole number from 0 to {256**SEED_BYTES - 1}, not {quote(seed)}."
            )
        state = self.new_initial_state()
        for byte in int(seed).to_bytes(SEED_BYTES):
            state.apply_action(byte)
        state._dealer = _Dealer()
        return state

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES + MOST_NODES * int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # With no kind, OpenSpiel passes the parameters first.
            kind, parameters = None, kind
        if parameters:
            raise TabiError("Tabi's observations take no parameters.")
        private = not kind or kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not kind or (private and kind.public_info):
            return _Observer(self.encoder, bool(kind and kind.perfect_recall))
        if kind.perfect_recall or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise TabiError(
                "This observation type is not supported. An observation can have the private "
                "information of one player at most, and perfect recall needs both public and private "
                "information."
            )
        return _HalfObserver(kind.public_info, private)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.name, self.get_parameters())


class _Dealer:
    """Marks the state that `deal` gave. A clone has none, so a search cannot learn what is to come."""

    def __deepcopy__(self, memo: object) -> None:
        return None


class TabiState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying its attributes, and serializes it by pickling them."""

    def __init__(self, game: TabiGame) -> None:
        super().__init__(game)
        self._seed = b""
        self._table: Recalled | None = None
        self._player = _CHANCE
        self._dealer: _Dealer | None = None
        self._draw = _BYTE
        self._begun: tuple[int, int, tuple[int, ...]] = 0, 0, ()
        """At a chance node after the deal: the seat, its action, and the outcomes so far."""

    @property
    def game_state(self) -> State | None:
        """Tabi's own state, secrets and all, for its bots to choose from. `None` before the deal."""
        return None if self._table is None else self._table.state

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._draw.outcomes() if self._player == _CHANCE else []

    def apply_action(self, action: int) -> None:
        super().apply_action(action)
        while self._dealer and self._player == _CHANCE:
            super().apply_action(self._draw.seeded // self._draw.block)

    def _legal_actions(self, player: int) -> list[int]:
        assert self._table is not None
        return sorted(map(self.get_game().actions.__getitem__, self._table.state.moves(player)))

    def _apply_action(self, action: int) -> None:
        if self._player == _TERMINAL:
            raise IllegalMove("The game is over.")
        if self._player != _CHANCE:
            self._play(self._player, action, ())
        elif not 0 <= action < (outcomes := len(self._draw.outcomes())):
            raise IllegalMove(
                f"{action} is not a chance outcome. Here, the outcomes run from 0 to {outcomes - 1}."
            )
        elif self._table:
            seat, begun, so_far = self._begun
            self._play(seat, begun, (*so_far, int(action)))
        else:
            self._seed += bytes([action])
            if len(self._seed) == SEED_BYTES:
                self._sit_at(Recalled(self.get_game().game.start(int.from_bytes(self._seed))))

    def _play(self, seat: int, action: int, outcomes: tuple[int, ...]) -> None:
        game, table = self.get_game(), self._table
        assert table is not None
        if draw := table.play(seat, named(action, game.moves), outcomes):
            self._player, self._draw, self._begun = _CHANCE, draw, (seat, int(action), outcomes)
        elif len(table.played) >= game.max_game_length():
            self._player = _TERMINAL
        else:
            self._sit_at(table)

    def _sit_at(self, table: Recalled) -> None:
        acting = table.state.to_act()
        self._table, self._player = table, acting[0] if acting else _TERMINAL

    def _action_to_string(self, player: int, action: int) -> str:
        return f"outcome {action}" if player == _CHANCE else str(named(action, self.get_game().moves))

    def returns(self) -> list[float]:
        players: int = self.num_players()
        result = self._table and self._table.state.result
        return win_shares(result, players) if result else [0.0] * players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "TabiState":
        """A state that this player cannot tell from this one. No seed deals it, so its history is empty.

        A move that still waits for its chance is not made in it.
        """
        game = self.get_game()
        game.game.check_seat(player)
        world: TabiState = game.new_initial_state()
        if self._table is None:
            for _ in self._seed:
                world.apply_action(int(sampler() * _BYTE.size))
        else:
            world._sit_at(self._table.sample(player, int(sampler() * 2**53)))
            if self.is_terminal():
                world._player = _TERMINAL
        return world

    def __str__(self) -> str:
        if self._table is None:
            return f"seed: {self._seed.hex()}"
        begun = [self._begun] * (self._player == _CHANCE)
        made = [*self._table.played, *((seat, self.get_game().moves[at], drawn) for seat, at, drawn in begun)]
        moves = ", ".join(f"{seat}: {move}" + f" {list(drawn)}" * bool(drawn) for seat, move, drawn in made)
        return f"seed: {self._seed.hex() or 'resampled'}\nmoves: {moves}\n{self._table.state.draw()}"

    def _repr_html_(self) -> str | None:
        return None if self._table is None else self._table.state._repr_html_()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialize, (self.get_game(), self.serialize())


def _deserialize(game: TabiGame, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    """An observation as OpenSpiel wants it. With `recall` it is the information state, which is text."""

    def __init__(self, encoder: Encoder[Any] | None, recall: bool) -> None:
        self._recall = recall
        self._encoder = arrays = None if recall else encoder
        self.tensor = None if arrays is None else np.zeros(arrays.size, np.float32)
        self.dict = {} if arrays is None or self.tensor is None else arrays.split(self.tensor)

    def set_from(self, state: TabiState, player: int) -> None:
        if self._encoder is None or self.tensor is None:
            return
        table = state.game_state
        self.tensor[:] = 0 if table is None else self._encoder.encode(table.view(player), player)

    def string_from(self, state: TabiState, player: int) -> str:
        if (table := state._table) is None:
            return f"seat {player} waits for the deal"
        return table.recall(player) if self._recall else view_text(table.state, player)


class _HalfObserver(_Observer):
    """As text alone: a spectator's view, or the fields of a seat's view that differ from it."""

    def __init__(self, public: bool, private: bool) -> None:
        super().__init__(None, recall=False)
        self._public, self._private = public, private

    def string_from(self, state: TabiState, player: int) -> str:
        if (table := state.game_state) is None:
            return "waiting for the deal"
        public = table.view(None)
        own = table.view(player) if self._private else {}
        seen = (
            public if self._public else {key: value for key, value in own.items() if public.get(key) != value}
        )
        return json.dumps(seen, separators=(",", ":"))


def _register(name: str) -> None:
    kind = game_class(name)
    if kind.all_moves is not Game.all_moves:
        # OpenSpiel lets go of a maker after Python has shut down, which only a class survives.
        _MAKERS[name] = type(f"Tabi_{name}", (TabiGame,), {"name": name, "__module__": __name__})
        pyspiel.register_game(_game_type(kind, kind.player_counts[0]), _MAKERS[name])


def _load(name: str, parameters: dict[str, Any]) -> TabiGame:
    return _MAKERS[name](parameters)


_MAKERS: dict[str, type[TabiGame]] = {}
for _name in game_names():
    try:
        _register(_name)
    except Exception as error:  # A broken game must not take the others with it.
        warnings.warn(f"The game {_name!r} is not registered with OpenSpiel: {error!r}", stacklevel=2)
