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
    (
        # When the first of its clocks runs out, by the time of uptime.py; or 0.
        "ALTER TABLE tabi_tables ADD COLUMN deadline BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX tabi_tables_deadline ON tabi_tables (deadline) WHERE deadline > 0",
        # Only those who have replaced their token.
        "CREATE TABLE tabi_people (person TEXT PRIMARY KEY, link TEXT NOT NULL UNIQUE)",
        """CREATE TABLE tabi_seats (
            person TEXT NOT NULL, table_id TEXT NOT NULL REFERENCES tabi_tables ON DELETE CASCADE,
            PRIMARY KEY (person, table_id)
        ) {clustered}""",
        "CREATE INDEX tabi_seats_table ON tabi_seats (table_id)",
    ),
]

FIRST_META = {"uptime": '{"seen": 0, "until": 0, "down": 0}'}

_FIRST_COLUMNS: dict[str, tuple[str, ...]] = {
    "tabi_meta": ("name", "value"),
    "tabi_contents": ("hash", "data", "created"),
    "tabi_tables": ("id", "game", "created", "updated", "version", "status", "due"),
    "tabi_pins": ("table_id", "hash"),
    "tabi_events": ("table_id", "version", "data"),
}
COLUMNS: dict[int, dict[str, tuple[str, ...]]] = {
    1: _FIRST_COLUMNS,
    2: {
        **_FIRST_COLUMNS,
        "tabi_tables": (*_FIRST_COLUMNS["tabi_tables"], "deadline"),
        "tabi_people": ("person", "link"),
        "tabi_seats": ("person", "table_id"),
    },
}
"""Every table of each schema, parents first, for copying a database."""
