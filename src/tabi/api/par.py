"""Par for a daily challenge: the hard bot's score, played once in a job and then stored."""

import logging

from tabi.api import jobs
from tabi.api.host import Host

log = logging.getLogger(__name__)
RETRY_SECONDS = 600


async def of(host: Host, game: str, day: str, seed: int, wanted: bool) -> int | None:
    """`None` while it is not known. If it is `wanted`, the bot then sets to work."""
    if (score := await host.history.par(game, day)) is not None:
        return score
    now = host.clock.monotonic()
    host.pars_begun = {deal: at for deal, at in host.pars_begun.items() if at > now - RETRY_SECONDS}
    if wanted and (game, day) not in host.pars_begun:
        host.pars_begun[game, day] = now
        host.spawn(_work_out(host, game, day, seed))
    return None


async def _work_out(host: Host, game: str, day: str, seed: int) -> None:
    try:
        score = await host.jobs.run("coach", jobs.play_alone, game, seed)
        await host.history.keep_par(game, day, score)
    except Exception as error:
        log.warning("par was not worked out", extra={"game": game, "reason": repr(error)})
