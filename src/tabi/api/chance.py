"""Seeds, ids and tokens. Those that must be the same on every server follow from a secret."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from datetime import UTC, datetime

from tabi.api.clock import Clock
from tabi.tables.ids import id_from

SEED_BITS = 53


class Chance:
    """`request` is the same each time that one request is sent, and then so is what it gets."""

    def __init__(self, secret: str, clock: Clock) -> None:
        self._secret, self._clock = secret.encode(), clock

    def _derive(self, *words: str) -> bytes:
        return hmac.digest(self._secret, " ".join(words).encode(), "sha256")

    def seed(self) -> int:
        return secrets.randbits(SEED_BITS)

    def daily_challenge(self, game: str, day: str | None = None) -> tuple[str, int]:
        """Today's date, unless another is given, and its seed."""
        day = day or datetime.fromtimestamp(self._clock.time(), UTC).date().isoformat()
        return day, int.from_bytes(self._derive(game, day)) % (1 << SEED_BITS)

    def push_secret(self) -> bytes:
        """The VAPID key. Were it to change, every device would have to subscribe again."""
        return self._derive("vapid")

    def token(self, request: str | None) -> str:
        bits = self._derive("token", request)[:24] if request else secrets.token_bytes(24)
        return urlsafe_b64encode(bits).decode()

    def table_id(self, request: str | None) -> str:
        return id_from(self._derive("table", request) if request else secrets.token_bytes(16))

    def next_id(self, table_id: str, earlier: str) -> str:
        """Of the waiting room that follows a table, after the `earlier` one has come to nothing."""
        return id_from(self._derive("next", table_id, earlier))
