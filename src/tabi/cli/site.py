"""`tabi site`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[
        Path,
        typer.Argument(help="The folder to write. It must be new, or one that this command wrote earlier."),
    ],
    pyodide: Annotated[
        Path | None,
        typer.Option(help="A folder that contains Pyodide. By default, Pyodide is downloaded with npm."),
    ] = None,
) -> None:
    """Build a static website that needs no Tabi server."""
    from tabi.site.build import build
    from tabi.site.bytecode import can_compile

    size = build(folder, pyodide)
    if not can_compile():
        typer.echo("With Node.js installed, this command writes a site that starts faster on a first visit.")
    typer.echo(
        f"Wrote {folder} ({size / 1e6:.0f} MB). You can upload it to any static web host, under any path."
    )
    typer.echo(
        f"To try it on this computer, run: python3 -m http.server --bind 127.0.0.1 --directory {folder}"
    )
