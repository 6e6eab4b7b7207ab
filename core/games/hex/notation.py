"""Boards as text: rows from the top, with a digit for each tile and `.` for water, as in `131/21.3/113`."""

import re
from itertools import pairwise

from core.errors import FileError, ImpossiblePositionError
from core.games.hex.grid import GRID_SIZE, Ice
from core.translation import quoted, tr, tr_count

_MOST_CHARACTERS = 100_000
_WATER = "."

# The patterns stay as text, since compiling them would slow every start-up.
_WORD = r"""(?x)
    (?<![\w.])
    (?! [oOlIxX]+ \b )                              # These letters alone may be mistyped tiles.
    [^\W\d_]{2,} (?!\w)
"""
_SIGN_OF_A_ROW = r"""(?x)
    ["'] [\d./, ]+ ["']                             # Tiles stand in quotes,
    | [=:] \s* [\[({]                               # or a list opens,
    | ^ [\s,]* [\d.] [\d./, ]{2}                    # or tiles start the line,
    | [\s=:] (?!20\d\d$) [\d.] [\d./, ]{2,40} $     # or tiles that are not a year end it.
"""
_FIRST_ROW = r"""(?x)
    .* [/\[]                                        # The line has a slash or a bracket,
    | \s* ["']? [\d.]{3,} ["',\s]* $                # or three or more tiles with nothing between them,
    | [\s,]* (?: [\d.] (?:[\s,]+|$) ){3,} $         # or three or more with spaces or commas between them.
"""
_QUOTED = r"""["']([^"'\n]*)["']"""
_NAME_OF_LIST = r"^\s*\w+\s*[=:]"  # Code may have `board = [...]`.
_NOT_LIST_PUNCTUATION = r"[^\s,;\[\](){}]"


def rows_of(ice: Ice) -> list[str]:
    """Return each row as text, such as "21.3"."""
    rows = []
    for row in range(len(ice.widths)):
        digits = "".join(str(ice[cell]) for cell in ice.cells_in_row(row))
        rows.append(digits.replace("0", _WATER))
    return rows


def draw_board(ice: Ice) -> str:
    """Return the board with a line for each row, spaced and indented as the tiles lie."""
    lines = []
    for row, tiles in enumerate(rows_of(ice)):
        indent = " " if ice.is_shifted(row) else ""
        lines.append(indent + " ".join(tiles) + "\n")
    return "".join(lines)


def read_board(text: str) -> Ice:
    """Read a board whose rows are split by `/` or by line breaks, or are listed in quotes: `["131", "21.3"]`.

    Raises FileError if the text is no board, and ImpossiblePositionError if the board is too large.
    """
    if len(text) > _MOST_CHARACTERS:
        raise ImpossiblePositionError(tr("The board is too large: it can have at most 8 rows of 8 tiles."))
    text = _without_title(text)
    if '"' in text or "'" in text:
        rows = _quoted_rows(text)
    elif "/" in text:
        rows = re.split(r"\s*/\s*|\s*\n\s*", text.strip().strip("/"))
        return read_rows(rows)  # Spaces beside a slash are no indentation.
    else:
        rows = [line for line in text.splitlines() if line.strip(" \t,")]
    ice = read_rows(rows)
    _check_indents(ice, rows)
    return ice


def _without_title(text: str) -> str:
    """Return the text without the lines of words above its rows.

    A title above anything but a row of tiles stays, since that text may be for another game.
    """
    lines = text.rstrip().split("\n")
    while len(lines) > 1 and _is_title_line(lines[0]):
        del lines[0]
    if not re.match(_FIRST_ROW, lines[0]):
        return text
    return "\n".join(lines)


def _is_title_line(line: str) -> bool:
    """Return whether the line is blank or has words. One that may hold a row is no title, so its fault is reported."""
    if not line.strip():
        return True
    return bool(re.search(_WORD, line)) and not re.search(_SIGN_OF_A_ROW, line)


def _quoted_rows(text: str) -> list[str]:
    """Return the rows that stand in quotes. Raises FileError if anything but a list's syntax lies between them."""
    parts = re.split(_QUOTED, text)
    outside_quotes = re.sub(_NAME_OF_LIST, "", " ".join(parts[0::2]))
    inside_quotes = parts[1::2]
    if stray := re.search(_NOT_LIST_PUNCTUATION, outside_quotes):
        raise FileError(tr("{text} stands outside the quotes of the board’s rows.", text=quoted(stray[0])))
    return [row for part in inside_quotes for row in part.split("/")]


def read_rows(rows: list[str]) -> Ice:
    """Read a board from the text of each row. Raises the same errors as `read_board`."""
    if not rows:
        raise FileError(tr("It holds no board."))
    fish_by_row = [_read_row(row, row_number) for row_number, row in enumerate(rows, 1)]
    if len(rows) > GRID_SIZE:
        message = tr_count(
            "The board is too large: it has {count:,} row, and 8 is the most.",
            "The board is too large: it has {count:,} rows, and 8 is the most.",
            len(rows),
        )
        raise ImpossiblePositionError(message)
    return Ice.of_rows(fish_by_row)


def _read_row(text: str, row_number: int) -> list[int]:
    """Return the fish on each cell of a row, with 0 for water. `row_number` is for the errors."""
    tiles = re.sub(r"[\s,]", "", text)
    if not tiles:
        raise FileError(tr("Row {row} is empty. Write a dot for water.", row=row_number))
    if stray := re.search(r"[^0-9.]", tiles):
        message = tr(
            "Row {row} holds {text}, which is no tile. Write 1 to 9 for its fish, or a dot for water.",
            row=row_number,
            text=quoted(stray[0]),
        )
        raise FileError(message)
    if len(tiles) > GRID_SIZE:
        message = tr_count(
            "The board is too large: row {row} has {count:,} tile, and 8 is the most.",
            "The board is too large: row {row} has {count:,} tiles, and 8 is the most.",
            len(tiles),
            row=row_number,
        )
        raise ImpossiblePositionError(message)
    return [int(tile) for tile in tiles.replace(_WATER, "0")]


def _check_indents(ice: Ice, lines: list[str]) -> None:
    """Raise FileError if the lines indent the wrong rows, since the board would then not be the one that they show."""
    indents = [_indent_of(line) for line in lines]
    # A copy often loses the first line's own indent, so that indent counts only where the third line agrees with it.
    lost_first_indent = len(lines) > 2 and indents[0] == 0 and indents[2] > indents[1]
    for upper, lower in pairwise(range(len(lines))):
        shifted = upper if ice.is_shifted(upper) else lower
        unshifted = lower if shifted == upper else upper
        if shifted == 0 and lost_first_indent:
            continue
        if indents[unshifted] > indents[shifted]:
            message = tr(
                "The indentation puts row {other} to the right of row {shifted}. But rows 1, 3, 5 and 7 sit half a "
                "tile to the right if row 1 is shorter than row 2, and otherwise rows 2, 4, 6 and 8 do.",
                other=unshifted + 1,
                shifted=shifted + 1,
            )
            raise FileError(message)


def _indent_of(line: str) -> int:
    """Return the width of a line's leading white space, with tabs expanded."""
    expanded = line.expandtabs()
    return len(expanded) - len(expanded.lstrip())
