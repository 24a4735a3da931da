"""The ring of squares, as a table file holds it."""

from dataclasses import dataclass

from tabi.content import Layout, Row, Sheet

SQUARES = {
    "go": "GO",
    "home": "Home",
    "work": "Work",
    "shrine": "Shrine",
    "hospital": "Hospital",
    "fortune": "Fortune Teller",
    "go_to_hospital": "Go to hospital",
}
DIE = 6
FEWEST_SQUARES, MOST_SQUARES = 8, 60
LAYOUT = Layout(("square", "name"), optional=("name",))


@dataclass(frozen=True, slots=True)
class Square:
    kind: str
    name: str


def parse_board(sheet: Sheet) -> tuple[Square, ...]:
    """The squares clockwise from GO, which may be in any row."""
    rows = sheet.rows
    kinds = [_kind(row) for row in rows]
    names = [row.text("name", 30, required=False) for row in rows]
    faults = []
    if not FEWEST_SQUARES <= len(rows) <= MOST_SQUARES:
        faults.append(f"A board needs {FEWEST_SQUARES} to {MOST_SQUARES} squares, and this has {len(rows)}.")
    for kind, why in (("go", "where everyone starts"), ("hospital", "where patients stay")):
        found = [row for row, each in zip(rows, kinds, strict=True) if each == kind]
        if not found:
            faults.append(f"The board has no '{kind}' square, {why}.")
        for row in found[1:]:
            row.fault("square", f"A board has one '{kind}' square, and row {found[0].number} is that.")
    if "home" not in kinds and "work" not in kinds:
        faults.append("The board has no 'home' or 'work' square, so no card would ever be drawn.")
    for at, row in enumerate(rows):
        run = [kinds[(at + step) % len(rows)] for step in range(-1, DIE)]
        if run[0] != "go_to_hospital" and set(run[1:]) == {"go_to_hospital"}:
            row.fault(
                "square", "No roll can pass six 'go_to_hospital' in a row, so the lockdown could never lift."
            )
    sheet.check(*faults)
    squares = [Square(kind, name or SQUARES[kind]) for kind, name in zip(kinds, names, strict=True)]
    go = kinds.index("go")
    return tuple(squares[go:] + squares[:go])


def _kind(row: Row) -> str:
    """Empty if the cell is at fault, so that a typo is not also counted as a square."""
    faults = len(row.faults)
    kind = row.word("square", "a square", (*SQUARES, "fortune_teller"))
    return "" if len(row.faults) > faults else kind.removesuffix("_teller")


def ring(squares: int) -> tuple[int, int, list[tuple[int, int]]]:
    """The columns and rows of a frame, and each square's place on it, clockwise from the top left."""
    half = (squares + 1) // 2
    across, down = half // 2, half - half // 2
    cells = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    cells += [(across - x, down - y) for x, y in cells]
    return across + 1, down + 1, cells[:squares]
