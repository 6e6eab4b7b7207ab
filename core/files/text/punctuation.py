"""The marks around and between numbers: brackets, commas, points and spaces. `1,200` may be one number or two."""

import re

from core.errors import FileError
from core.files.decoding import FIXED_SPACE, is_plain
from core.files.text.rows import LIST_START, Numbers
from core.translation import current_language, quoted, tr, tr_later

_MOST_MARKS = 6_100_000  # a million numbers such as 1.000.000.000.000,00; have fewer
_MOST_REWRITES = 1_050_000  # of lists, of quoted cells, or of numbers with an exponent
_DECIMAL_COMMA = "\x01"  # keeps a comma inside its number while the others become spaces
_INNER_COMMA = r",(?<=\d,)(?=\d)"  # here and below the mark comes first, which makes the search far quicker
_GROUPED = r"[-+]?[1-9]\d{0,2}(?:([, \xa0])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?|(\.)\d{3}(?:\.\d{3})*,\d+)"  # 1,200.00
_OTHER_SEPARATORS = r"\d[ \xa0\t;]+[-+]?\d|;\n|,\d+\n\d+(\n|$)"  # beside these a comma starts a fraction: 3 2,5 4
_LIST = r"[\[{(]([^\w\[\]{}()]*+\d[^\[\]{}()]*+)[\]})](?! *+[=:{])"  # but not the size in a[3] = {5, 7, 9}
_LOOSE_NUMBERS = r'^[\s\[{("]*+[-+\d]|\d[\s,]++[-+]?\d|[,;\t]"?\d++"?[,;\t]|\[\],'  # so no code before a list
_BETWEEN_LISTS = r"[\s,;\]})]*+(?:[^=:\n]{1,60}[=:])?[\s\[]*+"  # perhaps with the next one's name


def without_brackets(text: str) -> tuple[str, bool]:
    """The insides of the lists, if the text ends with them. Also says whether the numbers are nothing but lists."""
    opened = sum(text.count(bracket) for bracket in "[{(" if bracket in text)
    if not 0 < opened <= _MOST_REWRITES:
        return text, False
    if opened > sum(map(text.count, "]})")) and (first := re.search(r"[\[{(]\s*+[-\d]", text)):
        line = text.count("\n", 0, first.start()) + 1
        raise FileError(tr("The list that opens on line {line} is not closed. Is it cut off?", line=line))
    start, *parts = re.split(_LIST, text)
    insides, gaps = parts[::2], parts[1::2]
    above, newline, code = start.rpartition("\n")
    is_code = parts and len(code) < 200 and not re.search(_LOOSE_NUMBERS, code) and not gaps[-1].strip("]});,.` \t\n")
    if not is_code or not all(re.fullmatch(_BETWEEN_LISTS, gap) for gap in set(gaps[:-1])):
        return text, False
    # Where nothing else separates a list's numbers, its commas do: [1,200] has two.
    insides = [each if re.search(r'[\s";]|,0\d|,,', each.strip()) else each.replace(",", " ,") for each in insides]
    above = above.replace("[", " ") + newline
    if len(insides) == 1:
        return above + insides[0], not re.search(r"\d", above)
    lists = (LIST_START + inside + "\n" * gap.count("\n") for inside, gap in zip(insides, gaps, strict=True))
    return above + "".join(lists), True


def ways_to_split(text: str, spreadsheet: bool, is_list: bool) -> tuple[list[Numbers], list[Numbers]]:
    """The likely ways, and those that only a count which agrees can choose."""
    if is_plain(text):
        return [Numbers(text, is_list)], []
    text = _with_plain_numbers(text)
    # Semicolons or tabs between numbers mark cells. Inside a cell, a space may group thousands.
    in_cells = (";" in text or "\t" in text) and bool(re.search(r"\d *+[;\t][ \n]*+[-+]?\d", text))
    text = text.replace(" ", FIXED_SPACE) if in_cells or spreadsheet else text
    has_commas = bool(re.search(_INNER_COMMA, text))
    apart, joined = _numbers(text, is_list), [_numbers(way, is_list) for way in _joined(text, has_commas, in_cells)]
    # A whole text is seldom one number: 1,200 may be, but 100,200,300 and 5,0 are not.
    joined = [way for way in joined if len(way) > 1 or (len(apart) <= 2 and abs(way.values[0]) > 999)]
    cells_hold_the_marks = in_cells and (has_commas or spreadsheet or ";" in text)  # tabs alone may be loose typing
    if joined and (cells_hold_the_marks or re.search(r"[,\xa0](?<=\d.)0\d", text)):  # nobody writes 50 as 050
        return joined, [apart]
    if has_commas and not joined and not re.search(r",\d+,|,\s", text) and re.search(_OTHER_SEPARATORS, text):
        return [_numbers(re.sub(_INNER_COMMA, _DECIMAL_COMMA, text), is_list)], [apart]
    return [*joined, apart], []


