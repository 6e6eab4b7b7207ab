"""Finds the one row or column of a spreadsheet's table that holds the values."""

import re
from itertools import count, islice
from operator import eq
from typing import NamedTuple

from core.errors import FileError
from core.files.text.headings import cells_by_line, delimiter_of, filled_lines
from core.files.text.rows import Numbers
from core.translation import quoted, tr, tr_later

_VALUE_NAMES = r"fish|values?|cards?|numbers?|scores?|points?|row"
_INDEX_NAMES = r"tiles?|index|position|no\.?|id|#"
ROW_LABEL = rf'(?i)(\n*+)[ \t,;]*+"?({_VALUE_NAMES}|{_INDEX_NAMES})"? *[,;\t]'
INDEX_HEADING = rf"(?i)\W*(?:(?:{_INDEX_NAMES})\W*)+(?:number\W*)?"
_WIDEST_LINE = 4096


class Table(NamedTuple):
    values: str  # each on its original line
    has_header: bool  # a header or a label shows that it is a table
    index_line: int = 0  # the line that was skipped because it numbers the columns


def counts_up(numbers: Numbers) -> bool:
    values = numbers.values
    return numbers.all_whole and len(values) > 2 and values[0] in (0, 1) and all(map(eq, values, count(values[0])))


def row_under_index(text: str) -> Table | None:
    """Of two lines, the first is skipped if it only numbers the columns."""
    if len(lines := list(islice(filled_lines(text), 3))) != 2:
        return None
    top, values = lines[0][0], lines[1][0]
    corner = re.match(r"[ ,;\t]*+[^\d,;\t]++[,;\t]|[ ,;\t]*[,;\t]", top)
    index = Numbers(top[corner.end() if corner else 0 :].translate(str.maketrans(',;"\t', "    ")))
    if not counts_up(index):
        return None
    if corner and (corner[0].strip(' ,;\t"') or values[0] not in ",;\t"):
        values = re.sub(r"^[ ,;\t]*+[^,;\t]*+[,;\t]", "", values)
    elif len(re.findall(r'"[^"]*"|[^ \t,;]+', values[: 20 * len(index)])) != len(index):
        return None
    index_line, line = (text.count("\n", 0, each.start()) + 1 for each in lines)
    return Table("\n" * (line - 1) + values, bool(corner), index_line)


def value_column(text: str, heading: str) -> Table | None:
    """A table has a header, or else an index in its first column. Its first few lines decide which column is read."""
    if not (first := next(filled_lines(text), None)) or first.end() - first.start() > _WIDEST_LINE:
        return None
    delimiter, start = delimiter_of(first[0]), text[first.start() : first.end() + 3 * _WIDEST_LINE]
    header = next((cells for _, cells in cells_by_line(heading, delimiter)), [])
    top = [cells for _, cells in islice(cells_by_line(start, delimiter), 3)]
    has_header = len(top) > 1 and len(header) >= max(2, len(top[0]) - 1)  # the index may have no name
    column, index = _choose_columns(top, header, is_sure=has_header and delimiter != " ")  # or it may be a title
    if column is None or not (has_header or len(top) > 2):
        return None
    width = max(len(header) if has_header else 0, len(top[0]))
    form = '"{}"' if delimiter == "," else "{};"  # either keeps a comma inside its number
    values = [""] * (text.count("\n") + 1)
    for place, (line, cells) in enumerate(cells_by_line(text, delimiter), 0 if index is None else int(top[0][index])):
        value = cells[column] if column < len(cells) else ""
        if value and len(cells) <= width and (index is None or cells[index : index + 1] == [str(place)]):
            values[line - 1] = value if value.isdigit() and delimiter == "," else form.format(value)
        elif not has_header:
            return None
        else:
            fault = (
                tr_later("Line {line}: {row} does not fit the table.")
                if value
                else tr_later("Line {line} has no value.")
            )
            raise FileError(tr(fault, line=line, row=quoted(delimiter.join(cells))))
    return Table("\n".join(values).rstrip(), has_header)


def _choose_columns(top: list[list[str]], header: list[str], is_sure: bool) -> tuple[int | None, int | None]:
    """The column named for the values, or else the only one of numbers; and the index, which counts up from 0 or 1."""
    named = [at for at, name in enumerate(header) if re.search(rf"(?i)\b({_VALUE_NAMES})\b", name)]
    if len(top) < 2 or sum(map(bool, top[0])) < 2:  # a plain list, unless the header shows that cells are missing
        return named[0] if named and is_sure and max(map(len, top)) <= len(header) else None, None
    numeric = [at for at, cell in enumerate(top[0]) if re.match(r"\W*\d", cell)]
    counts = (["0", "1", "2"][: len(top)], ["1", "2", "3"][: len(top)])
    counting = [at for at in numeric if ["".join(cells[at : at + 1]) for cells in top] in counts]
    if len(header) < len(top[0]) and 0 not in counting:
        return None, None
    counting = [at for at in counting if named != [at] or at == numeric[0]]  # the values may count up by chance
    index = min(counting, key=named.__contains__, default=None)
    others = [at for at in numeric if at != index]
    columns = [at for at in others if at in named] or others or [at for at in named if is_sure and at != index][:1]
    if len(columns) > 1 and is_sure:
        raise FileError(tr('In its table several columns could hold the values. Head the right one "Value".'))
    return columns[0] if len(columns) == 1 else None, index
