"""Words as data: messages, and the catalogs that put them into a language. See docs/translating.md."""

from tabi.words.language import ENGLISH, Language, language, spoken
from tabi.words.message import Message, commas, listing, msg, msg_as, plural, sentences
from tabi.words.voice import Voice

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Voice",
    "commas",
    "language",
    "listing",
    "msg",
    "msg_as",
    "plural",
    "sentences",
    "spoken",
]
