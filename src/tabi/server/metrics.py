"""What `GET /metrics` reports to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Counter("tabi_tables_opened", "Tables created", ["game"])
FINISHED = Counter("tabi_games_finished", "Tables that have closed, with a result or without", ["game"])
MOVES = Counter("tabi_moves", "Moves stored")
REFUSALS = Counter("tabi_refusals", "Requests answered with an error", ["status"])
BOT_FAILURES = Counter("tabi_bot_failures", "Failed attempts at a bot's move")
PUSHES = Counter("tabi_pushes", "Notifications sent to push services", ["outcome"])
IN_MEMORY = Gauge("tabi_tables_in_memory", "Tables held in memory")
SOCKETS = Gauge("tabi_sockets", "Open WebSockets")
MEMORY = Gauge(
    "tabi_memory_share", "The share that is in use of whichever capacity limit is closest to being reached"
)
JOBS = Gauge("tabi_jobs", "Jobs running in a worker process or waiting for one", ["lane"])
COMMITS = Histogram(
    "tabi_commit_seconds", "Time to store one group of changes", buckets=(0.001, 0.005, 0.02, 0.1, 0.5, 2.5)
)
