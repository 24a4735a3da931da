"""`tabi host`."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.errors import TabiError, quote
from tabi.hosting import installation
from tabi.server.http.invitations import text_qr_code
from tabi.server.http.public import read_public_url
from tabi.server.settings import Settings
from tabi.server.storage import host_key


def command(
    replace: Annotated[
        bool, typer.Option("--replace", help="Make a new link. The old one stops working at once.")
    ] = False,
    db: Annotated[
        str | None,
        typer.Option(
            envvar="TABI_DB",
            metavar="FILE",
            help="The server's database. The default is the service's, or tabi.db if there is no service.",
        ),
    ] = None,
    public_url: Annotated[
        str, typer.Option(envvar="TABI_PUBLIC_URL", help="The public address that tabi serve was given.")
    ] = Settings.public_url,
    port: Annotated[
        int, typer.Option(envvar="TABI_PORT", min=1, max=65535, help="The port that tabi serve was given.")
    ] = Settings.port,
) -> None:
    """Print the secret link to the page with your backups."""
    service = installation.find()
    if db and "://" in db:
        raise TabiError("The host's page is only for servers that use SQLite.")
    path = Path(db) if db else installation.database() if service else Path(Settings.db)
    if not path.is_file():
        raise TabiError(
            f"There is no database at {quote(str(path.absolute()), 200)}. "
            "Give --db the file that Tabi names when it starts."
        )
    usual = (
        service.url if service and path.resolve() == installation.database() else f"http://127.0.0.1:{port}"
    )
    link = f"{read_public_url(public_url) or usual}/host#key={host_key.get(path, replace)}"
    print("The old link no longer works. The new link is:" if replace else "The host's page is at:")
    print(f"{link}\n{text_qr_code(link)}", end="")
    print("Do not share it: anyone who has it can download the backups and work out hidden cards.")
    if not replace:
        print("If someone else has seen it, run this command again with --replace.")
