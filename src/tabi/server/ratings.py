"""A club's ratings for one game, by OpenSkill's Plackett-Luce model, which counts every place at a table."""

from openskill.models import PlackettLuce, PlackettLuceRating

from tabi.tables.clubs.results import members_in
from tabi.tables.clubs.standings import Standings

GAMES_RATED = 1000
"""A club's latest, of each game."""
START, SCALE = 1500, 25
"""A new player's rating, and what one unit of the model is worth."""


def rate(standings: Standings, game: str) -> dict[int, tuple[int, int]]:
    """Each member's rating and rated games. A game is rated if two people or more played it.

    A guest is rated as a new player each time, and bots share a rating for each level.
    """
    model, ratings, played = PlackettLuce(), dict[int | str, PlackettLuceRating](), dict[int, int]()
    rated = [r for r in standings.results if r.game == game and sum(not p.bot for p in r.players) > 1]
    for result in reversed(rated[:GAMES_RATED]):
        members = members_in(standings.club, result)
        keys = [member or player.bot or "" for member, player in zip(members, result.players, strict=True)]
        before = [ratings.get(key) or model.rating() for key in keys]
        teams = [[model.rating(each.mu, each.sigma)] for each in before]
        after = model.rate(teams, ranks=[*map(float, result.places())])
        ratings |= {key: rating for key, [rating] in zip(keys, after, strict=True) if key}
        played |= {member: played.get(member, 0) + 1 for member in members if member}
    return {
        member: (round(START + SCALE * (ratings[member].mu - model.mu)), n) for member, n in played.items()
    }
