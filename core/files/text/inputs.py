"""Reads one input: a whole text, or the input of one example on a page."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import is_plain
from core.files.text import totals
from core.files.text.doubts import ADVICE, DoubtError, Way, question_about, the_only_way, ways_without_a_count_above
from core.files.text.faults import bad_word_error, count_fault
from core.files.text.headings import cells_by_line, delimiter_of, split_headings
from core.files.text.layouts import BARE, COUNTED, LINES, find_rows
from core.files.text.pages import is_input_label
from core.files.text.punctuation import ways_to_split, without_brackets
from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.files.text.spreadsheets import (
    INDEX_HEADING,
    ROW_LABEL,
    Table,
    counts_up,
    may_name_a_column,
    names_values,
    row_under_index,
    value_column,
)
from core.model.game import AnyRowGame
from core.translation import sentences, tr, tr_count

_NAME = r"(?m)^ *[^\W\d](?:[^\W\d]| ){0,60}[:=]"  # as in n = 5
_PLAIN_HINT = "Write the one that you mean as plain digits with spaces between them, or put their count above them."


class Origin(NamedTuple):
    """What is known of a text from outside it."""

    is_spreadsheet: bool = False  # its file is a .csv or a .tsv
    is_pasted: bool = False
    layout: str | None = None  # the value of --layout


class Reading(NamedTuple):
    game: AnyRowGame
    rows: Rows
    title: str = ""
    notice: str = ""  # what was skipped
    hint: str = ""  # the option that would not skip it


class Input:
    """It is split into numbers once. `read` can then be tried for each game."""

    def __init__(self, text: str, origin: Origin) -> None:
        spreadsheet = origin.is_spreadsheet
        self._origin = origin
        self._title = ""  # the first heading
        self._name = ""  # the heading or label next to the numbers
        self._bracketed = False
        self._is_last_heading_a_total = False
        self._table: Table | None = None
        self._others: list[Numbers] = []  # what looks like a table with no header may also be plain numbers
        if not (re.match(r"\d+\n", text) and is_plain(text)):  # a judge's input has nothing to take away
            text = self._without_words(text)
        self._only_wraps = self._bracketed or (not spreadsheet and "," in text and ",\n" in text)
        table = self._table
        if table and not (table.has_header or spreadsheet):
            self._table = None
            self._others = ways_to_split(table.values, True, True)[0][:1]
        is_list = self._bracketed or spreadsheet or bool(self._table)
        self.likely, self._unlikely = ways_to_split(self._table.values if self._table else text, spreadsheet, is_list)
        if self._table and not self._table.index_line:
            self._keep_only_columns()
        if self._others and not is_plain(text):
            self.likely = self._others + self.likely
        if names_values(self._name):
            for numbers in self.likely:
                numbers.is_list |= numbers.is_column

    def _without_words(self, text: str) -> str:
        if declared := re.search(r'(?im)^ *"?sep=(.)"? *$', text[:4096]):  # a spreadsheet names its delimiter so
            text = text[: declared.start()] + text[declared.end() :]
            text = text if re.match(r"[\w\t,+.-]", declared[1]) else text.replace(declared[1], ";")
        headings, text = split_headings(text)
        text, self._bracketed = without_brackets(text)
        text = re.sub(_NAME, _only_if_summary, text[:4096], count=2) + text[4096:]
        self._name = "".join(headings[-1:])
        if not self._bracketed and self._origin.layout != LINES:
            self._table = row_under_index(text) or value_column(text, self._name)
        is_header = len(headings) == 1 and self._table and (self._table.has_header or self._origin.is_spreadsheet)
        is_header = is_header or (len(headings) == 1 and names_values(self._name))
        self._title = "" if is_header else "".join(headings[:1]).strip(' \t,;"')
        header = next((cells for _, cells in cells_by_line(self._name, delimiter_of(self._name))), [])
        self._is_last_heading_a_total = len(header) > 2 and totals.is_summary(header[-1:])
        if label := re.match(ROW_LABEL, text):  # any other word there could be a typo, and stays to be reported
            self._name = label[2]
            text = label[1] + text[label.end() :]
        return text

    def _keep_only_columns(self) -> None:
        """Drop the ways to split a table's column that put two numbers in one cell."""
        first = self.likely[0]
        self.likely = [numbers for numbers in self.likely if numbers.is_column or not numbers.all_whole]
        if not self.likely:
            raise first.error_at(first.starts_line.index(0), tr("It has a second number in one cell."))

    def read(self, game: AnyRowGame) -> Reading:
        numbers = self._choose_numbers(game)
        self._refuse_a_bare_index(numbers, game)
        notice = self._notice_on_index()
        hint = ADVICE[LINES] if notice else ""
        if self._ends_in_labelled_total(numbers):
            rows = totals.without_labelled_total(numbers, game)
            skipped = tr("The total on line {line} is skipped.", line=numbers.line(len(numbers) - 1))
            notice = sentences(notice, skipped)
        else:
            rows = self._find_rows(numbers, game)
        if fault := rows.fault(game):
            raise fault
        return Reading(game, rows, self._title, notice, hint)

    # Which numbers it holds

    def _choose_numbers(self, game: AnyRowGame) -> Numbers:
        """A count that agrees with just one way to split the text chooses it. Otherwise several ways are a question."""
        layout = self._origin.layout
        counted = self._ways_that_agree_with_a_count(game)
        if len(counted) == 1:
            return counted[0].numbers
        valid = [numbers for numbers in self.likely if numbers.all_whole]
        if not valid:
            raise bad_word_error(self.likely[0], game)
        has_count = layout == COUNTED if layout else all(each.is_alone(0) and not each.is_list for each in valid)
        if len(valid) == 1 or (has_count and not counted):
            return valid[0]
        as_rows = row_per_line if layout == LINES else bare_row
        ways = [Way(rows) for rows in counted or map(as_rows, valid)]
        if self._others and not layout and len(valid) == 2:  # only its index makes it doubtful
            ways.append(Way(row_per_line(valid[-1]), LINES))
        raise DoubtError(question_about(ways), game, ways, _PLAIN_HINT)

    def _ways_that_agree_with_a_count(self, game: AnyRowGame) -> list[Rows]:
        layout = self._origin.layout
        ways = self.likely + self._unlikely
        is_a_column_of_values = any(numbers.is_list and numbers.is_column for numbers in self.likely)
        if len(ways) < 2 or (is_a_column_of_values and not layout):
            return []
        ways = [numbers for numbers in ways if numbers.all_whole and (numbers.is_alone(0) or layout == COUNTED)]
        return [rows for numbers in ways if (rows := find_rows(numbers, game, layout)) and rows.counted]

    def _refuse_a_bare_index(self, numbers: Numbers, game: AnyRowGame) -> None:
        is_index = self._name and not self._table and re.fullmatch(INDEX_HEADING, self._name[:60])
        is_title = "tiles" in self._name.lower() and not numbers.is_column
        if is_index and not is_title and not self._origin.layout and counts_up(numbers):
            text = tr("Its numbers only number the places. The values are missing.")
            raise DoubtError(text, game, [Way(bare_row(numbers), BARE)])

    def _notice_on_index(self) -> str:
        """Return what was skipped as an index with no header to say so, or else an empty text."""
        table = self._table
        if table is None or table.has_header:
            return ""
        if table.index_line:
            return tr("Line {line} is taken to number the columns, and is skipped.", line=table.index_line)
        return tr("The column that counts up is taken as an index.")

    def _ends_in_labelled_total(self, numbers: Numbers) -> bool:
        if self._table:
            return self._table.ends_in_total
        return self._is_last_heading_a_total and numbers.is_one_line

    # Where its rows lie

    def _find_rows(self, numbers: Numbers, game: AnyRowGame) -> Rows:
        layout = self._origin.layout
        if layout or numbers.lists or self._only_wraps:
            return _rows_or_miscount(numbers, game, layout)
        if numbers.is_column:
            return self._rows_of_column(numbers, game)
        if numbers.is_alone(0):
            return _rows_or_miscount(numbers, game, layout)
        ways = ways_without_a_count_above(numbers, game)
        ways += [Way(bare_row(other)) for other in self._others if other.all_whole and other is not numbers]
        return the_only_way(ways, game)

    def _rows_of_column(self, numbers: Numbers, game: AnyRowGame) -> Rows:
        as_one_row = Way(bare_row(numbers), BARE)
        if numbers.is_list:
            if not (self._table and self._table.has_index):
                totals.ask_about_unlabelled_total(numbers, game)
            return as_one_row.rows
        counted = find_rows(numbers, game, None)
        if counted is None and self._origin.is_pasted:
            question = tr_count(
                "If its first number, {given}, is a count, that is wrong: {count} number follows. Or is it a value?",
                "If its first number, {given}, is a count, that is wrong: {count} numbers follow. Or is it a value?",
                len(numbers) - 1,
                given=numbers.word(0),
            )
            raise DoubtError(question, game, [as_one_row])
        if counted is None:
            raise DoubtError(count_fault(numbers, game.rules.limits), game, [as_one_row])
        may_be_from_a_spreadsheet = self._origin.is_pasted or may_name_a_column(self._name)
        if may_be_from_a_spreadsheet and not is_input_label(self._name):
            return the_only_way([as_one_row, Way(counted, COUNTED)], game)
        return counted


def _only_if_summary(name: re.Match[str]) -> str:
    """Keep a label such as Total, or the number after it would pass for a value."""
    return name[0] if totals.is_summary([name[0]]) else ""


def _rows_or_miscount(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows:
    rows = find_rows(numbers, game, layout)
    if rows is None:
        raise FileError(count_fault(numbers, game.rules.limits))
    return rows
