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
    file: Annotated[
        str, typer.Argument(help="A CSV, xlsx or zip file. Join several with +, as in tabi+extra.csv.")
    ],
    kind: Kind = None,
    as_json: AsJson = False,
) -> None:
    """Check a file of cards or a board for errors.

    It prints the rows as Tabi understood them, or every error with its row and column.
    """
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
    print(f"\nNo errors in {rows}. Possible numbers of players: {counts}.")
    print("".join(f"{note}\n" for note in found["notes"]), end="")
    if preset := found["added_to"]:
        print("These rows can be played as an expansion, but not on their own.")
        print(f"To add them to the game, use: --option {found['kind']}={preset}+{file}")
