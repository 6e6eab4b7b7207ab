"""Reads one input: a whole text, or the input of one example on a page."""

import re
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import is_plain_numbers
from core.files.text import spreadsheets, totals
from core.files.text.doubts import (
    LAYOUT_ADVICE,
    AmbiguityError,
    Interpretation,
    interpretations_without_count_above,
    only_likely_rows,
    question_about,
)
from core.files.text.faults import bad_word_error, describe_miscount
from core.files.text.headings import cells_of_line, delimiter_of, split_headings
from core.files.text.layouts import BARE, COUNTED, LINES, find_rows
from core.files.text.pages import is_input_label
from core.files.text.punctuation import split_into_numbers, without_brackets
from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.translation import join_sentences, tr, tr_count

_VARIABLE_NAME = r"(?m)^ *[^\W\d](?:[^\W\d]| ){0,60}[:=]"  # as in "n = 5"
_DELIMITER_DECLARATION = r'(?im)^ *"?sep=(.)"? *$'
_TOP_LENGTH = 4096  # This many characters are searched for variables' names and a declared delimiter.
_ADVICE_ON_MARKS = (
    "Write the one that you mean as plain digits with spaces between them, or put their count above them."
)


class Origin(NamedTuple):
    """What is known of a text from outside it."""

    is_spreadsheet: bool = False  # The text's file is a .csv or a .tsv.
    is_pasted: bool = False
    layout: str | None = None  # This is the value of --layout.


class Reading(NamedTuple):
    """The rows that were read from a text of numbers, and the game that they are for."""

    game: AnyRowGame
    rows: Rows
    title: str = ""
    notice: str = ""  # This tells the user what was skipped.
    hint: str = ""  # This names the option that would keep what was skipped.


