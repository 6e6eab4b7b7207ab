"""Tells lines of words from lines of numbers, and splits lines into cells."""

import re
from collections.abc import Iterator
from itertools import chain, islice, repeat, zip_longest

from core.files.comments import has_error_cell

_MOST_HEADINGS = 50  # so many are data of some kind, and must not be skipped
_NUMBER = r"[-+]?\d[\d.]*(?:[eE]\+\d+)?"
_NUMBER_START = r"'?[-+]?\d"
_SIGNS_OF_DATA = rf"""(?x) [\[{{(] \s* (?: ['"]? {_NUMBER} ['"]? [,\s]+ ['"]? [-+]?\d | $ ) | = \s* [\[{{(]  # a list
    | (?<![^\s,;:=]) (?: {_NUMBER} [\s,;]+ ){{2}} [-+]?\d | ^"? \d+ "? [,;\t] "? \d  # three numbers, or two cells
    | (?:^|>) -?\d [-\d ]* <\S | > -?\d+ [ ]+ -?\d  # numbers in HTML"""
_RULE_OR_LIMIT = r"^\s*[-=*_~`]{3,}\s*$|≤|<=|[A-Za-z] ?< ?\d|\d < [A-Za-z]|^ *[\d.]+ ?s$"  # 1 ≤ n ≤ 9, or 2.00 s
_MISSING_VALUE = r'(?i)(?:^|[,;\t])[ "]*+(?:nan|n/a|na|-?inf|-?infinity|null|none)[ "]*+(?:$|[,;\t])'
_DATA_FRAME = r'(?:"")?([,;\t]) ?"?0"?[ ,;\t]*\n+"?[01]"?\1'  # pandas heads its index with nothing, and a column with 0


def split_headings(text: str) -> tuple[list[str], str]:
    """The headings above the numbers, and the text with those lines blank."""
    headings, end = list[str](), 0
    for line in islice(filled_lines(text), _MOST_HEADINGS):
        rest = text[line.start() : line.start() + 1000]
        if not re.match(_DATA_FRAME, rest) and _is_data(line[0], rest, "".join(headings[-1:])):
            break
        headings.append(line[0][:10_000])
        end = line.end()
    return (headings, "\n" * text.count("\n", 0, end) + text[end:]) if len(headings) < _MOST_HEADINGS else ([], text)


def _is_data(line: str, from_there: str, heading_above: str) -> bool:
    """Tell whether the numbers start on this line. A first value that is missing must not pass for a heading."""
    has_missing_value = bool(re.search(_MISSING_VALUE, line[:1000]))
    return has_missing_value or not is_heading(line) or _is_in_table(from_there, heading_above)


def is_heading(line: str) -> bool:
    """A heading is mostly words, or column names, or an underline. A line of numbers with a typo is none of these."""
    if has_error_cell(line[:1000]):
        return False
    tokens = re.findall(r'[^\s,;:="]+', line[:1000])[:100]
    names = [token for token in tokens if re.search(r"[^\W\d_oOlI]", token)]  # o, O, l and I may be mistyped digits
    if (is_rule := re.search(_RULE_OR_LIMIT, line[:1000])) or re.search(_SIGNS_OF_DATA, line[:1000]):
        return bool(is_rule)
    # A word has more letters than digits. In ASCII it takes two; in other scripts one character can be a word.
    words = [name for name in names if sum(map(str.isalpha, name)) > max(sum(map(str.isdigit, name)), name.isascii())]
    if numbers := [token for token in tokens if re.fullmatch(_NUMBER, token)]:
        return len(numbers) <= len(words)
    return bool(words or (names and line.strip().isalpha()) or (names[1:] and all(name[0].isalpha() for name in names)))


def _is_in_table(text: str, above: str) -> bool:
    """A line with a number in a cell is data if the next one is like it, and a header is above or a third below."""
    delimiter = delimiter_of(text.partition("\n")[0])
    rows = chain((cells for _, cells in cells_by_line(f"{above or '-'}\n{text}", delimiter)), repeat([]))
    first_rows = list(islice(rows, 4))
    header, own, second, third = ([bool(re.match(_NUMBER_START, cell)) for cell in row] for row in first_rows)
    if len(own) == len(header) == len(second) and not all(second):
        # Beside a name, a value may have words in it, as in "about 6".
        has_digits = [bool(re.search(r"\b\d", cell)) for cell in first_rows[1]]
        own = [own[at] or (has_digits[at] and second[at]) for at in range(len(own))]
    fits_header = not any(header) and max(len(own), len(second)) <= len(header)
    is_like_second = all(below for is_number, below in zip_longest(own, second) if is_number)
    return delimiter != " " and any(own) and ((fits_header and is_like_second) or own == second == third)


def filled_lines(text: str) -> Iterator[re.Match[str]]:
    for found in re.finditer(r'[^\n,; \t\xa0"].*', text):
        yield next(re.compile(".+").finditer(text, text.rfind("\n", 0, found.start()) + 1))


def delimiter_of(line: str) -> str:
    return next((mark for mark in "\t;," if mark in line), " ")


def cells_by_line(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each line that holds something: its number, and its cells without the empty ones at its end."""
    rows: Iterator[list[str]] = map(str.split, lines := text.split("\n"))
    if delimiter != " ":
        import csv  # kept off the start-up for a judge's input

        csv.field_size_limit(1 << 30)
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    has_spaces = any(space in text for space in " \t\xa0" if space != delimiter)
    for line, cells in enumerate(([cell.strip() for cell in row] for row in rows) if has_spaces else rows, 1):
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells
