"""Seeded random games, with every check made along the way."""

import json
from collections import Counter

from tabi.bots import Coaching
from tabi.engine import TAKE_BACK, Game, Record, Rng, game_class, load
from tabi.errors import TabiError
from tabi.testing import protocol, secrecy
from tabi.testing.probe import MAX_MOVES, GameFault, is_plain, play_on, portrait, random_move, require

TAKE_BACK_ONE_IN = 6


def check_game(
    name: str, /, players: int | None = None, games: int = 5, seed: int = 0, stops: int = 6, **options: object
) -> Counter[str]:
    """Check `games` random games at each player count, or at `players` alone, and count their endings.

    Moves are checked in every position, and the slower checks made in about `stops` positions a game.
    The first fault raises `GameFault`.
    """
    if games < 1:
        raise TabiError("The number of games must be at least 1.")
    endings: Counter[str] = Counter()
    for count in game_class(name).player_counts if players is None else [players]:
        game = load(name, count, **options)
        for number in range(seed, seed + games):
            record = Record(game, number)
            try:
                endings[_check_one(record, stops)] += 1
                if number == seed:
                    require(is_plain(game.catalog()), "The catalog is not plain JSON data.")
                    coach = game.own_coach()
                    require(
                        coach is None or isinstance(coach, Coaching),
                        "`own_coach` must return a `Coaching` or None.",
                    )
                    secrecy.check_openings(game, Rng(seed))
            except Exception as error:
                fault = error if isinstance(error, GameFault) else f"The game raised {error!r}."
                where = f"{name} for {count}, seed {number}, after {len(record.moves)} moves"
                raise GameFault(f"{where}: {fault}") from error
    return endings


def _listed_moves(game: Game) -> list[str] | None:
    if type(game).all_moves is Game.all_moves:
        return None
    moves: list[str] = list(game.all_moves())
    require(len(set(moves)) == len(moves), "`all_moves` lists a move twice.")
    return moves


def _check_one(record: Record, stops: int) -> str:
    game = record.game
    rng = Rng(~record.seed)
    listed = _listed_moves(game)
    action_space = None if listed is None else frozenset(listed)
    length = len(play_on(game.start(record.seed), rng.seed()))
    state = game.start(record.seed)
    while True:
        protocol.check_moves(state, action_space)
        stop = not record.moves or state.result is not None or rng.below(length) < stops
        if stop:
            protocol.check_views(state)
            protocol.check_words(state)
            before = portrait(state)
            protocol.check_copies(state, before, rng)
            protocol.check_refusals(state, before, listed or [move for _, move in record.moves], rng)
            secrecy.check_sample(state, before, rng.below(game.players), rng)
        if state.result is not None:
            break
        require(len(record.moves) < MAX_MOVES, f"The game does not end within {MAX_MOVES:,} moves.")
        regretful = [seat for seat in range(game.players) if state.can_take_back(seat)]
        if regretful and not rng.below(TAKE_BACK_ONE_IN):
            seat = rng.choice(regretful)
            state.take_back(seat)
            record.add(seat, TAKE_BACK)
            continue
        seat, move = random_move(state, rng)
        if stop or rng.below(length) < 2 * stops:
            secrecy.check_take_back(state, seat, move, rng)
            protocol.check_view_keys(state, seat, move)
        state.play(seat, str(move))
        record.add(seat, move)
    protocol.check_result(state)
    protocol.check_ranking(state)
    try:
        replayed = portrait(Record.from_json(json.loads(json.dumps(record.to_json()))).replay())
    except TabiError as error:
        raise GameFault(f"The record does not replay: {error}") from error
    require(replayed == portrait(state), "Replaying the record does not give the same final state.")
    return state.result.ending
