"""A view as a picture in plain text, at most 80 columns wide."""

from collections.abc import Sequence

from tabi.games.lockdown import words
from tabi.games.lockdown.board import ring
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.rules import Rules
from tabi.games.lockdown.view import View
from tabi.games.lockdown.view import view as view_of
from tabi.words import commas, msg, msg_as, spoken
from tabi.words.cells import fit, width, wrap

WIDTH = 80
PIECES = "ABCDEF"
SIGNS = {
    "go": msg_as("a square in ever less room", "GO >|GO >|GO"),
    "home": msg_as("a square in ever less room", "Home|Home|Ho"),
    "work": msg_as("a square in ever less room", "Work|Work|Wo"),
    "shrine": msg_as("a square in ever less room", "Shrine|Shrine|Sh"),
    "hospital": msg_as("a square in ever less room", "HOSPITAL|HOSP.|+"),
    "fortune": msg_as("a square in ever less room", "FORTUNE|FORT.|?"),
    "go_to_hospital": msg_as("a square in ever less room", "TO HOSP.|>HOSP.|>+"),
}
# A junction by the lines that leave it: 1 left, 2 right, 4 up, 8 down.
LINES = " ───│┘└┴│┐┌┬│┤├┼"


def draw(state: Rules, seat: int | None = None, names: Sequence[str] | None = None) -> str:
    game, view = state.game, view_of(state, state.game.check_seat(seat))
    columns, rows, places = ring(len(game.board))
    cell = min(12, (WIDTH - 1) // columns)
    frame = _frame(view, game, places, columns, rows, cell)
    inside, room = (columns - 2) * cell - 3, (rows - 2) * 3 - 1
    middle = _middle(view, game, inside)
    if inside >= 30 and len(middle) <= room:
        for at, text in enumerate(middle, 4 + (room - len(middle)) // 2):
            frame[at][cell + 2 : cell + 2 + inside] = [fit(text, inside)]
    else:
        frame += [[text] for text in _middle(view, game, WIDTH)]
    lines = [
        spoken(msg("{title}   Turn {n}", title=spoken(game.title).upper(), n=view["turns"])),
        *map("".join, frame),
        *_players(view, game, game.seat_names(names)),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _frame(
    view: View, game: Components, places: list[tuple[int, int]], columns: int, rows: int, cell: int
) -> list[list[str]]:
    joints = [[0] * (columns * cell + 1) for _ in range(rows * 3 + 1)]
    for column, row in places:
        left, top = column * cell, row * 3
        for y in (top, top + 3):
            for x in range(left, left + cell):
                joints[y][x] |= 2
                joints[y][x + 1] |= 1
        for x in (left, left + cell):
            for y in range(top, top + 3):
                joints[y][x] |= 8
                joints[y + 1][x] |= 4
    canvas = [[LINES[joint] for joint in line] for line in joints]
    for square, (column, row) in enumerate(places):
        signs = spoken(SIGNS[game.kinds[square]]).split("|")
        sign = next((sign for sign in signs if width(sign) < cell), signs[-1])
        pieces = "".join(
            PIECES[seat].lower() if player["hospital"] else PIECES[seat]
            for seat, player in enumerate(view["players"])
            if player["alive"] and player["square"] == square
        )
        pieces = f"({pieces})" if 0 < len(pieces) < cell - 2 else pieces
        for y, text in enumerate((sign, pieces), row * 3 + 1):
            # One entry holds the whole text, since a letter may be two cells wide.
            middle = fit(text.center(cell - 1 - width(text) + len(text)), cell - 1)
            canvas[y][column * cell + 1 : (column + 1) * cell] = [middle, *[""] * (cell - 2)]
    return canvas


def _middle(view: View, game: Components, cells: int) -> list[str]:
    meter = "▲" * view["threat"] + "·" * (game.panic_at - view["threat"])
    texts: list[str] = [
        msg(
            "Threat level {threat} {meter} everyone loses at {panic}",
            threat=view["threat"],
            meter=meter,
            panic=game.panic_at,
        ),
        msg("Cards left: {home} Home, {work} Work", home=len(view["home"]), work=len(view["work"])),
    ]
    if view["card"] is not None:
        card = game.scenarios[view["card"]]
        texts += ["", msg("Last card: {title}", title=card.title), card.text, words.effect(card)]
    if view["dice"]:
        low, high = view["dice"]
        texts += ["", msg("{piece} rolled {low} and {high}.", piece=PIECES[view["turn"]], low=low, high=high)]
    if view["phase"] == "fortune":
        left = abs(view["stake"]) - len(view["given"])
        texts += [
            "",
            msg("Fortune Teller ({stake:+} mood): {n} still to give out.", stake=view["stake"], n=left),
        ]
    if view["loss"]:
        texts += [
            "",
            msg("{piece} is losing {n} mood.", piece=PIECES[view["acting"][0]], n=view["loss"]["points"]),
        ]
    return [line for text in texts for line in wrap(spoken(text), cells)]


def _players(view: View, game: Components, names: Sequence[str]) -> list[str]:
    lines = []
    for seat, player in enumerate(view["players"]):
        mood = "♥" * player["mood"] + "·" * (game.max_mood - player["mood"]) + f" {player['mood']}"
        given = view["given"].count(seat) * (1 if view["stake"] > 0 else -1)
        marks = {
            msg("{n:+} pending", n=given): given,
            msg("amulet"): player["amulet"],
            msg("mask ×{n}", n=player["masks"]): player["masks"],
            msg("in hospital"): player["hospital"],
        }
        status = f"{mood}  {spoken(commas(mark for mark, applies in marks.items() if applies))}"
        if not player["alive"]:
            status = spoken(msg("out of the game"))
        player_line = f"{PIECES[seat]} {fit(spoken(names[seat]), 16)} {status}"
        lines.append(fit(f"{'>' if seat in view['acting'] else ' '} {player_line}", WIDTH))
    return lines
