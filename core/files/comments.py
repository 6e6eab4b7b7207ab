"""Removes comments from a text. A spreadsheet's errors, such as #N/A, also start with #, and must stay."""

import re

# Spreadsheets name their errors in capitals in every language, and fill a cell that is too narrow with #.
_CAPITALS = r"A-Z\xc0-\xde\u0100-\u017e\u0386-\u03ab\u0400-\u042f"
_ERROR_NAME = rf'#(?:##++|[¡¿]?[{_CAPITALS}][{_CAPITALS}/_.0]++[!?]?)(?![^\s,;"\]])'
_ERROR_CELL = rf'{_ERROR_NAME}[ "]*+(?:$|[,;\t\]])'
# Puzzle sets that users have stored may end a line with #TODO or #IMPORTANT!, so only the plainest errors stay.
_HASH_COMMENT = r"#(?!N/A|[A-Z/0]{3,6}[!?]).*"
_SLASH_COMMENT = r"//(?<![^\s,;\]})]//).*"
_COMMENT_LINE = r"(?m)^#+ \w"
_SPACED_NUMBERS_OR_LIST = r"(?m)^ *+-?\d++ ++-?\d|\["
_FIRST_LINE_WITH_A_NUMBER = r'(?m)^(?:[^#\n]*?[,;\t])?[ "]*+[-+]?\d'
_ONE_WORD_CELL = r"#\S+\s*$|#[^\s,;]+[,;\t]"
_HASH_AS_COLUMN_NAME = r"#[,;]\w"
_ENDS_IN_NUMBER_OR_BRACKET = r"[\d\[][\s,;]*$"
_END_OF_CELL_OR_NUMBER = r'[ "]*(?:$|[,;\t\]]|[-+]?\d)'
_TWO_NUMBERS = r"(?:[ ,;\t]+[-+]?\d+){2}"

_TOP_LENGTH = 10_000  # This many characters show whether a text is laid out in cells.
_LOOK_BEHIND = 20  # This many characters before a # are searched for a number.


def without_comments(text: str) -> str:
    """Remove the # and // comments of a text that has no cells. Lines keep their numbers."""
    if "#" in text:
        text = re.sub(_HASH_COMMENT, "", text)
    return _without_slash_comments(text)


def without_comments_between_cells(text: str, is_spreadsheet: bool) -> str:
    """Remove the comments, but keep each cell that starts with #, so that it is reported. Lines keep their numbers.

    `is_spreadsheet` says that the text comes from a .csv or .tsv file.
    """
    if "#" in text:
        classifier = _HashClassifier(text, is_spreadsheet)
        text = re.sub(r"#.*", classifier.text_to_keep, text)
    return _without_slash_comments(text)


def has_error_cell(line: str) -> bool:
    """Tell whether a line has a cell such as #N/A. The line's comments must have been removed."""
    return "#" in line and bool(re.search(r'#[^\s,;"]', line))


def _without_slash_comments(text: str) -> str:
    """Remove each // comment that starts a line, or follows a space, a separator or a closing bracket."""
    if "/" in text:
        return re.sub(_SLASH_COMMENT, "", text)
    return text


class _HashClassifier:
    """The judge of whether the first # on each line of one text starts a cell or a comment."""

    def __init__(self, text: str, is_spreadsheet: bool) -> None:
        top = text[:_TOP_LENGTH]
        first_number = re.search(_FIRST_LINE_WITH_A_NUMBER, top)
        self._text = text
        self._is_spreadsheet = is_spreadsheet
        self._has_cells = is_spreadsheet or not re.search(_SPACED_NUMBERS_OR_LIST, top)
        self._has_comment_lines = bool(re.search(_COMMENT_LINE, top))
        self._numbers_start = first_number.start() if first_number else len(top)

    def text_to_keep(self, match: re.Match[str]) -> str:
        """Return the matched # and the rest of its line if they are data, or an empty text if they are a comment."""
        from_hash = match[0]
        is_among_numbers = match.start() >= self._numbers_start
        if from_hash.startswith("# ") and not (self._is_spreadsheet and is_among_numbers):
            return ""
        line_start = self._text.rfind("\n", 0, match.start()) + 1
        before_hash = self._text[line_start : match.start()].rstrip(' "')
        is_at_cell_start = self._has_cells and before_hash[-1:] in ("", ",", ";", "\t")
        if is_at_cell_start and self._is_cell(before_hash, from_hash, is_among_numbers):
            return from_hash
        if _is_plainly_an_error(before_hash, from_hash):
            return from_hash
        return ""

    def _is_cell(self, before_hash: str, from_hash: str, is_among_numbers: bool) -> bool:
        """Tell whether a # that stands where a cell could start does start one."""
        if self._is_spreadsheet and is_among_numbers:
            return True
        if before_hash:
            return True
        is_divider_between_comments = self._has_comment_lines and not from_hash.strip("# ")
        if is_divider_between_comments:
            return False
        if is_among_numbers:
            return bool(re.match(_ONE_WORD_CELL, from_hash))
        # Above the numbers, a line may be a comment, or a header whose first column is called #.
        return bool(re.match(f"{_ERROR_CELL}|{_HASH_AS_COLUMN_NAME}", from_hash))


def _is_plainly_an_error(before_hash: str, from_hash: str) -> bool:
    """Tell whether a # starts a spreadsheet's error, even in a text that has no cells."""
    name = re.match(_ERROR_NAME, from_hash)
    if name is None:
        return False
    if name[0].endswith(("!", "?")) or "/" in name[0]:
        return True
    after_name = from_hash[name.end() :]
    if re.search(_ENDS_IN_NUMBER_OR_BRACKET, before_hash[-_LOOK_BEHIND:]):
        return bool(re.match(_END_OF_CELL_OR_NUMBER, after_name))
    return bool(re.match(_TWO_NUMBERS, after_name))
