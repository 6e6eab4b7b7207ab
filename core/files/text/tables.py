"""Finds the one row or column of a spreadsheet table that holds the values."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from core.errors import FileError
from core.files.text.headings import VALUE_NAMES, Body
from core.translation import quoted, tr

_MOST_LINES = 2_100_000  # a million rows, even double-spaced
_WIDEST_LINE = 4096
_LABEL = rb'[ \t,;]*+"?(?:%s|tiles?|index|position|no\.?|#)"?[ ]*[,;\t]' % VALUE_NAMES.encode()

Cells = list[str]


def without_row_label(text: bytes) -> bytes:
    """`Fish,3,1,2` without its first cell. Any other word there could be a typo, and stays to be reported."""
    label = re.match(rb"(\n*+)" + _LABEL, text, re.IGNORECASE)
    return label[1] + text[label.end() :] if label else text


def values_of_table(body: Body) -> tuple[bytes, bool] | None:
    """The text with only the values left, and whether a heading shows that it is a table. None if it is not one."""
    if body.bracketed or not 0 < body.text.count(b"\n") < _MOST_LINES:
        return None
    try:
        return _row_under_index(body.text) or _value_column(body)
    except csv.Error:
        return None


def _row_under_index(text: bytes) -> tuple[bytes, bool] | None:
    """Two lines, of which the first only numbers the columns."""
    lines = list(islice(re.finditer(rb'[^\n,; \t"][^\n]*', text), 3))
    if len(lines) != 2 or len(text) > 32 << 20:
        return None
    labelled = re.match(rb"[^\d,;\t]+[,;\t]", lines[0][0])
    cornered = text[lines[0].start() - 1 : lines[0].start()] in (b",", b";", b"\t")
    index = lines[0][0][labelled.end() if labelled else 0 :].translate(bytes.maketrans(b',;"', b"   "))
    if not re.match(rb"\s*(0\s+1\s+2|1\s+2\s+3)\b", index):
        return None
    cells = index.split(None, _MOST_LINES)
    if any(cell != b"%d" % number for number, cell in enumerate(cells, int(cells[0]))):
        return None
    line_start = text.rfind(b"\n", 0, lines[1].start()) + 1
    values = text[line_start:]
    if labelled or (cornered and line_start == lines[1].start()):
        values = re.sub(rb"^[ ,;\t]*[^,;\t]*[,;\t]", b"", values)
    elif len(re.findall(rb'"[^"]*"|[^\s,;]+', values[: 20 * len(cells)])) != len(cells):
        return None
    return b"\n" * text.count(b"\n", 0, line_start) + values, bool(labelled or cornered)


def _value_column(body: Body) -> tuple[bytes, bool] | None:
    head = body.text.lstrip(b"\n")[:_WIDEST_LINE].split(b"\n")[:-1]
    first_line = next((line for line in head if line.strip(b',; \t"')), None)
    if not first_line:
        return None
    delimiter = body.delimiter or next((mark for mark in "\t;," if mark.encode() in first_line), " ")
    rows = _rows(body.text, delimiter)
    header = next(_split([body.headings[-1]], delimiter)) if body.headings else []
    sample = list(islice(rows, 4))
    if len(sample) > 2 and sample[0][1] == ["", "0"]:  # a data frame's unnamed column
        header = sample.pop(0)[1]
    if len(sample) < 2:
        return None
    width = len(sample[0][1])
    titled = [c for c, name in enumerate(header) if re.search(rf"\b({VALUE_NAMES})\b", name, re.IGNORECASE)]
    if sum(map(bool, sample[0][1])) < 2:  # a list, unless the header shows that cells are missing
        fits = delimiter != " " and len(header) > 1 and all(len(cells) <= len(header) for _, cells in sample)
        return _take_column(sample, rows, titled[0], None, len(header), delimiter) if fits and titled else None
    if len(header) < width and not _counts_up(sample, 0):
        return None
    headed = len(header) >= width - 1 > 0 and len(header) > 1
    numeric = [column for column in range(width) if re.search(r"^\W*\d", sample[0][1][column])]
    named = [column for column in numeric if column in titled]
    index = min((c for c in numeric if _counts_up(sample, c)), key=named.__contains__, default=None)
    if index is not None and named == [index] and index != numeric[0]:
        index = None
    if headed and delimiter != " " and titled and not named and numeric == [index]:
        named = titled[:1]  # its first value is no number, which must be reported
    columns = [c for c in named if c != index] or [c for c in numeric if c != index]
    if not headed and (len(columns) != 1 or len(sample) < 3):
        return None
    if len(columns) != 1:
        if delimiter == " " or not columns:
            return None
        text = tr(
            'Line {line}: several columns could hold the values. Head the right one "Value", or delete the others.'
        )
        raise FileError(text.format(line=sample[0][0]))
    return _take_column(sample, rows, columns[0], index, len(header) if headed else 0, delimiter)


def _take_column(
    sample: list[tuple[int, Cells]],
    rest: Iterator[tuple[int, Cells]],
    column: int,
    index: int | None,
    header_width: int,
    delimiter: str,
) -> tuple[bytes, bool] | None:
    first_index = int(sample[0][1][index]) if index is not None else 0
    width = max(header_width, len(sample[0][1]))
    cell_form = '"{}"' if delimiter == "," else "{};"  # either keeps a comma inside its number
    out = io.StringIO()
    line_now = 1
    for number, (line, cells) in enumerate((row for part in (sample, rest) for row in part), first_index):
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
    return out.getvalue().encode(), bool(header_width)


def _counts_up(sample: list[tuple[int, Cells]], column: int) -> bool:
    cells = [row[column] if column < len(row) else "" for _, row in sample[:3]]
    return cells in (["0", "1", "2"][: len(cells)], ["1", "2", "3"][: len(cells)])


def _rows(text: bytes, delimiter: str) -> Iterator[tuple[int, Cells]]:
    """The lines that hold something, with their numbers. A line too wide for a table ends in a csv.Error."""

    def lines() -> Iterator[str]:
        for line in io.BytesIO(text):
            if len(line) > _WIDEST_LINE:
                raise csv.Error
            yield line.decode()

    return ((number, cells) for number, cells in enumerate(_split(lines(), delimiter), 1) if cells)


def _split(lines: Iterator[str] | list[str], delimiter: str) -> Iterator[Cells]:
    """Without trailing empty cells."""
    for row in (
        map(str.split, lines) if delimiter == " " else csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    ):
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        yield cells
