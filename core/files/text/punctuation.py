"""Reads the marks around and between numbers: brackets, commas, points and spaces. `1,200` may be one number or two."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import FIXED_SPACE, is_plain_numbers, line_number_at
from core.files.text.rows import LIST_START, Numbers
from core.translation import current_language, quoted, tr, tr_later

_MOST_MARKS = 6_100_000  # A million numbers such as 1.000.000.000.000,00; have fewer.
_MOST_REWRITES = 1_050_000  # This limits the lists, the quoted cells, and the numbers with an exponent.
_MOST_THOUSANDS_MARKS = 5 * _MOST_REWRITES  # A value has at most five.
_LONGEST_CODE_BEFORE_LIST = 199  # characters
_FIRST_ROUNDED_EXPONENT = 11  # Spreadsheets save twelve digits or more as 1.23457E+11.
_DECIMAL_COMMA = "\x01"  # This keeps a comma inside its number while the others become spaces.

_LIST = r"[\[{(]([^\w\[\]{}()]*+\d[^\[\]{}()]*+)[\]})](?! *+[=:{])"  # This skips the size in a[3] = {5, 7, 9}.
_LIST_OPENING = r"[\[{(]\s*+[-\d]"
_LOOSE_NUMBERS = r'^[\s\[{("]*+[-+\d]|\d[\s,]++[-+]?\d|[,;\t]"?\d++"?[,;\t]|\[\],'  # Code before a list has none.
_BETWEEN_LISTS = r"[\s,;\]})]*+(?:[^=:\n]{1,60}[=:])?[\s\[]*+"  # The next list's name may stand here.
_COMMAS_MAY_GROUP = r'[\s";]|,0\d|,,'

# In several of these the mark comes first and then looks behind, which makes the search far quicker.
_COMMA_BETWEEN_DIGITS = r",(?<=\d,)(?=\d)"
_GROUP_WITH_LEADING_ZERO = r"[,\xa0](?<=\d.)0\d"
_EMPTY_CELL_BETWEEN_NUMBERS = r"([,;])(?= *+\1)(?<=\d.)[ ,;]*+[-+\d]"
_LINE_ENDS_IN_GROUP_AND_COMMA = r",\n(?<=\d,\d{3},\n)"
_APOSTROPHE_NOT_BETWEEN_DIGITS = r"'(?:(?<!\d')|(?!\d))"

_CELL_BORDER_BETWEEN_NUMBERS = r"\d *+[;\t][ \n]*+[-+]?\d"
_DELIMITER_IN_FIRST_LINE = r"[\s,;]*+[^\n,;]*+[,;]"
_SEPARATING_COMMA = r",\d+,|,\s"
_OTHER_SEPARATORS = r"\d[ \xa0\t;]+[-+]?\d|;\n|,\d+\n\d+(\n|$)"  # Beside these a comma starts a fraction: 3 2,5 4.
# This matches 1,200.00 and 1 200, whose mark is the first group, and 1.200,00, whose mark is the second.
_GROUPED_NUMBER = r"[-+]?[1-9]\d{0,2}(?:([, \xa0])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?|(\.)\d{3}(?:\.\d{3})*,\d+)"


class Splits(NamedTuple):
    """The ways to split one text into numbers."""

    likely: list[Numbers]
    unlikely: list[Numbers]  # Only a count that agrees can choose one of these.


# Brackets


def without_brackets(text: str) -> tuple[str, bool]:
    """Return a text without its lists' brackets and the code around them, and whether all its numbers were in lists.

    Each of several lists is marked with LIST_START. A text that does not end in lists comes back as it is. Raise
    FileError if a list is not closed.
    """
    opening_count = sum(text.count(bracket) for bracket in "[{(" if bracket in text)
    if not 0 < opening_count <= _MOST_REWRITES:
        return text, False
    _refuse_unclosed_list(text, opening_count)

    before_lists, *parts = re.split(_LIST, text)
    lists = parts[::2]
    gaps = parts[1::2]
    lines_above, newline, code = before_lists.rpartition("\n")
    if not lists or not _is_only_code_around_lists(code, gaps):
        return text, False

    lists = [_with_separating_commas_spaced(items) for items in lists]
    lines_above = lines_above.replace("[", " ") + newline
    if len(lists) == 1:
        has_numbers_above = bool(re.search(r"\d", lines_above))
        return lines_above + lists[0], not has_numbers_above
    marked_lists = (LIST_START + items + "\n" * gap.count("\n") for items, gap in zip(lists, gaps, strict=True))
    return lines_above + "".join(marked_lists), True


def _refuse_unclosed_list(text: str, opening_count: int) -> None:
    """Raise FileError if a text has a list of numbers, and closes fewer brackets than the `opening_count`."""
    closing_count = sum(text.count(bracket) for bracket in "]})")
    if opening_count <= closing_count:
        return
    opening = re.search(_LIST_OPENING, text)
    if opening:
        line = line_number_at(text, opening.start())
        raise FileError(tr("The list that opens on line {line} is not closed. Is it cut off?", line=line))


def _is_only_code_around_lists(before_first: str, gaps: list[str]) -> bool:
    """Tell whether what precedes the first list on its line, and what follows each list, holds no data."""
    if len(before_first) > _LONGEST_CODE_BEFORE_LIST or re.search(_LOOSE_NUMBERS, before_first):
        return False
    if gaps[-1].strip("]});,.` \t\n"):
        return False
    return all(re.fullmatch(_BETWEEN_LISTS, gap) for gap in set(gaps[:-1]))


def _with_separating_commas_spaced(items: str) -> str:
    """Put a space before each comma of a list that nothing else separates, so that [1,200] has two numbers."""
    if re.search(_COMMAS_MAY_GROUP, items.strip()):
        return items
    return items.replace(",", " ,")


# Marks that may separate numbers, or be part of them


def split_into_numbers(text: str, is_spreadsheet: bool, is_list: bool) -> Splits:
    """Return the ways to split a text into numbers, which differ in whether its marks separate or group digits.

    `is_list` says that the numbers are known to come from a list or from cells. There is always a likely way.
    """
    if is_plain_numbers(text):
        return Splits(likely=[Numbers(text, is_list)], unlikely=[])
    text = _resolve_unambiguous_marks(text)
    # Semicolons or tabs between numbers mark cells. Inside a cell, a space may group thousands.
    has_cells = (";" in text or "\t" in text) and bool(re.search(_CELL_BORDER_BETWEEN_NUMBERS, text))
    if has_cells or is_spreadsheet:
        text = text.replace(" ", FIXED_SPACE)
    has_inner_commas = bool(re.search(_COMMA_BETWEEN_DIGITS, text))

    separated = _split_at_separators(text, is_list)
    grouped_texts = _texts_with_marks_inside_numbers(text, has_inner_commas, has_cells)
    grouped = [_split_at_separators(grouped_text, is_list) for grouped_text in grouped_texts]
    grouped = [numbers for numbers in grouped if _is_plausible_grouping(numbers, separated)]

    if grouped:
        # Tabs alone may be loose typing.
        cells_hold_the_marks = has_cells and (has_inner_commas or is_spreadsheet or ";" in text)
        if cells_hold_the_marks or re.search(_GROUP_WITH_LEADING_ZERO, text):  # Nobody writes 50 as 050.
            return Splits(likely=grouped, unlikely=[separated])
    elif has_inner_commas and _commas_start_fractions(text):
        with_fractions = _split_at_separators(_with_decimal_commas(text), is_list)
        return Splits(likely=[with_fractions], unlikely=[separated])
    return Splits(likely=[*grouped, separated], unlikely=[])


def _is_plausible_grouping(grouped: Numbers, separated: Numbers) -> bool:
    """Tell whether marks may be read as parts of numbers, given the numbers that they would otherwise separate."""
    if len(grouped) > 1:
        return True
    # A whole text is seldom one number: 1,200 may be, but 100,200,300 and 5,0 are not.
    return len(separated) <= 2 and abs(grouped.values[0]) >= 1000


def _commas_start_fractions(text: str) -> bool:
    """Tell whether something else separates a text's numbers, and no comma plainly does."""
    return not re.search(_SEPARATING_COMMA, text) and bool(re.search(_OTHER_SEPARATORS, text))


