"""What an exported workbook has for its designer: drop-down lists, and tabs for the theme and the syntax."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabi.content.motifs import MOTIFS
from tabi.content.sheet import MAX_ROWS, PICTURE, Column, Layout

THEME_TAB = "Theme"
_EVERYWHERE = (
    Column("text", "Optional. A sentence or two for the card."),
    Column(
        "scene",
        "Optional. Up to four things for Tabi to draw on the card, with the main one first. For "
        "example: lake mountain tent.",
        MOTIFS,
    ),
    Column(
        PICTURE,
        "Optional. The name of your own PNG or JPEG file, such as night-bus.jpg. Put the pictures and "
        "this workbook in one zip file. Each picture is cropped around its centre to a 16:10 shape.",
    ),
)


def put_text(cell: Any, text: str) -> None:
    """As text, whatever it looks like."""
    cell.value, cell.data_type, cell.number_format = text, "s", "@"


def explained(columns: Sequence[str], layout: Layout) -> list[Column]:
    known = {column.name: column for column in (*_EVERYWHERE, *layout.explained)}
    return [known[name] for name in columns if name in known]


def add_help(book: Any, columns: Sequence[str], layout: Layout, theme: Mapping[str, str]) -> None:
    known = explained(columns, layout)
    words = [(word.key, theme.get(word.key, ""), word.about) for word in layout.theme]
    _add_tab(book, THEME_TAB, words, (22, 44, 70))
    # A cell that held only a column's name could be taken for a header.
    lines = [(f"The column {column.name}", column.about, _examples(column)) for column in known]
    more = (
        "Optional. Add a column called copies to say how many copies of each row to use. 0 leaves the "
        "row out."
    )
    _add_tab(book, "Syntax", [*lines, ("The column copies", more, "")], (24, 70, 60))
    _add_lists(book, columns, [column for column in known if column.choices])


def _examples(column: Column) -> str:
    return (
        f"{'One of' if column.only else 'For example'}: {' · '.join(column.choices)}"
        if column.choices
        else ""
    )


def _add_tab(book: Any, title: str, lines: Sequence[Sequence[str]], widths: Sequence[int]) -> None:
    from openpyxl.styles import Alignment, Font

    tab = book.create_sheet(title)
    for letter, width in zip("ABC", widths, strict=True):
        tab.column_dimensions[letter].width = width
    for number, line in enumerate(lines, 1):
        for at, text in enumerate(line, 1):
            put_text(cell := tab.cell(number, at), text)
            cell.font, cell.alignment = Font(bold=at == 1), Alignment(wrap_text=True, vertical="top")


def _add_lists(book: Any, columns: Sequence[str], listed: Sequence[Column]) -> None:
    """The choices lie on a hidden tab, since a list inside a rule can hold no comma and few letters."""
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    cards, lists = book.worksheets[0], book.create_sheet("Lists")
    lists.sheet_state = "hidden"
    for at, column in enumerate(listed, 1):
        for number, choice in enumerate(column.choices, 1):
            put_text(cell := lists.cell(number, at), choice)
            if choice.removeprefix("-").isdecimal():
                cell.value, cell.number_format = int(choice), "General"
        source, target = get_column_letter(at), get_column_letter(columns.index(column.name) + 1)
        rule = DataValidation("list", f"Lists!${source}$1:${source}${len(column.choices)}", allow_blank=True)
        rule.showErrorMessage, rule.error = column.only, "Choose one from the list."
        rule.add(f"{target}2:{target}{MAX_ROWS + 1}")
        cards.add_data_validation(rule)
        if any(choice[0] == "-" and not choice[1:].isdecimal() for choice in column.choices):
            # Excel would take "-2 per costly" for a formula, unless the cell is one for text.
            cards.column_dimensions[target].number_format = "@"
