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


class SpacedText(NamedTuple):
    """One way to read the separators."""

    text: bytes  # with only spaces and newlines between its numbers
    is_list: bool  # the first line has a comma or a semicolon after a number


class Ways(NamedTuple):
    likely: list[SpacedText]
    unlikely: list[SpacedText]  # only a count that agrees can choose one of these


def ways_to_separate(text: bytes, spreadsheet: bool) -> Ways:
    """Commas, semicolons, tabs and spaces separate numbers. Where one may be inside a number, both ways are listed.

    "5, 7, 9" -> [5, 7, 9]
    "5;7;9" -> [5, 7, 9]
    "1,200 5" -> asks: [1200, 5] or [1, 200, 5]
    """
    if is_plain(text):
        return Ways([SpacedText(text, False)], [])
    if not text.isascii() and (letter := re.search(rb"[\x80-\xff]", text)):
        text = text[: letter.end() + 200]  # that word can never be a number, so the reading will end there
    if sum(map(text.count, (b",", b";", b"'", b"_"))) > _MOST_MARKS or text.count(b'"') > _MOST_QUOTES:
        raise FileError(tr("It holds far more numbers than a row can: the limit is 1,000,000."))
    text = _without_apostrophes_and_underscores(re.sub(rb'"([^"\n]*)"', _unquoted_cell, text))
    _check_no_empty_cell(text)
    text = _without_exponents(text)

    in_cells = _has_cells(text)
    if in_cells or spreadsheet:
        text = text.replace(b" ", FIXED_SPACE)
    has_commas = bool(re.search(rb",(?<=\d,)\d", text))  # between digits
    joined = [_spaced(way) for way in _joined_ways(text, has_commas, in_cells) if _is_plausible_join(text, way)]
    apart = _spaced(text)
    if joined and (_has_zero_padded_group(text) or _cells_hold_the_marks(text, has_commas, in_cells, spreadsheet)):
        return Ways(joined, [apart])
    if not joined and has_commas and _commas_look_decimal(text):
        return Ways([_spaced(_with_decimal_commas(text))], [apart])
    return Ways([*joined, apart], [])


def _spaced(text: bytes) -> SpacedText:
    return SpacedText(text.translate(_TO_SPACES), bool(re.match(rb"[\s,;\x1f]*+[^\n,;]*+[,;]", text)))


def _unquoted_cell(cell: re.Match[bytes]) -> bytes:
    """Double quotes hold one number, so the marks inside them group thousands or start decimals.

    '"1,200","1.300,00","7,00"' -> [1200, 1300, 7]
    """
    text = cell[1].strip()
    if text.isdigit():
        return text
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], b"")
    elif _GROUPED_BY_POINTS.fullmatch(text):
        text = text.replace(b".", b"")
    return text.replace(b",", _DECIMAL_COMMA) if b"," in text and _WITH_DECIMALS.fullmatch(text) else text


def _without_apostrophes_and_underscores(text: bytes) -> bytes:
    """These never separate numbers. They may group thousands, and apostrophes may quote a number.

    "1_200 3'400" -> [1200, 3400]
    "['5', '7']" -> [5, 7]
    """
    for mark in (b"'", b"_"):
        text = _without_thousands_marks(text, mark) or text
    return re.sub(rb"'(?:(?<!\d')|(?!\d))", b"", text) if b"'" in text else text


def _check_no_empty_cell(text: bytes) -> None:
    """An empty cell between numbers is a missing value. Those at the end of a line are only padding.

    "5,,9" -> error: has an empty cell
    "5,9,," -> [5, 9]
    """
    if gap := re.search(rb"([,;])(?<=\d[,;])[ ]*+\1[ ,;]*+[-+\d]", text):
        line = text.count(b"\n", 0, gap.start()) + 1
        raise FileError(tr("Line {line} has an empty cell between two numbers.", line=line))


def _without_exponents(text: bytes) -> bytes:
    """Whole numbers with an exponent, as NumPy and spreadsheets write them, are read unless digits were lost.

    "1.2e+01 5" -> [12, 5]
    "1.23457E+11 5" -> error: may have been rounded
    """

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


def _has_cells(text: bytes) -> bool:
    """Semicolons or tabs between numbers mark cells. Inside a cell, a space may group thousands.

    "1 200;5" -> [1200, 5]
    "1 200 5" -> [1, 200, 5]
    """
    return (b";" in text or b"\t" in text) and bool(re.search(rb"\d *+[;\t][ \n]*+[-+]?\d", text))


