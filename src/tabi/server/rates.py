"""How much one address may ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network

from starlette.types import Scope

from tabi.api.clock import Clock
from tabi.server.settings import Settings
from tabi.tables.refusals import Refusal
from tabi.words import msg, plural, sentences


def address(scope: Scope) -> str:
    """Whom a request counts against. A home has a whole IPv6 /64, so that is one address."""
    host: str = (scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host.partition("%")[0], 64), strict=False))
    except ValueError:
        return host


class Bucket:
    """A token bucket for each address: `count` at once, filling again over `seconds`."""

    def __init__(self, count: int, seconds: float, limit: str) -> None:
        self._step, self._seconds = seconds / count, seconds
        self._full_at: dict[str, float] = {}
        self._refusal = sentences(limit, msg("Wait a moment."))

    def spend(self, who: str, now: float) -> None:
        full_at = max(self._full_at.get(who, now), now) + self._step
        if full_at > now + self._seconds + 1e-6:
            raise Refusal("rate_limited", self._refusal)
        self._full_at[who] = full_at

    def forget(self, now: float) -> None:
        self._full_at = {who: at for who, at in self._full_at.items() if at > now}


class Rates:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._on, self._now = settings.rate_limits, clock.monotonic
        a_second, a_minute = settings.requests_per_second, settings.tables_per_minute
        requests = plural(
            a_second,
            "The limit from one address is {n} API request a second.",
            "The limit from one address is {n} API requests a second.",
        )
        tables = plural(
            a_minute,
            "The limit from one address is {n} new table a minute.",
            "The limit from one address is {n} new tables a minute.",
        )
        uploads = plural(
            a_minute,
            "The limit from one address is {n} upload a minute.",
            "The limit from one address is {n} uploads a minute.",
        )
        rare = plural(
            a_minute,
            "The limit from one address is {n} such request a minute.",
            "The limit from one address is {n} such requests a minute.",
        )
        self._buckets = {
            "requests": Bucket(a_second, 1, requests),
            "tables": Bucket(a_minute, 60, tables),
            "uploads": Bucket(a_minute, 60, uploads),
            "rare": Bucket(a_minute, 60, rare),
        }
        self._max_sockets = settings.sockets
        self._sockets: Counter[str] = Counter()

    def count(self, rate: str, scope: Scope) -> None:
        if self._on:
            self._buckets[rate].spend(address(scope), self._now())

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        who = address(scope)
        if self._on and self._sockets[who] >= self._max_sockets:
            refusal = plural(
                self._max_sockets,
                "The limit from one address is {n} socket.",
                "The limit from one address is {n} sockets.",
            )
            raise Refusal("rate_limited", refusal)
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]

    def forget(self) -> None:
        for bucket in self._buckets.values():
            bucket.forget(self._now())
