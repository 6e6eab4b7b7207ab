"""Takes away the words and brackets around the numbers. Lines keep their numbers, for messages."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.translation import tr

VALUE_NAMES = r"fish|values?|cards?|numbers?|scores?|points?|row"

_MOST_HEADINGS = 50
_MOST_HEADING_BYTES = 200_000
_MOST_LISTS = 1_000_000
_NUMBER = r"[-+]?\d[\d.]*(?:[eE]\+\d+)?"
# The start of a bracketed list, or three numbers in a row.
_LOOKS_LIKE_DATA = (
    rf"[\[{{(]\s*(['\"]?{_NUMBER}['\"]?[,\s]+['\"]?[-+]?\d|$)|=\s*[\[{{(]|(?<![^\s,;:=])({_NUMBER}[\s,;]+){{2}}[-+]?\d"
)


class Body(NamedTuple):
    """What is left of a text, and what was taken from it."""

    text: bytes
    headings: list[str]
    delimiter: str  # from a `sep=` line
    bracketed: bool  # a bracket comes before the first number
    lists: int = 0  # how many lines are a bracketed list each


def is_plain(text: bytes) -> bool:
    """Nothing but numbers, spaces and newlines, as in a judge's file."""
    return not text.translate(None, b"0123456789- \n")


def strip_headings(text: bytes) -> Body:
    if is_plain(text):
        return Body(text, [], "", False)
    text, headings, delimiter = _split_off_headings(text)
    text, headings, delimiter = _with_usual_delimiter(text, headings, delimiter)
    if lists := _list_per_line(text):
        return Body(lists[0], headings, delimiter, True, lists[1])
    text, bracketed = _without_code_around_list(text)
    return Body(_without_labels(text), headings, delimiter, bracketed)


def _split_off_headings(text: bytes) -> tuple[bytes, list[str], str]:
    r"""Blanks the headings above the numbers. Returns the text, the headings and the delimiter of any `sep=` line.

    "Lesson 3\n=====\n5 7 9" -> [5, 7, 9]
    """
    headings: list[str] = []
    delimiter = ""
    start = 0
    for match in re.finditer(rb'[^\n,; \t\x1f"][^\n]*', text):
        if sum(map(len, headings)) + len(match[0]) > _MOST_HEADING_BYTES:
            break
        if len(headings) == _MOST_HEADINGS:  # so many are data of some kind, and must not be skipped
            headings, start = [], 0
            break
        line = text[max(text.rfind(b"\n", 0, match.start()) + 1, match.start() - 100) : match.end()].decode()
        if declared := re.fullmatch(r'\s*"?sep=(.)"?\s*', line, re.IGNORECASE):
            delimiter = declared[1]
        elif is_heading(line) and not _is_table_row(line, headings[-1:], text[match.end() : match.end() + 1000]):
            headings.append(line.replace("\x1f", " "))
        else:
            break
        start = match.end()
    return b"\n" * text.count(b"\n", 0, start) + text[start:], headings, delimiter


def is_heading(line: str) -> bool:
    r"""A heading is mostly words, or column names, or an underline. A line of numbers with a typo is none of these.

    "Week 2\n5 7 9" -> [5, 7, 9]
    "T1,T2,T3\n5,7,9" -> [5, 7, 9]
    "1O\n5 7 9" -> error: "1O" is not a whole number
    """
    if re.search(_LOOKS_LIKE_DATA, line[:1000]):
        return False
    if not re.search(r"\w", line):
        return bool(re.fullmatch(r"\s*[-=*_~`]{3,}\s*", line))
    tokens = re.findall(r"[^\s,;:=\"]+", line)
    numbers = sum(bool(re.fullmatch(_NUMBER, token)) for token in tokens)
    names = [token for token in tokens if re.search(r"[^\W\d_oOlI]", token)]  # o, O, l and I may be mistyped digits
    words = [name for name in names if _is_word(name)]
    if numbers:
        return numbers <= len(words)
    are_column_names = len(names) > 1 and all(name[0].isalpha() for name in names)
    return bool(words) or are_column_names or (bool(names) and line.strip().isalpha())


def _is_word(token: str) -> bool:
    """More letters than digits. In ASCII it takes two letters; in other scripts one character can be a word."""
    letters = sum(map(str.isalpha, token))
    return letters > sum(map(str.isdigit, token)) and letters >= (2 if token.isascii() else 1)


