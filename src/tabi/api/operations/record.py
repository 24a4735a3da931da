"""A person's record and passport."""

from typing import TypedDict

from tabi.api import across_tables, jobs, par
from tabi.api.call import Call
from tabi.api.operation import operation
from tabi.engine.installed import games
from tabi.tables import history


class PersonalRecord(TypedDict):
    games: list[history.GameRecord]
    complete: bool


@operation("GET /me/record", "person", seconds=90)
async def my_record(call: Call) -> PersonalRecord:
    """Get your results, challenges and passport stamps for each game.

    Until it is `complete`, some older games or some of the Hard bot's scores are missing. Ask again for them.
    """
    host, key, installed = call.host, call.person, games().values()
    call.concerns(*installed)
    await across_tables.finish_combining(host, key)
    complete = await host.history.catch_up(key)
    played, records = sorted(await host.history.games(key), key=lambda each: each["finished"]), []
    for game in installed:
        own, pars = [each for each in played if each["game"] == game.name], dict[str, int | None]()
        for daily in history.latest_dailies(own):
            # The bot plays one day at a time, so that one person cannot fill its queue.
            day = str(daily["daily"])
            pars[day] = await par.of(host, game.name, day, daily["seed"], wanted=complete)
            complete = complete and pars[day] is not None
        records.append(history.record(jobs.usual(game), own, pars))
    return {"games": records, "complete": complete}
