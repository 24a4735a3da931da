"""A table on a server, reached by its link. Every request is sent again until it is answered."""

import json
import re
import secrets
import ssl
import sys
import time
import urllib.request
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit

import certifi

from tabi.content.sheet import tidy
from tabi.engine import Json
from tabi.errors import TabiError, quote

ANSWER_SECONDS = 20
FIRST_WAIT, LONGEST_WAIT = 0.2, 5.0
LARGEST_ANSWER = 32 << 20
PASSING = (408, 429, 502, 503, 504, 530)
"""Statuses that a busy server, or the proxy or tunnel of one that is down, may give."""


class Refused(TabiError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class _StayHere(urllib.request.HTTPRedirectHandler):
    """A redirect would take the seat's token along."""

    def redirect_request(self, *_: Any) -> None:
        return None


class RemoteTable:
    def __init__(self, link: str, patience: float) -> None:
        try:
            parts = urlsplit(link.strip())
            found = parts.port != 0 and re.fullmatch(r"([!-~]*)/t/([\w-]+)/?", parts.path, re.ASCII)
        except ValueError:
            found = None
        if not found or parts.scheme not in ("http", "https") or not parts.hostname:
            raise TabiError(f"{quote(link, 200)} is not a table's link. One looks like https://HOST/t/TABLE.")
        self._root, self._id = f"{parts.scheme}://{parts.netloc}{found[1]}", found[2]
        self.token: str | None = parse_qs(parts.fragment).get("seat", [None])[0]
        if self.token and not re.fullmatch(r"[\w.-]+", self.token, re.ASCII):
            raise TabiError("What follows #seat= in the link is not a seat's token.")
        self._patience, self._reached = patience, False
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # Python on macOS may have no certificates of its own.
        self._opener = urllib.request.build_opener(_StayHere, urllib.request.HTTPSHandler(context=trusted))

    @property
    def own_link(self) -> str:
        return f"{self._root}/t/{self._id}#seat={self.token}"

    def ask(self, route: str = "", body: Json | None = None) -> Any:
        """With a body it is a POST, whose key makes it safe to send twice."""
        headers = {"User-Agent": "tabi"} | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        if body is not None:
            headers |= {"Content-Type": "application/json", "Idempotency-Key": secrets.token_urlsafe(24)}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self._root}/api/tables/{self._id}{route}", data, headers)
        give_up, wait = time.monotonic() + self._patience, FIRST_WAIT
        while True:
            try:
                return self._send(request)
            except (OSError, HTTPException) as error:
                reason = getattr(error, "reason", error)
                # A link that has never worked is more likely wrong than down.
                if not self._reached or time.monotonic() > give_up:
                    raise TabiError(f"No answer from {self._root}: {reason}.") from None
                if wait == FIRST_WAIT:
                    print(f"No answer ({reason}). Trying again.", file=sys.stderr, flush=True)
            time.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    def _send(self, request: urllib.request.Request) -> Any:
        try:
            with self._opener.open(request, timeout=ANSWER_SECONDS) as answer:
                text = answer.read(LARGEST_ANSWER)
                if answer.length and len(text) < LARGEST_ANSWER:
                    raise ConnectionError("the answer was cut short")
        except HTTPError as error:
            with error:
                if error.code in PASSING:
                    raise
                detail = self._parse(error.read(LARGEST_ANSWER)).get("detail")
            raise Refused(error.code, tidy(str(detail))) from None
        self._reached = True
        return self._parse(text)

    def _parse(self, text: bytes) -> Json:
        try:
            if isinstance(data := json.loads(text), dict):
                return data
        except (ValueError, RecursionError):
            pass
        raise TabiError(f"{self._root} does not answer as a Tabi server does. Is the link right?")