class Input:
    """The text of one input, split into numbers once, so that `read` can be tried for each game.

    A "split" is one way to cut the text into numbers: 1,200 may be one number or two. The constructor raises FileError
    for a fault that does not depend on the game.
    """

    def __init__(self, text: str, origin: Origin) -> None:
        self._origin = origin
        self._title = ""  # This is the first heading.
        self._label = ""  # This is the heading or label next to the numbers.
        self._is_bracketed = False
        self._last_column_is_total = False
        self._spreadsheet: spreadsheets.SpreadsheetValues | None = None
        # These are the values beside what may be an index column, in a text that may as well be plain numbers.
        self._column_beside_index: Numbers | None = None
        self._likely_splits: list[Numbers] = []
        self._unlikely_splits: list[Numbers] = []

        is_judges_input = re.match(r"\d+\n", text) and is_plain_numbers(text)
        if not is_judges_input:
            text = self._strip_words(text)
        lines_end_in_commas = not origin.is_spreadsheet and "," in text and ",\n" in text
        self._line_breaks_only_wrap = self._is_bracketed or lines_end_in_commas
        self._split_into_numbers(text)

    @property
    def is_empty(self) -> bool:
        """Whether nothing is left to read as a number, once headings and labels are set aside."""
        return len(self._likely_splits[0]) == 0

    @property
    def starts_with_lone_number(self) -> bool:
        """Whether the input's first number has a line to itself, as a count does."""
        return self._likely_splits[0].is_alone_on_line(0)

    def read(self, game: AnyRowGame) -> Reading:
        """Return the input's rows. Raise AmbiguityError if they are in doubt, and another FloeError if faulty."""
        numbers = self._choose_split(game)
        self._refuse_index_without_values(numbers, game)
        notice = self._notice_on_index()
        hint = LAYOUT_ADVICE[LINES] if notice else ""
        if self._ends_in_labelled_total(numbers):
            rows = totals.without_labelled_total(numbers, game)
            total_line = numbers.line_number(len(numbers) - 1)
            notice = join_sentences(notice, tr("The total on line {line} is skipped.", line=total_line))
        else:
            rows = self._find_rows_with_sound_advice(numbers, game)
        error = rows.find_error(game)
        if error is not None:
            raise error
        return Reading(game, rows, self._title, notice, hint)

    # The steps that do not depend on the game

    def _strip_words(self, text: str) -> str:
        """Return the text without headings, brackets and labels, and note what they say about the numbers."""
        text = _apply_declared_delimiter(text)
        headings, text = split_headings(text)
        text, self._is_bracketed = without_brackets(text)
        text = _without_variable_names(text)
        if headings:
            self._label = headings[-1]
        if not self._is_bracketed and self._origin.layout != LINES:
            self._spreadsheet = spreadsheets.find_row_under_index(text)
            if self._spreadsheet is None:
                self._spreadsheet = spreadsheets.find_value_column(text, self._label)
        self._title = self._title_among(headings)
        header = cells_of_line(self._label, delimiter_of(self._label))
        self._last_column_is_total = len(header) > 2 and totals.is_summary_label(header[-1])

        # Any other word before a row could be a typo, and stays to be reported.
        row_label = re.match(spreadsheets.ROW_LABEL, text)
        if row_label:
            self._label = row_label["name"]
            text = row_label["blank_lines"] + text[row_label.end() :]
        return text

    def _title_among(self, headings: list[str]) -> str:
        """Return the first heading, or an empty text if there is none or it only names columns."""
        if not headings:
            return ""
        if len(headings) == 1 and (self._is_surely_spreadsheet() or spreadsheets.names_values(headings[0])):
            return ""
        return headings[0].strip(' \t,;"')

    def _is_surely_spreadsheet(self) -> bool:
        """Tell whether a row or column of values was found, and a label or the file's name confirms it."""
        if self._spreadsheet is None:
            return False
        return self._spreadsheet.is_labelled or self._origin.is_spreadsheet

    def _split_into_numbers(self, text: str) -> None:
        """Work out the likely and unlikely ways to split the text, or its spreadsheet's values, into numbers."""
        if self._spreadsheet and not self._is_surely_spreadsheet():
            column_splits = split_into_numbers(self._spreadsheet.text, is_spreadsheet=True, is_list=True)
            self._column_beside_index = column_splits.likely[0]
            self._spreadsheet = None

        is_list = self._is_bracketed or self._origin.is_spreadsheet or self._spreadsheet is not None
        values_text = self._spreadsheet.text if self._spreadsheet else text
        likely, self._unlikely_splits = split_into_numbers(values_text, self._origin.is_spreadsheet, is_list)
        if self._spreadsheet and not self._spreadsheet.index_line:
            likely = _splits_with_one_number_per_cell(likely)
        if self._column_beside_index is not None and not is_plain_numbers(text):
            likely.insert(0, self._column_beside_index)
        if spreadsheets.names_values(self._label):
            for numbers in likely:
                if numbers.is_column:
                    numbers.is_list = True
        self._likely_splits = likely

    # Which numbers the input holds

    def _choose_split(self, game: AnyRowGame) -> Numbers:
        """Return the one way to split the text that agrees with a count, or else the one that gives whole numbers.

        Raise AmbiguityError if several ways do, and FileError if none gives whole numbers.
        """
        agreeing_rows = self._rows_that_agree_with_a_count(game)
        if len(agreeing_rows) == 1:
            return agreeing_rows[0].numbers
        whole_splits = [numbers for numbers in self._likely_splits if numbers.are_all_whole]
        if not whole_splits:
            raise bad_word_error(self._likely_splits[0], game)
        is_miscounted = not agreeing_rows and self._expects_a_count(whole_splits)
        if len(whole_splits) == 1 or is_miscounted:
            return whole_splits[0]
        raise self._doubt_about_splits(whole_splits, agreeing_rows, game)

    def _rows_that_agree_with_a_count(self, game: AnyRowGame) -> list[Rows]:
        """Return the rows of each split whose counts agree with it. The list is empty if no count has to decide."""
        layout = self._origin.layout
        splits = self._likely_splits + self._unlikely_splits
        is_column_of_values = any(numbers.is_list and numbers.is_column for numbers in self._likely_splits)
        if len(splits) < 2 or (is_column_of_values and not layout):
            return []
        agreeing_rows = []
        for numbers in splits:
            may_have_count = numbers.is_alone_on_line(0) or layout == COUNTED
            if not numbers.are_all_whole or not may_have_count:
                continue
            rows = find_rows(numbers, game, layout)
            if rows and rows.has_counts:
                agreeing_rows.append(rows)
        return agreeing_rows

    def _expects_a_count(self, splits: list[Numbers]) -> bool:
        """Tell whether the first number is meant as a count in every one of the splits."""
        if self._origin.layout:
            return self._origin.layout == COUNTED
        return all(numbers.is_alone_on_line(0) and not numbers.is_list for numbers in splits)

    def _doubt_about_splits(self, splits: list[Numbers], agreeing_rows: list[Rows], game: AnyRowGame) -> AmbiguityError:
        """Return a question that offers the rows that agree with a count, or if none does, each of the splits."""
        layout = self._origin.layout
        if agreeing_rows:
            choices = [Interpretation(rows) for rows in agreeing_rows]
        elif layout == LINES:
            choices = [Interpretation(row_per_line(numbers)) for numbers in splits]
        else:
            choices = [Interpretation(bare_row(numbers)) for numbers in splits]
        only_index_is_in_doubt = self._column_beside_index is not None and len(splits) == 2
        if only_index_is_in_doubt and not layout:
            choices.append(Interpretation(row_per_line(splits[-1]), LINES))
        return AmbiguityError(question_about(choices), game, choices, _ADVICE_ON_MARKS)

    def _refuse_index_without_values(self, numbers: Numbers, game: AnyRowGame) -> None:
        """Raise AmbiguityError if the numbers only count up, under a label that names an index."""
        if self._spreadsheet or self._origin.layout or not spreadsheets.names_an_index(self._label):
            return
        label_is_title = "tiles" in self._label.lower() and not numbers.is_column
        if not label_is_title and spreadsheets.counts_up(numbers):
            message = tr("Its numbers only number the places. The values are missing.")
            raise AmbiguityError(message, game, [Interpretation(bare_row(numbers), BARE)])

    def _notice_on_index(self) -> str:
        """Return a sentence on an index that was skipped with no header to say so, or else an empty text."""
        spreadsheet = self._spreadsheet
        if spreadsheet is None or spreadsheet.is_labelled:
            return ""
        if spreadsheet.index_line:
            return tr("Line {line} is taken to number the columns, and is skipped.", line=spreadsheet.index_line)
        return tr("The column that counts up is taken as an index.")

    def _ends_in_labelled_total(self, numbers: Numbers) -> bool:
        """Tell whether a row's label, or the header of a single line, calls the last number a total or the like."""
        if self._spreadsheet:
            return self._spreadsheet.ends_in_total
        return self._last_column_is_total and numbers.is_one_line

    # Where the input's rows lie

    def _find_rows_with_sound_advice(self, numbers: Numbers, game: AnyRowGame) -> Rows:
        """Return the rows as `_find_rows` does, but advise no layout that would only lead to a question about marks."""
        try:
            return self._find_rows(numbers, game)
        except AmbiguityError as question:
            whole_splits = [split for split in self._likely_splits if split.are_all_whole]
            if len(whole_splits) < 2:
                raise
            # Only a count can settle how the marks are meant.
            choices = [
                choice if choice.layout == COUNTED else Interpretation(choice.rows)
                for choice in question.interpretations
            ]
            raise AmbiguityError(str(question), game, choices) from None

    def _find_rows(self, numbers: Numbers, game: AnyRowGame) -> Rows:
        """Return the rows among the numbers. Raise AmbiguityError for several layouts, FileError for a miscount."""
        layout = self._origin.layout
        if layout or numbers.list_count or self._line_breaks_only_wrap:
            return _find_rows_or_raise(numbers, game, layout)
        if numbers.is_column:
            return self._rows_of_column(numbers, game)
        if numbers.is_alone_on_line(0):
            return _find_rows_or_raise(numbers, game, layout)
        choices = interpretations_without_count_above(numbers, game)
        column = self._column_beside_index
        if column is not None and column is not numbers and column.are_all_whole:
            choices.append(Interpretation(bare_row(column)))
        return only_likely_rows(choices, game)

    def _rows_of_column(self, numbers: Numbers, game: AnyRowGame) -> Rows:
        """Return the rows in numbers that have a line each. Raise AmbiguityError if the first or last is in doubt."""
        as_one_row = Interpretation(bare_row(numbers), BARE)
        if numbers.is_list:
            has_index_column = self._spreadsheet is not None and self._spreadsheet.has_index_column
            if not has_index_column:
                totals.ask_about_unlabelled_total(numbers, game)
            return as_one_row.rows
        counted_rows = find_rows(numbers, game, layout=None)
        if counted_rows is None:
            raise AmbiguityError(self._describe_miscounted_column(numbers, game), game, [as_one_row])
        may_be_from_spreadsheet = self._origin.is_pasted or spreadsheets.may_name_a_column(self._label)
        if may_be_from_spreadsheet and not is_input_label(self._label):
            return only_likely_rows([as_one_row, Interpretation(counted_rows, COUNTED)], game)
        return counted_rows

    def _describe_miscounted_column(self, numbers: Numbers, game: AnyRowGame) -> str:
        """Return sentences on a column whose first number does not count the rest. For a paste, they ask about it."""
        if not self._origin.is_pasted:
            return describe_miscount(numbers, game.rules.limits)
        return tr_count(
            "If its first number, {given}, is a count, that is wrong: {count} number follows. Or is it a value?",
            "If its first number, {given}, is a count, that is wrong: {count} numbers follow. Or is it a value?",
            len(numbers) - 1,
            given=numbers.quoted_word(0),
        )


