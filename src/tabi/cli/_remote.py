"""A table on a server, reached by its link. Every request is sent again until it is answered."""

import json
import re
import secrets
import ssl
import sys
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

import certifi
import httpx

from tabi.content.sheet import tidy
from tabi.engine import Json
from tabi.errors import TabiError, quote

ANSWER_SECONDS = 20
FIRST_WAIT, LONGEST_WAIT = 0.2, 5.0
LARGEST_ANSWER = 32 << 20
PASSING = (408, 429, 502, 503, 504, *range(520, 531))
"""Statuses that a busy server, or the proxy or tunnel of one that is down, may give."""


class Refused(TabiError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class _TryAgain(Exception):
    """No answer came, or one of the `PASSING` ones."""


class RemoteTable:
    def __init__(self, link: str, patience: float) -> None:
        try:
            parts = urlsplit(link.strip())
            found = parts.port != 0 and re.fullmatch(r"([!-~]*)/t/([\w-]+)/?", parts.path, re.ASCII)
        except ValueError:
            found = None
        if not found or parts.scheme not in ("http", "https") or not parts.hostname:
            raise TabiError(
                f"{quote(link, 200)} is not a table's link. A link looks like https://HOST/t/TABLE."
            )
        self._root, self._id = f"{parts.scheme}://{parts.netloc}{found[1]}", found[2]
        self.token: str | None = parse_qs(parts.fragment).get("seat", [None])[0]
        if self.token and not re.fullmatch(r"[\w.-]+", self.token, re.ASCII):
            raise TabiError(
                "The part of the link after #seat= is not a seat's token. Check that you copied the "
                "whole link."
            )
        self._patience, self._reached = patience, False
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # Python on macOS may have no certificates of its own.
        try:
            self._client = httpx.Client(
                # A compressed answer could outgrow its limit.
                headers={"User-Agent": "tabi", "Accept-Encoding": "identity"},
                verify=trusted,
                timeout=ANSWER_SECONDS,
                follow_redirects=False,  # The seat's token is for this address alone.
            )
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            raise TabiError(f"The proxy settings of this machine cannot be used: {error}") from None

    @property
    def own_link(self) -> str:
        return f"{self._root}/t/{self._id}#seat={self.token}"

    def ask(self, route: str = "", body: Json | None = None) -> Any:
        """With a body it is a POST, whose key makes it safe to send twice."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            headers["Idempotency-Key"] = secrets.token_urlsafe(24)
        give_up, wait = time.monotonic() + self._patience, FIRST_WAIT
        while True:
            try:
                return self._send(route, headers, body)
            except _TryAgain as reason:
                # A link that has never worked is more likely wrong than down.
                if not self._reached or time.monotonic() > give_up:
                    raise TabiError(f"No answer from {self._root}: {reason}.") from None
                if wait == FIRST_WAIT:
                    print(f"No answer ({reason}). Trying again.", file=sys.stderr, flush=True)
            time.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    def _send(self, route: str, headers: dict[str, str], body: Json | None) -> Any:
        method, address = "GET" if body is None else "POST", f"{self._root}/api/tables/{self._id}{route}"
        text = bytearray()
        try:
            with self._client.stream(method, address, headers=headers, json=body) as answer:
                if answer.status_code in PASSING:
                    raise _TryAgain(f"error {answer.status_code}")
                for part in answer.iter_raw():
                    text += part
                    if len(text) > LARGEST_ANSWER:
                        raise TabiError(
                            f"{self._root} sent more than {LARGEST_ANSWER >> 20} MB. Is the link right?"
                        )
        except (httpx.TransportError, httpx.InvalidURL, UnicodeError) as error:
            raise _TryAgain(str(error).rstrip(".") or type(error).__name__) from None
        data = self._parse(bytes(text))
        if not answer.is_success:
            raise Refused(answer.status_code, tidy(str(data.get("detail"))))
        self._reached = True
        return data

    def _parse(self, text: bytes) -> Json:
        try:
            if isinstance(data := json.loads(text), dict):
                return data
        except (ValueError, RecursionError):
            pass
        raise TabiError(f"{self._root} does not seem to be a Tabi server. Is the link right?")