def _joined_ways(text: bytes, has_commas: bool, in_cells: bool) -> list[bytes]:
    """The text with its marks read as parts of numbers: in the English way, then in the continental way.

    "1,000;2,000" -> asks: [1000, 2000] or [1, 2]
    """
    unspaced = _without_thousands_marks(text, FIXED_SPACE)
    english = None
    if has_commas and not re.search(rb"\d,\d{3},\n", text):  # a comma that ends a line shows that commas separate
        english = _without_thousands_marks(unspaced or text, b",")
    return [way for way in (english or unspaced, _read_as_continental(unspaced or text, has_commas, in_cells)) if way]


def _without_thousands_marks(text: bytes, mark: bytes) -> bytes | None:
    """A mark groups thousands only if it could do so everywhere that it stands between digits. None otherwise.

    "1,200,000 5" -> [1200000, 5]
    "1,200,30 5" -> [1, 200, 30, 5]
    """
    if not 0 < text.count(mark) <= _MOST_MARKS:
        return None
    m = re.escape(mark)
    between_digits = rb"%s(?<=\d%s)(?=\d)" % (m, m)
    not_three_after = rb"(?!\d{3}(?!\d))"
    four_before = rb"(?<=\d{4}%s)" % m
    leading_zero = rb"|".join(rb"(?<=(?<![\d%s])0\d{%d}%s)" % (m, digits, m) for digits in range(3))
    if re.search(rb"%s(?:%s|%s|%s)" % (between_digits, not_three_after, four_before, leading_zero), text):
        return None
    text, found = re.subn(between_digits, b"", text)
    return text if found else None


def _read_as_continental(text: bytes, has_commas: bool, in_cells: bool) -> bytes | None:
    """Points group thousands and commas start decimals, if that makes every number whole. None otherwise.

    "1.200,00;5,00" -> [1200, 5]
    "1.200.000 5" -> [1200000, 5]
    "1.250 5" -> error: "1.250" is not a whole number
    """
    if has_commas:
        decimals = rb"0+" if in_cells else rb"(?!000(?!\d))0+"
        if re.search(rb",(?<=\d,)(?=\d)(?!%s(?![\d.]|,\d))" % decimals, text):
            return None
    ungrouped = _without_thousands_marks(text, b".")
    if has_commas:
        return _with_decimal_commas(ungrouped or text)
    may_be_fraction = not in_cells and not re.search(rb"\.\d{3}\.\d", text) and re.search(rb"\.(?!000)", text)
    return None if may_be_fraction or b"," in text else ungrouped


def _with_decimal_commas(text: bytes) -> bytes:
    return re.sub(rb",(?<=\d,)(?=\d)", _DECIMAL_COMMA, text)


def _is_plausible_join(text: bytes, joined: bytes) -> bool:
    """A whole text is not read as one number, unless it has just one thousands mark.

    "100,200,300" -> [100, 200, 300]
    "5,0" -> [5, 0]
    "1,200" -> asks: [1200] or [1, 200]
    """
    is_one_number = len(joined.translate(_TO_SPACES).split(None, 1)) == 1
    return not is_one_number or len(text) - len(joined) == 1


def _has_zero_padded_group(text: bytes) -> bool:
    """Nobody writes a number as 00 or 050, so the mark before it is inside a number.

    "1,050 5" -> [1050, 5]
    """
    return bool(re.search(rb"[,\x1f](?<=\d[,\x1f])0\d", text))


def _cells_hold_the_marks(text: bytes, has_commas: bool, in_cells: bool, spreadsheet: bool) -> bool:
    r"""Where cells separate the numbers, other marks are inside them. But tabs among spaces may be loose typing.

    "1,200;5" -> [1200, 5]
    "1 200\t5" -> asks: [1200, 5] or [1, 200, 5]
    """
    return in_cells and (has_commas or spreadsheet or b";" in text)


def _commas_look_decimal(text: bytes) -> bool:
    """If something else separates the numbers and no word has two commas, a comma starts a fraction.

    "3 2,5 4" -> error: "2,5" is not a whole number
    "3 2,5,4" -> [3, 2, 5, 4]
    """
    return not re.search(rb",\d+,|,[\s\x1f]", text) and bool(
        re.search(rb"\d[ \x1f\t;]+[-+]?\d|;\n|,\d+\n\d+(\n|$)", text)
    )
