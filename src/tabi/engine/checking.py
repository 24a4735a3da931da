"""Whether a content file makes a game, by itself or as an expansion, and what its designer should know."""

from typing import Any, NamedTuple

from tabi.content import ContentError, Fault, Sheet, Upload, fold, read_sheet
from tabi.content.joining import join, parts_of
from tabi.content.sheet import PICTURE, describe_notes
from tabi.engine.game import Game
from tabi.engine.move import Json
from tabi.engine.options import Content, Loaded
from tabi.engine.registry import game_class
from tabi.errors import TabiError, unknown


class Checked(NamedTuple):
    sheet: Sheet
    """With the rows of the preset first, if it was added to one."""
    parsed: Any
    own_rows: int
    added_to: str | None
    players: list[int]
    limits: list[str]
    """Why other numbers cannot play it, or why it is no game by itself."""

    @property
    def notes(self) -> list[str]:
        return describe_notes(self.sheet.name, self.sheet.notes)


def kinds_of(game: str, named: str | None) -> list[Content]:
    """The game's kinds of content file, or only the one that is named."""
    cls = game_class(game)
    kinds = {option.name: option for option in cls.accepts if isinstance(option, Content)}
    if not kinds:
        raise TabiError(f"{cls.title} has no cards or board that can be loaded from a file.")
    if named is not None and fold(named) not in kinds:
        raise TabiError(unknown(named, f"a kind of file that {cls.title} uses", kinds))
    return list(kinds.values()) if named is None else [kinds[fold(named)]]


def kind_of_file(kinds: list[Content], source: object) -> Content:
    """The kind whose header the last of the files has, or comes nearest to having."""
    if len(kinds) == 1:
        return kinds[0]
    *_, last = parts_of(source, [name for kind in kinds for name in kind.presets])

    def distance(kind: Content) -> float:
        if isinstance(last, list | tuple):
            return 0 if last and set(kind.layout.required) <= set(last[0]) else 2
        if isinstance(last, str) and last in kind.presets:
            return 0
        try:
            read_sheet(last if isinstance(last, Upload) else str(last), kind.layout)
        except ContentError as error:
            missing = sum(fault.column is not None for fault in error.faults)
            return missing / len(kind.layout.required) if missing else 2
        return 0

    return min(kinds, key=distance)


def examine(game: type[Game], kind: Content, sheet: Sheet, add_to: str | None = None) -> Checked:
    """Raises `ContentError` for faults in the file. It may still be too small for any number of players."""
    own_rows = len(sheet.rows)
    if add_to is not None:
        sheet = join([kind.sheet(add_to), sheet])
    rows, parsed = sheet.plain(), kind.parse(sheet)
    if kind.review:
        kind.review(sheet, parsed)
        sheet.check()
    loaded, players, limits = Loaded(rows, parsed, sheet.theme, sheet.pictures), [], []
    for count in game.player_counts:
        try:
            players.append(game(count, {kind.name: loaded}).players)
        except TabiError as error:
            limits.append(error.message)
    return Checked(sheet, parsed, own_rows, add_to, players, limits)


def alone_or_added(game: type[Game], kind: Content, sheet: Sheet, preset: str) -> Checked:
    """A file whose rows are sound, but make no game alone, is taken for an expansion of the preset."""
    try:
        alone = examine(game, kind, sheet)
        if alone.players:
            return alone
        refusal = ContentError(sheet.name, [Fault(alone.limits[0])], sheet.notes)
    except ContentError as error:
        if in_rows := [fault for fault in error.faults if fault.row]:
            # That it is too small is no fault, if it can be added to another file.
            raise ContentError(error.file, in_rows if kind.joins else error.faults, error.notes) from None
        refusal = error
    if not (kind.joins and (sheet.rows or sheet.theme)):
        raise refusal
    sheet.notes = [note for note in sheet.notes if not any(note in row.notes for row in sheet.rows)]
    try:
        added = examine(game, kind, sheet, preset)
    except ContentError as error:
        clashes = [fault for fault in error.faults if fault.row]
        raise ContentError(sheet.name, [*refusal.faults, *clashes], error.notes) from None
    if not added.players:
        raise refusal
    return added._replace(limits=[refusal.faults[0].message, *added.limits])


def check(name: str, source: object, kind: str | None = None) -> Json:
    """What was understood of a content file, or of several as one. Raises `ContentError` with every fault."""
    option = kind_of_file(kinds_of(name, kind), source)
    found = alone_or_added(game_class(name), option, option.sheet(source), option.default)
    rows = option.understood(found.parsed) if option.understood else found.sheet.plain()
    if PICTURE in option.layout.columns:
        shown = [row[PICTURE] if row.picture() else "" for row in found.sheet.rows]
        rows = [row | {PICTURE: name} for row, name in zip(rows, shown, strict=True)]
    own = rows[len(rows) - found.own_rows :] if found.added_to else rows
    return {
        "ok": True,
        "kind": option.name,
        "added_to": found.added_to,
        "theme": found.sheet.theme,
        "players": found.players,
        "notes": [str(note) for note in found.notes + found.limits],
        "rows": [{column: row.get(column, "") for column in option.layout.columns} for row in own],
    }
