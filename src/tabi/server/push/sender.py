"""Sends what is due. A push is leased before it is posted, so a server that dies leaves it to the next."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from tabi.api.autoplay import Spawn
from tabi.api.community import Subscription
from tabi.api.errors import StorageError
from tabi.api.open_table import OpenTable
from tabi.api.open_tables import OpenTables
from tabi.api.presence import Presence
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.push import endpoints
from tabi.server.settings import Settings
from tabi.server.storage.outbox import Outbox, Push
from tabi.server.storage.store import Store
from tabi.server.storage.subscriptions import Subscriptions
from tabi.tables import calls
from tabi.tables.refusals import Refusal
from tabi.words import language, msg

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


def _protocol() -> Any:
    """Its libraries take memory, and many servers never send a push."""
    return import_module("tabi.server.push.protocol")


def back_off(tries: int) -> int:
    return min(FIRST_RETRY << tries, LONGEST_RETRY)


class Sender:
    def __init__(
        self, settings: Settings, secret: bytes, store: Store, tables: OpenTables, presence: Presence
    ):
        self._named, self._contact = endpoints.named_origins(settings.push_hosts), settings.push_contact
        self._secret, self._store, self._now = secret, store, store.database.now
        self._tables, self._presence = tables, presence
        self._subscriptions, self._outbox = Subscriptions(store), Outbox(store)
        self._threads = ThreadPoolExecutor(AT_ONCE, "tabi-push")
        self._posting = 0
        self._one_ended = asyncio.Event()
        self._started = self._now()

    async def public_key(self) -> str:
        return str(await self._store.read(lambda: _protocol().public_key(self._secret)))

    async def subscribe(self, new: Subscription) -> str:
        if not endpoints.allowed(new.endpoint, self._named):
            refusal = msg(
                "This server cannot send notifications to your browser. Whoever runs the server can allow it."
            )
            raise Refusal("unknown_push_service", refusal)
        if not await self._store.read(lambda: _protocol().are_keys(new.p256dh, new.auth)):
            raise TabiError(msg("'{field}' does not hold the keys of a subscription.", field="keys"))
        return await self._subscriptions.keep(new)

    async def unsubscribe(self, person: str, subscription: str) -> None:
        await self._subscriptions.drop(person, subscription)

    async def send_due(self, spawn: Spawn) -> None:
        while pushes := await self._outbox.due(self._now(), BATCH):
            await self._take_up(pushes, spawn)
            while self._posting > AT_ONCE // 2:
                self._one_ended.clear()
                await self._one_ended.wait()

    async def _take_up(self, pushes: list[Push], spawn: Spawn) -> None:
        dues: dict[Push, int | None] = {}
        letters = {}
        for push in pushes:
            outcome = await self._consider(push, self._now())
            if isinstance(outcome, Letter):
                letters[push.key], outcome = outcome, self._now() + LEASE
            dues[push] = outcome
            if self._posting + len(letters) == AT_ONCE:
                break
        taken = await self._outbox.put_off(dues)
        for key in letters.keys() & taken.keys():
            self._posting += 1
            spawn(self._send(taken[key], letters[key]))

    async def _consider(self, push: Push, now: int) -> Letter | int | None:
        """What to send; or when to think again; or `None` to drop it."""
        if not push.device or not (endpoint := endpoints.allowed(push.device.endpoint, self._named)):
            return None
        try:
            opened = await self._tables.latest(push.key.table)
            if opened.table.version < push.key.version:  # Its move is on disk, and not yet in memory.
                await self._tables.refresh(opened)
        except Refusal as refusal:
            return now + LEASE if refusal.code == "busy" else None
        except StorageError:  # One table that cannot be read must not block the queue.
            return now + LEASE
        table, call = opened.table, push.call
        words, expires = calls.wording(table, call), push.created + calls.lifetime(table, call)
        if words is None or max(now, push.resting) >= expires:
            return None
        if self._is_looking(opened, call):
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

    def _is_looking(self, opened: OpenTable, call: calls.Call) -> bool:
        by_seat = calls.seat_that_sees(opened.table, call) in self._presence.looking(opened.table.id)
        return by_seat or any(each.looking and each.key == call.person for each in opened.watchers)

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
        protocol = _protocol()
        device, contact = letter.device, self._contact or protocol.default_contact(letter.device.site)
        headers = {
            "Authorization": protocol.authorization(self._secret, letter.endpoint, contact),
            "TTL": str(max(0, letter.expires - self._now())),
            "Topic": protocol.topic(letter.message["tag"], device.auth),
            "Urgency": "high" if letter.urgent else "normal",
        }
        body = protocol.encrypt(orjson.dumps(letter.message), device.p256dh, device.auth)
        answer: Answer = protocol.post(letter.endpoint, headers, body)
        return answer

    async def _settle(self, push: Push, letter: Letter, answer: "Answer") -> None:
        now, again = self._now() + 1, None
        if 200 <= answer.status < 300:
            outcome = "sent"
        elif answer.status in (404, 410):
            outcome = "gone"
            await self._subscriptions.drop(push.call.person, push.key.subscription)
        elif (
            answer.status in (0, 406, 408, 429) or answer.status >= 500
        ):  # Edge's service throttles with 406.
            outcome, wait = "retried", min(answer.retry_after, calls.WEEK)
            again = now + max(back_off(push.tries), wait)
            if wait:
                await self._subscriptions.rest(push.key.subscription, now + wait)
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
