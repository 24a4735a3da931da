"""An answer that never changes, as it is kept."""

import gzip
import hashlib
from typing import NamedTuple


class Packed(NamedTuple):
    tag: str
    gzipped: bytes


def pack(body: bytes) -> Packed:
    return Packed(f'W/"{hashlib.sha256(body).hexdigest()[:24]}"', gzip.compress(body, 6))
