"""`tabi serve`."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from tabi.cli._database import DatabaseOption
from tabi.server.settings import Settings


class Level(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def _setting(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"TABI_{name.upper().replace('-', '_')}", help=help, **more)


def command(
    host: Annotated[
        str, _setting("host", "The address to listen on; 0.0.0.0 lets friends in.")
    ] = Settings.host,
    port: Annotated[int, _setting("port", "0 picks a free one.", min=0, max=65535)] = Settings.port,
    share: Annotated[
        bool, _setting("share", "Open a tunnel with cloudflared, and print a link for far friends.")
    ] = False,
    public_url: Annotated[
        str, _setting("public-url", "The address at which others reach it, perhaps with a path.")
    ] = Settings.public_url,
    db: DatabaseOption = Settings.db,
    no_rate_limits: Annotated[
        bool, _setting("no-rate-limits", "Lift the next three, for load tests.")
    ] = False,
    tables_per_minute: Annotated[
        int, _setting("tables-per-minute", "New tables from one address.", min=1)
    ] = Settings.tables_per_minute,
    requests_per_second: Annotated[
        int, _setting("requests-per-second", "API requests from one address.", min=1)
    ] = Settings.requests_per_second,
    sockets: Annotated[int, _setting("sockets", "WebSockets from one address.", min=1)] = Settings.sockets,
    memory: Annotated[
        int, _setting("memory", "MB for the server and its workers. More admits more tables.", min=384)
    ] = Settings.memory,
    proxy: Annotated[
        str, _setting("proxy", "Addresses of the proxies whose X-Forwarded-For is believed, with commas.")
    ] = Settings.proxy,
    push_hosts: Annotated[
        str, _setting("push-hosts", "Push services to post to beside the known ones, with commas.")
    ] = Settings.push_hosts,
    push_contact: Annotated[
        str, _setting("push-contact", "A mailto: or https: address at which push services can reach you.")
    ] = Settings.push_contact,
    bot_pace: Annotated[
        float, _setting("bot-pace", "Scales the pauses of bots; 0 removes them.", min=0, max=10)
    ] = Settings.bot_pace,
    idle_seconds: Annotated[
        float, _setting("idle-seconds", "How long an unwatched table stays in memory.", min=0)
    ] = Settings.idle_seconds,
    log_level: Annotated[Level, _setting("log-level", "The least that is logged.")] = Level.info,
) -> None:
    """Host tables for browsers and programs."""
    from tabi.server.run import serve

    serve(
        Settings(
            host=host,
            port=port,
            share=share,
            public_url=public_url,
            db=db,
            rate_limits=not no_rate_limits,
            tables_per_minute=tables_per_minute,
            requests_per_second=requests_per_second,
            sockets=sockets,
            memory=memory,
            proxy=proxy,
            push_hosts=push_hosts,
            push_contact=push_contact,
            bot_pace=bot_pace,
            idle_seconds=idle_seconds,
            log_level=log_level,
        )
    )
