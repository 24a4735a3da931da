"""What the host can choose. `tabi serve` fills it from flags and `TABI_*` variables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    db: str = "tabi.db"
    rate_limits: bool = True
    tables_per_minute: int = 60
    requests_per_second: int = 100
    sockets: int = 200
    proxy: str = ""
    push_hosts: str = ""
    push_contact: str = ""
    bot_pace: float = 1.0
    idle_seconds: float = 120.0
    log_level: str = "info"
