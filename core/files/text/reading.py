"""Runs the reader's steps and chooses among their readings. Where a text reads two ways, the user is told."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from core.errors import FileError, FloeError
from core.files.comments import without_comments, without_comments_between_cells
from core.files.decoding import is_plain, tidy
from core.files.text.faults import bad_word_error, count_fault
from core.files.text.headings import split_headings
from core.files.text.layouts import find_rows
from core.files.text.pages import find_inputs
from core.files.text.punctuation import ways_to_split, without_brackets
from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.files.text.tables import INDEX_HEADING, ROW_LABEL, Table, counts_up, row_under_index, value_column
from core.model.game import AnyRowGame
from core.translation import either, sentences, tr

_MOST_EXAMPLES, _LONGEST_PAGE = 100, 500_000  # each input keeps the line breaks above it
_NAME = r"(?m)^ *[^\W\d](?:[^\W\d]| ){0,60}[:=]"  # as in n = 5
_BARE_HINT = "If the first number is part of the row, add --layout bare."
_LINES_HINT = "If each line is a row of its own, add --layout lines."
_ROW_HINT = "If it is part of the row, add --layout lines, or --layout bare for one long row."
_PLAIN_HINT = "Write the one that you mean as plain digits with spaces between them, or put their count above them."


class DoubtError(FileError):
    """The text may be meant in several ways. `readings` holds those valid for the game, for the user to choose from."""

    def __init__(self, message: str, hint: str, game: AnyRowGame, readings: list[Rows]) -> None:
        super().__init__(message, hint)
        self.game, self.readings = game, [rows for rows in readings if not rows.fault(game)]


class Reading(NamedTuple):
    game: AnyRowGame
    rows: Rows
    title: str = ""
    doubt: DoubtError | None = None  # read as a judge would, though a person may have meant otherwise
    notice: str = ""  # what was assumed, where that is too likely to ask about
    hint: str = ""  # the option that reads it otherwise


class NumberText:
    """A text, or the inputs of a file's `tests`, split into numbers once. `read` can then be tried for each game."""

    def __init__(self, text: str, tests: Iterable[str] | None, name: str, layout: str | None) -> None:
        self._text, self._fault = text, ""  # a fault waits, since the text may yet be a board
        spreadsheet = name.lower().endswith((".csv", ".tsv"))
        try:
            page = "" if tests else without_comments_between_cells(tidy(text), spreadsheet)
            found, self._title, self._notice = (tests, "", "") if tests else find_inputs(page, spreadsheet)
            inputs = list(islice(found, _MOST_EXAMPLES + 1))
            if len(inputs) > _MOST_EXAMPLES or (len(inputs) > 1 and len(text) > _LONGEST_PAGE):
                raise FileError(tr("A text with several examples can have at most 100, and 500,000 characters."))
            self._inputs = [_Input(each, spreadsheet, layout) for each in inputs]
        except FloeError as error:
            self._fault = str(error)

    def read(self, game: AnyRowGame) -> Reading:
        readings: list[Reading] = []
        try:
            if self._fault or not all(each.likely[0] for each in self._inputs):
                raise FileError(self._fault or self._why_no_numbers())
            readings += (each.read(game) for each in self._inputs)
        except FloeError as error:
            if not self._fault and len(self._inputs) > 1:
                error.args = (tr("Example {number}: {error}", number=len(readings) + 1, error=error),)
            elif re.search(r"(?i)</\w+>|<br|\|.*\||input|output", self._text[:10_000]):
                error.args = (sentences(str(error), tr("If this is a page, paste one example’s input alone.")),)
            raise
        reading = next((each for each in readings if each.doubt or each.notice), readings[0])
        if len(readings) > 1:  # there is no asking about each of several examples
            notice, hint = (str(reading.doubt), reading.doubt.hint) if reading.doubt else (reading.notice, reading.hint)
            lines = (game.notation.deal_text(row) for each in readings for row in each.rows)
            reading = Reading(game, row_per_line(Numbers("\n".join(lines))), notice=notice, hint=hint)
        notice = sentences(self._notice, reading.notice)
        return reading._replace(title=(self._title or reading.title)[:200], notice=notice)

    def _why_no_numbers(self) -> str:
        if re.search(r"\d", without_comments(tidy(self._text))):
            return tr("Its numbers stand among words. Write them on a line of their own.")
        return tr("Its only numbers are in comments.") if re.search(r"\d", self._text) else tr("It holds no numbers.")


