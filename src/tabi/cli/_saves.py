"""Games played in the terminal are saved as records that also say which seats are bots."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tabi.bots import NAMES
from tabi.bots.entrants import is_outside
from tabi.content import Upload, read_json
from tabi.engine import Json, Record
from tabi.errors import TabiError, quote
from tabi.words import msg


@dataclass
class Save(Record):
    bots: list[str | None] = field(default_factory=list)
    """For each seat a bot's name, or `None` for a person."""

    def to_json(self) -> Json:
        return super().to_json() | {"bots": self.bots}


def open_save(path: Path, game: str) -> Save:
    file = Upload.open(path)
    save = Save.load(file)
    if save.game.name != game:
        command = f"tabi play {save.game.name} --resume"
        raise file.error(
            msg("This is a game of {title}. Use: {command}", title=save.game.title, command=command)
        )
    bots = read_json(file).get("bots", [None] * save.game.players)
    if (
        not isinstance(bots, list)
        or len(bots) != save.game.players
        or any(b not in (None, *NAMES) and not (isinstance(b, str) and is_outside(b)) for b in bots)
    ):
        raise file.error(msg("In this file, 'bots' must have a bot's name, or null, for each seat."))
    save.bots = bots
    return save


def latest_unfinished(game: str) -> Path:
    """Among the saves that `fresh_path` named in this folder."""
    paths = [*Path().glob(f"tabi-{game}.json"), *Path().glob(f"tabi-{game}-*.json")]
    damaged = None
    for path in sorted(paths, key=lambda path: -path.stat().st_mtime):
        try:
            if open_save(path, game).replay().result is None:
                return path
        except TabiError as error:
            damaged = damaged or error
    raise damaged or TabiError(
        msg(
            "There is no unfinished game of {game} in this folder. To resume one, give its file name.",
            game=game,
        )
    )


def fresh_path(game: str, wanted: Path | None) -> Path:
    """A new game never replaces an older one."""
    if wanted is None:
        names = (f"tabi-{game}.json" if number == 1 else f"tabi-{game}-{number}.json" for number in count(1))
        return next(path for path in map(Path, names) if not path.exists())
    if wanted.exists():
        raise TabiError(
            msg("{file} already exists. Add --resume to continue that game.", file=quote(str(wanted), 200))
        )
    return wanted
