"""The game that a table plays, with its options settled and its files known by their hashes."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import TypedDict

from tabi.content.sheet import PICTURE_ID
from tabi.engine import Content, Flag, Game, Json, restore
from tabi.errors import TabiError, quote
from tabi.words import commas, msg

RowsByHash = Callable[[str], object]
LARGE = 512 * 1024
"""Content of more bytes than this takes noticeable time and memory to build."""


class Theme(TypedDict):
    title: str
    blurb: str
    cover: str | None


def content_options(game: type[Game] | Game) -> dict[str, Content]:
    return {option.name: option for option in game.accepts if isinstance(option, Content)}


def seat_options(game: type[Game] | Game) -> list[str]:
    """Those whose value is a seat, such as who goes first."""
    return [option.name for option in game.accepts if option.describe().get("seat")]


def pace_options(game: type[Game] | Game, pace: str) -> Json:
    """The options that a table sets by its pace."""
    return {each.name: pace == "slow" for each in game.accepts if isinstance(each, Flag) and each.turn_based}


def pin(rows: object) -> tuple[str, str]:
    """The hash under which rows are stored, and their text. Stored tables rely on its every byte."""
    text = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest(), text


def picture_ids(game: Game) -> list[str]:
    return list({row[PICTURE_ID]: None for rows in game.rows.values() for row in rows if PICTURE_ID in row})


def rows_in(text: str | None) -> object:
    """Of a stored file, if it was found."""
    if text is None:
        raise TabiError(msg("That file is no longer here. Upload it again."))
    return json.loads(text)


def own_theme(game: Game) -> Theme | None:
    """Its first picture is its cover."""
    if not game.theme and game.blurb == type(game).blurb:
        return None
    return {"title": game.title, "blurb": game.blurb, "cover": next(iter(picture_ids(game)), None)}


class Setup:
    """It never changes, so all the tables that play the same game can share one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        whole = game.setup()
        digests = {name: pin(rows)[0] for name, rows in game.rows.items()}
        self.packed = json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()
        """All that another process needs to build the game."""
        self.is_large = len(self.packed) > LARGE
        self.stored = whole | {"content": digests}
        """What a stored event holds: the setup, with each file's hash in place of its rows."""
        self.theme = own_theme(game)
        self.options = dict(game.options)
        """What players are told: a file is the name of a preset, or "custom"."""
        for name, option in content_options(game).items():
            same = (preset for preset in option.presets if option.read(preset)[0] == game.rows[name])
            self.options[name] = next(same, option.former_presets.get(digests[name], "custom"))

    @property
    def contents(self) -> dict[str, str]:
        """The text of each file, by its hash, to be stored beside the events."""
        return dict(map(pin, self.game.rows.values()))

    @classmethod
    def restore(cls, stored: Json, rows: RowsByHash) -> "Setup":
        content = {name: rows(digest) for name, digest in stored["content"].items()}
        return cls(restore(stored | {"content": content}))

    def adjusted(self, players: int, options: Json) -> "Setup":
        """The same content and rules, for other players or with other plain options."""
        game = self.game
        if fixed := sorted(options.keys() & game.rows.keys()):
            raise TabiError(
                msg(
                    "The {file} of a table cannot be changed. Create a new table to use another.",
                    file=fixed[0],
                )
            )
        # A seat that was named by its number may not exist, or be someone else's, at a table of another size.
        seats = seat_options(game)
        kept = {k: v for k, v in game.options.items() if players == game.players or k not in seats}
        return Setup(type(game)(players, kept | game.loaded | options, game.revision))


def resolve(game: type[Game], options: Mapping[str, object], rows: RowsByHash) -> Json:
    """A request's options with each upload's rows in place. Nothing that could be a path gets through."""
    resolved: Json = dict(options)
    files = content_options(game)
    for name, value in options.items():
        if name not in files or value is None:
            if isinstance(value, dict):
                raise TabiError(msg("Option {name} does not take an upload.", name=quote(name)))
        elif isinstance(value, dict):
            resolved[name] = rows(value["upload"])
        elif not isinstance(value, str) or value not in files[name].presets:
            presets = commas(files[name].presets)
            raise TabiError(
                msg(
                    "Option {name} takes an upload or a preset ({presets}), not {value}.",
                    name=name,
                    presets=presets,
                    value=quote(value),
                )
            )
    return resolved
