"""Ranks again the results that clubs stored while a player who had resigned could still be the winner."""

import logging
from dataclasses import replace

import orjson

from tabi.api.errors import StorageError
from tabi.engine import Result, game_class, game_names
from tabi.server.storage.club_effects import pack
from tabi.server.storage.database import Database
from tabi.server.storage.export import export
from tabi.tables.clubs.results import Player

log = logging.getLogger(__name__)


def rank_again(database: Database) -> None:
    """Give each game in which somebody resigned to the best of the others. A second run changes nothing.

    A table that still exists is replayed, and its winners are exact. Its scores are stored again too,
    since a game's tie-break can change them. `_from_scores` says what is done for a table that has been
    pruned or cannot be replayed.
    """
    sql = "SELECT club, id, game, players FROM tabi_results WHERE players LIKE ?"
    for club, table, game, stored in database.run(sql, ['%"resigned"%']):
        try:
            players = [Player(*each) for each in orjson.loads(stored)]
            if not (resigned := [at for at, player in enumerate(players) if "resigned" in player.marks]):
                continue
            result = _replayed(database, table, resigned) or _from_scores(game, players, resigned)
            ranked = [
                player._replace(score=result.scores[at], won=at in result.winners)
                for at, player in enumerate(players)
            ]
        except StorageError:
            raise
        except (ValueError, LookupError, TypeError) as error:
            log.warning("The result of table %s is damaged, and was left as it is: %s", table, error)
            continue
        database.run(
            "UPDATE tabi_results SET players = ? WHERE club = ? AND id = ?", [pack(ranked), club, table]
        )


def _replayed(database: Database, table: str, resigned: list[int]) -> Result | None:
    if not database.run("SELECT 1 FROM tabi_tables WHERE id = ?", [table]):
        return None
    try:
        return replace(export(database, table), resigned=resigned).replay().result
    except StorageError:
        raise
    except Exception as error:  # A game is a plug-in, and may fail in any way.
        log.warning("Table %s cannot be replayed, so it is ranked by its scores: %s", table, error)
        return None


def _from_scores(game: str, players: list[Player], resigned: list[int]) -> Result:
    """What the stored scores allow. Whoever resigned was stored as not having won, whatever happened.

    - If one of the others won, the result stands.
    - If not, the others with the highest score win. They share the win, since no tie-break is stored.
    - A game that does not always have a winner, or is no longer installed, is taken to have had one only
      if a player who resigned had the highest score of all. Even then a score below 0, which is how a
      player who is out of the game is scored, does not win. This can give a winner to a game that
      everybody lost, since the ending is not stored.
    """
    scores = tuple(player.score for player in players)
    others = [at for at in range(len(players)) if at not in resigned]
    winners = [at for at in others if players[at].won]
    if not winners and others:
        best = max(scores[at] for at in others)
        certain = game in game_names() and game_class(game).always_has_winner(len(players))
        if certain or 0 <= best <= max(scores[at] for at in resigned):
            winners = [at for at in others if scores[at] == best]
    return Result(scores, tuple(winners), "")
