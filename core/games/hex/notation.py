"""Boards as text: rows from the top, with a digit for each tile and `.` for water, as in `131/21.3/113`."""

import re

from core.errors import FileError, ImpossiblePositionError
from core.games.hex.grid import SIZE, Ice
from core.translation import quoted, tr, tr_count, tr_later

_MOST_CHARACTERS = 100_000
_WORD = r"(?<![\w.])(?![oOlIxX]+\b)[^\W\d_]{2,}(?!\w)"  # these letters alone may be mistyped tiles
_ROW = r"""(?x) ["'] [\d./, ]+ ["'] | [=:] \s* [\[({]  # in quotes or in a list
    | ^ [\s,]* [\d.] [\d./, ]{2} | [\s=:] (?!20\d\d$) [\d.] [\d./, ]{2,40} $  # tiles at an end, but not a year"""
_FIRST_ROW = r"""(?x) .* [/\[] | \s* ["']? [\d.]{3,} ["',\s]* $ | [\s,]* (?: [\d.] (?:[\s,]+|$) ){3,} $"""


def rows_of(ice: Ice) -> list[str]:
    rows = (ice.values[SIZE * row : SIZE * row + width] for row, width in enumerate(ice.widths))
    return ["".join(map(str, row)).replace("0", ".") for row in rows]


def drawing(ice: Ice) -> str:
    """A row to a line, spaced and indented as the tiles lie."""
    return "".join(f"{' ' * ice.is_shifted(number)}{' '.join(row)}\n" for number, row in enumerate(rows_of(ice)))


def read_board(text: str) -> Ice:
    """Rows are split by `/` or by line breaks, or listed in quotes: `["131", "21.3"]`."""
    if len(text) > _MOST_CHARACTERS:
        raise ImpossiblePositionError(tr("The board is too large: it can have at most 8 rows of 8 tiles."))
    text = _without_title(text)
    if '"' in text or "'" in text:
        parts = re.split(r"""["']([^"'\n]*)["']""", text)
        between = re.sub(r"^\s*\w+\s*[=:]", "", " ".join(parts[0::2]))  # a name for the list, as in code
        if stray := re.search(r"[^\s,;\[\](){}]", between):
            raise FileError(tr("{text} stands outside the quotes of the board’s rows.", text=quoted(stray[0])))
        rows = [row for part in parts[1::2] for row in part.split("/")]
        return _with_checked_indents(ice_of(rows), rows)
    if "/" in text:
        return ice_of(re.split(r"\s*/\s*|\s*\n\s*", text.strip().strip("/")))
    lines = [line for line in text.splitlines() if line.strip(" \t,")]
    return _with_checked_indents(ice_of(lines), lines)


def _without_title(text: str) -> str:
    """Lines of words above the rows are a title. A line that may hold a row stays, so that its fault is reported.

    So does a title above anything but a row of tiles, since that text may be for another game.
    """
    lines = text.rstrip().split("\n")
    while len(lines) > 1 and (not lines[0].strip() or (re.search(_WORD, lines[0]) and not re.search(_ROW, lines[0]))):
        del lines[0]
    return "\n".join(lines) if re.match(_FIRST_ROW, lines[0]) else text


def ice_of(rows: list[str]) -> Ice:
    if not rows:
        raise FileError(tr("It holds no board."))
    values = [_fish_of(row, number) for number, row in enumerate(rows, 1)]
    if len(rows) > SIZE:
        raise ImpossiblePositionError(
            tr_count(
                "The board is too large: it has {count:,} row, and 8 is the most.",
                "The board is too large: it has {count:,} rows, and 8 is the most.",
                len(rows),
            )
        )
    return Ice.of_rows(values)


def _fish_of(row: str, number: int) -> list[int]:
    tiles = re.sub(r"[\s,]", "", row)
    if stray := re.search(r"[^0-9.]", tiles):
        text = tr_later("Row {row} holds {text}, which is no tile. Write 1 to 9 for its fish, or a dot for water.")
        raise FileError(tr(text, row=number, text=quoted(stray[0])))
    if len(tiles) > SIZE:
        raise ImpossiblePositionError(
            tr_count(
                "The board is too large: row {row} has {count:,} tile, and 8 is the most.",
                "The board is too large: row {row} has {count:,} tiles, and 8 is the most.",
                len(tiles),
                row=number,
            )
        )
    if not tiles:
        raise FileError(tr("Row {row} is empty. Write a dot for water.", row=number))
    return [int(tile) for tile in tiles.replace(".", "0")]


def _with_checked_indents(ice: Ice, lines: list[str]) -> Ice:
    """A drawing that shifts the other rows would be read as another board than it shows."""
    indents = [len(line.expandtabs()) - len(line.expandtabs().lstrip()) for line in lines]
    for row in range(1, len(lines)):
        shifted, other = (row, row - 1) if ice.is_shifted(row) else (row - 1, row)
        # A copy often loses the first line's own indent, so that one counts only where the third line agrees.
        is_trimmed = shifted == 0 and indents[0] == 0 and len(lines) > 2 and indents[2] > indents[1]
        if indents[other] > indents[shifted] and not is_trimmed:
            text = tr_later(
                "The indentation puts row {other} to the right of row {shifted}. But rows 1, 3, 5 and 7 sit half a "
                "tile to the right if row 1 is shorter than row 2, and otherwise rows 2, 4, 6 and 8 do."
            )
            raise FileError(tr(text, other=other + 1, shifted=shifted + 1))
    return ice
