"""Which of a game's kinds of content file is meant."""

from typing import Annotated

import typer

Kind = Annotated[str | None, typer.Option(help="Which file, for a game with several: board or scenarios.")]
