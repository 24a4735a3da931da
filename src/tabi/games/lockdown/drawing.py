"""A view as a picture in plain text, at most 80 columns wide."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabi.engine import Json
from tabi.engine.wording import fit, wrap
from tabi.games.lockdown.board import ring

if TYPE_CHECKING:
    from tabi.games.lockdown.game import Lockdown

WIDTH = 80
PIECES = "ABCDEF"
SIGNS = {
    "go": ("GO >", "GO >", "GO"),
    "home": ("Home", "Home", "Ho"),
    "work": ("Work", "Work", "Wo"),
    "shrine": ("Shrine", "Shrine", "Sh"),
    "hospital": ("HOSPITAL", "HOSP.", "+"),
    "fortune": ("FORTUNE", "FORT.", "?"),
    "go_to_hospital": ("TO HOSP.", ">HOSP.", ">+"),
}
# A junction by the lines that leave it: 1 left, 2 right, 4 up, 8 down.
LINES = " ───│┘└┴│┐┌┬│┤├┼"


def draw(view: Json, game: "Lockdown", names: Sequence[str]) -> str:
    columns, rows, places = ring(len(game.board))
    cell = min(12, (WIDTH - 1) // columns)
    frame = _frame(view, game, places, columns, rows, cell)
    inside, room = (columns - 2) * cell - 3, (rows - 2) * 3 - 1
    middle = _middle(view, game, inside)
    if inside >= 30 and len(middle) <= room:
        for at, text in enumerate(middle, 4 + (room - len(middle)) // 2):
            frame[at] = frame[at][: cell + 2] + fit(text, inside) + frame[at][cell + 2 + inside :]
    else:
        frame += _middle(view, game, WIDTH)
    lines = [f"TOKYO LOCKDOWN   Turn {view['turns']}", *frame, *_players(view, game, names)]
    return "\n".join(line.rstrip() for line in lines)


def _frame(
    view: Json, game: "Lockdown", places: list[tuple[int, int]], columns: int, rows: int, cell: int
) -> list[str]:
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
        sign = next(sign for sign in SIGNS[game.kinds[square]] if len(sign) < cell)
        pieces = "".join(
            PIECES[seat].lower() if player["hospital"] else PIECES[seat]
            for seat, player in enumerate(view["players"])
            if player["alive"] and player["square"] == square
        )
        pieces = f"({pieces})" if 0 < len(pieces) < cell - 2 else pieces
        for y, text in enumerate((sign, pieces), row * 3 + 1):
            canvas[y][column * cell + 1 : (column + 1) * cell] = fit(text.center(cell - 1), cell - 1)
    return ["".join(line) for line in canvas]


def _middle(view: Json, game: "Lockdown", cells: int) -> list[str]:
    meter = "▲" * view["threat"] + "·" * (game.panic_at - view["threat"])
    texts = [
        f"Threat {view['threat']} {meter} panic at {game.panic_at}",
        f"Cards left: {len(view['home'])} Home, {len(view['work'])} Work",
    ]
    if view["card"] is not None:
        card = game.scenarios[view["card"]]
        texts += ["", f"Last card: {card.title}", card.text, card.effect]
    if view["phase"] == "fortune":
        left = abs(view["stake"]) - len(view["given"])
        texts += ["", f"Fortune of {view['stake']:+}: {left} still to give."]
    if view["loss"]:
        texts += ["", f"{PIECES[view['acting'][0]]} is losing {view['loss']['points']} mood."]
    return [line for text in texts for line in wrap(text, cells)]


def _players(view: Json, game: "Lockdown", names: Sequence[str]) -> list[str]:
    lines = []
    for seat, player in enumerate(view["players"]):
        mood = "♥" * player["mood"] + "·" * (game.max_mood - player["mood"]) + f" {player['mood']}"
        given = view["given"].count(seat) * (1 if view["stake"] > 0 else -1)
        marks = {
            f"{given:+} to come": given,
            "amulet": player["amulet"],
            f"mask ×{player['masks']}": player["masks"],
            "patient": player["hospital"],
        }
        status = f"{mood}  {', '.join(mark for mark, applies in marks.items() if applies)}"
        player_line = (
            f"{PIECES[seat]} {fit(names[seat], 16)} {status if player['alive'] else 'with the kami'}"
        )
        lines.append(fit(f"{'>' if seat in view['acting'] else ' '} {player_line}", WIDTH))
    return lines
