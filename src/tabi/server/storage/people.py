"""People's links in the database. `tables/people.py` has the rules."""

import secrets
from collections.abc import Callable, Collection

from tabi.server.storage.replaced_links import note_replaced
from tabi.server.storage.store import BATCH, Store, marks
from tabi.tables import people as rules
from tabi.tables.ids import PERSON, PERSON_TOKEN, digest, is_personal
from tabi.tables.people import Person, link_replaced

REMEMBERED = 20_000
SELECT = "SELECT person, link, merged_into FROM tabi_people"


class People:
    def __init__(self, store: Store, *movers: Callable[[str, str], None]) -> None:
        """When two people are combined, each of the `movers` gives what the old key has to the new one."""
        self._store, self._run, self._movers = store, store.database.run, movers
        self._known: dict[str, str | None] = {}
        """Each link's key. Not where other servers share the database, since their news can be lost."""

    async def key(self, token: str) -> str:
        """By which a token's holder is known at tables and clubs."""
        if not is_personal(token):
            return digest(token)
        link, known = digest(token), self._known
        if link in known or not PERSON_TOKEN.fullmatch(token):
            key = known.get(link)
        else:
            key = (await self.keys([link]))[link]
            if not self._store.database.shared:
                if len(known) >= REMEMBERED:
                    known.clear()
                known[link] = key
        if key is None:
            raise link_replaced()
        return key

    async def keys(self, links: Collection[str]) -> dict[str, str | None]:
        """`None` for a link that has been replaced."""

        def read() -> dict[str, str | None]:
            listed = list(links)
            keys: dict[str, str | None] = {}
            for start in range(0, len(listed), BATCH):
                some = listed[start : start + BATCH]
                rows = self._rows(some)
                keys |= {link: rules.find_key(rows, link) for link in some}
            return keys

        return await self._store.read(read)

    async def stamp(self) -> str:
        """It changes whenever any link does."""
        return await self._store.read(lambda: self._store.database.meta("links"))

    def _rows(self, links: list[str]) -> list[Person]:
        some = marks(1, len(links))
        sql = f"{SELECT} WHERE link IN {some} OR person IN {some}"
        return [Person(*row) for row in self._run(sql, [*links, *(PERSON + link for link in links)])]

    async def _change(self, links: list[str], change: Callable[[list[Person]], None]) -> None:
        def write() -> None:
            # This also makes other servers wait, so the rows cannot change after they are read.
            self._run("UPDATE tabi_meta SET value = ? WHERE name = 'links'", [secrets.token_hex(8)])
            rows = self._rows(links)
            for key in {rules.find_key(rows, link) for link in links}:
                rows += [
                    Person(*row)
                    for row in self._run(f"{SELECT} WHERE person = ? OR merged_into = ?", [key, key])
                ]
            change(list(set(rows)))
            self._store.tell("people", [])

        try:
            await self._store.write(write)
        finally:
            self._known = {}  # A new one, so that a look-up that is under way cannot store what it read.

    def _save(self, people: list[Person]) -> None:
        for person in people:
            self._run(
                """INSERT INTO tabi_people (person, link, merged_into) VALUES (?, ?, ?) ON CONFLICT (person)
                   DO UPDATE SET link = excluded.link, merged_into = excluded.merged_into""",
                person,
            )

    async def replace(self, old_link: str, new_link: str) -> None:
        """Only one that is still current can be replaced."""

        def change(people: list[Person]) -> None:
            sql = (
                "SELECT 1 FROM tabi_seats WHERE person = ? UNION SELECT 1 FROM tabi_members WHERE person = ?"
            )
            has_played = bool(self._run(sql, [PERSON + new_link] * 2))
            if changed := rules.replace_link(people, old_link, new_link, has_played):
                self._save(changed)
                self._run(
                    "DELETE FROM tabi_subscriptions WHERE person = ?", [rules.key_for(people, old_link)]
                )

        await self._change([old_link, new_link], change)
        await self._store.read(lambda: note_replaced(self._store.database, old_link, new_link))

    async def combine(self, link: str, other_link: str) -> None:
        def change(people: list[Person]) -> None:
            if changed := rules.combine(people, link, other_link):
                old, new = rules.key_for(people, other_link), rules.key_for(people, link)
                self._save(changed)
                self._run("UPDATE tabi_subscriptions SET person = ? WHERE person = ?", [new, old])
                for move in self._movers:
                    move(old, new)

        await self._change([link, other_link], change)
