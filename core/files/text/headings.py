"""Tells lines of words from lines of numbers, and splits lines into cells."""

import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from core.files.comments import has_error_cell
from core.files.decoding import blank_lines_before

_TOO_MANY_HEADINGS = 50  # This many lines of words are data of some kind, and must not be skipped.
_LONGEST_HEADING = 10_000  # characters
_CHARACTERS_EXAMINED = 1000
_TOKENS_EXAMINED = 100
_LONGEST_CELL = 1 << 30

_NUMBER = r"[-+]?\d[\d.]*(?:[eE]\+\d+)?"
_NUMBER_START = r"'?[-+]?\d"
_TOKEN = r'[^\s,;:="]+'
_SURE_LETTER = r"[^\W\d_oOlI]"  # The letters o, O, l and I may be mistyped digits.
_SIGNS_OF_DATA = rf"""(?x)
      [\[{{(] \s* (?: ['"]? {_NUMBER} ['"]? [,\s]+ ['"]? [-+]?\d | $ )  # a list
    | = \s* [\[{{(]                                                     # a list with a name
    | (?<![^\s,;:=]) (?: {_NUMBER} [\s,;]+ ){{2}} [-+]?\d               # three numbers
    | ^"? \d+ "? [,;\t] "? \d                                           # two cells
    | (?:^|>) -?\d [-\d ]* <\S | > -?\d+ [ ]+ -?\d                      # numbers in HTML
"""
# A judge's page states limits such as 1 ≤ n ≤ 9 and 2.00 s.
_UNDERLINE_OR_LIMIT = r"^\s*[-=*_~`]{3,}\s*$|≤|<=|[A-Za-z] ?< ?\d|\d < [A-Za-z]|^ *[\d.]+ ?s$"
_MISSING_VALUE = r'(?i)(?:^|[,;\t])[ "]*+(?:nan|n/a|na|-?inf|-?infinity|null|none)[ "]*+(?:$|[,;\t])'
# pandas heads its index with nothing, and an unnamed column with 0.
_PANDAS_HEADER = r'(?:"")?([,;\t]) ?"?0"?[ ,;\t]*\n+"?[01]"?\1'
_FROM_FIRST_CONTENT = r'[^\n,; \t\xa0"].*'


def split_headings(text: str) -> tuple[list[str], str]:
    """Return the headings above the numbers, and the text with the headings' lines left blank."""
    headings: list[str] = []
    headings_end = 0
    heading_above = ""
    for line in islice(filled_lines(text), _TOO_MANY_HEADINGS):
        text_from_line = text[line.start() : line.start() + _CHARACTERS_EXAMINED]
        if _starts_the_data(line[0], text_from_line, heading_above):
            break
        heading_above = line[0][:_LONGEST_HEADING]
        headings.append(heading_above)
        headings_end = line.end()
    if len(headings) == _TOO_MANY_HEADINGS:
        return [], text
    return headings, blank_lines_before(text, headings_end) + text[headings_end:]


def _starts_the_data(line: str, text_from_line: str, heading_above: str) -> bool:
    """Tell whether a line that has only headings above it is the first line of numbers."""
    if re.match(_PANDAS_HEADER, text_from_line):
        return False
    if re.search(_MISSING_VALUE, line[:_CHARACTERS_EXAMINED]):  # A missing first value must not pass for a heading.
        return True
    return not is_heading(line) or _starts_with_spreadsheet_row(text_from_line, heading_above)


