"""Reads a text of numbers: finds its inputs, reads each, and puts their cases together."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from core.errors import FileError, FloeError
from core.files.comments import without_comments, without_comments_between_cells
from core.files.decoding import tidy
from core.files.text.doubts import DoubtError, Way
from core.files.text.faults import refuse_error_codes
from core.files.text.inputs import Input, Origin, Reading
from core.files.text.layouts import COUNTED
from core.files.text.pages import Example, Page, find_examples
from core.files.text.rows import Numbers, Rows, row_per_line
from core.model.game import AnyRowGame
from core.translation import sentences, tr

_MOST_EXAMPLES = 100
_LONGEST_PAGE = 500_000  # characters, since each input keeps the line breaks above it
_LONGEST_TITLE = 200


class NumberText:
    """A text, or the `tests` of a file, split into numbers once. `read` can then be tried for each game."""

    def __init__(self, text: str, tests: Iterable[Example] | None, origin: Origin) -> None:
        self._text = text
        self._fault = ""  # it waits, since the text may yet be a board
        try:
            self._page = Page(tests) if tests else self._find_page(origin)
            self._examples = list(islice(self._page.examples, _MOST_EXAMPLES + 1))
            if len(self._examples) > _MOST_EXAMPLES or (len(self._examples) > 1 and len(text) > _LONGEST_PAGE):
                raise FileError(tr("A text with several examples can have at most 100, and 500,000 characters."))
            # The input of an example is a judge's, however the page got here.
            self._origin = origin._replace(is_pasted=origin.is_pasted and not self._page.has_labels)
            self._inputs = [Input(example.input, self._origin) for example in self._examples]
        except FloeError as error:
            self._fault = str(error)

    def _find_page(self, origin: Origin) -> Page:
        text = without_comments_between_cells(tidy(self._text), origin.is_spreadsheet)
        refuse_error_codes(text)
        return find_examples(text, origin.is_spreadsheet)

    def read(self, game: AnyRowGame) -> Reading:
        if self._fault:
            raise self._with_advice_on_pages(FileError(self._fault))
        readings = [self._read_example(game, number) for number in range(len(self._inputs))]
        reading = next((each for each in readings if each.notice), readings[0])
        if len(readings) > 1:
            reading = reading._replace(rows=_together(game, readings), title="")
        notice = sentences(self._notice_on_outputs(game, readings), self._page.notice, reading.notice)
        title = self._page.title or reading.title
        return reading._replace(title=title[:_LONGEST_TITLE], notice=notice)

    def _read_example(self, game: AnyRowGame, number: int) -> Reading:
        try:
            if not self._inputs[number].likely[0]:
                raise FileError(self._why_no_numbers())
            return self._inputs[number].read(game)
        except FloeError as error:
            if len(self._inputs) == 1:
                raise self._with_advice_on_pages(error) from None
            message = tr("Example {number}: {error}", number=number + 1, error=error)
            if isinstance(error, DoubtError):
                doubt = DoubtError(message, game, self._for_all_examples(game, error.ways))
                raise self._with_advice_on_pages(doubt) from None
            raise FileError(message, error.hint) from None

    def _for_all_examples(self, game: AnyRowGame, ways: Sequence[Way]) -> list[Way]:
        """Return those of one example's ways that read every example, so that a choice drops none."""
        whole_ways = []
        for layout in filter(None, (way.layout for way in ways)):
            origin = self._origin._replace(layout=layout)
            try:
                inputs = [Input(example.input, origin) for example in self._examples]
                readings = [each.read(game) for each in inputs]
            except FloeError:
                continue
            if layout == COUNTED or not any(each.likely[0].is_alone(0) for each in inputs):
                whole_ways.append(Way(_together(game, readings), layout))
        return whole_ways

    def _with_advice_on_pages(self, error: FloeError) -> FloeError:
        has_choices = isinstance(error, DoubtError) and len(error.ways) > 1
        if not has_choices and re.search(r"(?i)</\w+>|<br|\|.*\||input|output", self._text[:10_000]):
            error.args = (sentences(str(error), tr("If this is a page, paste one example’s input alone.")),)
        return error

    def _notice_on_outputs(self, game: AnyRowGame, readings: list[Reading]) -> str:
        for example, reading in zip(self._examples, readings, strict=True):
            if example.output:
                from core.files.text.outputs import notice_on_output  # kept off the start-up for a judge's input

                if notice := notice_on_output(game, reading.rows, example.output):
                    return notice
        return ""

    def _why_no_numbers(self) -> str:
        if re.search(r"\d", without_comments(tidy(self._text))):
            return tr("Its numbers stand among words. Write them on a line of their own.")
        return tr("Its only numbers are in comments.") if re.search(r"\d", self._text) else tr("It holds no numbers.")


def _together(game: AnyRowGame, readings: list[Reading]) -> Rows:
    lines = (game.notation.deal_text(row) for reading in readings for row in reading.rows)
    return row_per_line(Numbers("\n".join(lines)))
