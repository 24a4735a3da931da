"""The ring of squares, as a table file holds it."""

from dataclasses import dataclass

from tabi.content import Column, Layout, Row, Sheet
from tabi.engine import Json
from tabi.games.lockdown.figures import DIE
from tabi.words import msg, msg_as

SQUARES = {
    "go": msg("GO"),
    "home": msg_as("a square or a pile", "Home"),
    "work": msg_as("a square or a pile", "Work"),
    "shrine": msg("Shrine"),
    "hospital": msg("Hospital"),
    "fortune": msg("Fortune Teller"),
    "go_to_hospital": msg("Go to hospital"),
}
FEWEST_SQUARES, MOST_SQUARES = 8, 60
NEEDED = {
    "go": msg("The board has no 'go' square, where everyone starts."),
    "hospital": msg("The board has no 'hospital' square, where patients stay."),
}
LAYOUT = Layout(
    ("square", "name"),
    optional=("name",),
    explained=(
        Column(
            "square",
            "The kind of square. List the squares clockwise. A board needs one go square and one hospital.",
            (*SQUARES,),
            only=True,
        ),
        Column("name", "Optional. A name of up to 30 characters, which replaces the square's usual name."),
    ),
)


@dataclass(frozen=True, slots=True)
class Square:
    kind: str
    name: str


def parse_board(sheet: Sheet) -> tuple[Square, ...]:
    """The squares clockwise from GO, which may be in any row."""
    rows = sheet.rows
    kinds = [_kind(row) for row in rows]
    names = [row.words("name", 30, required=False) for row in rows]
    faults = []
    if not FEWEST_SQUARES <= len(rows) <= MOST_SQUARES:
        faults.append(
            msg(
                "A board needs {fewest} to {most} squares, and this has {n}.",
                fewest=FEWEST_SQUARES,
                most=MOST_SQUARES,
                n=len(rows),
            )
        )
    for kind, lack in NEEDED.items():
        found = [row for row, each in zip(rows, kinds, strict=True) if each == kind]
        if not found:
            faults.append(lack)
        for row in found[1:]:
            row.fault(
                "square",
                msg(
                    "A board can have only one '{kind}' square, and there is already one in row {row}.",
                    kind=kind,
                    row=found[0].number,
                ),
            )
    if "home" not in kinds and "work" not in kinds:
        faults.append(msg("The board has no 'home' or 'work' square, so no card would ever be drawn."))
    for at, row in enumerate(rows):
        run = [kinds[(at + step) % len(rows)] for step in range(-1, DIE)]
        if run[0] != "go_to_hospital" and set(run[1:]) == {"go_to_hospital"}:
            row.fault(
                "square",
                msg(
                    "No roll can get past six 'go_to_hospital' squares in a row, so the lockdown "
                    "could never end."
                ),
            )
    sheet.check(*faults)
    squares = [Square(kind, name or SQUARES[kind]) for kind, name in zip(kinds, names, strict=True)]
    go = kinds.index("go")
    return tuple(squares[go:] + squares[:go])


def as_rows(squares: tuple[Square, ...]) -> list[Json]:
    return [{"square": square.kind, "name": square.name} for square in squares]


def _kind(row: Row) -> str:
    """Empty if the cell is at fault, so that a typo is not also counted as a square."""
    faults = len(row.faults)
    kind = row.word("square", msg("a square"), (*SQUARES, "fortune_teller"))
    return "" if len(row.faults) > faults else kind.removesuffix("_teller")


def ring(squares: int) -> tuple[int, int, list[tuple[int, int]]]:
    """The columns and rows of a frame, and each square's place on it, clockwise from the top left."""
    half = (squares + 1) // 2
    across, down = half // 2, half - half // 2
    cells = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    cells += [(across - x, down - y) for x, y in cells]
    return across + 1, down + 1, cells[:squares]
