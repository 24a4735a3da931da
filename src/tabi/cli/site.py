"""`tabi site`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(help="A new folder, or one that this command wrote.")],
    pyodide: Annotated[
        Path | None, typer.Option(help="A folder that holds Pyodide. Without it, npm fetches it.")
    ] = None,
) -> None:
    """Write a static site that plays with no server."""
    from tabi.site.build import build

    size = build(folder, pyodide)
    typer.echo(f"Wrote {folder}, {size / 1e6:.0f} MB. Put it on any file host, at any path.")
    typer.echo(f"To try it here: python3 -m http.server --bind 127.0.0.1 --directory {folder}")
