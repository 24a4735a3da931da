"""`tabi service`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from tabi.errors import TabiError
from tabi.hosting import changes, health, installation, programs
from tabi.hosting.addresses import address, read_domain
from tabi.hosting.installation import PORT, Installation, database, folder, log_file, python_in
from tabi.hosting.managers import manager
from tabi.hosting.steps import soon
from tabi.server.http.invitations import text_qr_code
from tabi.server.settings import Settings
from tabi.server.storage import backups

command = typer.Typer(help="Keep Tabi running on this machine, at a permanent address.", no_args_is_help=True)
Source = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FOLDER_OR_URL",
        help="Tabi's folder or git address. The default is where it was last installed from.",
    ),
]
LINK_SECONDS = 20
"""For a new certificate."""
NEW_ADDRESS = """Browsers remember players by address, so their games will be missing at the new one.
Each player can copy "Your sign-in link" from the home page at the old address. At the new one, they choose
"Playing as", then "Use a sign-in link". A player who has no link can open a game and ask for their seat."""


def _what_to_bring(asked: Path | None) -> Path | None:
    if asked and database().exists():
        question = f"The service already has games. Replace them with those in {asked}?"
        typer.confirm(f"{question} Moves made since that file was saved will be undone.", abort=True)
    elif not asked and not database().exists() and (found := Path(Settings.db).absolute()).is_file():
        return found if typer.confirm(f"Bring the games and clubs in {found}?", default=True) else None
    return asked


def _describe(new: Installation, bring: Path | None) -> None:
    print("Nothing has been changed. Without --print, Tabi would do the following.\n")
    print(f"Keep its games and backups in {folder()}")
    if not python_in(new.program).exists():
        print(f"Install itself from {new.source} into {new.program}")
    if bring:
        print(f"Bring the games in {bring}")
    for step in (*manager().start(new.command), *address(new.domain).steps(new)):
        print(step)


@command.command()
def install(
    flags: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- FLAGS]", help="Flags for tabi serve, as in: -- --backups 30"),
    ] = None,
    domain: Annotated[
        str | None, typer.Option(help="Use this domain name, through Caddy, instead of Tailscale Funnel.")
    ] = None,
    bring: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start with the games in this database or backup.")
    ] = None,
    source: Source = None,
    port: Annotated[
        int | None,
        typer.Option(min=1024, max=65535, help=f"Tabi's port on this machine. The default is {PORT}."),
    ] = None,
    only_print: Annotated[
        bool, typer.Option("--print", help="Show what would be written and run, and change nothing.")
    ] = False,
) -> None:
    """Start Tabi now and whenever this machine starts.

    Run it again to restart Tabi or to change a setting. Settings that you leave out stay as they are.
    """
    changes.refuse_sudo()
    old = installation.find()
    last = old or Installation("", programs.own_source(), "", games=programs.added_games())
    is_kept = not source and old is not None and python_in(old.program).exists()
    way = address(domain := last.domain if domain is None else read_domain(domain))
    try:
        url, missing = way.url(), ""
    except TabiError as error:
        if not only_print:
            raise
        url, missing = way.url_if_unknown, str(error)
    new = Installation(
        program=last.program if is_kept else programs.new_place(),
        source=last.source if is_kept else programs.read_source(source or last.source),
        url=url,
        domain=domain,
        port=port or last.port,
        flags=flags or last.flags,
        games=last.games if is_kept else programs.added_games(),
    )
    if only_print:
        _describe(new, bring)
        print(f"\n{missing}".rstrip())
        return
    changes.install(old, new, bring := _what_to_bring(bring))
    if (old and old.url != url) or (bring and not old):
        print(NEW_ADDRESS)
    print(f"\nTabi is running, and will start whenever this machine does. Its games are in {database()}")
    print("To see and download your backups, run: tabi host")
    if not soon(lambda: health.answers(new.url), LINK_SECONDS):
        print(f"The link does not work from this machine yet. {way.advice}")
    print(f"\n{text_qr_code(new.url)}Send your friends this link: {new.url}")


def _age(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) >= 1:
            return f"{count} {unit}{'s' * (count != 1)} ago"
    return "less than a minute ago"


@command.command()
def status() -> None:
    """Show whether Tabi is running, its address and last backup."""
    installed = installation.require()
    is_running = health.answers(installed.local_url)
    if is_running:
        print("Tabi is running.")
    else:
        print("Tabi is not running, or cannot save games. To restart it, run: tabi service install")
    print(f"Its address is {installed.url}")
    if is_running and not health.answers(installed.url):
        print(f"That address does not work from this machine. {address(installed.domain).advice}")
    if made := backups.listed(database()):
        print(f"The last backup was made {_age(time.time() - made[0].stat().st_mtime)}.")
        if backups.has_damaged_games(made[0]):
            print("Some games in it are damaged. The backups from before the damage are kept.")
    else:
        print("There is no backup yet.")
    print(f"Its games are in {database()}\nIts log is {log_file()}")
    raise typer.Exit(0 if is_running else 1)


@command.command()
def upgrade(source: Source = None) -> None:
    """Back up the games and install a new version of Tabi. If it does not work, go back to the old one."""
    changes.refuse_sudo()
    old = installation.require()
    before = programs.version(old)
    changes.upgrade(old, programs.read_source(source or old.source))
    now = programs.version(installation.require())
    print(f"Tabi has been upgraded from version {before} to {now}, and is running at {old.url}")


@command.command()
def remove() -> None:
    """Stop Tabi, and turn off its address. The games and backups are kept."""
    changes.refuse_sudo()
    changes.remove(installation.require())
    print(f"Tabi has stopped, and will no longer start with this machine. Its games are kept in {database()}")
    print(f'To use them again, run tabi service install, or for an evening: tabi serve --db "{database()}"')
