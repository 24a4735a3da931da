"""Any table's record, for the host of the server."""

from tabi.engine import Json, Record
from tabi.errors import TabiError, quote
from tabi.server.storage.database import Database
from tabi.server.storage.store import read_content, read_history
from tabi.tables.events import from_stored
from tabi.tables.ids import TABLE_ID
from tabi.tables.setup import Setup, rows_in
from tabi.tables.table import Table


def read_table(database: Database, table_id: str, play: bool) -> Table:
    """All in this thread, since another could not see into a migration's transaction."""

    def restore(stored: Json) -> Setup:
        return Setup.restore(stored, lambda digest: rows_in(read_content(database, digest)))

    history = read_history(database, table_id) if TABLE_ID.fullmatch(table_id) else None
    if history is None:
        raise TabiError(f"There is no table {quote(table_id)} in {database.name}.")
    return Table.build(table_id, [from_stored(event, restore) for event in history[1]], play)


def export(database: Database, table: str) -> Record:
    """By its id or its link. The moves are not played, so this works for a game that is stuck or breaks."""
    table_id = table.partition("#")[0].rstrip("/").rpartition("/")[2]
    try:
        return read_table(database, table_id, play=False).record()
    except TabiError:
        raise
    except (ValueError, LookupError, TypeError) as error:
        raise TabiError(f"Table {table_id} is damaged ({error}). A backup may still have it.") from None
