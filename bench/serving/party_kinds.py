"""Parties that do more than move: each leans on one part of the server, and checks it."""

import csv
import io
import random
from typing import ClassVar

from bench.serving.ledger import PEOPLE, Fault, Json, Ledger, check_once
from bench.serving.party import Party
from tests.server.harness import NAMES, new_person


class ClubParty(Party):
    """They play in a club, talk there, and add games from the box."""

    def gather(self) -> None:
        made = self.must("POST", "/clubs", self.people[0], {"name": "Fridays", "your_name": NAMES[0]})
        self.club, self.said, self.results = made["club"], [], []
        for person, name in zip(self.people[1:], NAMES[1:], strict=False):
            self.must("POST", f"/club-links/{made['link']}", person, {"name": name})

    def new_table(self) -> Json:
        return super().new_table() | {"club": self.club}

    def take_turn(self, ledger: Ledger, seat: int, now: Json) -> None:
        path, person, luck = f"/clubs/{self.club}", self.people[seat], random.random()
        if luck < 0.1:
            self.must("POST", f"{path}/chat", person, {"text": (text := f"Line {len(self.said)}")})
            self.said.append(text)
        elif luck < 0.2:
            players = [{"member": 1, "score": (score := random.randrange(200))}]
            added = self.must("POST", f"{path}/results", person, {"game": "japan", "players": players})
            self.results.append((added["result"], score))
        super().take_turn(ledger, seat, now)

    def check_the_rest(self) -> None:
        path, keeper = f"/clubs/{self.club}", self.people[0]
        check_once(
            "clubs", [self.club], [each["club"] for each in self.must("GET", "/me/clubs", keeper)["clubs"]]
        )
        club = self.must("GET", path, keeper)
        check_once("members", list(NAMES[:PEOPLE]), [member["name"] for member in club["members"]])
        check_once("games in progress", [], [each["table"] for each in club["tables"]])
        played = [(ledger.table, score) for ledger in self.finished for score in ledger.result["scores"]]
        rows = csv.DictReader(io.StringIO(self.must("GET", f"{path}/results.csv?everyone=true", keeper)))
        found = [(row["result"], int(row["score"])) for row in rows]
        check_once("results", self.results + played, found)
        lines = page = club["chat"]
        while page:
            page = self.must("GET", f"{path}/chat?before={min(line['number'] for line in page)}", keeper)
            lines = lines + page
        check_once("chat", self.said, [line["text"] for line in lines])
        self.counts.update(club_results=len(self.results) + len(self.finished), club_lines=len(self.said))


class ClockParty(Party):
    """Now and then a player lets the clock run out."""

    settings: ClassVar[Json] = {"clock": 5}
    takes_back = False

    def take_turn(self, ledger: Ledger, seat: int, now: Json) -> None:
        if random.random() < 0.2 and not self.world.calm.is_set():
            self.wait(lambda: self._has_passed(self.look(ledger, seat), now), f"the clock of seat {seat}")
        else:
            super().take_turn(ledger, seat, now)

    @staticmethod
    def _has_passed(later: Json, now: Json) -> bool:
        return later["number"] > now["number"] or not later["moves"]


class SlowParty(Party):
    """At a slow table, players often wait for the push that calls them. The service refuses some at first."""

    settings: ClassVar[Json] = {"pace": "slow"}
    takes_back = False
    news = (
        "Every seat is taken. You can start the game.",
        "The game has started.",
        "It is your turn.",
        "The game is over. See how it ended.",
    )

    def gather(self) -> None:
        service = self.world.push_service
        self.devices = [service.device((201, {}), (503, {})) for _ in self.people]
        self.pushed: dict[int, int] = {}
        """For a seat that has been seen with nothing to do, how many pushes it had had by then."""
        for person, device in zip(self.people, self.devices, strict=True):
            self.must("PUT", "/me/push", person, device.subscription)

    def _accepted(self, seat: int) -> int:
        return sum(post.status == 201 for post in self.devices[seat].posts)

    def look(self, ledger: Ledger, seat: int) -> Json:
        before = [self._accepted(at) for at in range(PEOPLE)]
        now = super().look(ledger, seat)
        self.pushed |= {at: before[at] for at in range(PEOPLE) if at not in now["to_act"]}
        return now

    def take_turn(self, ledger: Ledger, seat: int, now: Json) -> None:
        had = self.pushed.pop(seat, None)
        if had is not None and random.random() < 0.5 and not self.world.calm.is_set():
            self.wait(lambda: self._accepted(seat) > had, f"a push to seat {seat}")
            self.counts["pushes_awaited"] += 1
        super().take_turn(ledger, seat, now)

    def check_the_rest(self) -> None:
        paths = {f"/t/{ledger.table}" for ledger in self.finished}
        for message in (message for device in self.devices for message in device.messages()):
            if message["body"] not in self.news or message["path"] not in paths:
                raise Fault(f"a push said {message}")


class ForgetfulParty(Party):
    """Players lose their devices and are let back in, throw newcomers out, and lend their seats to bots."""

    def take_turn(self, ledger: Ledger, seat: int, now: Json) -> None:
        path, luck = f"/tables/{ledger.table}", random.random()
        if luck < 0.1 and ledger.done["claim"] < 90:
            self._change_device(ledger, seat)
        elif luck < 0.15 and self.game == "japan" and now["number"] < 10:  # Its bot cannot end the game yet.
            for bot in ("easy", None):
                self.must("PATCH", f"{path}/seats/{seat}", ledger.tokens[seat], {"bot": bot})
                ledger.done["hand over"] += 1
        else:
            super().take_turn(ledger, seat, now)

    def _change_device(self, ledger: Ledger, seat: int) -> None:
        path, owner = f"/tables/{ledger.table}", self.people[seat]
        if (newcomer := ledger.tokens[seat]) != owner:
            self.must("DELETE", f"{path}/newcomers", owner)
            ledger.done["throw out"] += 1
            ledger.tokens[seat] = owner
            if self.must("GET", path, newcomer)["seat"] is not None:
                raise Fault(f"a newcomer who was thrown out still holds seat {seat}")
            return
        newcomer = new_person()
        status, asked = self.ask("POST", f"{path}/claims", newcomer, {"seat": seat})
        if status != 200 or len(asked["claims"]) != 1:
            raise Fault(f"one claim gave {status}: {asked.get('claims', asked)}")
        self.must("POST", f"{path}/claims/{asked['claims'][0]['id']}", owner)
        ledger.done.update(["claim", "give"])
        ledger.tokens[seat] = newcomer
        self.counts["seats_given_back"] += 1


KINDS = (Party, ClubParty, ClockParty, SlowParty, ForgetfulParty)
