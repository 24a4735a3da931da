"""People, who have no accounts. Each has a permanent key, and a secret token that their sign-in link carries.

A token is known by its digest, called a `link` here. A person's key is that of their first token, so nothing
is stored until they replace it or are combined with someone. Each function takes the stored `Person` rows
that have to do with its links, and an action gives the rows to store.
"""

from collections.abc import Collection
from typing import NamedTuple

from tabi.tables.ids import PERSON
from tabi.tables.refusals import Refusal
from tabi.words import msg

MAX_COMBINED = 20
"""How many others can be combined into one person."""


class Person(NamedTuple):
    key: str
    link: str
    """The one that is current. Where none is, this is the key, which no digest equals."""
    merged_into: str | None = None


def link_replaced() -> Refusal:
    return Refusal("link_replaced", msg("This sign-in link has been replaced by a new one."))


def find_key(people: Collection[Person], link: str) -> str | None:
    """`None` if the link has been replaced."""
    for person in people:
        if person.link == link:
            return person.merged_into or person.key
    return None if any(person.key == PERSON + link for person in people) else PERSON + link


def key_for(people: Collection[Person], link: str) -> str:
    if (key := find_key(people, link)) is None:
        raise link_replaced()
    return key


def _with_merged(people: Collection[Person], key: str) -> list[Person]:
    """The person first, and then all who were combined into them."""
    own = next((person for person in people if person.key == key), Person(key, key.removeprefix(PERSON)))
    return [own, *(person for person in people if person.merged_into == key)]


def replace_link(people: Collection[Person], old: str, new: str, new_has_played: bool) -> list[Person]:
    """Every link that stood for the person stops working, also those that were combined with theirs."""
    key = key_for(people, old)
    if find_key(people, new) == key:
        return []
    if new_has_played or find_key(people, new) != PERSON + new or any(each.link == new for each in people):
        raise Refusal("invalid", msg("That token is already in use. Make up a new one."))
    family = _with_merged(people, key)
    # Without a row of its own, a link that was not someone's first would be taken for a new person's.
    spent = {
        PERSON + each.link: Person(PERSON + each.link, PERSON + each.link)
        for each in family
        if each.link != each.key
    }
    rows = spent | {each.key: each._replace(link=each.key) for each in family} | {key: Person(key, new)}
    return list(rows.values())


def combine(people: Collection[Person], link: str, other: str) -> list[Person]:
    """The `other` link's person becomes part of the first's.

    Both links go on working, so that neither holder can be shut out but by replacing the link.
    """
    key, other_key = key_for(people, link), key_for(people, other)
    if key == other_key:
        return []
    (own, *merged), others = _with_merged(people, key), _with_merged(people, other_key)
    if len(merged) + len(others) > MAX_COMBINED:
        raise Refusal("invalid", msg("At most {most} people can be combined into one.", most=MAX_COMBINED))
    return [own, *(person._replace(merged_into=key) for person in others)]
