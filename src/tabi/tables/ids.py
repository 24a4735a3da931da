"""How tables and people are known."""

import hashlib
import re

TABLE_ID = re.compile(r"[a-z2-9]{16}")
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def id_from(bits: bytes) -> str:
    """A table's id, from 16 random bytes, in letters that survive being read aloud and a chat app."""
    return "".join(_LETTERS[byte % 32] for byte in bits[:16])


def digest(token: str) -> str:
    """A token's key, which is all that is stored of it. It is random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
