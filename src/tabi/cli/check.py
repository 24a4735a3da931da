"""`tabi check`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from tabi.cli._lab import print_table
from tabi.cli._options import AsJson, GameName, Kind
from tabi.content import ContentError
from tabi.content.sheet import describe_notes
from tabi.engine.checking import check


def command(
    game: GameName,
    file: Annotated[str, typer.Argument(help="A CSV, xlsx or zip file, or several, as in tabi+extra.csv.")],
    kind: Kind = None,
    as_json: AsJson = False,
) -> None:
    """Read a content file, and print what was understood, or every fault by row and column."""
    try:
        found = check(game, file, kind)
    except ContentError as error:
        if as_json:
            faults, notes = [asdict(fault) for fault in error.faults], describe_notes(error.file, error.notes)
            print(json.dumps({"ok": False, "faults": faults, "notes": notes}))
        raise
    if as_json:
        print(json.dumps(found))
        return
    print("".join(f"{name}: {text}\n" for name, text in found["theme"].items()), end="")
    hidden = (
        ("text", "scene")
        if any(row.get("picture") for row in found["rows"])
        else ("text", "scene", "picture")
    )
    if columns := [column for row in found["rows"][:1] for column in row if column not in hidden]:
        print_table(columns, ([row[column] for column in columns] for row in found["rows"]))
    counts, rows = ", ".join(map(str, found["players"])), f"{len(found['rows'])} rows of {found['kind']}"
    if preset := found["added_to"]:
        print(f"\nNo faults: {rows}, playable by {counts} as an expansion, but not alone.")
        print(f"Add them with: --option {found['kind']}={preset}+{file}")
    else:
        print(f"\nNo faults: {rows}, playable by {counts}.")
    print("".join(f"{note}\n" for note in found["notes"]), end="")
