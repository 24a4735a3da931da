"""Where the server may post. A visitor supplies the address, and only this check stands in its way."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tabi.errors import TabiError, quote

KNOWN_SERVICES = re.compile(
    r"fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com)"
)
MAX_ENDPOINT = 2048
# Far less than a URL may be, so that no two parsers could differ on its host.
_ORIGIN = r"(https?)://([a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*)(?::([1-9][0-9]{0,4}))?"
_PATH = r"(/[A-Za-z0-9._~!$&'()*+,;=:@%/?-]*)"
_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}" + ("" if self.port == _PORTS[self.scheme] else f":{self.port}")


class Endpoint(NamedTuple):
    origin: Origin
    path: str


def _origin(found: re.Match[str]) -> Origin:
    return Origin(found[1], found[2], int(found[3] or _PORTS[found[1]]))


def named_origins(flag: str) -> frozenset[Origin]:
    """Those of `--push-hosts`. A bare name means HTTPS."""
    origins = set()
    for name in filter(None, map(str.strip, flag.lower().split(","))):
        found = re.fullmatch(f"{_ORIGIN}/?", name if "://" in name else f"https://{name}")
        if not found or _origin(found).port > 65535:
            raise TabiError(f"--push-hosts: {quote(name)} is not a host, such as push.example.org:8443.")
        origins.add(_origin(found))
    return frozenset(origins)


def allowed(address: str, named: Collection[Origin]) -> Endpoint | None:
    found = re.fullmatch(_ORIGIN + _PATH, address) if len(address) <= MAX_ENDPOINT else None
    if not found:
        return None
    origin = _origin(found)
    is_known = (origin.scheme, origin.port) == ("https", 443) and KNOWN_SERVICES.fullmatch(origin.host)
    return Endpoint(origin, found[4]) if is_known or origin in named else None