def _with_decimal_commas(text: str) -> str:
    """Protect each comma between digits from being taken as a separator."""
    return re.sub(_COMMA_BETWEEN_DIGITS, _DECIMAL_COMMA, text)


def _split_at_separators(text: str, is_list: bool) -> Numbers:
    """Return the numbers between a text's spaces, tabs, semicolons and unprotected commas."""
    is_list = is_list or bool(re.match(_DELIMITER_IN_FIRST_LINE, text))
    for separator in (",", ";", "\t", FIXED_SPACE):
        text = text.replace(separator, " ")
    return Numbers(text.replace(_DECIMAL_COMMA, ","), is_list)


def _texts_with_marks_inside_numbers(text: str, has_inner_commas: bool, has_cells: bool) -> list[str]:
    """Return the text with its marks read as in 1,200.00, and as in 1.200,00, leaving out a way that does not fit."""
    texts = []
    unspaced = _without_thousands_mark(text, FIXED_SPACE)
    commas_end_lines = re.search(_LINE_ENDS_IN_GROUP_AND_COMMA, text)
    english = unspaced if commas_end_lines else _without_thousands_mark(unspaced, ",")
    if english != text:
        texts.append(english)

    if has_inner_commas and _are_all_commas_before_zero_decimals(unspaced, has_cells):
        texts.append(_with_decimal_commas(_without_thousands_mark(unspaced, ".")))
    elif "," not in text:
        without_points = _without_thousands_mark(unspaced, ".")
        if without_points != unspaced and _may_points_group_thousands(text, has_cells):
            texts.append(without_points)
    return texts


