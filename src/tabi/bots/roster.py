"""Bots by name: those that a game declares, or else the general ones."""

from tabi.bots import general
from tabi.bots.base import Bot, RandomBot, Sampling
from tabi.content import fold
from tabi.engine import BotMaker, Game, Move, State, game_class
from tabi.errors import TabiError, unknown
from tabi.words import msg

LEVELS = {"easy": "easy", "normal": "greedy", "hard": "expert", "master": "master"}
"""What the table calls each bot."""
NAMES = ("random", "easy", "greedy", "expert", "master", "normal", "hard")
_GENERAL = {
    "easy": general.Easy,
    "greedy": general.Greedy,
    "expert": general.Expert,
    "master": general.Master,
}


def _maker(game: Game, level: str) -> BotMaker:
    """A game's own expert knows more than a general master, so it stands in for a master that is missing."""
    own = game.own_bots()
    if level == "master" and level not in own and "expert" in own:
        return own["expert"]
    return own.get(level, _GENERAL[level])


class _AnyGame(Bot):
    """Hands each decision, as a sample, to the bot of its level for the game that is being played."""

    def __init__(self, level: str, seed: int, budget: float) -> None:
        super().__init__(seed, budget)
        self._level = level
        self._bots: dict[str, Bot] = {}

    def _for(self, state: State) -> Bot:
        game = state.game
        if game.name not in self._bots:
            make = _maker(game, self._level)
            self._bots[game.name] = Sampling(make(self.rng.seed(), self.budget), self.rng.seed())
        return self._bots[game.name]

    def choose(self, state: State, seat: int) -> Move:
        return self._for(state).choose(state, seat)

    def explain(self, state: State, seat: int, move: Move) -> str:
        return self._for(state).explain(state, seat, move)


def check_budget(budget: float) -> None:
    if not 0 < budget < float("inf"):
        raise TabiError("A bot's budget must be above 0.")


def built_in(name: str, seed: int = 0, budget: float = 1.0) -> Bot:
    """One of Tabi's own bots. This never imports code by name, so the name need not be trusted."""
    level = fold(str(name))
    if level not in NAMES:
        raise TabiError(unknown(name, msg("a bot"), NAMES))
    check_budget(budget)
    return RandomBot(seed) if level == "random" else _AnyGame(LEVELS.get(level, level), seed, budget)


def has_coach(game: str) -> bool:
    return game_class(game).own_coach() is not None


def no_coach(game: Game) -> str:
    return msg("{game} has no coach.", game=game.title)
