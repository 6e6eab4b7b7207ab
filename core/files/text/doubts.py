"""The questions about a text that reads in more than one likely way. Floe never picks one of the ways itself."""

from collections.abc import Sequence
from typing import NamedTuple

from core.errors import FileError
from core.files.text.layouts import BARE, COUNTED, LINES, counted_cases, find_rows
from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.translation import join_sentences, join_with_or, tr

LAYOUT_ADVICE = {
    BARE: "If all the numbers are one row, add --layout bare.",
    COUNTED: "If the first number is a count, add --layout counted.",
    LINES: "If each line is a row of its own, add --layout lines.",
}
_LONGEST_CASE_PREVIEW = 24  # characters


class Interpretation(NamedTuple):
    """One way to read a text."""

    rows: Rows
    layout: str | None = None  # This value of --layout chooses the interpretation. None means that no value does.


class AmbiguityError(FileError):
    """A question to the user about a text that may be meant in several ways.

    The error keeps, and its hint advises, only the interpretations that the game can be played on.
    """

    def __init__(
        self, message: str, game: AnyRowGame, interpretations: Sequence[Interpretation], hint: str = ""
    ) -> None:
        self.game = game
        self.interpretations = [choice for choice in interpretations if choice.rows.find_error(game) is None]
        advice = [LAYOUT_ADVICE[choice.layout] for choice in self.interpretations if choice.layout]
        super().__init__(message, join_sentences(*advice, hint))

    @property
    def row_choices(self) -> list[Rows]:
        """The rows of each interpretation that the user may choose."""
        return [choice.rows for choice in self.interpretations]


def interpretations_without_count_above(numbers: Numbers, game: AnyRowGame) -> list[Interpretation]:
    """Return the likely ways to read numbers whose first one shares its line with others."""
    cases = None if numbers.is_one_line else counted_cases(numbers, game.rules.limits)
    if cases and not numbers.is_list:
        return [Interpretation(cases, COUNTED)]
    interpretations = [Interpretation(bare_row(numbers), BARE)]
    if cases or (numbers.first_counts_the_rest and not numbers.is_list):
        counted_rows = find_rows(numbers, game, COUNTED)
        assert counted_rows is not None
        interpretations.append(Interpretation(counted_rows, COUNTED))
    if not numbers.is_one_line:
        interpretations.append(Interpretation(row_per_line(numbers), LINES))
    return interpretations


def only_likely_rows(interpretations: list[Interpretation], game: AnyRowGame) -> Rows:
    """Return the rows of the one likely interpretation, or raise AmbiguityError if several are likely.

    A row that is too short for the game is not likely. If none is likely, or all have faults, the first is returned so
    that its fault gets reported.
    """
    likely = [choice for choice in interpretations if choice.rows.row_length(0) >= game.rules.limits.fewest_cells]
    if not likely:
        return interpretations[0].rows
    if len(likely) == 1:
        return likely[0].rows
    errors = [choice.rows.find_error(game) for choice in likely]
    faults = [str(error) for error in errors if error is not None]
    if len(faults) == len(likely):
        return likely[0].rows
    first_fault = faults[0] if faults else ""
    raise AmbiguityError(join_sentences(question_about(likely), first_fault), game, likely)


def question_about(interpretations: Sequence[Interpretation]) -> str:
    """Return sentences that show each of the interpretations, and say what is in doubt."""
    line = min(choice.rows.numbers.line_number(0) for choice in interpretations)
    previews = join_with_or([_preview_in_brackets(choice.rows) for choice in interpretations])
    question = tr("The text from line {line} reads more than one way: {ways}.", line=line, ways=previews)
    layouts = {choice.layout for choice in interpretations}
    if COUNTED in layouts:
        return join_sentences(question, tr("Its first number may be a count, or one of the values."))
    if LINES in layouts:
        return join_sentences(question, tr("Its lines may be one row, or a row each."))
    return question


def _preview_in_brackets(rows: Rows) -> str:
    """Return the start of the first two rows as text, as in "[1 2] [3 4] [...]"."""
    if len(rows) == 1:
        return f"[{rows.preview()}]"
    previews = [rows.preview(case, longest=_LONGEST_CASE_PREVIEW) for case in (0, 1)]
    if len(rows) > 2:
        previews.append("...")
    return " ".join(f"[{preview}]" for preview in previews)
