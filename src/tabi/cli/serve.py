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
        str, _setting("host", "The address to listen on. Use 0.0.0.0 to let friends on your network connect.")
    ] = Settings.host,
    port: Annotated[
        int, _setting("port", "The port to listen on. Use 0 for any free port.", min=0, max=65535)
    ] = Settings.port,
    share: Annotated[
        bool, _setting("share", "Print a link that friends can open from anywhere. This needs cloudflared.")
    ] = False,
    public_url: Annotated[
        str, _setting("public-url", "The URL at which other people reach this server. It may include a path.")
    ] = Settings.public_url,
    db: DatabaseOption = Settings.db,
    backups: Annotated[
        int, _setting("backups", "How many daily backups of a SQLite database to keep. 0 makes none.", min=0)
    ] = Settings.backups,
    no_rate_limits: Annotated[
        bool, _setting("no-rate-limits", "Turn off the next three limits, for load tests.")
    ] = False,
    tables_per_minute: Annotated[
        int,
        _setting("tables-per-minute", "The most tables that one IP address can create in a minute.", min=1),
    ] = Settings.tables_per_minute,
    requests_per_second: Annotated[
        int,
        _setting(
            "requests-per-second", "The most API requests that one IP address can send in a second.", min=1
        ),
    ] = Settings.requests_per_second,
    sockets: Annotated[
        int, _setting("sockets", "The most WebSockets that one IP address can have open.", min=1)
    ] = Settings.sockets,
    memory: Annotated[
        int,
        _setting(
            "memory",
            "The memory for the server and its workers, in MB. More memory allows more tables.",
            min=384,
        ),
    ] = Settings.memory,
    proxy: Annotated[
        str,
        _setting(
            "proxy", "The proxies whose X-Forwarded-For header is trusted: addresses separated by commas."
        ),
    ] = Settings.proxy,
    push_hosts: Annotated[
        str,
        _setting("push-hosts", "Extra push services to allow for notifications: hosts separated by commas."),
    ] = Settings.push_hosts,
    push_contact: Annotated[
        str, _setting("push-contact", "A mailto: or https: address at which push services can contact you.")
    ] = Settings.push_contact,
    bot_pace: Annotated[
        float,
        _setting("bot-pace", "Multiplies the pause before a bot moves. 0 removes the pause.", min=0, max=10),
    ] = Settings.bot_pace,
    idle_seconds: Annotated[
        float,
        _setting("idle-seconds", "How many seconds a table stays in memory when nobody has it open.", min=0),
    ] = Settings.idle_seconds,
    log_level: Annotated[Level, _setting("log-level", "The lowest level of message to log.")] = Level.info,
    log_file: Annotated[
        str, _setting("log-file", "Write the log to this file instead of standard error.")
    ] = Settings.log_file,
) -> None:
    """Start a server, so that people can play in their browsers."""
    from tabi.server.run import serve

    serve(
        Settings(
            host=host,
            port=port,
            share=share,
            public_url=public_url,
            db=db,
            backups=backups,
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
            log_file=log_file,
        )
    )
