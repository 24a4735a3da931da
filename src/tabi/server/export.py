"""Any table's record, for the host of the server."""

from tabi.engine import Record
from tabi.errors import TabiError, quote
from tabi.server.setups import Shelf
from tabi.server.storage import Database
from tabi.server.storage.store import read_events
from tabi.server.table import TABLE_ID, Table


def export(database: Database, table: str) -> Record:
    """By its id or its link. The moves are not played, so this works for a game that is stuck or breaks."""
    table_id = table.partition("#")[0].rstrip("/").rpartition("/")[2]
    try:
        events = read_events(database, table_id) if TABLE_ID.fullmatch(table_id) else None
        if events is None:
            raise TabiError(f"There is no table {quote(table_id)} in {database.name}.")
        return Table.build(table_id, events, Shelf(database), play=False).record()
    except TabiError:
        raise
    except (ValueError, LookupError, TypeError) as error:
        raise TabiError(f"Table {table_id} is damaged ({error}). A backup may still have it.") from None
