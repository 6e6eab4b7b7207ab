"""Runs the reader's steps and chooses among their readings. Where a text reads two ways, the user is told."""

from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files.decoding import tidy
from core.files.text.headings import Body, is_plain, strip_headings
from core.files.text.rows import (
    BARE_HINT,
    LINES_HINT,
    CountError,
    JoinedRows,
    Numbers,
    Rows,
    check_whole_numbers,
    row_per_line,
    split_rows,
    uncounted_row,
)
from core.files.text.separators import SpacedText, ways_to_separate
from core.model.row_game import AnyRowGame
from core.translation import tr

_ROW_HINT = "If it is part of the row, add --layout lines, or --layout bare for one long row."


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
    notice: str = ""  # what was assumed, where that is too likely to ask about
    hint: str = ""  # the option that reads it otherwise


class _Candidate(NamedTuple):
    """One way to split the text into numbers."""

    numbers: Numbers
    is_list: bool  # written as a list or in cells, where the first number is seldom a count


class NumberText:
    """A text split into numbers. That work is done once, and `read` can then be tried for each game."""

    def __init__(self, utf8: bytes, spreadsheet: bool, layout: str | None) -> None:
        """`layout` is "counted", "bare" or "lines", or None to work that out."""
        text, page = tidy(utf8), None
        if not is_plain(text):
            from core.files.text.pages import read_page  # late, because a judge's file has no need of it

            page = read_page(text, spreadsheet)
        self._page_title = page.title[:200] if page else ""
        self._guessed_line = page.guessed_line if page else 0
        self._inputs = [_Input(each, spreadsheet, layout) for each in (page.inputs if page else [text])]

    def read(self, game: AnyRowGame) -> Reading:
        reading, *others = readings = [each.read(game) for each in self._inputs]
        if others:
            reading = Reading(game, JoinedRows([each.rows for each in readings]))
            if told := next((each for each in readings if each.doubt or each.notice), None):
                notice, hint = (str(told.doubt), told.doubt.hint) if told.doubt else (told.notice, told.hint)
                reading = reading._replace(notice=notice, hint=hint)
        if self._guessed_line:
            text = tr("The numbers on line {line} do not look like an example's input, and are skipped.")
            reading = reading._replace(notice=f"{text.format(line=self._guessed_line)} {reading.notice}".strip())
        return reading._replace(title=self._page_title or reading.title)