def _are_all_commas_before_zero_decimals(text: str, has_cells: bool) -> bool:
    """Tell whether every comma between digits has only zeros after it, as in 12,00."""
    # Outside cells, exactly three zeros are a group of thousands.
    zeros = "0+" if has_cells else r"(?!000(?!\d))0+"
    return not re.search(rf"{_COMMA_BETWEEN_DIGITS}(?!{zeros}(?![\d.]|,\d))", text)


def _may_points_group_thousands(text: str, has_cells: bool) -> bool:
    """Tell whether points that all stand before three digits may group thousands, and need not start fractions."""
    if has_cells or current_language().thousands_mark == ".":
        return True
    are_all_before_zeros = not re.search(r"\.(?!000)", text)
    return are_all_before_zeros or bool(re.search(r"\.\d{3}\.\d", text))


def _without_thousands_mark(text: str, mark: str) -> str:
    """Remove a mark from between digits if it could group thousands at every such place. Else change nothing."""
    if mark not in text or text.count(mark) > _MOST_THOUSANDS_MARKS:
        return text
    between_digits = rf"(?a){re.escape(mark)}(?<=\d.)(?=\d)"
    not_before_three_digits = r"(?!\d{3}(?!\d))"
    after_four_digits = r"(?<=\d{4}.)"
    after_leading_zero = "|".join(rf"(?<=(?<![\d{mark}])0\d{{{digits}}}.)" for digits in range(3))
    misplaced = f"{between_digits}(?:{not_before_three_digits}|{after_four_digits}|{after_leading_zero})"
    if re.search(misplaced, text):
        return text
    return re.sub(between_digits, "", text)


# Marks that have only one meaning


def _resolve_unambiguous_marks(text: str) -> str:
    """Return a text without its quotes, apostrophes and grouping underscores, and with exponents written out.

    Raise FileError for too many marks, for an empty cell between numbers, and for a number that may have been rounded.
    """
    counts = {mark: text.count(mark) if mark in text else 0 for mark in ",.;\t\xa0'_\"eE"}
    quote_count = counts.pop('"')
    if sum(counts.values()) > _MOST_MARKS or quote_count > 2 * _MOST_REWRITES:
        raise FileError(tr("It holds far more numbers than a row can: the limit is 1,000,000."))
    if quote_count:
        text = re.sub(r'"([^"\n]*)"', _unquote_cell, text)
    text = _without_thousands_mark(text, "_")
    text = _without_thousands_mark(text, "'")
    if counts["'"]:
        text = re.sub(_APOSTROPHE_NOT_BETWEEN_DIGITS, "", text)
    if counts[","] or counts[";"]:
        _refuse_empty_cell(text)
    if 0 < counts["e"] + counts["E"] <= _MOST_REWRITES:
        points = ".," if counts[";"] else "."
        with_exponent = rf"(?<![\w.])(\d)(?:[{points}](\d{{1,30}}+))?[eE]\+(\d\d?)(?![\w.])"
        text = re.sub(with_exponent, _write_out_exponent, text)
    return text


def _refuse_empty_cell(text: str) -> None:
    """Raise FileError if an empty cell lies between two numbers."""
    gap = re.search(_EMPTY_CELL_BETWEEN_NUMBERS, text)
    if gap:
        line = line_number_at(text, gap.start())
        raise FileError(tr("Line {line} has an empty cell between two numbers.", line=line))


def _unquote_cell(cell: re.Match[str]) -> str:
    """Return what stands between double quotes as one number, whose marks group thousands or start decimals."""
    text = cell[1].strip()
    if text.isdigit():
        return text
    grouped = re.fullmatch(_GROUPED_NUMBER, text)
    if grouped:
        thousands_mark = grouped[1] or grouped[2]
        text = text.replace(thousands_mark, "")
    if "," in text and re.fullmatch(r"[-+]?\d+,\d+", text):
        return text.replace(",", _DECIMAL_COMMA)
    return text


def _write_out_exponent(number: re.Match[str]) -> str:
    """Return a number such as 1.2E+03 in plain digits, or unchanged if it is not whole.

    Raise FileError if a spreadsheet may have rounded the number.
    """
    first_digit = number[1]
    decimals = number[2] or ""
    exponent = int(number[3])
    if exponent >= _FIRST_ROUNDED_EXPONENT and len(decimals) < exponent:
        message = tr_later("Line {line}: {text} may have been rounded by a spreadsheet. Save it with all its digits.")
        raise FileError(tr(message, line=line_number_at(number.string, number.start()), text=quoted(number[0])))
    has_fraction = decimals[exponent:].strip("0")
    if has_fraction:
        return number[0]
    return first_digit + decimals[:exponent].ljust(exponent, "0")
