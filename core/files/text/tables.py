"""Finds the one row or column of a spreadsheet table that holds the values."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, count, islice
from operator import eq
from typing import NamedTuple

from core.errors import FileError
from core.files.text.headings import VALUE_NAMES, Body
from core.files.text.rows import Numbers
from core.translation import quoted, tr

_MOST_LINES = 2_100_000  # a million rows, even double-spaced
_WIDEST_LINE = 4096
_INDEX_NAMES = r"tiles?|index|position|no\.?|id|#"
_LABEL = rb'[ \t,;]*+"?(?:%s|%s)"?[ ]*[,;\t]' % (VALUE_NAMES.encode(), _INDEX_NAMES.encode())

Cells = list[str]
Line = tuple[int, Cells]  # with its number in the file


class TableValues(NamedTuple):
    text: bytes  # only the values, each on its original line
    has_header: bool  # a header or a label shows that it is a table
    index_line: int = 0  # the line that was skipped because it numbers the columns


def without_row_label(text: bytes) -> bytes:
    """A row may start with a known label. Any other word there could be a typo, and stays to be reported.

    "Fish,5,7,9" -> [5, 7, 9]
    "abc,5,7,9" -> error: "abc" is not a whole number
    """
    label = re.match(rb"(\n*+)" + _LABEL, text, re.IGNORECASE)
    return label[1] + text[label.end() :] if label else text


def is_only_an_index(body: Body) -> bool:
    r"""Numbers that count up under the name of an index are places, and no values.

    "Tile\n1\n2\n3" (a.csv) -> error: only number the places
    "Fish\n1\n2\n3" (a.csv) -> [1, 2, 3]
    """
    label = re.match(rb"\s*+([^\d,;\t\n]{1,30})[,;\t]", body.text)
    name = label[1].decode(errors="ignore") if label else "".join(body.headings[-1:])
    if not re.fullmatch(rf"\W*(?:(?:{_INDEX_NAMES})\W*)+(?:number\W*)?", name[:60], re.IGNORECASE):
        return False
    text = body.text[label.end() if label else 0 :].translate(bytes.maketrans(b',;"\t', b"    "))
    numbers = Numbers(text)
    if not (numbers.all_whole and len(numbers) > 2 and numbers.values[0] in (0, 1)):
        return False
    is_title = "tiles" in name.lower() and not numbers.is_column
    return not is_title and all(map(eq, numbers.values, count(numbers.values[0])))


def values_of_table(body: Body) -> TableValues | None:
    """None if the text is not a table."""
    if body.bracketed or not 0 < body.text.count(b"\n") < _MOST_LINES:
        return None
    try:
        return _row_under_index(body.text) or _value_column(body)
    except csv.Error:
        return None


def _row_under_index(text: bytes) -> TableValues | None:
    r"""Of two lines, the first is skipped if it only numbers the columns.

    "Tile,1,2,3\nFish,5,7,9" -> [5, 7, 9]
    ",0,1,2\n0,5,7,9" -> [5, 7, 9]
    """
    lines = list(islice(re.finditer(rb'[^\n,; \t"][^\n]*', text), 3))
    if len(lines) != 2 or len(text) > 32 << 20:
        return None
    labelled = re.match(rb"[^\d,;\t]+[,;\t]", lines[0][0])
    has_empty_corner = text[lines[0].start() - 1 : lines[0].start()] in (b",", b";", b"\t")
    index = lines[0][0][labelled.end() if labelled else 0 :].translate(bytes.maketrans(b',;"', b"   "))
    if not re.match(rb"\s*(0\s+1\s+2|1\s+2\s+3)\b", index):
        return None
    cells = index.split(None, _MOST_LINES)
    if any(cell != b"%d" % number for number, cell in enumerate(cells, int(cells[0]))):
        return None
    line_start = text.rfind(b"\n", 0, lines[1].start()) + 1
    values = text[line_start:]
    if labelled or (has_empty_corner and line_start == lines[1].start()):
        values = re.sub(rb"^[ ,;\t]*[^,;\t]*[,;\t]", b"", values)
    elif len(re.findall(rb'"[^"]*"|[^\s,;]+', values[: 20 * len(cells)])) != len(cells):
        return None
    above = b"\n" * text.count(b"\n", 0, line_start)
    return TableValues(above + values, bool(labelled or has_empty_corner), text.count(b"\n", 0, lines[0].start()) + 1)


def _value_column(body: Body) -> TableValues | None:
    r"""A table has a header, or else an index in its first column. Its first few lines decide which column is read.

    "Name,Amount\nA,5\nB,7" -> [5, 7]
    "1,5\n2,7\n3,9" (a.csv) -> [5, 7, 9], with a notice
    "4,5\n6,7\n8,9" (a.csv) -> [4, 5, 6, 7, 8, 9], with a notice
    """
    head = body.text.lstrip(b"\n")[:_WIDEST_LINE].split(b"\n")[:-1]
    first_line = next((line for line in head if line.strip(b',; \t"')), None)
    if not first_line:
        return None
    delimiter = body.delimiter or next((mark for mark in "\t;," if mark.encode() in first_line), " ")
    rest = _lines_with_cells(body.text, delimiter)
    header = next(_split_cells([body.headings[-1]], delimiter)) if body.headings else []
    sample = list(islice(rest, 4))
    if _starts_with_data_frame_header(sample):
        header = sample.pop(0)[1]
    if len(sample) < 2:
        return None
    first_number, first_cells = sample[0]
    if sum(map(bool, first_cells)) < 2:
        column = _column_with_missing_cells(sample, header, delimiter)
        return None if column is None else _take_column(sample, rest, column, None, len(header), delimiter)
    if len(header) < len(first_cells) and not _counts_up(sample, 0):
        return None
    has_header = len(header) > 1 and len(header) >= len(first_cells) - 1  # the index may have no name
    numeric = [column for column, cell in enumerate(first_cells) if re.search(r"^\W*\d", cell)]
    named = _columns_named_as_values(header)
    index = _index_column(sample, numeric, named)
    columns = _possible_value_columns(numeric, named, index, trust_header=has_header and delimiter != " ")
    if len(columns) == 1 and (has_header or len(sample) >= 3):
        return _take_column(sample, rest, columns[0], index, len(header) if has_header else 0, delimiter)
    if len(columns) > 1 and has_header and delimiter != " ":
        text = tr(
            'Line {line}: several columns could hold the values. Head the right one "Value", or delete the others.'
        )
        raise FileError(text.format(line=first_number))
    return None


def _starts_with_data_frame_header(sample: list[Line]) -> bool:
    r"""pandas heads an unnamed column with 0, and its index with nothing.

    ",0\n0,5\n1,7" -> [5, 7]
    """
    return len(sample) > 2 and sample[0][1] == ["", "0"]


def _column_with_missing_cells(sample: list[Line], header: Cells, delimiter: str) -> int | None:
    r"""A first line with one cell starts a plain list, unless a wider header shows that cells are missing.

    "Tile,Fish\n,5\n2,7" -> [5, 7]
    "Tile,Fish\n1,\n2,7" -> error: Line 2 has no value
    """
    fits_header = delimiter != " " and len(header) > 1 and all(len(cells) <= len(header) for _, cells in sample)
    named = _columns_named_as_values(header)
    return named[0] if fits_header and named else None


def _columns_named_as_values(header: Cells) -> list[int]:
    return [column for column, name in enumerate(header) if re.search(rf"\b({VALUE_NAMES})\b", name, re.IGNORECASE)]


def _index_column(sample: list[Line], numeric: list[int], named: list[int]) -> int | None:
    r"""A column that counts up from 0 or 1 is the index, unless it alone is named as the values and is not first.

    "Value,Tile\n1,1\n2,2\n3,3\n9,4" -> [1, 2, 3, 9]
    "Depth,Fish\n8,1\n8,2\n8,3" -> [1, 2, 3]
    """
    counting = [column for column in numeric if _counts_up(sample, column)]
    index = min(counting, key=lambda column: column in named, default=None)
    is_only_named = [column for column in numeric if column in named] == [index]
    return None if is_only_named and index != numeric[0] else index


def _counts_up(sample: list[Line], column: int) -> bool:
    cells = [row[column] if column < len(row) else "" for _, row in sample[:3]]
    return cells in (["0", "1", "2"][: len(cells)], ["1", "2", "3"][: len(cells)])


def _possible_value_columns(numeric: list[int], named: list[int], index: int | None, trust_header: bool) -> list[int]:
    r"""The values are in the column named for them, or else in the only column of numbers besides the index.

    "Tile,Depth,Fish\n1,8,5\n2,8,7" -> [5, 7]
    "Tile,Depth,Width\n1,8,5\n2,8,7" -> error: several columns could hold the values
    "Tile,Fish\n1,NaN\n2,7" -> error: "NaN" is not a whole number
    """
    preferred = [column for column in numeric if column in named]
    if trust_header and not preferred and numeric == [index]:
        preferred = named[:1]  # its first value is no number, which must be reported
    return [column for column in preferred if column != index] or [column for column in numeric if column != index]


def _take_column(
    sample: list[Line], rest: Iterator[Line], column: int, index: int | None, header_width: int, delimiter: str
) -> TableValues | None:
    r"""Every line must fit the table. Under a header one that does not is an error; with none, it was no table.

    "Tile,Fish\n1,5\n2,7\n3,9\nTotal,21" -> error: the index should be 4, not "Total"
    "1,5\n2,7\n3,9\n8,6" (a.csv) -> [1, 5, 2, 7, 3, 9, 8, 6], with a notice
    """
    first_index = int(sample[0][1][index]) if index is not None else 0
    width = max(header_width, len(sample[0][1]))
    cell_form = '"{}"' if delimiter == "," else "{};"  # either keeps a comma inside its number
    out = io.StringIO()
    line_now = 1
    for number, (line, cells) in enumerate(chain(sample, rest), first_index):
        fault = ""
        if len(cells) > width:
            fault = tr("Line {line} has more cells than the table has columns.", line=line)
        elif column >= len(cells) or not cells[column]:
            fault = tr("Line {line} has no value.", line=line)
        elif index is not None and (index >= len(cells) or cells[index] != str(number)):
            text = tr("Line {line}: the index should be {number}, not {text}.")
            fault = text.format(line=line, number=number, text=quoted("".join(cells[index : index + 1])))
        if fault and not header_width:
            return None
        if fault:
            raise FileError(fault)
        value = cells[column]
        out.write(
            "\n" * (line - line_now) + (value if value.isdigit() and delimiter == "," else cell_form.format(value))
        )
        line_now = line
    return TableValues(out.getvalue().encode(), bool(header_width))


def _lines_with_cells(text: bytes, delimiter: str) -> Iterator[Line]:
    """The lines that hold something, with their numbers. A line too wide for a table ends in a csv.Error."""

    def lines() -> Iterator[str]:
        for line in io.BytesIO(text):
            if len(line) > _WIDEST_LINE:
                raise csv.Error
            yield line.decode()

    return ((number, cells) for number, cells in enumerate(_split_cells(lines(), delimiter), 1) if cells)


def _split_cells(lines: Iterator[str] | list[str], delimiter: str) -> Iterator[Cells]:
    """The cells of each line, without the empty ones at its end."""
    for row in (
        map(str.split, lines) if delimiter == " " else csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    ):
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        yield cells
