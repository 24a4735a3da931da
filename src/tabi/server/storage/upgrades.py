"""What a migration does to the data, beyond what its SQL can. Restoring an older backup does it too."""

from contextlib import suppress

import orjson

from tabi.server.storage.database import Database
from tabi.server.storage.stored_results import rank_again


def upgrade_data(database: Database, written_with: int) -> None:
    """Inside the transaction that has brought data of that schema into the current one."""
    if written_with < 3:
        _date_finished_games(database)
        _list_hidden_seats(database)
        rank_again(database)
        database.run("UPDATE tabi_contents SET size = length(data) WHERE hash NOT LIKE ?", ["picture:%"])


def _date_finished_games(database: Database) -> None:
    """A table's last change is the nearest that is known, unless a result or a first try has the time."""
    database.run("UPDATE tabi_tables SET finished = updated WHERE status = 'over'")
    for table, column in (("tabi_results", "id"), ("tabi_tries", "table_id")):
        database.run(
            f"""UPDATE tabi_tables SET finished = known.finished / 1000 FROM {table} known
                WHERE known.{column} = tabi_tables.id AND known.finished > 0"""
        )


def _list_hidden_seats(database: Database) -> None:
    """Schema 2 forgot a seat that was taken off a person's list. It must follow them if they are combined."""
    sql = "SELECT table_id, data FROM tabi_events WHERE data LIKE ?"
    for table, data in database.run(sql, ['%"key":"me.%']):
        with suppress(orjson.JSONDecodeError):  # A damaged table must not stop the upgrade.
            database.run(
                "INSERT INTO tabi_seats (person, table_id, hidden) VALUES (?, ?, 1) ON CONFLICT DO NOTHING",
                [orjson.loads(data).get("key", ""), table],
            )