def _numbers(text: str, is_list: bool) -> Numbers:
    is_list = is_list or bool(re.match(r"[\s,;]*+[^\n,;]*+[,;]", text))
    for separator in (",", ";", "\t", FIXED_SPACE):
        text = text.replace(separator, " ")
    return Numbers(text.replace(_DECIMAL_COMMA, ","), is_list)


def _with_plain_numbers(text: str) -> str:
    """Settles the marks that have only one meaning: quotes, apostrophes, underscores and exponents."""
    marks = {mark: text.count(mark) if mark in text else 0 for mark in ",.;\t\xa0'_\"eE"}
    if sum(marks.values()) - marks['"'] > _MOST_MARKS or marks['"'] > 2 * _MOST_REWRITES:
        raise FileError(tr("It holds far more numbers than a row can: the limit is 1,000,000."))
    text = re.sub(r'"([^"\n]*)"', _unquoted, text) if marks['"'] else text
    text = _ungrouped(_ungrouped(text, "_"), "'")
    text = re.sub(r"'(?:(?<!\d')|(?!\d))", "", text) if marks["'"] else text
    if gap := (marks[","] or marks[";"]) and re.search(r"([,;])(?= *+\1)(?<=\d.)[ ,;]*+[-+\d]", text):
        line = text.count("\n", 0, gap.start()) + 1
        raise FileError(tr("Line {line} has an empty cell between two numbers.", line=line))
    if 0 < marks["e"] + marks["E"] <= _MOST_REWRITES:
        point = ".," if marks[";"] else "."
        return re.sub(rf"(?<![\w.])(\d)(?:[{point}](\d{{1,30}}+))?[eE]\+(\d\d?)(?![\w.])", _written_out, text)
    return text


def _unquoted(cell: re.Match[str]) -> str:
    """Double quotes hold one number, so the marks inside them group thousands or start decimals."""
    text = cell[1].strip()
    if not text.isdigit() and (grouped := re.fullmatch(_GROUPED, text)):
        text = text.replace(grouped[1] or grouped[2], "")
    return text.replace(",", _DECIMAL_COMMA) if "," in text and re.fullmatch(r"[-+]?\d+,\d+", text) else text


def _written_out(number: re.Match[str]) -> str:
    whole, decimals, exponent = number[1], number[2] or "", int(number[3])
    if exponent >= 11 and len(decimals) < exponent:  # spreadsheets save twelve digits or more as 1.23457E+11
        fault = tr_later("Line {line}: {text} may have been rounded by a spreadsheet. Save it with all its digits.")
        raise FileError(tr(fault, line=number.string.count("\n", 0, number.start()) + 1, text=quoted(number[0])))
    return number[0] if decimals[exponent:].strip("0") else whole + decimals[:exponent].ljust(exponent, "0")


def _joined(text: str, has_commas: bool, in_cells: bool) -> list[str]:
    """The text with its marks read as parts of numbers: as in 1,200.00, and then as in 1.200,00."""
    unspaced = _ungrouped(text, FIXED_SPACE)
    english = unspaced if re.search(r",\n(?<=\d,\d{3},\n)", text) else _ungrouped(unspaced, ",")  # or commas end lines
    ways, zeros = [] if english == text else [english], "0+" if in_cells else r"(?!000(?!\d))0+"
    if has_commas and not re.search(rf"{_INNER_COMMA}(?!{zeros}(?![\d.]|,\d))", unspaced):
        ways.append(re.sub(_INNER_COMMA, _DECIMAL_COMMA, _ungrouped(unspaced, ".")))
    elif "," not in text and (ungrouped := _ungrouped(unspaced, ".")) != unspaced:
        may_be_fraction = not in_cells and re.search(r"\.(?!000)", text) and not re.search(r"\.\d{3}\.\d", text)
        ways += [] if may_be_fraction and current_language().thousands != "." else [ungrouped]
    return ways


def _ungrouped(text: str, mark: str) -> str:
    """Without the mark between digits, if it could group thousands everywhere that it stands between them."""
    if mark not in text or text.count(mark) > 5 * _MOST_REWRITES:  # a value has at most five
        return text
    between_digits = rf"(?a){re.escape(mark)}(?<=\d.)(?=\d)"
    after_zero = "|".join(rf"(?<=(?<![\d{mark}])0\d{{{digits}}}.)" for digits in range(3))
    is_misplaced = re.search(rf"{between_digits}(?:(?!\d{{3}}(?!\d))|(?<=\d{{4}}.)|{after_zero})", text)
    return text if is_misplaced else re.sub(between_digits, "", text)