def is_heading(line: str) -> bool:
    """Tell whether a line is mostly words, or column names, or an underline. A line of numbers with a typo is not."""
    start = line[:_CHARACTERS_EXAMINED]
    if has_error_cell(start):
        return False
    if re.search(_UNDERLINE_OR_LIMIT, start):
        return True
    if re.search(_SIGNS_OF_DATA, start):
        return False
    tokens = re.findall(_TOKEN, start)[:_TOKENS_EXAMINED]
    numbers = [token for token in tokens if re.fullmatch(_NUMBER, token)]
    names = [token for token in tokens if re.search(_SURE_LETTER, token)]
    words = [name for name in names if _is_word(name)]
    if numbers:
        return len(numbers) <= len(words)
    if words:
        return True
    if len(names) == 1:
        return line.strip().isalpha()
    # Names such as T1,T2,T3 are no words, but may still head columns.
    return len(names) > 1 and all(name[0].isalpha() for name in names)


def _is_word(token: str) -> bool:
    """Tell whether a token has enough letters to be a word, and more letters than digits."""
    letter_count = sum(map(str.isalpha, token))
    digit_count = sum(map(str.isdigit, token))
    fewest_letters = 2 if token.isascii() else 1  # In other scripts one character can be a word.
    return letter_count >= fewest_letters and letter_count > digit_count


def _starts_with_spreadsheet_row(text: str, heading_above: str) -> bool:
    """Tell whether the first line of a text is a spreadsheet's row with a number in it, although it has words too.

    It is if the next line has numbers in the same cells, and either a header is above or a third such line is below.
    """
    first_line, _, _ = text.partition("\n")
    delimiter = delimiter_of(first_line)
    if delimiter == " ":
        return False
    with_header = f"{heading_above or '-'}\n{text}"
    rows = [cells for _, cells in islice(cells_by_line(with_header, delimiter), 4)]
    while len(rows) < 4:
        rows.append([])
    header_cells, first_cells, second_cells, third_cells = rows
    header = _flag_number_cells(header_cells)
    first = _flag_number_cells(first_cells)
    second = _flag_number_cells(second_cells)
    third = _flag_number_cells(third_cells)

    if len(first) == len(header) == len(second) and not all(second):
        # Beside a name, a value may have words in it, as in "about 6".
        for column, cell in enumerate(first_cells):
            if second[column] and re.search(r"\b\d", cell):
                first[column] = True
    if not any(first):
        return False
    fits_header = not any(header) and max(len(first), len(second)) <= len(header)
    has_numbers_below = all(is_number_below for is_number, is_number_below in zip_longest(first, second) if is_number)
    return (fits_header and has_numbers_below) or first == second == third


def _flag_number_cells(cells: list[str]) -> list[bool]:
    """Return for each cell whether it starts like a number."""
    return [bool(re.match(_NUMBER_START, cell)) for cell in cells]


def filled_lines(text: str) -> Iterator[re.Match[str]]:
    """Yield a match of each whole line that holds more than spaces, delimiters and quotation marks."""
    whole_line = re.compile(".+")
    for content in re.finditer(_FROM_FIRST_CONTENT, text):
        line_start = text.rfind("\n", 0, content.start()) + 1
        line = whole_line.match(text, line_start)
        assert line is not None
        yield line


def delimiter_of(line: str) -> str:
    """Return what separates a line's cells: a tab, else a semicolon, else a comma, else a space."""
    for delimiter in "\t;,":
        if delimiter in line:
            return delimiter
    return " "


def cells_of_line(line: str, delimiter: str) -> list[str]:
    """Return the cells of one line, without the empty ones at its end."""
    for _, cells in cells_by_line(line, delimiter):
        return cells
    return []


def cells_by_line(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each line that holds something, without the empty cells at its end."""
    rows = _split_into_cells(text.split("\n"), delimiter)
    has_spaces = any(space in text for space in " \t\xa0" if space != delimiter)
    if has_spaces:
        rows = ([cell.strip() for cell in row] for row in rows)
    for line_number, cells in enumerate(rows, 1):
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line_number, cells


def _split_into_cells(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Return each line's cells: split at whitespace if the delimiter is a space, and otherwise read as CSV."""
    if delimiter == " ":
        return map(str.split, lines)

    import csv  # This is kept off the start-up for a judge's input.

    csv.field_size_limit(_LONGEST_CELL)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
