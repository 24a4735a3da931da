"""The command line. Each public module of this package is one command, named after it."""

import pkgutil
import sys
from importlib import import_module

import typer

from tabi.errors import TabiError


def build(asked: str) -> typer.Typer:
    """Each module offers `command`, a function or a Typer group. Only the one asked for is loaded."""
    app = typer.Typer(
        help="Tabi: three travel board games.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    names = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
    for name in [asked] if asked in names else names:
        command = import_module(f"{__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        build("".join(sys.argv[1:2]))(prog_name="tabi")
    except TabiError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
