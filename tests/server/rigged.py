"""`tabi` with hooks that only tests have. Each is a file in the folder that `RIG` names.

seed: new tables take this seed.  failing-bots: each bot's choice raises.
endless-search: hard bots think for ever.  noted-errors: each page keeps its errors in `notedErrors`.
patient-workers: no job runs out of time on a busy machine.
"""

import os
import time
from pathlib import Path

NOTE_ERRORS = """
    window.notedErrors = [];
    const noteError = (what) => notedErrors.push(String(what));
    addEventListener("error", (e) => noteError(e.message ?? e.target.src ?? e.target.href), true);
    addEventListener("unhandledrejection", (e) => noteError(e.reason));
    addEventListener("securitypolicyviolation", (e) => noteError(e.violatedDirective));
    const logError = console.error;
    console.error = (...parts) => noteError(parts) && logError(...parts);"""


def rig_jobs(jobs, folder: Path):
    about = jobs.about

    async def about_or_fail(lane, table, job):
        turn = job.__self__ if getattr(job, "__name__", "") == "think" else None
        if turn and (folder / "failing-bots").exists():
            raise RuntimeError("This bot was told to fail.")
        if turn and turn.level == "hard" and (folder / "endless-search").exists():
            return await jobs.run(lane, time.sleep, 120)
        return await about(lane, table, job)

    jobs.about = about_or_fail
    return jobs


def rig_chance(chance, folder: Path) -> None:
    secret_seed, chosen = chance.seed, folder / "seed"
    chance.seed = lambda: int(chosen.read_text()) if chosen.exists() else secret_seed()


def rig(folder: Path) -> None:
    from tabi.server.service import Service
    from tabi.server.workers import Workers
    from tabi.web.documents import Document

    make, run, tied = Service.__init__, Workers.run, Document._tied

    def make_rigged(service, *parts):
        make(service, *parts)
        rig_chance(service.chance, folder)
        rig_jobs(service.jobs, folder)

    async def run_patiently(workers, lane, job, *args):
        if (folder / "patient-workers").exists():
            workers.lanes[lane] = workers.lanes[lane]._replace(seconds=120)
        return await run(workers, lane, job, *args)

    def tied_and_noting(document, path, html, tags):
        if (folder / "noted-errors").exists():
            tags = [f'<script nonce="{document.nonce}">{NOTE_ERRORS}</script>', *tags]
        return tied(document, path, html, tags)

    Service.__init__, Workers.run, Document._tied = make_rigged, run_patiently, tied_and_noting


if __name__ == "__main__":
    from tabi.cli import main

    rig(Path(os.environ["RIG"]))
    main()