class _Input:
    """A whole text, or the input of one example in it."""

    def __init__(self, text: bytes, spreadsheet: bool, layout: str | None) -> None:
        body = strip_headings(text)
        self._layout, self._lists = layout, body.lists
        self._title = body.headings[0].strip(' \t,;"')[:200] if body.headings else ""
        self._is_list = body.bracketed or spreadsheet
        self._is_one_list = body.bracketed or (b",\n" in body.text and not spreadsheet)  # its lines only wrap
        self._is_index = False
        self._other: list[Numbers] = []  # a table with no header may also be plain numbers, and the reverse
        text, table = body.text, None
        if not _is_judges_file(body):
            from core.files.text import tables  # late, because importing csv would slow every `floe solve`

            text, table = tables.without_row_label(text), None if layout == "lines" else tables.values_of_table(body)
            self._is_index = layout is None and tables.is_only_an_index(body)
        self._table = table if table and (table.has_header or spreadsheet) else None
        if self._table:
            self._is_list = True
            self._title = self._title if len(body.headings) > 1 else ""  # a lone heading only names the columns
            self._likely, self._unlikely = self._table_candidates(self._table.text, spreadsheet)
            if self._table.index_line and not self._table.has_header:
                self._other = [Numbers(way.text) for way in ways_to_separate(text, spreadsheet).likely[:1]]
        else:
            self._likely, self._unlikely = map(self._candidates, ways_to_separate(text, spreadsheet))
            if table and is_plain(text):
                self._other = [numbers for numbers, _ in _possible_table(table.text)]
            elif table:
                self._likely = _possible_table(table.text) + self._likely

    def read(self, game: AnyRowGame) -> Reading:
        layout = self._layout
        valid = [candidate for candidate in self._likely if candidate.numbers.all_whole]
        if len(self._likely) + len(self._unlikely) > 1:
            counted = self._readings_that_match_their_count(game, layout)
            if len(counted) == 1:
                counted[0].check(game)
                return Reading(game, counted[0], self._title)
            _ask_if_ambiguous(game, layout, valid, counted)
        numbers, is_list = (valid or self._likely)[0]
        check_whole_numbers(numbers)
        if self._is_index:
            text = tr("The numbers from line {line} only number the places. The values are missing.")
            hint = "If they are the values, add --layout bare."
            raise DoubtError(text.format(line=numbers.line(0)), hint, game, [uncounted_row(numbers)])
        try:
            rows = split_rows(numbers, game, layout, is_list, self._lists)
        except CountError as error:
            raise DoubtError(str(error), error.hint, game, [uncounted_row(numbers)]) from None
        reading = self._with_its_doubt(Reading(game, rows, self._title), is_list)
        try:
            rows.check(game)
        except FloeError as error:
            if (doubt := reading.doubt) and doubt.readings:
                raise DoubtError(f"{doubt} {error}", doubt.hint, game, doubt.readings) from None
            raise
        return reading

    def _with_its_doubt(self, reading: Reading, is_list: bool) -> Reading:
        r"""Where the shape of a text allows another reading, the command line gives a notice and the window asks.

        "2 7 9" -> asks: [7, 9] or [2, 7, 9]
        "5 7\n9 4" -> asks: [5, 7, 9, 4] or [5, 7], [9, 4]
        "1,2,3\n5,7,9" (a.csv) -> asks: [5, 7, 9] or [1, 2, 3, 5, 7, 9] or [1, 2, 3], [5, 7, 9]
        "5,7\n9,4" (a.csv) -> [5, 7, 9, 4], with a notice
        "5, 7,\n9, 4" -> [5, 7, 9, 4]
        """
        game, rows, numbers = reading.game, reading.rows, reading.rows.numbers
        others = [uncounted_row(other) for other in self._other if other.all_whole]
        if self._table and not self._table.has_header:
            if not self._table.index_line:
                return reading._replace(notice=tr("The column that counts up is taken as an index."), hint=LINES_HINT)
            message = tr("Line {line} is taken to number the columns, and is skipped.", line=self._table.index_line)
            hint, others = LINES_HINT, others + [row_per_line(other.numbers) for other in others]
        elif self._layout or self._table or self._is_one_list or (rows.counted and numbers.is_alone_on_line(0)):
            return reading
        elif len(rows) > 1 or rows.starts[-1] < len(numbers):
            return reading._replace(notice=tr("The first number of each case is taken as its count."), hint=_ROW_HINT)
        elif rows.counted:
            message = tr("The first number, {count}, is taken as a count of the others.", count=rows.size(0))
            hint, others = BARE_HINT, [uncounted_row(numbers), *others]
            if not numbers.is_one_line:
                hint, others = f"{hint} {LINES_HINT}", [*others, row_per_line(numbers)]
        elif numbers.is_one_line or numbers.is_column:
            return reading
        else:
            message, hint = tr("The lines have no count, and are taken as one row."), LINES_HINT
            if is_list:
                return reading._replace(notice=message, hint=hint)
            others = [row_per_line(numbers), *others]
        return reading._replace(doubt=DoubtError(message, hint, game, [rows, *others]))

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
        is_column = any(numbers.is_column for numbers, _ in self._likely)
        if layout is None and (self._lists or (self._is_list and is_column)):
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

    "1,9\n2,8\n3,7" -> asks: [9, 8, 7] or [1, 9, 2, 8, 3, 7]
    "1 9\n2 8\n3 7" -> asks: [1, 9, 2, 8, 3, 7] or [1, 9], [2, 8], [3, 7] or [9, 8, 7]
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
        layout is None and all(numbers.is_alone_on_line(0) and not is_list for numbers, is_list in valid)
    )
    if len(valid) < 2 or (expects_count and not counted):
        return
    readings = counted or [(row_per_line if layout == "lines" else uncounted_row)(numbers) for numbers, _ in valid]
    ways = tr(" or ").join(f"[{rows.preview()}]" for rows in readings)
    message = tr(
        "The text from line {line} reads more than one way: {ways}.", line=readings[0].numbers.line(0), ways=ways
    )
    hint = "Write the one that you mean as plain digits with spaces between the numbers, or put their count above them."
    if layout is None and not counted and not valid[-1].numbers.is_one_line:
        hint += f" {LINES_HINT}"
    raise DoubtError(message, hint, game, readings)


def _is_playable(rows: Rows, game: AnyRowGame) -> bool:
    try:
        rows.check(game)
    except FloeError:
        return False
    return True
