"""Removes comments from a text. A spreadsheet's errors, such as #N/A, also start with #, and must stay."""

import re

# Spreadsheets name their errors in capitals in every language, and fill a cell that is too narrow with #.
_CAPITALS = r"A-Z\xc0-\xde\u0100-\u017e\u0386-\u03ab\u0400-\u042f"
_ERROR_NAME = rf'#(?:##++|[¡¿]?[{_CAPITALS}][{_CAPITALS}/_.0]++[!?]?)(?![^\s,;"\]])'
_ERROR_CELL = rf'{_ERROR_NAME}[ "]*+(?:$|[,;\t\]])'
# Puzzle sets that users have stored may end a line with #TODO or #IMPORTANT!, so only the plainest errors stay.
_COMMENT = r"#(?!N/A|[A-Z/0]{3,6}[!?]).*"
_TYPED_ROW = r"(?m)^ *+-?\d++ ++-?\d|\["
_FIRST_NUMBER = r'(?m)^(?:[^#\n]*?[,;\t])?[ "]*+[-+]?\d'
_LONGEST_LOOK = 10_000  # characters at the top, which show whether a text is a table


def without_comments(text: str) -> str:
    """Remove the comments of a text that is no table. Lines keep their numbers."""
    if "#" in text:
        text = re.sub(_COMMENT, "", text)
    return _without_slash_comments(text)


def without_comments_between_cells(text: str, is_spreadsheet: bool) -> str:
    """Remove the comments, but keep each cell that starts with #, so that it is reported. Lines keep their numbers."""
    if "#" in text:
        hashes = _Hashes(text, is_spreadsheet)
        text = re.sub(r"#.*", hashes.kept, text)
    return _without_slash_comments(text)


def has_error_cell(line: str) -> bool:
    """Tell whether a line holds a spreadsheet's error. Its comments must have been removed."""
    return "#" in line and bool(re.search(r'#[^\s,;"]', line))


def _without_slash_comments(text: str) -> str:
    if "/" in text:
        return re.sub(r"//(?<![^\s,;\]})]//).*", "", text)
    return text


class _Hashes:
    """Decides for the first # on each line of one text whether it starts a cell or a comment."""

    def __init__(self, text: str, is_spreadsheet: bool) -> None:
        top = text[:_LONGEST_LOOK]
        first_number = re.search(_FIRST_NUMBER, top)
        self._text = text
        self._is_spreadsheet = is_spreadsheet
        self._is_table = is_spreadsheet or not re.search(_TYPED_ROW, top)
        self._has_comment_lines = bool(re.search(r"(?m)^#+ \w", top))
        self._numbers_start = first_number.start() if first_number else len(top)

    def kept(self, found: re.Match[str]) -> str:
        """Return what stays of a # and the rest of its line."""
        rest = found[0]
        is_among_numbers = found.start() >= self._numbers_start
        if rest.startswith("# ") and not (self._is_spreadsheet and is_among_numbers):
            return ""
        line_start = self._text.rfind("\n", 0, found.start()) + 1
        before = self._text[line_start : found.start()].rstrip(' "')
        starts_cell = self._is_table and before[-1:] in ("", ",", ";", "\t")
        if starts_cell and self._is_cell_of_table(before, rest, is_among_numbers):
            return rest
        return rest if _is_plainly_an_error(before, rest) else ""

    def _is_cell_of_table(self, before: str, rest: str, is_among_numbers: bool) -> bool:
        is_ruler = not before and not rest.strip("# ") and self._has_comment_lines
        if is_ruler and not (self._is_spreadsheet and is_among_numbers):
            return False
        if is_among_numbers:
            return self._is_spreadsheet or bool(before) or bool(re.match(r"#\S+\s*$|#[^\s,;]+[,;\t]", rest))
        # Above the numbers, a line may be a comment, or a header whose first column is called #.
        return bool(before) or bool(re.match(rf"{_ERROR_CELL}|#[,;]\w", rest))


def _is_plainly_an_error(before: str, rest: str) -> bool:
    """Tell whether a # starts a spreadsheet's error, even in a text that is no table."""
    name = re.match(_ERROR_NAME, rest)
    if name is None:
        return False
    if name[0].endswith(("!", "?")) or "/" in name[0]:
        return True
    after = rest[name.end() :]
    if re.search(r"[\d\[][\s,;]*$", before[-20:]):
        return bool(re.match(r'[ "]*(?:$|[,;\t\]]|[-+]?\d)', after))
    return bool(re.match(r"(?:[ ,;\t]+[-+]?\d+){2}", after))
