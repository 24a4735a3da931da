"""The schema, in SQL that both databases read. A released migration never changes: add another."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE tabi_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE tabi_contents (hash TEXT PRIMARY KEY, data TEXT NOT NULL, created BIGINT NOT NULL)",
        # A summary of the events, so that nothing ever has to scan them. `due`: a bot has to move.
        """CREATE TABLE tabi_tables (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, created BIGINT NOT NULL, updated BIGINT NOT NULL,
            version INTEGER NOT NULL, status TEXT NOT NULL, due INTEGER NOT NULL
        ) {clustered}""",
        "CREATE INDEX tabi_tables_due ON tabi_tables (id) WHERE due = 1",
        """CREATE TABLE tabi_pins (
            table_id TEXT NOT NULL REFERENCES tabi_tables ON DELETE CASCADE,
            hash TEXT NOT NULL REFERENCES tabi_contents,
            PRIMARY KEY (table_id, hash)
        ) {clustered}""",
        # This key is what orders a table's moves: only one writer can have each version.
        """CREATE TABLE tabi_events (
            table_id TEXT NOT NULL REFERENCES tabi_tables ON DELETE CASCADE,
            version INTEGER NOT NULL, data TEXT NOT NULL,
            PRIMARY KEY (table_id, version)
        ) {clustered}""",
    ),
]

COLUMNS = {
    "tabi_meta": ("name", "value"),
    "tabi_contents": ("hash", "data", "created"),
    "tabi_tables": ("id", "game", "created", "updated", "version", "status", "due"),
    "tabi_pins": ("table_id", "hash"),
    "tabi_events": ("table_id", "version", "data"),
}
"""Every table, parents first, for copying a database."""
