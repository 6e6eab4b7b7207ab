"""Reads a text of numbers: finds its inputs, reads each, and puts their cases together."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from core.errors import FileError, FloeError
from core.files.comments import without_comments, without_comments_between_cells
from core.files.decoding import replace_look_alikes
from core.files.text.doubts import AmbiguityError, Interpretation
from core.files.text.faults import refuse_error_codes
from core.files.text.inputs import Input, Origin, Reading
from core.files.text.layouts import COUNTED
from core.files.text.pages import Example, Page, find_examples
from core.files.text.rows import Numbers, Rows, row_per_line
from core.model.game import AnyRowGame
from core.translation import join_sentences, tr

_MOST_EXAMPLES = 100
_LONGEST_PAGE = 500_000  # The characters are limited because each input keeps the line breaks above it.
_LONGEST_TITLE = 200
_SIGNS_OF_A_PAGE = r"(?i)</\w+>|<br|\|.*\||input|output"
_TOP_LENGTH = 10_000  # This many characters are searched for the signs of a page.


class NumberText:
    """A text that is split into inputs and numbers once, so that `read` can be tried for each game.

    `examples` are given where the text is JSON that lists them. With None, they are looked for in the text.
    """

    def __init__(self, text: str, examples: Iterable[Example] | None, origin: Origin) -> None:
        self.text = text
        self._fault = ""  # An error is raised only by `read`, since the text may turn out to be a board.
        try:
            self._page = _find_page(text, origin) if examples is None else Page(examples)
            self._examples = _list_examples(self._page, len(text))
            self._origin = origin
            if self._page.has_labels:
                # The input of an example is a judge's, however the page got here.
                self._origin = origin._replace(is_pasted=False)
            self._inputs = [Input(example.input, self._origin) for example in self._examples]
        except FloeError as error:
            self._fault = str(error)

    def read(self, game: AnyRowGame) -> Reading:
        """Return the rows of all the inputs. Raise AmbiguityError if in doubt, and another FloeError if faulty."""
        if self._fault:
            raise self._add_advice_on_pages(FileError(self._fault))
        readings = [self._read_example(game, index) for index in range(len(self._inputs))]
        # Only the first notice is passed on, with its hint.
        result = next((reading for reading in readings if reading.notice), readings[0])
        if len(readings) > 1:
            result = result._replace(rows=_join_cases(game, readings), title="")
        notice = join_sentences(self._notice_on_outputs(game, readings), self._page.notice, result.notice)
        title = self._page.title or result.title
        return result._replace(title=title[:_LONGEST_TITLE], notice=notice)

    def _read_example(self, game: AnyRowGame, index: int) -> Reading:
        """Return the reading of one example's input. If there are several examples, an error names this one."""
        try:
            if self._inputs[index].is_empty:
                raise FileError(self._why_no_numbers())
            return self._inputs[index].read(game)
        except FloeError as error:
            if len(self._inputs) == 1:
                raise self._add_advice_on_pages(error) from None
            message = tr("Example {number}: {error}", number=index + 1, error=error)
            if isinstance(error, AmbiguityError):
                doubt = AmbiguityError(message, game, self._extend_to_all_examples(game, error.interpretations))
                raise self._add_advice_on_pages(doubt) from None
            raise FileError(message, error.hint) from None

    def _extend_to_all_examples(
        self, game: AnyRowGame, interpretations: Sequence[Interpretation]
    ) -> list[Interpretation]:
        """Return the whole text as read in each layout that one example offers and that suits every example.

        The user's choice among these then drops no example.
        """
        extended = []
        layouts = [choice.layout for choice in interpretations if choice.layout]
        for layout in layouts:
            origin = self._origin._replace(layout=layout)
            try:
                inputs = [Input(example.input, origin) for example in self._examples]
                readings = [example_input.read(game) for example_input in inputs]
            except FloeError:
                continue
            has_a_count = any(example_input.starts_with_lone_number for example_input in inputs)
            if layout == COUNTED or not has_a_count:
                extended.append(Interpretation(_join_cases(game, readings), layout))
        return extended

    def _add_advice_on_pages(self, error: FloeError) -> FloeError:
        """Add advice to an error's message if the text looks like a page and no choice is offered. Return the error."""
        offers_choices = isinstance(error, AmbiguityError) and len(error.interpretations) > 1
        if not offers_choices and re.search(_SIGNS_OF_A_PAGE, self.text[:_TOP_LENGTH]):
            message = join_sentences(str(error), tr("If this is a page, paste one example’s input alone."))
            error.args = (message,)
        return error

    def _notice_on_outputs(self, game: AnyRowGame, readings: list[Reading]) -> str:
        """Return a notice on the first example whose output disagrees with Floe's results, or an empty text."""
        for example, reading in zip(self._examples, readings, strict=True):
            if not example.output:
                continue
            from core.files.text.outputs import notice_on_output  # This is kept off the start-up for a judge's input.

            notice = notice_on_output(game, reading.rows, example.output)
            if notice:
                return notice
        return ""

    def _why_no_numbers(self) -> str:
        """Return the message for a text in which no numbers were found."""
        if re.search(r"\d", without_comments(replace_look_alikes(self.text))):
            return tr("Its numbers stand among words. Write them on a line of their own.")
        if re.search(r"\d", self.text):
            return tr("Its only numbers are in comments.")
        return tr("It holds no numbers.")


def _find_page(text: str, origin: Origin) -> Page:
    """Remove a text's look-alikes and comments, and return its examples. Raise FileError if it is faulty."""
    text = without_comments_between_cells(replace_look_alikes(text), origin.is_spreadsheet)
    refuse_error_codes(text)
    return find_examples(text, origin.is_spreadsheet)


def _list_examples(page: Page, text_length: int) -> list[Example]:
    """Return a page's examples. Raise FileError if there are too many, or several in too long a text."""
    examples = list(islice(page.examples, _MOST_EXAMPLES + 1))
    is_too_long = len(examples) > 1 and text_length > _LONGEST_PAGE
    if len(examples) > _MOST_EXAMPLES or is_too_long:
        raise FileError(tr("A text with several examples can have at most 100, and 500,000 characters."))
    return examples


def _join_cases(game: AnyRowGame, readings: list[Reading]) -> Rows:
    """Return the cases of all the readings, in order, as one sequence of rows."""
    lines = (game.notation.deal_text(row) for reading in readings for row in reading.rows)
    return row_per_line(Numbers("\n".join(lines)))
