"""What was noted in the games of an unchanged version, kept on disk so that they are played only once."""

import hashlib
import inspect
import json
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from tabi.bots.entrants import is_outside
from tabi.engine import Game
from tabi.lab.tally import Notes

MOST_RUNS, MOST_GAMES = 8, 1000


def folder_for(cache: Path, game: Game, bots: Sequence[str], seed: int, budget: float) -> Path | None:
    """It is named by all that decides a game, the code included. Someone's own bot may read anything."""
    if any(map(is_outside, bots)):
        return None
    homes = {Path(__file__).parents[1], Path(inspect.getfile(type(game))).parent}
    digest = hashlib.sha256(json.dumps([game.setup(), list(bots), seed, budget]).encode())
    for file in sorted({file for home in homes for file in home.rglob("*.py")}):
        digest.update(file.read_bytes())
    try:
        (folder := cache / digest.hexdigest()[:32]).mkdir(parents=True, exist_ok=True)
        folder.touch()
        for old in sorted(cache.iterdir(), key=lambda each: -each.stat().st_mtime_ns)[MOST_RUNS:]:
            shutil.rmtree(old)
    except OSError:
        return None
    return folder


def notes_of(folder: Path, number: int, play: Callable[[], Notes]) -> Notes:
    """A file that is missing or cut short only means that the game is played."""
    file = folder / f"{number}.json"
    with suppress(OSError, ValueError):
        return {(measure, subject): sums for measure, subject, sums in json.loads(file.read_bytes())}
    notes = play()
    if number < MOST_GAMES:
        with suppress(OSError):
            file.write_text(json.dumps([[*key, sums] for key, sums in notes.items()]), "utf-8")
    return notes
