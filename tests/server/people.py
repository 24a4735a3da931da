"""People with tokens of their own, and their clubs, for tests."""

from typing import Any

import httpx

from tests.server.harness import Server, Table, new_person, ok


class Person:
    def __init__(self, server: Server, name: str, token: str | None = None) -> None:
        self.server, self.name = server, name
        self.token = token or new_person()

    def on(self, server: Server) -> "Person":
        return Person(server, self.name, self.token)

    def call(self, method: str, path: str, once: str | None = None, /, **body: Any) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} | ({"Idempotency-Key": once} if once else {})
        return self.server.http.request(method, f"/api{path}", headers=headers, json=body or None)

    def get(self, path: str) -> Any:
        return ok(self.call("GET", path))

    def table(self, *others: "Person", game: str = "ferry", bots: int = 0, **more: Any) -> Table:
        """A game that has started, with this person in seat 0."""
        body = {"game": game, "name": self.name, "players": 1 + len(others) + bots} | more
        table = Table(self.server, ok(self.call("POST", "/tables", **body))["table"], [self.token])
        for other in others:
            ok(other.call("POST", f"/tables/{table.id}/seats", name=other.name))
            table.tokens.append(other.token)
        for _ in range(bots):
            ok(table.call("POST", "/seats", 0, bot="easy"))
        ok(table.call("POST", "/start", 0))
        return table


class Club:
    """Its members have the ids 1, 2, 3 and so on, and the first is its keeper."""

    def __init__(self, server: Server, *names: str, name: str = "Fridays") -> None:
        self.people = [Person(server, each) for each in names]
        made = ok(self.people[0].call("POST", "/clubs", name=name, your_name=names[0]))
        self.id, self.link = made["club"], made["link"]
        self.path = f"/clubs/{self.id}"
        for person in self.people[1:]:
            ok(self.join(person))

    def join(self, person: Person) -> httpx.Response:
        return person.call("POST", f"/club-links/{self.link}", name=person.name)

    def box(self, scores: dict[int | str, int], game: str = "japan", by: Person | None = None) -> str:
        """By the ids of members, and the names of guests."""
        players = [
            {"member" if isinstance(who, int) else "name": who, "score": n} for who, n in scores.items()
        ]
        return ok((by or self.people[0]).call("POST", f"{self.path}/results", game=game, players=players))[
            "result"
        ]
