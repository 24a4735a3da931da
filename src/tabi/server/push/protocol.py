"""One push on the wire: RFC 8030, encrypted as in RFC 8291 and signed as in RFC 8292.

Its libraries are slow to load, so it is imported only once someone wants pushes. Its calls block.
"""

import hmac
import re
import ssl
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache, lru_cache
from typing import NamedTuple

import certifi
import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from tabi.server.push.endpoints import Endpoint

TIMEOUT = 8
SIGNATURE_KEPT = 6 * 60 * 60
"""Apple asks for no more than one an hour. Each is good for twice this, and RFC 8292 allows a day."""
MAX_REASON = 300
NO_CONTACT = "mailto:tabi@example.com"
"""For a site with no public name. The domain exists, and is reserved so that it reaches nobody."""
_PRIVATE_ENDINGS = {
    "arpa",
    "corp",
    "example",
    "home",
    "internal",
    "invalid",
    "lan",
    "local",
    "localdomain",
    "localhost",
    "test",
}


class Answer(NamedTuple):
    status: int
    """0 if none came."""
    retry_after: int = 0
    reason: str = ""
    """What the service said of a failure, or why no answer came."""


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


@cache
def _private_key(secret: bytes) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(secret) % (1 << 255) + 1, ec.SECP256R1())


def public_key(secret: bytes) -> str:
    """A browser's `applicationServerKey`."""
    key = _private_key(secret).public_key()
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def are_keys(p256dh: str, auth: str) -> bool:
    """A point of the curve, uncompressed, and a secret of 16 bytes."""
    if not re.fullmatch(r"B[\w-]{86}=? [\w-]{22}(==)?", f"{p256dh} {auth}", re.ASCII):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
    except ValueError:
        return False
    return True


def default_contact(site: str) -> str:
    """Apple refuses every push whose contact is not on a public domain."""
    found = re.fullmatch(r".+\.([a-z][a-z0-9-]+)\.?", site.lower())
    return f"https://{site}" if found and found[1] not in _PRIVATE_ENDINGS else NO_CONTACT


@lru_cache(maxsize=256)
def _signed(secret: bytes, audience: str, contact: str, period: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": (period + 2) * SIGNATURE_KEPT}
    return str(Vapid02(_private_key(secret), {"no-strict": True}).sign(claims)["Authorization"])


def authorization(secret: bytes, endpoint: Endpoint, contact: str) -> str:
    return _signed(secret, str(endpoint.origin), contact, int(time.time()) // SIGNATURE_KEPT)


def encrypt(message: bytes, p256dh: str, auth: str) -> bytes:
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(message, private_key=once, dh=_decoded(p256dh), auth_secret=_decoded(auth)))


def topic(tag: str, auth: str) -> str:
    """The service can read it, so it names no table, and differs between two players at one."""
    return _encoded(hmac.digest(auth.encode(), tag.encode(), "sha256")[:24])


def seconds_to_wait(retry_after: str, now: float) -> int:
    """The header is a number of seconds, or a date."""
    with suppress(ValueError):
        return max(0, int(retry_after))
    with suppress(ValueError, OverflowError):
        return max(0, round(parsedate_to_datetime(retry_after).timestamp() - now))
    return 0


@cache
def _trust() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Python for macOS comes with no roots of its own.
    return context


def _reason(answer: httpx.Response) -> str:
    """Edge's service gives it in a header. The others use the body, of which only the start is read."""
    reason: str = answer.headers.get("X-WNS-Error-Description", "")
    with suppress(httpx.TransportError):
        reason = reason or next(answer.iter_raw(), b"").decode(errors="replace")
    return " ".join(reason[:MAX_REASON].split())


def post(endpoint: Endpoint, headers: dict[str, str], body: bytes) -> Answer:
    """Straight to the endpoint: with no proxy, no redirect, and no cookie from an earlier push."""
    content = {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "Accept-Encoding": "identity",
    }
    try:
        with httpx.stream(
            "POST",
            f"{endpoint.origin}{endpoint.path}",
            content=body,
            headers=headers | content,
            timeout=TIMEOUT,
            verify=_trust(),
            trust_env=False,
            follow_redirects=False,
        ) as answer:
            wait = seconds_to_wait(answer.headers.get("Retry-After", ""), time.time())
            return Answer(answer.status_code, wait, "" if answer.is_success else _reason(answer))
    except (
        httpx.TransportError,
        httpx.InvalidURL,
        UnicodeError,
    ) as error:  # The last is for a bad xn-- name.
        return Answer(0, reason=f"{type(error).__name__}: {error}"[:MAX_REASON])
