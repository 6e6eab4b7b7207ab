"""Finds the one row or column of a spreadsheet that holds the values.

An "index" is a row or column that only numbers the values, counting up from 0 or 1.
"""

import re
from itertools import count, islice
from operator import eq
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import line_number_at
from core.files.text.headings import cells_by_line, cells_of_line, delimiter_of, filled_lines
from core.files.text.rows import Numbers
from core.files.text.totals import is_summary_label, mentions_a_summary
from core.translation import quoted, tr

_VALUE_NAMES = (
    r"fish|values?|cards?|numbers?|scores?|points?|row"
    r"|fische?|werte?|karten?|zahl(?:en)?|рыб[аы]|значени[ея]|карт[аы]|числ[оа]|물고기|값|카드|숫자"  # noqa: RUF001
)
_VALUE_HEADING = rf"(?i)\W*+(?:(?:{_VALUE_NAMES}|tiles?|of|per|count)\b\W*+)++"  # as in "Fish per tile"
_COUNT_HEADING = r"(?i)\bof (?:card|tile|value|number)s|(?:card|tile) count"  # as in "Number of cards"
_INDEX_NAMES = r"tiles?|index|position|no\.?|id|#"
_INDEX_HEADING = rf"(?i)\W*(?:(?:{_INDEX_NAMES})\W*)+(?:number\W*)?"
ROW_LABEL = rf'(?i)(?P<blank_lines>\n*+)[ \t,;]*+"?(?P<name>{_VALUE_NAMES}|{_INDEX_NAMES})"? *[,;\t]'
_CORNER_CELL = r"[ ,;\t]*+[^\d,;\t]++[,;\t]|[ ,;\t]*[,;\t]"  # A label or an empty cell stands before the index.
_FIRST_FILLED_CELL = r"^[ ,;\t]*+[^,;\t]*+[,;\t]"
_FILLED_CELL = r'"[^"]*"|[^ \t,;]+'

_LONGEST_HEADING = 60  # characters
_LONGEST_VALUE = 20  # characters
_WIDEST_LINE = 4096  # characters
_TOP_ROWS = 3  # This many rows decide which column is read.


class SpreadsheetValues(NamedTuple):
    """The row or column of values in a spreadsheet, and what stood around it."""

    text: str  # Each value stands on its original line.
    is_labelled: bool  # A header or a label shows that the text is a spreadsheet.
    index_line: int = 0  # This line was skipped because it numbers the columns. 0 means that none was.
    has_index_column: bool = False  # A column numbers the rows, down to the last value.
    ends_in_total: bool = False  # The last value is labelled as a total.


class _Columns(NamedTuple):
    """What the top of a spreadsheet shows about its columns."""

    delimiter: str
    has_header: bool
    width: int
    value_column: int
    index_column: int | None
    first_index: int  # The index column counts up from this number.


def names_values(heading: str) -> bool:
    """Tell whether a heading says that the values stand under it."""
    words = re.sub(r"\(.*\)", "", heading[:_LONGEST_HEADING])  # A unit may follow in brackets.
    if not _mentions_values(words) or re.search(_COUNT_HEADING, words):
        return False
    return bool(re.fullmatch(_VALUE_HEADING, words))


def names_an_index(heading: str) -> bool:
    """Tell whether a heading says that an index stands under it, as "Tile" and "No." do."""
    return bool(heading) and bool(re.fullmatch(_INDEX_HEADING, heading[:_LONGEST_HEADING]))


def may_name_a_column(heading: str) -> bool:
    """Tell whether a heading could as well be a column's name as a title."""
    return len(heading.split()) == 1 or _mentions_values(heading)


def _mentions_values(heading: str) -> bool:
    """Tell whether a heading has a word for the values, such as "fish" or "cards", in any language of Floe's."""
    return bool(heading) and bool(re.search(rf"(?i)\b(?:{_VALUE_NAMES})\b", heading))


def counts_up(numbers: Numbers) -> bool:
    """Tell whether there are three or more numbers, and they count up from 0 or 1 as an index does."""
    values = numbers.values
    if not numbers.are_all_whole or len(values) < 3 or values[0] not in (0, 1):
        return False
    return all(map(eq, values, count(values[0])))


def find_row_under_index(text: str) -> SpreadsheetValues | None:
    """Return the second line of a text of two, if the first only numbers the columns. Otherwise return None."""
    lines = list(islice(filled_lines(text), 3))
    if len(lines) != 2:
        return None
    index_line, values_line = lines
    index_text = index_line[0]
    values_text = values_line[0]
    corner = re.match(_CORNER_CELL, index_text)
    if corner:
        index_text = index_text[corner.end() :]
    index = Numbers(index_text.translate(str.maketrans(',;"\t', "    ")))
    if not counts_up(index):
        return None

    if corner and _has_label_under_corner(corner[0], values_text):
        values_text = re.sub(_FIRST_FILLED_CELL, "", values_text)
    else:
        cells = re.findall(_FILLED_CELL, values_text[: _LONGEST_VALUE * len(index)])
        if len(cells) != len(index):
            return None
    blank_lines = "\n" * (line_number_at(text, values_line.start()) - 1)
    return SpreadsheetValues(
        blank_lines + values_text, is_labelled=bool(corner), index_line=line_number_at(text, index_line.start())
    )


def _has_label_under_corner(corner: str, values_line: str) -> bool:
    """Tell whether the line of values starts with a label, given the cell that stands before the index above it."""
    corner_has_label = bool(corner.strip(' ,;\t"'))
    starts_with_empty_cell = values_line[0] in ",;\t"
    return corner_has_label or not starts_with_empty_cell


