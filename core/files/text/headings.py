"""Takes away the words and brackets around the numbers. Lines keep their numbers, for messages."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.translation import tr

VALUE_NAMES = r"fish|values?|cards?|numbers?|scores?|points?|row"

_MOST_HEADINGS = 50
_ROOM_FOR_HEADINGS = 200_000
_NUMBER = r"[-+]?\d[\d.]*(?:[eE]\+\d+)?"
_LOOKS_LIKE_DATA = (
    rf"[\[{{(]\s*(['\"]?{_NUMBER}['\"]?[,\s]+['\"]?[-+]?\d|$)|=\s*[\[{{(]|(?<![^\s,;:=])({_NUMBER}[\s,;]+){{2}}[-+]?\d"
)


class Body(NamedTuple):
    text: bytes
    headings: list[str]
    delimiter: str  # from a `sep=` line
    bracketed: bool  # a bracket comes before the first number


def is_plain(text: bytes) -> bool:
    """Nothing but numbers, spaces and newlines, as in a judge's file."""
    return not text.translate(None, b"0123456789- \n")


def body_of(text: bytes) -> Body:
    if is_plain(text):
        return Body(text, [], "", False)
    headings: list[str] = []
    delimiter = ""
    start = 0
    for line in re.finditer(rb'[^\n,; \t\x1f"][^\n]*', text):
        if sum(map(len, headings)) + len(line[0]) > _ROOM_FOR_HEADINGS:
            break
        if len(headings) == _MOST_HEADINGS:  # so many are data of some kind, and must not be skipped
            headings, start = [], 0
            break
        words = text[max(text.rfind(b"\n", 0, line.start()) + 1, line.start() - 100) : line.end()].decode()
        if declared := re.fullmatch(r'\s*"?sep=(.)"?\s*', words, re.IGNORECASE):
            delimiter = declared[1]
        elif _is_heading(words) and not _is_table_row(words, headings[-1:], text[line.end() : line.end() + 1000]):
            headings.append(words.replace("\x1f", " "))
        else:
            break
        start = line.end()
    text = b"\n" * text.count(b"\n", 0, start) + text[start:]
    if delimiter and delimiter not in ",;\t" and not delimiter.isalnum() and delimiter not in "-+.":
        text = text.replace(delimiter.encode(), b";")
        headings = [heading.replace(delimiter, ";") for heading in headings]
        delimiter = ";"
    if headings and "input" in headings[-1].lower():  # a judge's page gives the answer next
        text = re.split(rb"\n *(?:Sample |Example |Expected )?Output\b", text, maxsplit=1, flags=re.IGNORECASE)[0]
    text, bracketed = _unwrap(text.replace(b"\n```", b"\n"))
    return Body(text, headings, delimiter, bracketed)


def _is_heading(line: str) -> bool:
    """A heading is mostly words. A line of numbers with a typo in it must not pass."""
    if re.search(_LOOKS_LIKE_DATA, line[:1000]):
        return False
    tokens = re.findall(r"[^\s,;:=\"]+", line)
    numbers = sum(bool(re.fullmatch(_NUMBER, token)) for token in tokens)
    if not re.search(r"\w", line):
        return bool(re.fullmatch(r"\s*[-=*_~`]{3,}\s*", line))
    names = [token for token in tokens if re.search(r"[^\W\d_oOlI]", token)]
    words = [name for name in names if sum(map(str.isalpha, name)) > max(name.isascii(), sum(map(str.isdigit, name)))]
    if numbers:
        return numbers <= len(words)
    are_column_names = len(names) > 1 and all(name[0].isalpha() for name in names)  # as in T1,T2,T3
    return bool(words) or are_column_names or (bool(names) and line.strip().isalpha())


def _is_table_row(line: str, above: list[str], after: bytes) -> bool:
    """`Alpha,12` is mostly words too, but it has a table's header above it or more of its kind below."""
    shape, below = _shape(line), [_shape(each) for each in after.decode(errors="ignore").split("\n")[1:3]]
    if len(shape) < 2 or not any(shape) or not below:
        return False
    is_headed = [_shape(each) for each in above] == [[False] * len(shape)]
    goes_on = len(below[0]) == len(shape) and all(under for own, under in zip(shape, below[0], strict=True) if own)
    return below == [shape, shape] or (is_headed and goes_on)


def _shape(line: str) -> list[bool]:
    """Which of its cells are numbers."""
    return [bool(re.fullmatch(_NUMBER, cell.strip(' "'))) for cell in re.split("[,;\t]", line.rstrip(" ,;\t"))]


def _unwrap(text: bytes) -> tuple[bytes, bool]:
    """Remove the code around a list, as in `int a[7] = {...};`, and labels such as `n =`."""
    opener = max(text.rfind(bracket) for bracket in (b"[", b"{", b"("))
    bracketed = False
    if opener >= 0:
        line_start = text.rfind(b"\n", 0, opener) + 1
        code = text[line_start:opener]
        closer = re.compile(rb"[\]})]").search(text, opener)
        if len(code) < 200 and not re.search(rb"^[\s\[{(]*[-+\d]|\d[\s,]+[-+]?\d|[\]})]\s*[,+]", code):
            if closer is None:
                line = text.count(b"\n", 0, opener) + 1
                raise FileError(tr("The list that opens on line {line} is not closed. Is it cut off?", line=line))
            after = re.sub(rb"^[\]});,. ]+", b" ", text[closer.start() :])
            above = text[:line_start]
            if not after.strip():
                bracketed = not re.search(rb"\d", above)
                text = above + text[opener + 1 : closer.start()]
    return re.sub(rb"(?m)^ *[A-Za-z_][A-Za-z_ ]{0,60}[:=]", b"", text[:4096], count=2) + text[4096:], bracketed
