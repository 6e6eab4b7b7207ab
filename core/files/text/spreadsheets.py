"""Finds the one row or column of a spreadsheet's table that holds the values."""

import re
from itertools import count, islice
from operator import eq
from typing import NamedTuple

from core.errors import FileError
from core.files.text.headings import cells_by_line, delimiter_of, filled_lines
from core.files.text.rows import Numbers
from core.files.text.totals import is_summary, mentions_a_summary
from core.translation import quoted, tr

_VALUE_NAMES = (
    r"fish|values?|cards?|numbers?|scores?|points?|row"
    r"|fische?|werte?|karten?|zahl(?:en)?|рыб[аы]|значени[ея]|карт[аы]|числ[оа]|물고기|값|카드|숫자"  # noqa: RUF001
)
_VALUE_HEADING = rf"(?i)\W*+(?:(?:{_VALUE_NAMES}|tiles?|of|per|count)\b\W*+)++"  # as in Fish per tile
_COUNT_HEADING = r"(?i)\bof (?:card|tile|value|number)s|(?:card|tile) count"  # as in Number of cards
_INDEX_NAMES = r"tiles?|index|position|no\.?|id|#"
ROW_LABEL = rf'(?i)(\n*+)[ \t,;]*+"?({_VALUE_NAMES}|{_INDEX_NAMES})"? *[,;\t]'
INDEX_HEADING = rf"(?i)\W*(?:(?:{_INDEX_NAMES})\W*)+(?:number\W*)?"
_WIDEST_LINE = 4096


class Table(NamedTuple):
    values: str  # each on its original line
    has_header: bool  # a header or a label shows that it is a table
    index_line: int = 0  # the line that was skipped because it numbers the columns
    has_index: bool = False  # a column numbers its rows, down to the last value
    ends_in_total: bool = False  # the last of `values` is labelled as one


def names_values(heading: str) -> bool:
    """Tell whether a heading says that what stands under it are the values."""
    words = re.sub(r"\(.*\)", "", heading[:60])  # a unit may follow in brackets
    if not _mentions_values(words) or re.search(_COUNT_HEADING, words):
        return False
    return bool(re.fullmatch(_VALUE_HEADING, words))


def may_name_a_column(heading: str) -> bool:
    """Tell whether a heading could as well be a column's name as a title."""
    return bool(heading) and (len(heading.split()) == 1 or _mentions_values(heading))


def _mentions_values(heading: str) -> bool:
    return bool(heading and re.search(rf"(?i)\b(?:{_VALUE_NAMES})\b", heading))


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
    may_have_summary = mentions_a_summary(text)
    last_line = text.rstrip(' \t\n,;"').count("\n") + 1
    ends_in_total = False
    for place, (line, cells) in enumerate(cells_by_line(text, delimiter), 0 if index is None else int(top[0][index])):
        value = cells[column] if column < len(cells) else ""
        is_numbered = index is not None and cells[index : index + 1] == [str(place)]
        is_total = may_have_summary and not is_numbered and is_summary(cells)
        is_in_place = line == last_line if is_total else index is None or is_numbered
        if value and len(cells) <= width and is_in_place:
            values[line - 1] = value if value.isdigit() and delimiter == "," else form.format(value)
            ends_in_total = is_total
        elif not has_header:
            return None
        elif value:
            row = quoted(delimiter.replace("\t", " ").join(cells))
            raise FileError(tr("Line {line}: {row} does not fit the table.", line=line, row=row))
        else:
            raise FileError(tr("Line {line} has no value.", line=line))
    is_labelled = has_header or ends_in_total
    return Table("\n".join(values).rstrip(), is_labelled, has_index=index is not None, ends_in_total=ends_in_total)


def _choose_columns(top: list[list[str]], header: list[str], is_sure: bool) -> tuple[int | None, int | None]:
    """The column named for the values, or else the only one of numbers; and the index, which counts up from 0 or 1."""
    named = [at for at, name in enumerate(header) if _mentions_values(name)]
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
