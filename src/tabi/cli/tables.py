"""`tabi tables`."""

import json
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._database import DatabaseOption, tables_in_words
from tabi.content import fold
from tabi.server.settings import Settings

command = typer.Typer(help="List, export or delete a server's tables.", no_args_is_help=True)


class Status(StrEnum):
    waiting = "waiting"
    playing = "playing"
    over = "over"


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@command.command("list")
def list_(
    db: DatabaseOption = Settings.db,
    game: Annotated[str | None, typer.Option(help="List only the tables of this game.")] = None,
    status: Annotated[Status | None, typer.Option(help="List only the tables with this status.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="The maximum number of tables to list.")] = 100,
    as_json: Annotated[bool, typer.Option("--json", help="Print the output as JSON.")] = False,
) -> None:
    """List the tables, most recently changed first."""
    from tabi.server.storage import admin, open_database

    with open_database(db, create=False, use="read") as database:
        rows = admin.list_tables(database, game and fold(game), status and status.value, limit)
    shown = [row._asdict() | {"created": _time(row.created), "updated": _time(row.updated)} for row in rows]
    if as_json:
        print(json.dumps(shown))
    elif not shown:
        print("No tables.")
    else:
        line = "{table:<16}  {game:<10}  {status:<7}  {version:>7}  {updated}"
        for row in [{name: name.upper() for name in shown[0]}, *shown]:
            print(line.format(**row))
        if len(shown) == limit:
            print(f"These are the latest {limit:,} tables. Use a higher --limit to see more.")


@command.command()
def export(
    table: Annotated[str, typer.Argument(help="The table's id or link.")],
    out: Annotated[Path | None, typer.Option(help="Write to this file instead of printing.")] = None,
    db: DatabaseOption = Settings.db,
) -> None:
    """Export a table's record, even if the game is not over.

    The record contains the seed, which reveals every hidden card, so do not show it to the players.
    """
    from tabi.server.storage import open_database
    from tabi.server.storage.export import export as record_of

    with open_database(db, create=False, use="read") as database:
        record = record_of(database, table)
    if out:
        record.save(out)
    else:
        print(json.dumps(record.to_json()))


@command.command()
def prune(
    days: Annotated[
        int, typer.Option(min=0, max=36500, help="Delete tables that have not changed for this many days.")
    ],
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Delete unfinished games too.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Count the tables without deleting them.")
    ] = False,
    db: DatabaseOption = Settings.db,
) -> None:
    """Permanently delete old finished tables."""
    from tabi.server.storage import admin, backups, open_database

    with open_database(db, create=False, before_upgrade=backups.before_upgrade) as database:
        count = admin.prune(database, days, unfinished, dry_run)
    print(f"{'Would delete' if dry_run else 'Deleted'} {tables_in_words(count)}.")
