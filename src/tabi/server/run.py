"""Starting and stopping the server process."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from itertools import count

import uvicorn

from tabi.errors import TabiError, quote
from tabi.server import logs, tunnel
from tabi.server.capacity import Room
from tabi.server.http import network
from tabi.server.http.app import create_app
from tabi.server.http.connection import HEAD_SECONDS, MAX_HEAD, Connection, telling_connections
from tabi.server.http.invitations import text_qr_code
from tabi.server.http.public import read_public_url
from tabi.server.http.request import MAX_BODY
from tabi.server.push.endpoints import named_origins
from tabi.server.service import Service
from tabi.server.settings import Settings
from tabi.server.storage import backups, open_database
from tabi.server.storage.sqlite import SQLite
from tabi.server.workers import Workers

log = logging.getLogger(__name__)
UNREAD_MILLISECONDS = 60_000
FULL_COLLECTION_TICKS = 9000
"""Half an hour, at five ticks a second."""
SEND_BUFFER = 64 * 1024


def _shared(link: str) -> str:
    return (
        f"{text_qr_code(link)}Friends anywhere can open {link}\n"
        "This link changes each time you start Tabi, and handles up to 200 requests at once.\n"
        "It is fine for an evening. For a permanent address, run: tabi service install"
    )


def greeting(host: str, port: int, public_url: str = "", share: bool = False, file: str = "") -> str:
    here = network.url("127.0.0.1" if host in network.EVERYWHERE else host, port)
    if public_url:
        friends = _shared(public_url) if share else f"Friends can open {public_url}/"
    elif nearby := network.nearby(host):
        friends = f"Friends on your network can open {network.url(nearby[0], port)}"
    else:
        friends = (
            "Only this machine can connect. For friends on your network, start Tabi with --host "
            "0.0.0.0\n"
            "For friends elsewhere, start Tabi with --share"
        )
    saved = "All games are saved automatically" + (f", in {file}" if file else ".")
    return f"Tabi is ready at {here}\n{friends}\nPress Ctrl-C to stop. {saved}"


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise TabiError(
                f"Port {port} is in use. Tabi may already be running. If it is not, choose another port "
                "with --port."
            ) from None
        reason = (
            "you do not have permission to use that port"
            if code == errno.EACCES
            else "this machine has no such address"
        )
        raise TabiError(f"Cannot listen on {quote(host)}, port {port}: {reason}.") from None
    # Connections inherit these. A client that never reads ties up little, and then the kernel drops it.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def _proxies(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    for name in names:
        try:
            ip_network(name)
        except ValueError:
            raise TabiError(
                f"--proxy takes addresses, like 127.0.0.1 or 10.0.0.0/24, not {quote(name)}."
            ) from None
    return names


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def configure(service: Service, proxies: list[str], ready: Callable[[], None]) -> uvicorn.Config:
    return uvicorn.Config(
        telling_connections(create_app(service, ready)),
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="on",
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        http=Connection,
        h11_max_incomplete_event_size=MAX_HEAD,
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,
        timeout_keep_alive=HEAD_SECONDS,
        timeout_graceful_shutdown=5,
    )


async def _collect_garbage() -> None:
    """A move frees about as much as it makes, so Python would collect seldom, and then stall every table."""
    gc.freeze()  # What start-up built lives for ever.
    gc.set_threshold(20_000, 20, 2 * FULL_COLLECTION_TICKS)
    for tick in count(1):
        await asyncio.sleep(0.2)
        gc.collect(1 if tick % FULL_COLLECTION_TICKS else 2)


def serve(settings: Settings) -> None:
    logs.configure(settings.log_level, settings.log_file)
    proxies = _proxies(settings.proxy)
    settings = replace(settings, public_url=read_public_url(settings.public_url))
    if settings.share and settings.public_url:
        raise TabiError("--share creates its own public address, so it cannot be used with --public-url.")
    cloudflared = settings.share and tunnel.find_program()
    named_origins(settings.push_hosts)
    if settings.push_contact and not settings.push_contact.startswith(("mailto:", "https://")):
        raise TabiError("--push-contact must start with mailto: or https://, as in mailto:you@example.org.")
    _allow_many_sockets()
    # A commit needs the interpreter back several times, and by default each wait for it is 5 ms.
    sys.setswitchinterval(0.001)
    with (
        listen(settings.host, settings.port) as listener,
        open_database(
            settings.db, use="serve", before_upgrade=partial(backups.before_upgrade, keep=settings.backups)
        ) as database,
        ExitStack() as stack,
        suppress(KeyboardInterrupt),
    ):
        # uvicorn raises the signal again once it has stopped. This way the database still gets closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        address, port = listener.getsockname()[:2]
        if cloudflared:
            here = "127.0.0.1" if address in network.EVERYWHERE else address
            print("Opening a tunnel. This takes about ten seconds.", file=sys.stderr, flush=True)
            link = stack.enter_context(tunnel.tunnel(cloudflared, network.url(here, port)))
            settings = replace(settings, public_url=link)
            proxies += [here, "::ffff:127.0.0.1"]
        room = Room.within(settings.memory)
        service = Service(settings, database, room, stack.enter_context(closing(Workers(room))))

        def ready() -> None:
            service.spawn(_collect_garbage())
            file = str(database.path) if isinstance(database, SQLite) else ""
            print(greeting(settings.host, port, settings.public_url, settings.share, file), flush=True)

        uvicorn.Server(configure(service, proxies, ready)).run([listener])
    log.info("stopped")
