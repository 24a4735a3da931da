"""The two hosts inside the test's own process, behind the methods of `Server`. They start in milliseconds."""

import asyncio
import json
import logging
import pickle
import threading

import httpx
import uvicorn

from tabi.api.clock import Clock
from tabi.server import logs
from tabi.server.capacity import Room
from tabi.server.positions import Position
from tabi.server.run import configure, listen
from tabi.server.service import Service
from tabi.server.settings import Settings
from tabi.server.storage import open_database
from tabi.site.host import Site
from tests.server.harness import PATIENCE, Server
from tests.server.rigged import rig_chance, rig_jobs
from tests.site.hosting import Memory


class SkippingClock(Clock):
    """The real time, and all that a test has skipped."""

    def __init__(self):
        self.skipped = 0.0

    def time(self):
        return super().time() + self.skipped

    def monotonic(self):
        return super().monotonic() + self.skipped

    async def sleep(self, seconds):
        end = self.monotonic() + seconds
        await asyncio.sleep(0)
        while (left := end - self.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.1))


class InAThread:
    """As for a worker process, a job and its answer must pickle."""

    _one_at_a_time = threading.Lock()

    def _work(self, packed):
        with self._one_at_a_time:
            job, *args = pickle.loads(packed)
            return pickle.loads(pickle.dumps(job(*args)))

    async def run(self, lane, *job):
        return await asyncio.to_thread(self._work, pickle.dumps(job))

    async def about(self, lane, table, job):
        return await self.run(lane, Position.of(table).give_to, job)


def _settings(flags):
    given, flags = {}, iter(flags)
    for flag in flags:
        if (name := flag[2:].replace("-", "_")) == "no_rate_limits":
            given["rate_limits"] = False
        else:
            given[name] = type(getattr(Settings, name))(next(flags))
    return Settings(**given)


class InProcess(Server):
    """A whole server on a port, with its jobs in a thread and a clock that can skip. It cannot be killed.

    Open its database only through SQLite: closing any other handle drops this process's locks on the file.
    """

    def __init__(self, *given, room=None, **more):
        super().__init__(*given, **more)
        self.clock, self.room, self._thread = SkippingClock(), room, None

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, ready, settings = listener.getsockname()[1], threading.Event(), _settings(self.flags)
        self._database = open_database(self.db, use="serve")
        self._database.clock = self.clock
        jobs = rig_jobs(InAThread(), self.folder)
        self.service = Service(settings, self._database, self.room or Room.within(settings.memory), jobs)
        rig_chance(self.service.chance, self.folder)

        def note_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = uvicorn.Server(configure(self.service, [], note_ready))
        self._thread = thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._log = logging.FileHandler(self.folder / "log")
        self._log.setFormatter(logs.JsonLines())
        self._log.addFilter(lambda line: line.thread == thread.ident or line.threadName.startswith("tabi-"))
        logging.getLogger().addHandler(self._log)
        thread.start()
        assert ready.wait(PATIENCE), self.log()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        return self

    def _end(self, how):
        if self._thread:
            self.http.close()
            self._server.should_exit = True
            self._thread.join(PATIENCE)
            self._database.close()
            logging.getLogger().removeHandler(self._log)
            self._log.close()
            self._thread = None
        return 0

    def skip(self, seconds):
        """Let time pass with the server up. To have it pass as downtime, add to `clock.skipped` instead."""

        async def step_by_step():
            for _ in range(seconds):
                self.clock.skipped += 1
                await self.service.note_uptime()

        asyncio.run_coroutine_threadsafe(step_by_step(), self._loop).result(PATIENCE)


class InABrowser(Server):
    """The static site's host, asked as a page asks it. Several that share a `database` are tabs."""

    def __init__(self, folder, database=None):
        super().__init__(folder)
        self.database = database or Memory()

    def start(self):
        self._loop, site = asyncio.new_event_loop(), Site(self.database, pace=0)
        rig_chance(site.chance, self.folder)
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

        def send(request):
            address = request.url.raw_path.decode().removeprefix("/api")
            head = json.dumps(
                {"method": request.method, "address": address, "headers": dict(request.headers)}
            )
            asked = asyncio.run_coroutine_threadsafe(site.ask(head, request.read()), self._loop)
            status, _, body = asked.result(PATIENCE).partition(" ")
            return httpx.Response(int(status), text=body)

        self.url, self._site = "http://site", site
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(send))
        return self

    def _end(self, how):
        async def close():
            for task in list(self._site.tasks):
                task.cancel()
            await asyncio.sleep(0)

        asyncio.run_coroutine_threadsafe(close(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        return 0
