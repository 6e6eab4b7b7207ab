"""The ways to read a text's commas, points and spaces. `1,200` may be one number or two."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import FIXED_SPACE
from core.files.text.headings import is_plain
from core.translation import quoted, tr

_MOST_MARKS = 8_000_000  # a million quoted 13-digit numbers with their thousands marked have fewer
_MOST_QUOTES = 2_100_000
_MOST_EXPONENTS = 1_000_001
_ROUNDED_FROM = 11  # spreadsheets save numbers of twelve digits or more as 1.23457E+11
_DECIMAL_COMMA = b"\x1e"  # keeps a comma inside its number while the others become spaces
_TO_SPACES = bytes.maketrans(b",;\t" + FIXED_SPACE + _DECIMAL_COMMA, b"    ,")
_GROUPED = re.compile(rb"[-+]?[1-9]\d{0,2}([, \x1f])\d{3}(?:\1\d{3}){0,9}(?:(?!\1)[.,]\d+)?")
_GROUPED_BY_POINTS = re.compile(rb"[-+]?[1-9]\d{0,2}(?:\.\d{3}){1,9},\d+")
_WITH_DECIMALS = re.compile(rb"[-+]?\d+,\d+")


class Spelling(NamedTuple):
    text: bytes  # words between spaces and newlines
    listed: bool  # the first number has a comma or a semicolon after it


class Spellings(NamedTuple):
    likely: list[Spelling]
    unlikely: list[Spelling]  # only a count that agrees can choose one of these


def spellings(text: bytes, spreadsheet: bool) -> Spellings:
    if is_plain(text):
        return Spellings([Spelling(text, False)], [])
    if not text.isascii() and (letter := re.search(rb"[\x80-\xff]", text)):
        text = text[: letter.end() + 200]  # no spelling makes a number of that word, and it ends the reading
    if sum(map(text.count, (b",", b";", b"'", b"_"))) > _MOST_MARKS or text.count(b'"') > _MOST_QUOTES:
        raise FileError(tr("It holds far more numbers than a row can: the limit is 1,000,000."))
    text = re.sub(rb'"([^"\n]*)"', _unquote, text)
    for mark in (b"'", b"_"):
        text = _ungrouped(text, mark) or text
    if b"'" in text:
        text = re.sub(rb"'(?:(?<!\d')|(?!\d))", b"", text)
    _check_no_empty_cell(text)
    text = _without_exponents(text)

    in_cells = (b";" in text or b"\t" in text) and bool(re.search(rb"\d *+[;\t][ \n]*+[-+]?\d", text))
    if in_cells or spreadsheet:
        text = text.replace(b" ", FIXED_SPACE)
    commas = bool(re.search(rb",(?<=\d,)\d", text))
    spaced = _ungrouped(text, FIXED_SPACE)
    thousands = _ungrouped(spaced or text, b",") if commas and not re.search(rb"\d,\d{3},\n", text) else None
    others = [thousands or spaced, _continental(spaced or text, commas, in_cells)]
    joined = [_spelling(other) for other in others if other and _is_worth_a_doubt(text, other)]
    apart = _spelling(text)
    if joined:
        padded = re.search(rb"[,\x1f](?<=\d[,\x1f])0\d", text)  # nobody writes a number as 00 or 050
        celled = in_cells and (commas or spreadsheet or b";" in text)  # tabs alone may be loose typing
        return Spellings(joined, [apart]) if padded or celled else Spellings([*joined, apart], [])
    if commas and _looks_like_fractions(text):
        return Spellings([_spelling(_with_decimal_commas(text))], [apart])
    return Spellings([apart], [])


def _spelling(text: bytes) -> Spelling:
    return Spelling(text.translate(_TO_SPACES), bool(re.match(rb"[\s,;\x1f]*+[^\n,;]*+[,;]", text)))


def _unquote(cell: re.Match[bytes]) -> bytes:
    text = cell[1].strip()
    if text.isdigit():
        return text
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], b"")
    elif _GROUPED_BY_POINTS.fullmatch(text):
        text = text.replace(b".", b"")
    return text.replace(b",", _DECIMAL_COMMA) if b"," in text and _WITH_DECIMALS.fullmatch(text) else text


def _check_no_empty_cell(text: bytes) -> None:
    for gap in re.finditer(rb"([,;])(?<=\d[,;])[ ]*+\1[ ,;]*+[-+\d]", text):
        line = text.count(b"\n", 0, gap.start()) + 1
        raise FileError(tr("Line {line} has an empty cell between two numbers.", line=line))


def _without_exponents(text: bytes) -> bytes:
    """Whole numbers such as 1.2e+01, as NumPy and spreadsheets write them, in plain digits."""

    def plain(number: re.Match[bytes]) -> bytes:
        whole, decimals, exponent = number[1], number[2] or b"", int(number[3])
        if exponent >= _ROUNDED_FROM and len(decimals) < exponent:
            fault = tr("Line {line}: {text} may have been rounded by a spreadsheet. Save it with all its digits.")
            raise FileError(
                fault.format(line=text.count(b"\n", 0, number.start()) + 1, text=quoted(number[0].decode()))
            )
        return number[0] if decimals[exponent:].strip(b"0") else whole + decimals[:exponent].ljust(exponent, b"0")

    if not 0 < text.count(b"e+") + text.count(b"E+") <= _MOST_EXPONENTS:
        return text
    point = b".," if b";" in text else b"."
    return re.sub(rb"(?<![\w.])(\d)(?:[%s](\d{1,30}+))?[eE]\+(\d\d?)(?![\w.])" % point, plain, text)


def _ungrouped(text: bytes, mark: bytes) -> bytes | None:
    """Without the marks between digits, if there are some and every one could group thousands."""
    if not 0 < text.count(mark) <= _MOST_MARKS:
        return None
    m = re.escape(mark)
    between = rb"%s(?<=\d%s)(?=\d)" % (m, m)
    zero_led = rb"|".join(rb"(?<=(?<![\d%s])0\d{%d}%s)" % (m, digits, m) for digits in range(3))
    if re.search(between + rb"(?:(?!\d{3}(?!\d))|(?<=\d{4}%s)|%s)" % (m, zero_led), text):
        return None
    text, found = re.subn(between, b"", text)
    return text if found else None


def _continental(text: bytes, commas: bool, in_cells: bool) -> bytes | None:
    """With points grouping thousands and commas before decimals, if that makes whole numbers of them all."""
    if commas:
        decimals = rb"0+" if in_cells else rb"(?!000(?!\d))0+"
        if re.search(rb",(?<=\d,)(?=\d)(?!%s(?![\d.]|,\d))" % decimals, text):
            return None
    ungrouped = _ungrouped(text, b".")
    if not commas:
        # A lone 1.250 is more likely a fraction, and is better refused.
        clear = in_cells or re.search(rb"\.\d{3}\.\d", text) or not re.search(rb"\.(?!000)", text)
        return ungrouped if clear and b"," not in text else None
    return _with_decimal_commas(ungrouped or text)


def _with_decimal_commas(text: bytes) -> bytes:
    return re.sub(rb",(?<=\d,)(?=\d)", _DECIMAL_COMMA, text)


def _is_worth_a_doubt(text: bytes, joined: bytes) -> bool:
    """Nobody means one number by `100,200,300`, or by `5,0`."""
    is_one_number = len(joined.translate(_TO_SPACES).split(None, 1)) == 1
    return not is_one_number or len(text) - len(joined) == 1


def _looks_like_fractions(text: bytes) -> bool:
    """As in `3 2,5 4`: something else separates the numbers, and no word has two commas."""
    return not re.search(rb",\d+,|,[\s\x1f]", text) and bool(
        re.search(rb"\d[ \x1f\t;]+[-+]?\d|;\n|,\d+\n\d+(\n|$)", text)
    )