class _Input:
    """A whole text, or the input of one example in it."""

    def __init__(self, text: str, spreadsheet: bool, layout: str | None) -> None:
        self._layout = layout
        self._title = self._name = ""  # the first heading, and the heading or label next to the numbers
        self._bracketed = False
        self._table: Table | None = None
        self._others: list[Numbers] = []  # a table with no header may also be plain numbers, and the reverse
        if not (re.match(r"\d+\n", text) and is_plain(text)):  # a judge's input has nothing to take away
            text = self._without_words(text, spreadsheet)
        self._only_wraps = self._bracketed or (not spreadsheet and "," in text and ",\n" in text)
        if (table := self._table) and not (table.has_header or spreadsheet):
            self._table = None
        is_list = self._bracketed or spreadsheet or bool(self._table)
        self.likely, self._unlikely = ways_to_split(self._table.values if self._table else text, spreadsheet, is_list)
        if self._table and not self._table.index_line:  # each line of a column holds one number
            ways, self.likely = self.likely, [way for way in self.likely if way.is_column or not way.all_whole]
            if not self.likely:
                raise ways[0].error_at(ways[0].starts_line.index(0), tr("It has a second number in one cell."))
        if table and not table.has_header and (table.index_line or not spreadsheet):
            self._others = ways_to_split(text if spreadsheet else table.values, True, True)[0][:1]
            self.likely = self.likely if spreadsheet or is_plain(text) else self._others + self.likely

    def _without_words(self, text: str, spreadsheet: bool) -> str:
        if declared := re.search(r'(?im)^ *"?sep=(.)"? *$', text[:4096]):  # a spreadsheet names its delimiter so
            text = text[: declared.start()] + text[declared.end() :]
            text = text if re.match(r"[\w\t,+.-]", declared[1]) else text.replace(declared[1], ";")
        headings, text = split_headings(text)
        text, self._bracketed = without_brackets(text)
        text = re.sub(_NAME, "", text[:4096], count=2) + text[4096:]
        self._name = "".join(headings[-1:])
        if not self._bracketed and self._layout != "lines":
            self._table = row_under_index(text) or value_column(text, self._name)
        is_header = len(headings) == 1 and self._table and (self._table.has_header or spreadsheet)
        self._title = "" if is_header else "".join(headings[:1]).strip(' \t,;"')
        if label := re.match(ROW_LABEL, text):  # any other word there could be a typo, and stays to be reported
            self._name, text = label[2], label[1] + text[label.end() :]
        return text

    def read(self, game: AnyRowGame) -> Reading:
        numbers = self._choose_numbers(game)
        is_index = self._name and not self._table and re.fullmatch(INDEX_HEADING, self._name[:60])
        is_title = "tiles" in self._name.lower() and not numbers.is_column
        if is_index and not is_title and not self._layout and counts_up(numbers):
            text = tr("Its numbers only number the places. The values are missing.")
            raise DoubtError(text, "If they are the values, add --layout bare.", game, [bare_row(numbers)])
        if not (rows := find_rows(numbers, game, self._layout)):
            raise DoubtError(count_fault(numbers, game.rules.limits), _BARE_HINT, game, [bare_row(numbers)])
        reading = self._with_its_doubt(Reading(game, rows, self._title))
        if (fault := rows.fault(game)) and (doubt := reading.doubt) and doubt.readings:
            fault = DoubtError(f"{doubt} {fault}", doubt.hint, game, doubt.readings)
        if fault:
            raise fault
        return reading

    def _choose_numbers(self, game: AnyRowGame) -> Numbers:
        """A count that agrees with just one way to split the text chooses it. Otherwise several ways are a question."""
        layout, ways, counted = self._layout, self.likely + self._unlikely, []
        if len(ways) > 1 and (layout or not any(way.is_list and way.is_column for way in self.likely)):
            ways = [way for way in ways if way.all_whole and (way.is_alone(0) or layout == "counted")]
            counted = [rows for way in ways if (rows := find_rows(way, game, layout)) and rows.counted]
        if len(counted) == 1:
            return counted[0].numbers
        if not (valid := [way for way in self.likely if way.all_whole]):
            raise bad_word_error(self.likely[0], game)
        has_count = layout == "counted" if layout else all(way.is_alone(0) and not way.is_list for way in valid)
        if len(valid) == 1 or (has_count and not counted):
            return valid[0]
        readings = counted or [row_per_line(way) if layout == "lines" else bare_row(way) for way in valid]
        shown = either([f"[{rows.preview()}]" for rows in readings])
        text = tr("The text from line {line} reads more than one way: {ways}.", line=valid[0].line(0), ways=shown)
        hint = _PLAIN_HINT if layout or valid[-1].is_one_line else f"{_PLAIN_HINT} {_LINES_HINT}"
        raise DoubtError(text, hint, game, readings)

    def _with_its_doubt(self, reading: Reading) -> Reading:
        """Where the shape of a text allows another reading, the command line gives a notice and the window asks."""
        rows, numbers, table = reading.rows, reading.rows.numbers, self._table
        others = [bare_row(other) for other in self._others if other.all_whole]
        is_clear = numbers.is_alone(0) if rows.counted else numbers.is_column or numbers.is_one_line
        if table and not table.has_header and not table.index_line:
            return reading._replace(notice=tr("The column that counts up is taken as an index."), hint=_LINES_HINT)
        if table and not table.has_header:
            message = tr("Line {line} is taken to number the columns, and is skipped.", line=table.index_line)
            hint, others = _LINES_HINT, others + [row_per_line(other.numbers) for other in others]
        elif self._layout or self._only_wraps or is_clear:
            return reading
        elif len(rows) > 1 or rows.starts[-1] < len(numbers):
            return reading._replace(notice=tr("The first number of each case is taken as its count."), hint=_ROW_HINT)
        elif rows.counted:
            message = tr("The first number, {count}, is taken as a count of the others.", count=rows.size(0))
            others = [bare_row(numbers), *others] + ([] if numbers.is_one_line else [row_per_line(numbers)])
            hint = _BARE_HINT if numbers.is_one_line else f"{_BARE_HINT} {_LINES_HINT}"
        else:
            message, hint = tr("The lines have no count, and are taken as one row."), _LINES_HINT
            if numbers.is_list:
                return reading._replace(notice=message, hint=hint)
            others = [row_per_line(numbers), *others]
        return reading._replace(doubt=DoubtError(message, hint, reading.game, [rows, *others]))
