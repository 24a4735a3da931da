"""Builds the command that was asked for, and turns what goes wrong round it into a sentence."""

import os
import pkgutil
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Any

import typer

from tabi import cli
from tabi.content import ContentWarning
from tabi.errors import TabiError, quote
from tabi.words import msg, spoken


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
    names = [module.name for module in pkgutil.iter_modules(cli.__path__) if not module.name.startswith("_")]
    for name in [asked] if asked in names else names:
        command = import_module(f"tabi.cli.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def run(app: typer.Typer) -> None:
    _prepare_streams()
    _show_notes_plainly()
    try:
        try:
            app(prog_name="tabi")
        finally:
            sys.stdout.flush()
    except TabiError as error:
        _fail(error.message)
    except BrokenPipeError:  # Whoever read the output has seen enough.
        _discard(sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        reason = error.strerror or error
        if error.filename is None:
            _fail(msg("Cannot continue: {reason}.", reason=reason))
        _fail(msg("Cannot use {file}: {reason}.", file=quote(str(error.filename), 200), reason=reason))


def _prepare_streams() -> None:
    """A stream that is closed acts as an empty one, and no character is beyond a terminal."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")


def _show_notes_plainly() -> None:
    """Each note on a file once, though a sweep reads the file for every setting."""
    usual, shown = warnings.showwarning, set()

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if not issubclass(category, ContentWarning):
            usual(message, category, *place, **more)
        elif str(message) not in shown:
            shown.add(str(message))
            print(message, file=sys.stderr)

    warnings.showwarning = show
    warnings.simplefilter("always", ContentWarning)


def _fail(message: str) -> None:
    with suppress(OSError):
        print(spoken(message), file=sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            _discard(stream.fileno())
    sys.exit(2)


def _discard(descriptor: int) -> None:
    """Or Python would try to write the rest as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
