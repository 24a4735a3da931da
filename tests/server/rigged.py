"""`tabi` with hooks that only tests have. Each is a file in the folder that `RIG` names.

seed: new tables take this seed.  failing-bots: each bot's choice raises.
endless-search: hard bots think for ever.
"""

import os
import time
from pathlib import Path

from tabi.cli import main


def rig(folder: Path) -> None:
    from tabi.server.storage.chance import Chance
    from tabi.server.workers import jobs
    from tabi.server.workers.lanes import Lane

    secret_seed, run = Chance.seed, Lane.run

    def seed(chance) -> int:
        return int((folder / "seed").read_text()) if (folder / "seed").exists() else secret_seed(chance)

    async def run_or_fail(lane, job, *args):
        if job is jobs.choose and (folder / "failing-bots").exists():
            raise RuntimeError("This bot was told to fail.")
        if job is jobs.choose and args[1].level == "hard" and (folder / "endless-search").exists():
            job, args = time.sleep, (120,)
        return await run(lane, job, *args)

    Chance.seed = seed
    Lane.run = run_or_fail


if __name__ == "__main__":
    rig(Path(os.environ["RIG"]))
    main()
