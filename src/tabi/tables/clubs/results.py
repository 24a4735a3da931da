"""A finished game as a club keeps it, with all that must outlive its table."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from tabi.engine import Json
from tabi.engine.ranking import places
from tabi.errors import TabiError
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.shown import ClubResult, Score
from tabi.tables.ids import is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.seats import swapped
from tabi.tables.table import Table
from tabi.words import msg

HELPED = frozenset({"stand_in", "hints", "custom", "bots", "repeat"})
"""The marks of a score that proves less than another."""
CSV_COLUMNS = ("finished", "game", "result", "player", "who", "score", "won", "marks")


class Player(NamedTuple):
    """It is stored as a list, so a new field goes last and has a default."""

    name: str
    score: int
    won: bool
    keys: Sequence[str] = ()
    marks: Sequence[str] = ()
    bot: str | None = None


class Result(NamedTuple):
    id: str
    """That of its table, if it had one."""
    game: str
    finished: int
    """In milliseconds since 1970."""
    players: Sequence[Player]
    added_by: str | None = None
    """The key of whoever added a game from the box."""

    def places(self) -> list[int]:
        winners = [at for at, player in enumerate(self.players) if player.won]
        resigned = [at for at, player in enumerate(self.players) if "resigned" in player.marks]
        return places([player.score for player in self.players], winners, resigned)

    def with_key(self, old: str, new: str) -> "Result":
        players = [player._replace(keys=swapped(player.keys, old, new)) for player in self.players]
        return self._replace(players=players, added_by=new if self.added_by == old else self.added_by)


def players_at(table: Table, repeat: bool = False) -> list[Player]:
    """Of a table that has a result."""
    result = table.started().result
    assert result is not None
    seats = [table.occupant(at) for at in range(len(table.seats))]
    shared = {
        "custom": "custom" in table.setup.options.values(),
        "bots": len(seats) > 1 and sum(bool(seat.key) for seat in seats) == 1,
        "daily": bool(table.daily),
        "repeat": repeat,
    }
    players = []
    for at, seat in enumerate(seats):
        own = {
            "resigned": seat.resigned,
            "stand_in": at in table.stood_in and not seat.resigned,
            "hints": at in table.hinted,
        }
        marks = [mark for mark, holds in (own | shared).items() if holds and seat.key]
        won, keys = at in result.winners, list(filter(is_personal, seat.keys))
        players.append(
            Player(table.names[at], result.scores[at], won, keys, marks, None if seat.key else seat.bot)
        )
    return players


def from_the_box(club: Club, scores: Sequence[Json]) -> list[Player]:
    """Each has a `score`, and a `member` or a guest's `name`. Unless some have `won`, the highest wins."""
    members = [each["member"] for each in scores if each.get("member") is not None]
    if not members:
        raise TabiError(msg("At least one of the players must be a member."))
    if len(set(members)) < len(members):
        raise TabiError(msg("A member can have only one score in a game."))
    best, told = max(each["score"] for each in scores), any(each.get("won") for each in scores)
    players = []
    for each in scores:
        member = None if each.get("member") is None else club.numbered(each["member"])
        if not (name := member.name if member else each.get("name")):
            raise TabiError(msg("A guest needs a name."))
        won = each.get("won", False) if told else len(scores) > 1 and each["score"] == best
        players.append(Player(name, each["score"], won, [member.key] if member else [], ["box"]))
    return players


def may_strike(club: Club, key: str, result: Result) -> bool:
    me = club.member(key)
    return result.added_by is not None and (club.credited.get(result.added_by) == me or me.id in club.admins)


def check_may_strike(club: Club, key: str, result: Result) -> None:
    if not may_strike(club, key, result):
        refusal = msg("Only an in-person game can be deleted, by an admin or by whoever added it.")
        raise Refusal("keeper_only", refusal)


def members_in(club: Club, result: Result) -> list[int | None]:
    """Who each player is, past members included. Someone who held two seats counts for the first."""
    found: list[int | None] = []
    for player in result.players:
        known = [club.credited[key] for key in player.keys if key in club.credited]
        member = min(known, key=lambda each: each.state != "in").id if known else None
        found.append(None if member in found else member)
    return found


def describe(club: Club, key: str, result: Result) -> ClubResult:
    """No key is shown. A member goes by their present name."""
    players: list[Score] = [
        {
            "member": member,
            "name": player.name if member is None else club.names[member],
            "bot": player.bot,
            "score": player.score,
            "won": player.won,
            "place": place,
            "marks": list(player.marks),
        }
        for player, member, place in zip(
            result.players, members_in(club, result), result.places(), strict=True
        )
    ]
    return {
        "result": result.id,
        "game": result.game,
        "finished": result.finished // 1000,
        "players": players,
        "may_strike": may_strike(club, key, result),
    }


def csv_rows(club: Club, key: str, results: Iterable[Result]) -> Iterator[Json]:
    """One for each player of each game."""
    me = club.member(key).id
    for result in results:
        finished = datetime.fromtimestamp(result.finished // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
        for player in describe(club, key, result)["players"]:
            member = player["member"]
            who = "you" if member == me else "member" if member else "bot" if player["bot"] else "guest"
            cells = (player["name"], who, player["score"], int(player["won"]), " ".join(player["marks"]))
            yield dict(zip(CSV_COLUMNS, (finished, result.game, result.id, *cells), strict=True))
