"""What a club's results add up to. Each sum takes one pass over the results that it concerns."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from tabi.engine import Json
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.results import HELPED, Player, Result, members_in
from tabi.tables.clubs.shown import BestScore, Ranking, Rated, Rival, ShownTry, Standing

BEST_TRIPS = 10
GAMES_FOR_A_RANK = 3


class Among(NamedTuple):
    """Which results a sum counts."""

    game: str
    plain: bool = False
    """Whether it leaves out the scores that were helped."""
    since: int | None = None
    until: int | None = None

    def has(self, entry: "Entry") -> bool:
        finished = entry.result.finished // 1000
        in_time = (self.since or 0) <= finished and (self.until is None or finished < self.until)
        return in_time and not (self.plain and _is_helped(entry.player))


class Entry(NamedTuple):
    """One member's part in a result."""

    player: Player
    result: Result
    members: Sequence[int | None]


class Try(NamedTuple):
    """Someone's first go at a deal of the day. It has no score until it is played to the end."""

    key: str
    table: str
    score: int | None
    marks: Sequence[str]
    given_up: bool


def _ranked(rows: list[Json], *by: str) -> list[Any]:
    """The highest first. Those who are level share a rank."""
    rows.sort(key=lambda row: [-row[field] for field in by])
    for at, row in enumerate(rows):
        level = at and all(row[field] == rows[at - 1][field] for field in by)
        row["rank"] = rows[at - 1]["rank"] if level else at + 1
    return rows


def _is_helped(player: Player) -> bool:
    return not HELPED.isdisjoint(player.marks)


class Standings:
    """Of present members."""

    def __init__(self, club: Club, results: Sequence[Result]) -> None:
        self.club = club
        self.results = results
        """The latest first."""
        self._present = {each.id for each in club.members}
        self._entries: dict[str, dict[int, list[Entry]]] = {}
        self._sums: dict[Among, Ranking] = {}
        self.ratings: dict[str, list[Rated]] = {}
        """For each game, once the server has worked them out."""
        for result in results:
            members, by_member = members_in(club, result), self._entries.setdefault(result.game, {})
            for player, member in zip(result.players, members, strict=True):
                if member is not None and member in self._present:
                    by_member.setdefault(member, []).append(Entry(player, result, members))

    @property
    def games(self) -> list[str]:
        """Those that have a result, the last played first."""
        return list(self._entries)

    def played_by(self, member: int) -> list[Result]:
        return [entry.result for by_member in self._entries.values() for entry in by_member.get(member, ())]

    def _of(self, among: Among, member: int) -> Iterator[Entry]:
        return filter(among.has, self._entries.get(among.game, {}).get(member, ()))

    def _who(self, member: int) -> Json:
        return {"member": member, "name": self.club.names[member]}

    def of_game(self, among: Among) -> Ranking:
        """Those of all time are kept."""
        found = self._sums.get(among) or Ranking(standings=self._table(among), best=self._best(among))
        if among.since is None and among.until is None:
            self._sums[among] = found
        return found

    def ranked_by_rating(self, ratings: Mapping[int, tuple[int, int]]) -> list[Rated]:
        """Given each member's rating and games. Those with too few games have no rank, and come last."""
        rows = [
            self._who(member) | {"rating": rating, "played": played}
            for member, (rating, played) in sorted(ratings.items())
            if member in self._present
        ]
        new = _ranked([row for row in rows if row["played"] < GAMES_FOR_A_RANK], "rating")
        ranked = _ranked([row for row in rows if row["played"] >= GAMES_FOR_A_RANK], "rating")
        return [*ranked, *(row | {"rank": None} for row in new)]

    def _table(self, among: Among) -> list[Standing]:
        """By wins, and then by the share of games won. A game with no rival does not count."""
        rows = []
        for member in sorted(self._present):
            if played := [e.player for e in self._of(among, member) if len(e.members) > 1]:
                won = sum(player.won for player in played)
                scores = [player.score for player in played if "resigned" not in player.marks]
                figures = {
                    "played": len(played),
                    "won": won,
                    "share": won / len(played),
                    "average": round(sum(scores) / len(scores), 1) if scores else None,
                    "marked": sum(map(_is_helped, played)),
                }
                rows.append(self._who(member) | figures)
        return _ranked(rows, "won", "share")

    def _best(self, among: Among) -> list[BestScore]:
        """Of two equal scores, the earlier stands higher."""
        finished = (
            (member, entry)
            for member in self._present
            for entry in self._of(among, member)
            if "resigned" not in entry.player.marks
        )
        best = heapq.nsmallest(
            BEST_TRIPS, finished, key=lambda e: (-e[1].player.score, e[1].result.finished, e[0])
        )
        rows = [
            self._who(member)
            | {"score": player.score, "marks": player.marks, "players": len(members)}
            | {"result": result.id, "finished": result.finished // 1000}
            for member, (player, result, members) in best
        ]
        return _ranked(rows, "score")

    def head_to_head(self, among: Among, member: int) -> list[Rival]:
        """How often the member finished ahead of, level with and behind each rival; the most met first."""
        met: dict[int, list[int]] = defaultdict(list)
        for _, result, members in self._of(among, member):
            places = result.places()
            own = places[members.index(member)]
            for rival, other, place in zip(members, result.players, places, strict=True):
                if rival in self._present and rival != member and not (among.plain and _is_helped(other)):
                    met[rival].append((own < place) - (own > place))
        return [
            {
                "member": rival,
                "name": self.club.names[rival],
                "ahead": games.count(1),
                "level": games.count(0),
                "behind": games.count(-1),
            }
            for rival, games in sorted(met.items(), key=lambda pair: (-len(pair[1]), pair[0]))
        ]


def daily_board(club: Club, key: str, tries: Iterable[Try]) -> list[ShownTry]:
    """Those who finished, ranked, and then the rest. Only the asker is told their own table.

    `tries` come in the order in which they began, and of a merged member's the earliest counts.
    """
    firsts: dict[int, Try] = {}
    for each in tries:
        if (member := club.credited.get(each.key)) and member.state == "in":
            firsts.setdefault(member.id, each)
    rows = [
        {"member": number, "name": club.names[number], "rank": None}
        | {"score": each.score, "marks": each.marks, "given_up": each.given_up}
        | {"table": each.table if each.key == key else None}
        for number, each in firsts.items()
    ]
    finished = _ranked([row for row in rows if row["score"] is not None], "score")
    return cast(list[ShownTry], finished + [row for row in rows if row["score"] is None])
