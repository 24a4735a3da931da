"""The cards that people have entered from their own copies of a game."""

import json
from collections.abc import Sequence

from tabi.api.community import CardRow, ClubLibrary
from tabi.server.storage.store import Store
from tabi.tables.ids import digest
from tabi.tables.refusals import Refusal
from tabi.words import msg

MAX_CARDS, MAX_CARD, MAX_IN_ALL = 500, 1500, 500_000
"""A person's cards for one game, the characters of one card, and the cards of the whole server."""
MAX_FROM_CLUBS = 5


def _text(row: CardRow) -> str:
    return json.dumps(row, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


class Libraries:
    def __init__(self, store: Store) -> None:
        self._store, self._run = store, store.database.run

    async def cards(self, key: str, game: str) -> list[CardRow]:
        sql = "SELECT data FROM tabi_cards WHERE person = ? AND game = ? ORDER BY hash"
        return [json.loads(data) for (data,) in await self._store.query(sql, [key, game])]

    async def change(self, key: str, game: str, remove: Sequence[CardRow], add: Sequence[CardRow]) -> None:
        """A card is known by all that it says, so a change can be sent twice, and two devices never clash."""
        texts = [*map(_text, add)]
        if any(len(text) > MAX_CARD for text in texts):
            raise Refusal("too_large", msg("The limit for a card is {most:,} characters.", most=MAX_CARD))

        def write() -> None:
            for row in remove:
                sql = "DELETE FROM tabi_cards WHERE person = ? AND game = ? AND hash = ?"
                self._run(sql, [key, game, digest(_text(row))])
            for text in texts:
                self._run(
                    """INSERT INTO tabi_cards (person, game, hash, data) VALUES (?, ?, ?, ?)
                       ON CONFLICT DO NOTHING""",
                    [key, game, digest(text), json.dumps(json.loads(text))],
                )
            own = "SELECT count(*) FROM tabi_cards WHERE person = ? AND game = ?"
            if texts and self._run(own, [key, game])[0][0] > MAX_CARDS:
                raise Refusal("cards_full", msg("You can keep at most {most} cards.", most=MAX_CARDS))
            if texts and self._run("SELECT count(*) FROM tabi_cards")[0][0] > MAX_IN_ALL:
                raise Refusal("cards_full", msg("This server has no room for more cards."))

        await self._store.write(write)

    async def share(self, key: str, game: str, club: str, shared: bool) -> None:
        await self._store.execute(
            "INSERT INTO tabi_card_shares (person, game, club) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            if shared
            else "DELETE FROM tabi_card_shares WHERE person = ? AND game = ? AND club = ?",
            [key, game, club],
        )

    async def shared_with(self, key: str, game: str) -> list[str]:
        sql = "SELECT club FROM tabi_card_shares WHERE person = ? AND game = ? ORDER BY club"
        return [club for (club,) in await self._store.query(sql, [key, game])]

    async def from_clubs(self, key: str, game: str) -> list[ClubLibrary]:
        """Only while both people are members."""
        sql = """SELECT owner.person, min(owner.name) FROM tabi_members me
                 JOIN tabi_members owner ON owner.club = me.club AND owner.state = 'in'
                 JOIN tabi_card_shares s ON s.person = owner.person AND s.game = ? AND s.club = me.club
                 WHERE me.person = ? AND me.state = 'in' AND owner.person <> me.person
                 GROUP BY owner.person ORDER BY owner.person LIMIT ?"""
        owners = await self._store.query(sql, [game, key, MAX_FROM_CLUBS])
        return [{"name": name, "cards": await self.cards(owner, game)} for owner, name in owners]

    def combine(self, old: str, new: str) -> None:
        """Inside a transaction."""
        for table, columns in (("tabi_cards", "game, hash, data"), ("tabi_card_shares", "game, club")):
            self._run(
                f"""INSERT INTO {table} (person, {columns})
                    SELECT ?, {columns} FROM {table} WHERE person = ? ON CONFLICT DO NOTHING""",
                [new, old],
            )
            self._run(f"DELETE FROM {table} WHERE person = ?", [old])
