"""`tabi play`."""

import secrets
import shlex
from pathlib import Path
from typing import Annotated

import typer

from tabi.bots.entrants import check, is_outside, short_name
from tabi.cli._language import LanguageOption, speaking
from tabi.cli._options import GameName, Options
from tabi.cli._saves import Save, fresh_path, latest_unfinished, open_save
from tabi.cli._screen import Screen
from tabi.cli._terminal_game import Quit, TerminalGame, help_lines
from tabi.content import fold
from tabi.content.sheet import tidy
from tabi.engine import Game, game_class
from tabi.engine.option_pairs import option_pairs
from tabi.engine.record import MAX_NAME
from tabi.errors import TabiError, quote
from tabi.words import listing, msg, plural, spoken


def command(
    game: GameName,
    file: Annotated[
        Path | None, typer.Argument(help="The file in which the game is saved. [default: tabi-GAME.json]")
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="The number of players. Bots take the seats that people do not.")
    ] = None,
    names: Annotated[
        str | None, typer.Option(help="The names of the people at this keyboard, as in Aki,Ben.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            help="The bots' level: easy, normal, hard, master or module:Class. Give one level for all bots, "
            "or one for each, separated by commas."
        ),
    ] = None,
    option: Options = None,
    seed: Annotated[
        int | None, typer.Option(help="The random seed. The same seed deals the same cards.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue a saved game.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal, against bots or with friends."""
    kind = game_class(game)
    with speaking(lang, kind.locales):
        if not resume:
            save = _new_game(kind, players, names, bots, option_pairs(option), seed)
            path = fresh_path(kind.name, file)
        elif (players, names, seed) != (None,) * 3 or option or not all(map(is_outside, _levels(bots))):
            raise TabiError(
                msg(
                    "The players, options and seed of a saved game cannot be changed. Use --resume "
                    "without them."
                )
            )
        else:
            path = file or latest_unfinished(kind.name)
            save = open_save(path, kind.name)
            _check_outside_bots(save, _levels(bots))
        _play(save, path)


def _levels(bots: str | None) -> list[str]:
    return (
        [] if bots is None else [each.strip() if is_outside(each) else fold(each) for each in bots.split(",")]
    )


def _outside_bots(save: Save) -> list[str]:
    return sorted({name for name in save.bots if name and is_outside(name)})


def _check_outside_bots(save: Save, named: list[str]) -> None:
    """A file may come from anyone, so code is run only if it is named on the command line."""
    if set(wanted := _outside_bots(save)) != set(named):
        flag = f"--bots {quote(','.join(wanted), 200)}" if wanted else "no --bots"
        raise TabiError(
            "For safety, a saved game runs a custom bot only if you name it on the command line. "
            f"Continue this game with {flag}."
        )
    for name in wanted:
        check(name)


def _play(save: Save, path: Path) -> None:
    kind, screen = save.game, Screen()
    terminal_game = TerminalGame(save, path, screen)
    where = shlex.quote(str(path))
    more = f" --bots {shlex.quote(','.join(own))}" if (own := _outside_bots(save)) else ""
    try:
        screen.say(msg("{title}. {blurb}", title=save.game.title, blurb=save.game.blurb), "bold")
        screen.say_lines([*help_lines(), ""], "dim")
        terminal_game.run()
    except (KeyboardInterrupt, EOFError, Quit):
        save.save(path)
        screen = Screen()  # One that was interrupted as it printed may never print again.
        screen.say()
        screen.say(
            msg("Saved. To continue, run: {command}", command=f"tabi play {kind.name} {where} --resume{more}")
        )
    except TabiError:  # Someone's own bot has failed.
        save.save(path)
        raise
    else:
        screen.say(msg("To replay the game, run: {command}", command=f"tabi replay {where}"))


def _bot_name(level: str, number: int) -> str:
    if is_outside(level):
        return f"{short_name(level)} {number}"[-MAX_NAME:]
    return {
        "random": msg("Random bot {number}", number=number),
        "easy": msg("Easy bot {number}", number=number),
        "normal": msg("Normal bot {number}", number=number),
        "greedy": msg("Greedy bot {number}", number=number),
        "hard": msg("Hard bot {number}", number=number),
        "expert": msg("Expert bot {number}", number=number),
        "master": msg("Master bot {number}", number=number),
    }[level]


def _new_game(
    kind: type[Game],
    players: int | None,
    names: str | None,
    bots: str | None,
    options: dict[str, str],
    seed: int | None,
) -> Save:
    people = (
        [spoken(msg("Player {number}", number=1))]
        if names is None
        else [tidy(name) for name in names.split(",")]
    )
    if not all(0 < len(name) <= MAX_NAME for name in people):
        raise TabiError(msg("Each of --names needs 1 to {most} characters.", most=MAX_NAME))
    levels = _levels(bots) or ["normal"]
    for level in levels:
        check(level)
    if players is None and (len(levels) > 1 or len(people) > 1):
        players = len(people) + (0 if bots is None else len(levels))
        players = players if len(levels) > 1 else max(players, kind.player_counts[0])
    game = kind(players, options)
    spare = game.players - len(people)
    if spare < 0 or len(levels) not in (1, spare):
        given = [plural(len(people), "{n} name", "{n} names")]
        given += [] if bots is None else [plural(len(levels), "{n} bot", "{n} bots")]
        raise TabiError(
            plural(
                game.players,
                "There is {n} seat, but you gave {given}.",
                "There are {n} seats, but you gave {given}.",
                given=listing(given),
            )
        )
    levels = levels * spare if len(levels) == 1 else levels
    everyone = people + [spoken(_bot_name(level, number)) for number, level in enumerate(levels, 1)]
    seed = secrets.randbits(53) if seed is None else seed
    return Save(game, seed, [], everyone, bots=[*[None] * len(people), *levels])
