"""Runs the reader's steps and chooses among their readings. Where a text reads two ways, the user is told."""

from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files.decoding import tidy
from core.files.text.counts import BARE_HINT, CountError, Numbers, Rows, check_whole_numbers, split_rows, uncounted_row
from core.files.text.headings import Body, is_plain, strip_headings
from core.files.text.separators import SpacedText, ways_to_separate
from core.model.row_game import AnyRowGame
from core.translation import tr


class DoubtError(FileError):
    """The text may be meant in several ways. `readings` holds those valid for the game, for the user to choose from."""

    def __init__(self, message: str, hint: str, game: AnyRowGame, readings: list[Rows]) -> None:
        super().__init__(message, hint)
        self.game = game
        self.readings = [rows for rows in readings if _is_playable(rows, game)]


class Reading(NamedTuple):
    game: AnyRowGame
    rows: Rows
    title: str = ""
    doubt: DoubtError | None = None  # read as a judge would, though a person may have meant otherwise


class _Candidate(NamedTuple):
    """One way to split the text into numbers."""

    numbers: Numbers
    is_list: bool  # written as a list or in cells, where the first number is seldom a count


class NumberText:
    """A text split into numbers. That work is done once, and `read` can then be tried for each game."""

    def __init__(self, utf8: bytes, spreadsheet: bool) -> None:
        body = strip_headings(tidy(utf8))
        self._title = body.headings[0].strip(' \t,;"')[:200] if body.headings else ""
        self._is_list = body.bracketed or spreadsheet
        text, table = body.text, None
        if not _is_judges_file(body):
            from core.files.text import tables  # late, because importing csv would slow every `floe solve`

            text, table = tables.without_row_label(text), tables.values_of_table(body)
        if table and (table.has_header or spreadsheet):
            self._is_list = True
            self._title = self._title if len(body.headings) > 1 else ""  # a lone heading only names the columns
            self._likely, self._unlikely = self._table_candidates(table.text, spreadsheet)
        else:
            self._likely, self._unlikely = map(self._candidates, ways_to_separate(text, spreadsheet))
            if table:
                self._likely = _possible_table(table.text) + self._likely

    def read(self, game: AnyRowGame, layout: str | None) -> Reading:
        """`layout` is "counted" or "bare" to say whether the first number is a count, or None to work that out."""
        valid = [candidate for candidate in self._likely if candidate.numbers.all_whole]
        if len(self._likely) + len(self._unlikely) > 1:
            counted = self._readings_that_match_their_count(game, layout)
            if len(counted) == 1:
                counted[0].check(game)
                return Reading(game, counted[0], self._title)
            _ask_if_ambiguous(game, layout, valid, counted)
        numbers, is_list = (valid or self._likely)[0]
        check_whole_numbers(numbers, game)
        try:
            rows = split_rows(numbers, game, layout, is_list)
        except CountError as error:
            raise DoubtError(str(error), error.hint, game, [uncounted_row(numbers)]) from None
        doubt = _doubt_about_inline_count(game, rows) if layout is None else None
        try:
            rows.check(game)
        except FloeError as error:
            if doubt and doubt.readings:
                raise DoubtError(f"{doubt} {error}", BARE_HINT, game, doubt.readings) from None
            raise
        return Reading(game, rows, self._title, doubt)

    def _candidates(self, ways: list[SpacedText]) -> list[_Candidate]:
        return [_Candidate(Numbers(way.text), way.is_list or self._is_list) for way in ways]

    def _table_candidates(self, values: bytes, spreadsheet: bool) -> tuple[list[_Candidate], list[_Candidate]]:
        likely, unlikely = map(self._candidates, ways_to_separate(values, spreadsheet))
        is_column = b"\n" in values.strip()
        return _with_one_number_per_cell(likely) if is_column else likely, unlikely

    def _readings_that_match_their_count(self, game: AnyRowGame, layout: str | None) -> list[Rows]:
        r"""A count that agrees with just one way to split the numbers chooses it. A spreadsheet's column has no count.

        "2\n1,200 3,400" -> [1200, 3400]
        "4\n1,200 3,400" -> [1, 200, 3, 400]
        "3\n7,00\n2" (a.csv) -> [3, 7, 2]
        """
        if self._is_list and layout is None and any(numbers.is_column for numbers, _ in self._likely):
            return []
        found = []
        for numbers, is_list in self._likely + self._unlikely:
            if numbers.all_whole and (numbers.is_alone_on_line(0) or layout == "counted"):
                try:
                    found.append(split_rows(numbers, game, layout, is_list))
                except CountError:
                    continue
        return [rows for rows in found if rows.counted]


