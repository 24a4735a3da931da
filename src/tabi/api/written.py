"""Answers that are more than data: JSON that is ready to send, and a file."""

import gzip
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from tabi.words import Language

T = TypeVar("T")
Write = Callable[[object, Language], bytes]
"""Data as JSON, with its messages said."""


@dataclass(frozen=True)
class Written(Generic[T]):
    """It is cheap to keep, and to hand over from a worker."""

    body: bytes
    tag: str = ""
    """The `ETag` of one that never changes."""
    is_gzipped: bool = True


class Csv(NamedTuple):
    pieces: Iterator[bytes]


def as_json(data: object, language: Language) -> bytes:
    return json.dumps(language.say_all(data), ensure_ascii=False, separators=(",", ":")).encode()


def write(data: T, language: Language) -> Written[T]:
    body = as_json(data, language)
    return Written(gzip.compress(body, 6), f'W/"{hashlib.sha256(body).hexdigest()[:24]}"')