def _apply_declared_delimiter(text: str) -> str:
    """Remove a spreadsheet's `sep=` line, and put semicolons in place of an unusual delimiter that it declares."""
    declaration = re.search(_DELIMITER_DECLARATION, text[:_TOP_LENGTH])
    if declaration is None:
        return text
    text = text[: declaration.start()] + text[declaration.end() :]
    delimiter = declaration[1]
    has_meaning_of_its_own = re.match(r"[\w\t,+.-]", delimiter)
    if has_meaning_of_its_own:
        return text
    return text.replace(delimiter, ";")


def _without_variable_names(text: str) -> str:
    """Remove the first two names such as "n =" or "Fish:" that start a line, which label a count and its row."""

    def keep_only_summary_label(name: re.Match[str]) -> str:
        # Without a label such as Total, the number after it would pass for a value.
        return name[0] if totals.is_summary_label(name[0]) else ""

    top = re.sub(_VARIABLE_NAME, keep_only_summary_label, text[:_TOP_LENGTH], count=2)
    return top + text[_TOP_LENGTH:]


def _splits_with_one_number_per_cell(splits: list[Numbers]) -> list[Numbers]:
    """Drop the splits of a spreadsheet's column that put two numbers in one cell. Raise FileError if all do."""
    kept = [numbers for numbers in splits if numbers.is_column or not numbers.are_all_whole]
    if not kept:
        numbers = splits[0]
        second_in_cell = numbers.starts_line.index(False)
        raise numbers.error_at(second_in_cell, tr("It has a second number in one cell."))
    return kept


def _find_rows_or_raise(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows:
    """Return the rows that `find_rows` gives, or raise a FileError that says how a count disagrees."""
    rows = find_rows(numbers, game, layout)
    if rows is None:
        raise FileError(describe_miscount(numbers, game.rules.limits))
    return rows
