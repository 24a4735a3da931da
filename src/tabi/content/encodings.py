"""Which of the encodings from before Unicode a file was saved in."""

import re
from typing import NamedTuple

SURE_KANA = 4
_KANJI_IN_A_LATIN_WORD = re.compile(
    r"(?<=[A-Za-z])[\u3200-\uffff]|[\u3200-\uffff](?=[A-Za-z])|(?<![^\x00-\x7f])[\u30a1-\u30ff](?=[a-z])"
)
_JAPANESE_RUN = re.compile(r"[\u3000-\u9fff\uff01-\uff5e]{2,}")
_KANA = re.compile(r"[\u3041-\u30ff]")
_CYRILLIC_WORD = re.compile(r"\b(?:[А-ЯЁЄІЇҐ]?[а-яёєіїґ]{2,}|[А-ЯЁЄІЇҐ]{3,})\b")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ODD_IN_WESTERN_TEXT = re.compile(
    r"(?<=[a-zß-ÿ])[À-ÖØ-ÞŒŠŽŸ]"  # A capital after a small letter.
    r"|\b[ÐÑÒÓÕŽ]\b"  # A lone capital, which is how a Mac's dashes and quotes come out.
    r"|(?<=[A-Z])[À-ÖØ-ÞŒŠŽŸ](?=[a-z])"
    r"|(?<=[A-Za-z])[™†‰‹›•„‚“”§](?=[a-z])"
    r"|[ƒˆ˜‡¤¦¨¬¯¸\u0131\u02c7-\u02dd\u2202-\u25ca\uf8ff-\ufb02]"  # Signs that hardly anyone types.
)


class Reading(NamedTuple):
    text: str
    encoding: str
    """Its name for people."""
    sure: bool = False


def attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def guess(data: bytes) -> Reading | None:
    """Statistical detectors do badly on a nearly ASCII file with one accent, so this uses direct signs."""
    cyrillic, japanese, western = attempt(data, "cp1251"), attempt(data, "cp932"), _western(data)
    if cyrillic and _is_cyrillic(cyrillic):
        return Reading(cyrillic, "Windows-1251")
    if japanese and (western is None or _is_japanese(japanese)):
        return Reading(japanese, "Shift-JIS", len(_KANA.findall(japanese)) >= SURE_KANA)
    return western


def _is_cyrillic(text: str) -> bool:
    """Other text misread as Cyrillic has its letters one by one, and not as whole words."""
    return 2 * sum(map(len, _CYRILLIC_WORD.findall(text))) > len(_NOT_ASCII.findall(text))


def _is_japanese(text: str) -> bool:
    """Western text misread as Shift-JIS has kanji inside its words."""
    runs = sum(map(len, _JAPANESE_RUN.findall(text)))
    strays = len(_KANJI_IN_A_LATIN_WORD.findall(text)) + len(re.findall("[\uff61-\uff9f]", text))
    return runs > strays or (not strays and bool(re.search(r"[\u3000-\u9fff]", text)))


def _western(data: bytes) -> Reading | None:
    """Windows' encoding, unless the Mac's reads better. Any bytes are Mac Roman, so it must read well."""
    windows, mac = attempt(data, "cp1252"), data.decode("mac_roman")
    odd = len(_ODD_IN_WESTERN_TEXT.findall(mac))
    if windows is not None and len(_ODD_IN_WESTERN_TEXT.findall(windows)) <= odd:
        return Reading(windows, "Windows-1252")
    in_latin_words = re.search(r"[A-Za-z][^\x00-\x7f][\x00-\x7f]|[\x00-\x7f][^\x00-\x7f][a-z]", mac)
    if in_latin_words and not re.search(r"[^\x00-\x7f]{4}", mac):
        return Reading(mac, "Mac Roman")
    return None if windows is None else Reading(windows, "Windows-1252")
