"""The command line. Each public module of this package is one command, named after it."""

import pkgutil
import sys
from importlib import import_module

import typer

from tabi.errors import TabiError


def build() -> typer.Typer:
    """Each module offers `command`, a function or a Typer group, and loads heavy libraries only when run."""
    app = typer.Typer(
        help="Tabi: three travel board games.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_") and not module.ispkg:
            command = import_module(f"{__name__}.{module.name}").command
            if isinstance(command, typer.Typer):
                app.add_typer(command, name=module.name)
            else:
                app.command(module.name)(command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        build()(prog_name="tabi")
    except TabiError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
