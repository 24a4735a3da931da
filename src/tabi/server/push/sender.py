"""Sends what is due. A push is leased before it is posted, so a server that dies leaves it to the next."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from tabi.server import metrics
from tabi.server.presence import Presence
from tabi.server.push import endpoints
from tabi.server.push.outbox import Outbox, Push
from tabi.server.push.subscriptions import Subscription, Subscriptions
from tabi.server.settings import Settings
from tabi.server.storage.errors import StorageError
from tabi.server.storage.loaded_table import LoadedTable
from tabi.server.storage.table_cache import TableCache
from tabi.tables import calls
from tabi.tables.refusals import Refusal
from tabi.words import language

if TYPE_CHECKING:
    from tabi.server.push.protocol import Answer

log = logging.getLogger(__name__)
AT_ONCE, BATCH = 16, 200
LEASE = 60
LOOK_AGAIN, SEEN_AFTER = 3, 60
"""A page that has died counts as open for a while. One that stays open this long has shown the news."""
RECONNECTING = 5
"""After a start, when the pages that were open have yet to come back."""
FIRST_RETRY, LONGEST_RETRY = 5, 60 * 60


class Letter(NamedTuple):
    device: Subscription
    endpoint: endpoints.Endpoint
    message: dict[str, str]
    expires: int
    urgent: bool


def back_off(tries: int) -> int:
    return min(FIRST_RETRY << tries, LONGEST_RETRY)


class Sender:
    def __init__(
        self,
        settings: Settings,
        secret: bytes,
        tables: TableCache,
        presence: Presence,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self.named = endpoints.named_origins(settings.push_hosts)
        self.subscriptions = Subscriptions(tables.store)
        self._contact, self._secret = settings.push_contact, secret
        self._tables, self._presence, self._spawn = tables, presence, spawn
        self._outbox = Outbox(tables.store)
        self._threads = ThreadPoolExecutor(AT_ONCE, "tabi-push")
        self._posting = 0
        self._one_ended = asyncio.Event()
        self._started = int(time.time())

    async def send_due(self) -> None:
        while pushes := await self._outbox.due(int(time.time()), BATCH):
            await self._take_up(pushes)
            while self._posting > AT_ONCE // 2:
                self._one_ended.clear()
                await self._one_ended.wait()

    async def _take_up(self, pushes: list[Push]) -> None:
        dues: dict[Push, int | None] = {}
        letters = {}
        for push in pushes:
            outcome = await self._consider(push, int(time.time()))
            if isinstance(outcome, Letter):
                letters[push.key], outcome = outcome, int(time.time()) + LEASE
            dues[push] = outcome
            if self._posting + len(letters) == AT_ONCE:
                break
        taken = await self._outbox.put_off(dues)
        for key in letters.keys() & taken.keys():
            self._posting += 1
            self._spawn(self._send(taken[key], letters[key]))

    async def _consider(self, push: Push, now: int) -> Letter | int | None:
        """What to send; or when to think again; or `None` to drop it."""
        if not push.device or not (endpoint := endpoints.allowed(push.device.endpoint, self.named)):
            return None
        try:
            loaded = await self._tables.latest(push.key.table)
            if loaded.table.version < push.key.version:  # Its move is on disk, and not yet in memory.
                await self._tables.refresh(loaded)
        except Refusal as refusal:
            return now + LEASE if refusal.code == "busy" else None
        except StorageError:  # One table that cannot be read must not block the queue.
            return now + LEASE
        table, call = loaded.table, push.call
        words, expires = calls.wording(table, call), push.created + calls.lifetime(table, call)
        if words is None or max(now, push.resting) >= expires:
            return None
        if self._is_looking(loaded, call):
            return now + LOOK_AGAIN if now < push.created + SEEN_AFTER else None
        not_before = max(push.resting, self._started + RECONNECTING if push.created < self._started else 0)
        if now < not_before:
            return not_before
        speech = language(push.device.language, table.setup.game.locales)
        message = {
            "title": speech.say(table.setup.game.title),
            "body": speech.say(words),
            "lang": speech.code,
            "path": f"/t/{table.id}",
            "tag": table.id if call.topic == "turn" else f"{table.id} {call.topic}",
        }
        return Letter(push.device, endpoint, message, expires, table.pace == "live" or call.topic != "turn")

    def _is_looking(self, loaded: LoadedTable, call: calls.Call) -> bool:
        by_seat = calls.seat_that_sees(loaded.table, call) in self._presence.looking(loaded.table.id)
        return by_seat or any(each.looking and each.key == call.person for each in loaded.watchers)

    async def _send(self, push: Push, letter: Letter) -> None:
        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._threads, self._post, letter)
            with suppress(StorageError):  # The lease runs out, and it is sent again.
                await self._settle(push, letter, answer)
        except Exception:
            log.exception("a push could not be made")
        finally:
            self._posting -= 1
            self._one_ended.set()

    def _post(self, letter: Letter) -> "Answer":
        from tabi.server.push import protocol

        device, contact = letter.device, self._contact or protocol.default_contact(letter.device.site)
        headers = {
            "Authorization": protocol.authorization(self._secret, letter.endpoint, contact),
            "TTL": str(max(0, letter.expires - int(time.time()))),
            "Topic": protocol.topic(letter.message["tag"], device.auth),
            "Urgency": "high" if letter.urgent else "normal",
        }
        body = protocol.encrypt(orjson.dumps(letter.message), device.p256dh, device.auth)
        return protocol.post(letter.endpoint, headers, body)

    async def _settle(self, push: Push, letter: Letter, answer: "Answer") -> None:
        now, again = int(time.time()) + 1, None
        if 200 <= answer.status < 300:
            outcome = "sent"
        elif answer.status in (404, 410):
            outcome = "gone"
            await self.subscriptions.drop(push.call.person, push.key.subscription)
        elif (
            answer.status in (0, 406, 408, 429) or answer.status >= 500
        ):  # Edge's service throttles with 406.
            outcome, wait = "retried", min(answer.retry_after, calls.WEEK)
            again = now + max(back_off(push.tries), wait)
            if wait:
                await self.subscriptions.rest(push.key.subscription, now + wait)
        else:
            outcome = "refused"
        await self._outbox.put_off({push._replace(tries=push.tries + 1): again})
        metrics.PUSHES.labels(outcome).inc()
        if outcome in ("retried", "refused"):
            failure = {
                "service": letter.endpoint.origin.host,
                "status": answer.status,
                "reason": answer.reason,
            }
            log.warning("a push failed", extra=failure)