def _is_table_row(line: str, above: list[str], after: bytes) -> bool:
    r"""A name with a number is no heading if a table's header is above it, or more of its kind are below.

    "Name,Fish\nAlpha,5\nBeta,7" -> [5, 7]
    "Week,3\n5,7,9" -> [5, 7, 9]
    """
    cells = _numeric_cells(line)
    below = [_numeric_cells(each) for each in after.decode(errors="ignore").split("\n")[1:3]]
    if len(cells) < 2 or not any(cells) or not below:
        return False
    has_header = [_numeric_cells(each) for each in above] == [[False] * len(cells)]
    next_is_alike = len(below[0]) == len(cells) and all(
        under for own, under in zip(cells, below[0], strict=True) if own
    )
    return below == [cells, cells] or (has_header and next_is_alike)


def _numeric_cells(line: str) -> list[bool]:
    """For each cell, whether it is a number."""
    return [bool(re.fullmatch(_NUMBER, cell.strip(' "'))) for cell in re.split("[,;\t]", line.rstrip(" ,;\t"))]


def _with_usual_delimiter(text: bytes, headings: list[str], delimiter: str) -> tuple[bytes, list[str], str]:
    r"""An unusual delimiter from a `sep=` line becomes a semicolon, unless it could be part of a number.

    "sep=|\n5|7|9" -> [5, 7, 9]
    """
    if not delimiter or delimiter in ",;\t-+." or delimiter.isalnum():
        return text, headings, delimiter
    return text.replace(delimiter.encode(), b";"), [heading.replace(delimiter, ";") for heading in headings], ";"


def _list_per_line(text: bytes) -> tuple[bytes, int] | None:
    r"""Several lines may each be a list, with a name before it. Returns their insides and how many there are.

    "a = [5,700];\nb = [9,100];" -> [5, 700], [9, 100]
    """
    if not 1 < sum(map(text.count, (b"[", b"{", b"("))) <= _MOST_LISTS:
        return None
    lines = text.splitlines() if text.count(b"\n") <= 2 * _MOST_LISTS else []
    one_list = re.compile(rb"(?:[^=:\n]{1,60}[=:])?\s*+[\[{(](?=\W*\d)([^\[\]{}()]++)[\]})][\s,;]*+")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if filled and lines[filled[0]].strip().isdigit():
        del filled[0]  # their count
    for at in filled:
        if not (found := one_list.fullmatch(lines[at])):
            return None
        lines[at] = _with_list_commas(found[1])
    return (b"\n".join(lines), len(filled)) if len(filled) > 1 else None


def _with_list_commas(inside: bytes) -> bytes:
    """Where nothing else separates a list's numbers, its commas do.

    "[1,200]" -> [1, 200]
    """
    return inside if re.search(rb"[\s\x1f\";]|,0\d|,,", inside.strip()) else inside.replace(b",", b" ,")


def _without_code_around_list(text: bytes) -> tuple[bytes, bool]:
    """Keeps what is inside the last brackets, if they end the text. Also says if they open before the first number.

    "int a[3] = {5, 7, 9};" -> [5, 7, 9]
    "[5, 7, 9" -> error: is not closed
    "[[1, 2], [3, 4]]" -> error: is not a whole number
    """
    opener = max(text.rfind(bracket) for bracket in (b"[", b"{", b"("))
    if opener < 0:
        return text, False
    line_start = text.rfind(b"\n", 0, opener) + 1
    code = text[line_start:opener]
    # Numbers or another list before the bracket are data, which must not be dropped as code.
    if len(code) >= 200 or re.search(rb"^[\s\[{(]*[-+\d]|\d[\s,]+[-+]?\d|[\]})]\s*[,+]", code):
        return text, False
    closer = re.compile(rb"[\]})]").search(text, opener)
    if closer is None:
        line = text.count(b"\n", 0, opener) + 1
        raise FileError(tr("The list that opens on line {line} is not closed. Is it cut off?", line=line))
    if text[closer.start() :].lstrip(b"]});,. `").strip():
        return text, False
    above = text[:line_start]
    inside = text[opener + 1 : closer.start()]
    return (above + inside, False) if re.search(rb"\d", above) else (above + _with_list_commas(inside), True)


def _without_labels(text: bytes) -> bytes:
    r"""Up to two lines near the top may start with a name and a colon or an equals sign.

    "Fish: 5 7 9" -> [5, 7, 9]
    """
    return re.sub(rb"(?m)^ *[A-Za-z_\x80-\xff][A-Za-z_ \x80-\xff]{0,60}[:=]", b"", text[:4096], count=2) + text[4096:]
