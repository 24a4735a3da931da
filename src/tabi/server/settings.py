"""What the host can choose. `tabi serve` fills it from flags and `TABI_*` variables."""

from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    db: str = "tabi.db"
    backups: int = 7
    rate_limits: bool = True
    tables_per_minute: int = 60
    requests_per_second: int = 100
    sockets: int = 200
    memory: int = 512
    """In MB, for the server and its workers together."""
    proxy: str = ""
    public_url: str = ""
    """With no slash at its end."""
    share: bool = False
    push_hosts: str = ""
    push_contact: str = ""
    bot_pace: float = 1.0
    idle_seconds: float = 120.0
    log_level: str = "info"
    log_file: str = ""

    @property
    def base(self) -> str:
        """The path that Tabi is under, such as `/tabi`, or nothing."""
        return urlsplit(self.public_url).path