def _is_judges_file(body: Body) -> bool:
    r"""Plain numbers under a lone first number are never taken for a table.

    "6\n1 9\n2 8\n3 7" -> [1, 9, 2, 8, 3, 7]
    """
    return not body.headings and is_plain(body.text) and Numbers(body.text[:4096]).is_alone_on_line(0)


def _possible_table(values: bytes) -> list[_Candidate]:
    r"""Outside a spreadsheet file, a table with no header is only one more way to read the text.

    "1 9\n2 8\n3 7" -> asks: [9, 8, 7] or [1, 9, 2, 8, 3, 7]
    "1,9\n2,8\n3,7" (a.csv) -> [9, 8, 7]
    """
    return [_Candidate(Numbers(way.text), is_list=True) for way in ways_to_separate(values, spreadsheet=True).likely]


def _with_one_number_per_cell(candidates: list[_Candidate]) -> list[_Candidate]:
    r"""A cell in a table's column holds one number, so a reading that splits a cell is dropped.

    "Tile,Fish\n1,4\n2,1 200\n3,7" -> [4, 1200, 7]
    "Tile,Fish\n1,4\n2,4 5\n3,7" -> error: is a second number in one cell
    """
    # A candidate with a bad word stays, so that the message names that word.
    if kept := [each for each in candidates if each.numbers.is_column or each.numbers.bad_word >= 0]:
        return kept
    numbers = candidates[0].numbers
    raise numbers.error_at(numbers.starts_line.index(0), tr("is a second number in one cell"), None)


def _ask_if_ambiguous(game: AnyRowGame, layout: str | None, valid: list[_Candidate], counted: list[Rows]) -> None:
    r"""Several valid ways to split the numbers are a question, unless a count above them agrees with none.

    "1,200 3,400" -> asks: [1200, 3400] or [1, 200, 3, 400]
    "9\n1,200 3,400" -> error: gives the count "9"
    """
    expects_count = layout == "counted" or (
        layout != "bare" and all(numbers.is_alone_on_line(0) and not is_list for numbers, is_list in valid)
    )
    if len(valid) < 2 or (expects_count and not counted):
        return
    readings = counted or [uncounted_row(numbers) for numbers, _ in valid]
    ways = tr(" or ").join(f"[{rows.preview()}]" for rows in readings)
    message = tr(
        "The text from line {line} reads more than one way: {ways}.", line=readings[0].numbers.line(0), ways=ways
    )
    hint = "Write the one that you mean as plain digits with spaces between the numbers, or put their count above them."
    raise DoubtError(message, hint, game, readings)


def _doubt_about_inline_count(game: AnyRowGame, rows: Rows) -> DoubtError | None:
    """A count on the same line as its numbers may be a coincidence. The window asks; the command line gives a notice.

    "2 7 9" -> asks: [7, 9] or [2, 7, 9]
    """
    if not rows.counted or rows.numbers.is_alone_on_line(0):
        return None
    message = tr("The first number, {count}, may be a count of the others.", count=rows.size(0))
    return DoubtError(message, BARE_HINT, game, [rows, uncounted_row(rows.numbers)])


def _is_playable(rows: Rows, game: AnyRowGame) -> bool:
    try:
        rows.check(game)
    except FloeError:
        return False
    return True
