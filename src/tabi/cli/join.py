"""`tabi join`."""

import random
import secrets
import shlex
import sys
import time
from typing import Annotated

import typer

from tabi.bots import Bot, bot
from tabi.bots.entrants import blaming, check, short_name
from tabi.cli._lab import Budget
from tabi.cli._remote import Refused, RemoteTable
from tabi.cli._screen import Screen, final_scores
from tabi.content.sheet import tidy
from tabi.engine import Game, Json, Result, State, restore
from tabi.engine.parcel import unwrap
from tabi.engine.record import MAX_NAME
from tabi.errors import TabiError
from tabi.tables.bot_turns import POKER_FACE

QUICKEST_LOOK, SLOWEST_LOOK = 0.05, 2.0
"""Seconds between looks at the table. They grow while nothing happens."""
PRESENCE_SECONDS = 3
CONFLICT, SEAT_GONE = 409, (401, 404)


def command(
    link: Annotated[
        str, typer.Argument(help="The table's link. A link that contains #seat= continues in that seat.")
    ],
    entrant: Annotated[
        str, typer.Option("--bot", help="Your bot, as module:Class, or the name of one of Tabi's own bots.")
    ],
    name: Annotated[
        str | None, typer.Option(help="The name that other players see. [default: the bot's name]")
    ] = None,
    budget: Budget = 1.0,
    patience: Annotated[
        float, typer.Option(min=0, help="How many seconds to keep trying if the server does not answer.")
    ] = 600,
) -> None:
    """Let your own bot play at a table on a server.

    The bot runs on this computer, and is sent only what its player is allowed to know.
    """
    check(entrant, budget)
    remote = RemoteTable(link, patience)
    with blaming(entrant):
        player = bot(entrant, secrets.randbits(53), budget)
    remote.ask()
    restore(remote.ask("/setup"))  # A game that cannot be played from here must not cost the table a seat.
    if remote.token is None:
        remote.token = remote.ask("/seats", {"name": name or f"{short_name(entrant)} (bot)"[-MAX_NAME:]})[
            "token"
        ]
    try:
        table = Guest(remote, entrant, player).play()
    except (KeyboardInterrupt, TabiError) as error:
        if not (isinstance(error, Refused) and error.status in SEAT_GONE):
            again = shlex.join(["tabi", "join", remote.own_link, "--bot", entrant])
            print(f"The bot still has its seat. To continue, run: {again}", file=sys.stderr)
        raise
    if result := table["result"]:
        resigned = tuple(result.get("resigned", ()))
        ended = Result(tuple(result["scores"]), tuple(result["winners"]), result["ending"], resigned)
        Screen().say_lines(final_scores(ended, [*map(tidy, table["names"])]))
    else:
        print("The table was closed with no result.")


class Guest:
    def __init__(self, remote: RemoteTable, entrant: str, player: Bot) -> None:
        self.remote, self.entrant, self.player = remote, entrant, player
        self.game: Game | None = None
        self.longest_guarded = 0.0

    def play(self) -> Json:
        """To the end of the game. Gives the table as it is then."""
        table, wait, present_at = self.remote.ask(), QUICKEST_LOOK, -float(PRESENCE_SECONDS)
        print(f"Seated as {tidy(table['names'][table['seat']])}.", flush=True)
        while table["status"] != "over":
            if time.monotonic() - present_at >= PRESENCE_SECONDS:
                present_at = time.monotonic()
                self.remote.ask("/presence")
            # While the table has handed the seat to a stand-in, the moves are the stand-in's.
            if table["moves"] and not table["seats"][table["seat"]]["bot"] and (moved := self.move()):
                table, wait = moved, QUICKEST_LOOK
                continue
            time.sleep(wait)
            version, table = table["version"], self.remote.ask()
            wait = min(1.2 * wait, SLOWEST_LOOK) if table["version"] == version else QUICKEST_LOOK
        return dict(table)

    def move(self) -> Json | None:
        """The table after the move, or nothing if the game went on meanwhile, as when a clock runs out."""
        # Until the start, the host can change the players and the options.
        self.game = self.game or restore(self.remote.ask("/setup"))
        try:
            dealt = self.remote.ask("/sample")
            sample, seat = unwrap(self.game, dealt["sample"]), dealt["seat"]
            if list(sample.moves(seat)) != dealt["moves"]:
                raise TabiError(
                    "The server uses different rules. Check that it runs the same version of Tabi as "
                    "this computer."
                )
            return dict(
                self.remote.ask("/moves", {"number": dealt["number"], "move": self.think(sample, seat)})
            )
        except Refused as refusal:
            if refusal.status != CONFLICT:
                raise
            return None

    def think(self, sample: State, seat: int) -> str:
        began = time.monotonic()
        with blaming(self.entrant):
            move = self.player.choose(sample.copy(), seat)
            sample.copy().play(seat, move)
        if sample.pause(seat):  # Having no choice must take as long as having one.
            self.longest_guarded = max(self.longest_guarded, took := time.monotonic() - began)
            time.sleep(self.longest_guarded - took + random.uniform(*POKER_FACE))
        return str(move)
