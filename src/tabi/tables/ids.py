"""How tables and people are known."""

import hashlib
import re

TABLE_ID = re.compile(r"[a-z2-9]{16}")
PERSON = "me."
PERSON_TOKEN = re.compile(r"me\.[A-Za-z0-9_-]{32,100}")
"""A person makes up their own. No seat's token has a full stop."""
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def id_from(bits: bytes) -> str:
    """A table's id, from 16 random bytes, in letters that survive being read aloud and a chat app."""
    return "".join(_LETTERS[byte % 32] for byte in bits[:16])


def digest(token: str) -> str:
    """A token's key, which is all that is stored of it. It is random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_personal(token_or_key: str | None) -> bool:
    """Whether it is a person's own, good at all their tables, and not one that was made for a seat."""
    return token_or_key is not None and token_or_key.startswith(PERSON)


def key_of(token: str) -> str:
    """A seat's token's key, or that of a person's first token."""
    return PERSON + digest(token) if is_personal(token) else digest(token)
