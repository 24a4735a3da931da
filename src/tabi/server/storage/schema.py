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
        """CREATE TABLE tabi_subscriptions (
            id TEXT PRIMARY KEY, person TEXT NOT NULL, link TEXT NOT NULL, endpoint TEXT NOT NULL,
            p256dh TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL, site TEXT NOT NULL,
            seen BIGINT NOT NULL, resting BIGINT NOT NULL
        )""",
        "CREATE INDEX tabi_subscriptions_person ON tabi_subscriptions (person)",
        "CREATE INDEX tabi_subscriptions_seen ON tabi_subscriptions (seen)",
        # No foreign key, so that a device that unsubscribes cannot fail a move. The sender drops orphans.
        """CREATE TABLE tabi_pushes (
            subscription TEXT NOT NULL, table_id TEXT NOT NULL, version INTEGER NOT NULL, kind TEXT NOT NULL,
            person TEXT NOT NULL, about INTEGER NOT NULL, created BIGINT NOT NULL, due BIGINT NOT NULL,
            tries INTEGER NOT NULL, turn TEXT NOT NULL,
            PRIMARY KEY (subscription, table_id, version, kind)
        ) {clustered}""",
        "CREATE INDEX tabi_pushes_due ON tabi_pushes (due)",
        """CREATE TABLE tabi_seats (
            person TEXT NOT NULL, table_id TEXT NOT NULL REFERENCES tabi_tables ON DELETE CASCADE,
            PRIMARY KEY (person, table_id)
        ) {clustered}""",
        "CREATE INDEX tabi_seats_table ON tabi_seats (table_id)",
        """CREATE TABLE tabi_clubs (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL UNIQUE, keeper INTEGER NOT NULL,
            joined INTEGER NOT NULL, version BIGINT NOT NULL
        )""",
        """CREATE TABLE tabi_members (
            club TEXT NOT NULL REFERENCES tabi_clubs, member INTEGER NOT NULL, person TEXT NOT NULL,
            name TEXT NOT NULL, state TEXT NOT NULL, seen BIGINT NOT NULL,
            PRIMARY KEY (club, member), UNIQUE (person, club)
        ) {clustered}""",
        """CREATE TABLE tabi_club_chat (
            club TEXT NOT NULL REFERENCES tabi_clubs, number INTEGER NOT NULL, member INTEGER NOT NULL,
            name TEXT NOT NULL, text TEXT NOT NULL, sent BIGINT NOT NULL, request TEXT,
            PRIMARY KEY (club, number)
        ) {clustered}""",
        # Those that are not over.
        """CREATE TABLE tabi_club_tables (
            table_id TEXT PRIMARY KEY REFERENCES tabi_tables ON DELETE CASCADE, club TEXT NOT NULL
        )""",
        "CREATE INDEX tabi_club_tables_club ON tabi_club_tables (club)",
        # Results and tries refer to no table's row, and so outlive it.
        """CREATE TABLE tabi_results (
            club TEXT NOT NULL, id TEXT NOT NULL, game TEXT NOT NULL, finished BIGINT NOT NULL,
            added_by TEXT, players TEXT NOT NULL,
            PRIMARY KEY (club, id)
        )""",
        """CREATE TABLE tabi_tries (
            person TEXT NOT NULL, game TEXT NOT NULL, day TEXT NOT NULL, table_id TEXT NOT NULL,
            began BIGINT NOT NULL, score BIGINT, won INTEGER NOT NULL, marks TEXT NOT NULL,
            finished BIGINT NOT NULL,
            PRIMARY KEY (person, game, day)
        ) {clustered}""",
        "CREATE INDEX tabi_tries_table ON tabi_tries (table_id)",
        "CREATE TABLE tabi_pars (game TEXT, day TEXT, score BIGINT NOT NULL, PRIMARY KEY (game, day))",
    ),
    # Each column has a default, for restoring an older backup. upgrades.py then fills them in.
    (
        "ALTER TABLE tabi_tables ADD COLUMN finished BIGINT",
        "ALTER TABLE tabi_people ADD COLUMN merged_into TEXT",
        "CREATE INDEX tabi_people_merged ON tabi_people (merged_into) WHERE merged_into IS NOT NULL",
        # Taken off the person's list.
        "ALTER TABLE tabi_seats ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tabi_clubs ADD COLUMN requests TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE tabi_members ADD COLUMN admin INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tabi_members ADD COLUMN merge_info TEXT",
        # The bytes of an upload's rows. With the index, adding them up does not read the files.
        "ALTER TABLE tabi_contents ADD COLUMN size INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX tabi_contents_size ON tabi_contents (created, size, hash)",
        # It refers to no table's row, and so outlives it. `data` is null if the game was somebody else's.
        """CREATE TABLE tabi_history (
            person TEXT NOT NULL, table_id TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (person, table_id)
        )""",
        """CREATE TABLE tabi_cards (
            person TEXT NOT NULL, game TEXT NOT NULL, hash TEXT NOT NULL, data TEXT NOT NULL,
            PRIMARY KEY (person, game, hash)
        )""",
        """CREATE TABLE tabi_card_shares (
            person TEXT NOT NULL, game TEXT NOT NULL, club TEXT NOT NULL, PRIMARY KEY (person, game, club)
        )""",
        # `added` rises with every change, and gives a new column its place.
        """CREATE TABLE tabi_scorepads (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, owner TEXT NOT NULL, updated BIGINT NOT NULL,
            added BIGINT NOT NULL
        )""",
        """CREATE TABLE tabi_columns (
            scorepad TEXT NOT NULL REFERENCES tabi_scorepads ON DELETE CASCADE, id TEXT NOT NULL,
            author TEXT NOT NULL, place BIGINT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (scorepad, id)
        )""",
    ),
]

FIRST_META = {"uptime": '{"seen": 0, "until": 0, "down": 0}', "links": ""}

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
        "tabi_subscriptions": (
            *("id", "person", "link", "endpoint", "p256dh", "auth"),
            *("language", "site", "seen", "resting"),
        ),
        "tabi_pushes": (
            *("subscription", "table_id", "version", "kind", "person", "about"),
            *("created", "due", "tries", "turn"),
        ),
        "tabi_seats": ("person", "table_id"),
        "tabi_clubs": ("id", "name", "link", "keeper", "joined", "version"),
        "tabi_members": ("club", "member", "person", "name", "state", "seen"),
        "tabi_club_chat": ("club", "number", "member", "name", "text", "sent", "request"),
        "tabi_club_tables": ("table_id", "club"),
        "tabi_results": ("club", "id", "game", "finished", "added_by", "players"),
        "tabi_tries": ("person", "game", "day", "table_id", "began", "score", "won", "marks", "finished"),
        "tabi_pars": ("game", "day", "score"),
    },
}
"""Every table of each schema, parents first, for copying a database."""
_ADDED_IN_3 = {
    "tabi_contents": ("size",),
    "tabi_tables": ("finished",),
    "tabi_people": ("merged_into",),
    "tabi_seats": ("hidden",),
    "tabi_clubs": ("requests",),
    "tabi_members": ("admin", "merge_info"),
}
COLUMNS[3] = {table: (*columns, *_ADDED_IN_3.get(table, ())) for table, columns in COLUMNS[2].items()}
COLUMNS[3] |= {
    "tabi_history": ("person", "table_id", "data"),
    "tabi_cards": ("person", "game", "hash", "data"),
    "tabi_card_shares": ("person", "game", "club"),
    "tabi_scorepads": ("id", "game", "owner", "updated", "added"),
    "tabi_columns": ("scorepad", "id", "author", "place", "entry"),
}
