"""`tabi check`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._content import Kind, kind_of_file, kinds_of
from tabi.cli._lab import print_table
from tabi.cli._options import AsJson, GameName
from tabi.content import ContentError, Fault, Upload, read_sheet
from tabi.content.sheet import describe_notes
from tabi.engine import Json, game_class
from tabi.errors import TabiError


def command(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="A CSV or xlsx file.")],
    kind: Kind = None,
    as_json: AsJson = False,
) -> None:
    """Read a content file, and print what was understood, or every fault by row and column."""
    try:
        found = _understand(game, Upload.open(file), kind)
    except ContentError as error:
        if as_json:
            faults, notes = [asdict(fault) for fault in error.faults], describe_notes(error.file, error.notes)
            print(json.dumps({"ok": False, "faults": faults, "notes": notes}))
        raise
    if as_json:
        print(json.dumps(found))
        return
    columns = [column for column in found["rows"][0] if column not in ("text", "scene")]
    print_table(columns, ([row[column] for column in columns] for row in found["rows"]))
    counts = ", ".join(map(str, found["players"]))
    print(f"\nNo faults: {len(found['rows'])} rows of {found['kind']}, playable by {counts}.")
    print("".join(f"{note}\n" for note in found["notes"]), end="")


def _understand(game: str, file: Upload, named: str | None) -> Json:
    cls, kind = game_class(game), kind_of_file(kinds_of(game, named), file)
    sheet = read_sheet(file, kind.layout)
    rows, parsed = sheet.plain(), kind.parse(sheet)
    players, notes = [], []
    for count in cls.player_counts:
        try:
            players.append(cls(count, {kind.name: rows}).players)
        except TabiError as error:
            notes.append(str(error))
    if not players:
        raise ContentError(file.name, [Fault(notes[0])], sheet.notes)
    notes = describe_notes(file.name, sheet.notes) + notes
    rows = kind.understood(parsed) if kind.understood else rows
    whole = [{column: row.get(column, "") for column in kind.layout.columns} for row in rows]
    return {"ok": True, "kind": kind.name, "players": players, "notes": notes, "rows": whole}
