"""A static site on a plain file server, and its host with no browser."""

import asyncio
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tabi.site.host import Host

ME = "me." + "a" * 32


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def file_server(folder: Path, port: int = 0) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Memory:
    """As `database.js`, and as slow to answer: others run meanwhile."""

    def __init__(self, tables=None, contents=None):
        self.tables, self.contents, self.summaries = tables or {}, contents or {}, {}

    async def events(self, table, after):
        found = json.dumps(self.tables.get(table, [])[after:])
        await asyncio.sleep(0)
        return found

    async def append(self, table, after, events, summary):
        stored = self.tables.setdefault(table, [])
        if is_next := len(stored) == after:
            stored += json.loads(events)
            if summary:
                self.summaries[table] = json.loads(summary)
        await asyncio.sleep(0)
        return is_next

    async def content(self, digest):
        return self.contents.get(digest, "")

    async def keep(self, digest, content):
        self.contents[digest] = content


class Tab:
    def __init__(self, database, table="", lang="en"):
        self.host, self.table, self.lang = Host(database, pace=0), table, lang

    async def send(self, request, /, token=ME, file=b"", **data):
        asked = {"name": request, "data": data, "table": self.table, "token": token, "lang": self.lang}
        return json.loads(await self.host.ask(json.dumps(asked), file))

    async def ask(self, request, /, **data):
        answered = await self.send(request, **data)
        assert "answer" in answered, answered
        return answered["answer"]

    async def open(self, game, bots=(), **more):
        self.table = ""
        self.table = (await self.ask("newTable", game=game, players=1 + len(bots), name="Ana", **more))[
            "table"
        ]
        for bot in bots:
            await self.ask("takeSeat", bot=bot)
        return await self.ask("start")

    async def finish(self):
        while not (now := await self.ask("table"))["result"]:
            if now["moves"]:
                await self.send("move", number=now["number"], move=now["moves"][0]["move"])
            else:
                await asyncio.gather(*self.host.autoplay.thinking.values())
        return now
