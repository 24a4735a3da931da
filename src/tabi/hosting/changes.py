"""Installing, upgrading and removing the service."""

import os
import socket
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from tabi.errors import TabiError
from tabi.hosting import games, health, installation, programs
from tabi.hosting.addresses import address
from tabi.hosting.installation import Installation, database, folder, log_file, python_in
from tabi.hosting.managers import manager
from tabi.hosting.steps import do, soon
from tabi.server.storage import backups


def say(words: str) -> None:
    print(words, flush=True)


def refuse_sudo() -> None:
    """Or the games would be kept in root's folder, where the user's later commands do not look."""
    if os.environ.get("SUDO_USER", "root") != "root" and os.environ.get("USER") == "root":
        raise TabiError("Run this command without sudo. It asks for your password when it needs it.")


def is_taken(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _stop(installed: Installation) -> None:
    do(manager().stop())
    if not soon(lambda: not games.is_in_use(database())):
        raise TabiError(
            f"Tabi is still using {database()}. If you started it by hand, stop it. "
            'On Windows, open the terminal with "Run as administrator".'
        )
    soon(lambda: not is_taken(installed.port), 2)


def _start(installed: Installation) -> None:
    do(manager().start(installed.command))
    if not soon(lambda: health.answers(installed.local_url)):
        raise TabiError(f"The service did not start. Its log is {log_file()}")


def _switch(old: Installation | None, new: Installation, bring: Path | None) -> None:
    """With the service stopped. If `new` does not work, `old` runs again, with the games as they were."""
    backup, was_public = None, False
    try:
        if database().exists() and not bring and (not old or old.program != new.program):
            backup = backups.write(database(), f"{date.today()}-upgrade")
            say(f"Backed up the games to {backup}")
        if bring:
            aside = games.bring(bring, new)
            say(f"Copied the games from {bring} into the service.")
            if aside:
                say(f'To undo that, run: tabi service install --bring "{aside}"')
        health.try_out(new)
        was_public = True
        _start(new)
        new.save()
    except (TabiError, OSError, KeyboardInterrupt):
        if was_public:
            _stop(new)
        if backup:
            games.go_back_to(backup)
        if old:
            with suppress(TabiError):  # The first error is the one to tell.
                _start(old)
                say("Tabi has gone back to the version and settings that it had, and is running again.")
        elif was_public:
            do(manager().remove())
        raise


def _change(old: Installation | None, new: Installation, bring: Path | None = None) -> None:
    manager().check()
    if (not old or old.port != new.port) and is_taken(new.port):
        raise TabiError(f"Another program is using port {new.port}. Choose a different one with --port.")
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        if not python_in(new.program).exists():
            say(f"Installing Tabi from {new.source}. This takes a minute or two.")
            programs.install(new)
        _stop(old or new)
        _switch(old, new, bring)
    finally:
        programs.delete_all_but(installation.find())


def install(old: Installation | None, new: Installation, bring: Path | None) -> None:
    way = address(new.domain)
    way.check(new, old)
    if bring:
        games.check_can_bring(bring)
    _change(old, new, bring)
    try:
        if old and bool(old.domain) != bool(new.domain):
            address(old.domain).close(old)
        way.open(new)
    except TabiError as error:
        raise TabiError(
            f"{error}\nTabi is running, but friends cannot reach it yet. To finish, run: tabi service install"
        ) from None


def upgrade(old: Installation, source: str) -> None:
    _change(old, replace(old, source=source, program=programs.new_place()))


def remove(old: Installation) -> None:
    _stop(old)
    do(manager().remove())
    try:
        address(old.domain).close(old)
    except TabiError as error:
        say(f"Tabi has stopped, but {old.url} could not be turned off. {str(error).splitlines()[0]}")
    installation.forget()
    programs.delete_all_but(None)
