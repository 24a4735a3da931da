"""A static site on a plain file server, and a stand-in for a browser's database."""

import asyncio
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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

    async def finished(self):
        return json.dumps(
            {table: each["finished"] for table, each in self.summaries.items() if each["finished"]}
        )

    async def content(self, digest):
        return self.contents.get(digest, "")

    async def keep(self, digest, content):
        self.contents[digest] = content