def find_value_column(text: str, heading: str) -> SpreadsheetValues | None:
    """Return the column of values if a text is a spreadsheet with a header or an index column, or else None.

    `heading` is the line that stood above the text. Raise FileError if it is a header and the rows do not fit it.
    """
    columns = _examine_top(text, heading)
    if columns is None:
        return None
    return _read_value_column(text, columns)


def _examine_top(text: str, heading: str) -> _Columns | None:
    """Return what the heading and the first rows show about the columns, or None if no column holds the values."""
    first_line = next(filled_lines(text), None)
    if first_line is None or first_line.end() - first_line.start() > _WIDEST_LINE:
        return None
    delimiter = delimiter_of(first_line[0])
    header = cells_of_line(heading, delimiter)
    top_text = text[first_line.start() : first_line.end() + _TOP_ROWS * _WIDEST_LINE]
    top = [cells for _, cells in islice(cells_by_line(top_text, delimiter), _TOP_ROWS)]
    if len(top) < 2:
        return None

    has_header = len(header) >= max(2, len(top[0]) - 1)  # The index may have no name.
    is_surely_header = has_header and delimiter != " "  # Words with spaces between them may be a title.
    value_column, index_column = _choose_columns(top, header, is_surely_header)
    if value_column is None or (not has_header and len(top) < _TOP_ROWS):
        return None
    width = max(len(header), len(top[0])) if has_header else len(top[0])
    first_index = 0 if index_column is None else int(top[0][index_column])
    return _Columns(delimiter, has_header, width, value_column, index_column, first_index)


def _choose_columns(top: list[list[str]], header: list[str], is_surely_header: bool) -> tuple[int | None, int | None]:
    """Return the column of values and the index column, each None if there is none. `top` has the first rows' cells.

    The values are in the column that is named for them, or else in the only column of numbers. Raise FileError if
    several columns under a sure header could hold them.
    """
    named = [column for column, name in enumerate(header) if _mentions_values(name)]
    filled_cell_count = len([cell for cell in top[0] if cell])
    if filled_cell_count < 2:
        # This is a plain list, unless the header shows that cells are missing.
        if named and is_surely_header and max(map(len, top)) <= len(header):
            return named[0], None
        return None, None

    numeric = [column for column, cell in enumerate(top[0]) if re.match(r"\W*\d", cell)]
    counting = [column for column in numeric if _column_counts_up(top, column)]
    if len(header) < len(top[0]) and 0 not in counting:
        return None, None
    index_column = _choose_index_column(counting, named, numeric)

    other_numeric = [column for column in numeric if column != index_column]
    candidates = [column for column in other_numeric if column in named]
    if not candidates:
        candidates = other_numeric
    if not candidates and is_surely_header:
        candidates = [column for column in named if column != index_column][:1]
    if len(candidates) == 1:
        return candidates[0], index_column
    if candidates and is_surely_header:
        raise FileError(tr('In its table several columns could hold the values. Head the right one "Value".'))
    return None, index_column


def _column_counts_up(top: list[list[str]], column: int) -> bool:
    """Tell whether a column's cells in the first rows count up from 0 or 1."""
    cells = [row[column] if column < len(row) else "" for row in top]
    from_zero = [str(number) for number in range(len(top))]
    from_one = [str(number + 1) for number in range(len(top))]
    return cells in (from_zero, from_one)


def _choose_index_column(counting: list[int], named: list[int], numeric: list[int]) -> int | None:
    """Return which of the columns that count up is the index, or None. One not named for the values is preferred."""
    for column in counting:
        if column not in named:
            return column
    for column in counting:
        # The one column that is named for the values may count up by chance, unless it comes first.
        if named != [column] or column == numeric[0]:
            return column
    return None


def _read_value_column(text: str, columns: _Columns) -> SpreadsheetValues | None:
    """Return the value of every row. For a row that does not fit, raise FileError under a header, else return None."""
    # The loop may run a million times, so what it needs is held in locals.
    delimiter, has_header, width, value_column, index_column, first_index = columns
    cell_format = '"{}"' if delimiter == "," else "{};"  # Either keeps a comma inside its number.
    value_by_line = [""] * (text.count("\n") + 1)
    may_have_total = mentions_a_summary(text)
    last_line_number = text.rstrip(' \t\n,;"').count("\n") + 1
    is_total = False
    for expected_index, (line_number, cells) in enumerate(cells_by_line(text, delimiter), first_index):
        value = cells[value_column] if value_column < len(cells) else ""
        is_numbered = (
            index_column is not None and index_column < len(cells) and cells[index_column] == str(expected_index)
        )
        is_total = may_have_total and not is_numbered and any(map(is_summary_label, cells))
        is_in_sequence = index_column is None or is_numbered
        is_in_place = line_number == last_line_number if is_total else is_in_sequence
        if not value or len(cells) > width or not is_in_place:
            if has_header:
                raise _misfit_row_error(line_number, cells, delimiter, has_value=bool(value))
            return None
        if delimiter == "," and value.isdigit():
            value_by_line[line_number - 1] = value
        else:
            value_by_line[line_number - 1] = cell_format.format(value)
    return SpreadsheetValues(
        "\n".join(value_by_line).rstrip(),
        is_labelled=has_header or is_total,
        has_index_column=index_column is not None,
        ends_in_total=is_total,
    )


def _misfit_row_error(line_number: int, cells: list[str], delimiter: str, has_value: bool) -> FileError:
    """Return the error for a spreadsheet's row that lacks its value, or is too wide or out of sequence."""
    if not has_value:
        return FileError(tr("Line {line} has no value.", line=line_number))
    row = delimiter.replace("\t", " ").join(cells)
    return FileError(tr("Line {line}: {row} does not fit the table.", line=line_number, row=quoted(row)))
