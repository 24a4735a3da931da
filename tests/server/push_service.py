"""A stand-in for a push service and its browsers, on the loopback address.

It decrypts and verifies by the RFCs alone, and shares no code with the server or its two libraries.
"""

import hmac
import json
import re
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from tests.server.harness import PATIENCE, Server, ok, until


def decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )


def _hkdf(salt: bytes, secret: bytes, info: bytes, length: int) -> bytes:
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


def decrypt(body: bytes, key: ec.EllipticCurvePrivateKey, auth: bytes) -> bytes:
    """RFC 8291, which allows one record of RFC 8188."""
    salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert body[20] == 65 and len(record) <= record_size and len(body) <= 4096
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender))
    material = _hkdf(auth, shared, b"WebPush: info\0" + _point(key) + sender, 32)
    cipher = AESGCM(_hkdf(salt, material, b"Content-Encoding: aes128gcm\0", 16))
    padded = cipher.decrypt(_hkdf(salt, material, b"Content-Encoding: nonce\0", 12), record, None).rstrip(
        b"\0"
    )
    assert padded[-1] == 2
    return padded[:-1]


def verified_claims(authorization: str, key: str) -> dict:
    """RFC 8292."""
    signed, signature, named = re.fullmatch(r"vapid t=(\S+)\.([\w-]+), ?k=([\w-]+)", authorization).groups()
    pair = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(key))
    public.verify(utils.encode_dss_signature(*pair), signed.encode(), ec.ECDSA(hashes.SHA256()))
    header, claims = (json.loads(decode(part)) for part in signed.split("."))
    assert named == key and header["alg"] == "ES256" and 0 < claims["exp"] - time.time() <= 24 * 3600
    return claims


@dataclass
class Post:
    path: str
    headers: Message
    body: bytes
    at: float
    status: int | None


@dataclass
class Device:
    service: "PushService"
    path: str = field(default_factory=lambda: f"/push/{secrets.token_urlsafe(9)}")
    key: ec.EllipticCurvePrivateKey = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    auth: bytes = field(default_factory=lambda: secrets.token_bytes(16))
    answers: list[tuple[int, dict[str, str]] | None] = field(default_factory=list)
    """For its next posts, before 201. `None` never answers."""
    answer_body: bytes = b""

    @property
    def subscription(self) -> dict:
        keys = {"p256dh": encode(_point(self.key)), "auth": encode(self.auth)}
        return {"endpoint": self.service.origin + self.path, "expirationTime": None, "keys": keys}

    def subscribe(self, server: Server, person: str, query: str = "") -> "Device":
        self.id = ok(server.me("PUT", f"/push{query}", person, **self.subscription))["subscription"]
        return self

    @property
    def posts(self) -> list[Post]:
        return [post for post in self.service.posts if post.path == self.path]

    def messages(self, at_least: int = 0) -> list[dict]:
        until(lambda: len(self.posts) >= at_least, "No push came.")
        return [json.loads(decrypt(post.body, self.key, self.auth)) for post in self.posts]

    def heard(self, at_least: int = 0) -> list[str]:
        return [message["body"] for message in self.messages(at_least)]


class PushService(ThreadingHTTPServer):
    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.posts: list[Post] = []
        self.devices: dict[str, Device] = {}
        self.connections = 0
        self.closing = threading.Event()

    def verify_request(self, *_: object) -> bool:
        self.connections += 1
        return True

    def device(self, *answers: tuple[int, dict[str, str]] | None) -> Device:
        device = Device(self, answers=list(answers))
        self.devices[device.path] = device
        return device

    def __enter__(self) -> "PushService":
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if len(body) < int(self.headers["Content-Length"]):  # Its sender died.
            return
        answers = self.server.devices[self.path].answers
        answer = answers.pop(0) if answers else (201, {})
        self.server.posts.append(Post(self.path, self.headers, body, time.time(), answer and answer[0]))
        if answer is None:
            self.server.closing.wait(PATIENCE)
            return
        self.send_response(answer[0])
        for header in answer[1].items():
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(self.server.devices[self.path].answer_body)

    def log_message(self, *_: object) -> None:
        pass
