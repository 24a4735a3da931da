"""`tabi` with hooks that only tests have. Each is a file in the folder that `RIG` names.

seed: new tables take this seed.  failing-bots: each bot's choice raises.
endless-search: hard bots think for ever.  noted-errors: each page keeps its errors in `notedErrors`.
patient-workers: no job runs out of time on a busy machine.

`RIG_ROOM` is the bytes of room for tables, sockets and files.
"""

import os
import time
from pathlib import Path

from tabi.cli import main

NOTE_ERRORS = """
    window.notedErrors = [];
    const noteError = (what) => notedErrors.push(String(what));
    addEventListener("error", (e) => noteError(e.message ?? e.target.src ?? e.target.href), true);
    addEventListener("unhandledrejection", (e) => noteError(e.reason));
    addEventListener("securitypolicyviolation", (e) => noteError(e.violatedDirective));
    const logError = console.error;
    console.error = (...parts) => noteError(parts) && logError(...parts);"""


def rig(folder: Path) -> None:
    from tabi.server.memory import Memory
    from tabi.server.storage.chance import Chance
    from tabi.server.workers import jobs
    from tabi.server.workers.lanes import Lane
    from tabi.web.documents import Document

    secret_seed, run, tied = Chance.seed, Lane.run, Document._tied

    def seed(chance) -> int:
        return int((folder / "seed").read_text()) if (folder / "seed").exists() else secret_seed(chance)

    async def run_or_fail(lane, job, *args):
        if (folder / "patient-workers").exists():
            lane._seconds = 120
        if job is jobs.choose and (folder / "failing-bots").exists():
            raise RuntimeError("This bot was told to fail.")
        if job is jobs.choose and args[1].level == "hard" and (folder / "endless-search").exists():
            job, args = time.sleep, (120,)
        return await run(lane, job, *args)

    def tied_and_noting(document, path, html, tags):
        if (folder / "noted-errors").exists():
            tags = [f'<script nonce="{document.nonce}">{NOTE_ERRORS}</script>', *tags]
        return tied(document, path, html, tags)

    if room := os.environ.get("RIG_ROOM"):
        Memory.room = property(lambda memory: int(room), lambda memory, usual: None)
    Chance.seed = seed
    Document._tied = tied_and_noting
    Lane.run = run_or_fail


if __name__ == "__main__":
    rig(Path(os.environ["RIG"]))
    main()
