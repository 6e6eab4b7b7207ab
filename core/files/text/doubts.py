"""The questions about a text that reads in more than one likely way. Floe never picks one of them itself."""

from collections.abc import Sequence
from typing import NamedTuple

from core.errors import FileError
from core.files.text.layouts import BARE, COUNTED, LINES, counted_cases, find_rows
from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.translation import either, sentences, tr

ADVICE = {
    BARE: "If all the numbers are one row, add --layout bare.",
    COUNTED: "If the first number is a count, add --layout counted.",
    LINES: "If each line is a row of its own, add --layout lines.",
}


class Way(NamedTuple):
    """One way to read a text."""

    rows: Rows
    layout: str | None = None  # the value of --layout that chooses it, if there is one


class DoubtError(FileError):
    """The text may be meant in several ways. It keeps, and advises, only those that the game can be played on."""

    def __init__(self, message: str, game: AnyRowGame, ways: Sequence[Way], hint: str = "") -> None:
        self.game = game
        self.ways = [way for way in ways if not way.rows.fault(game)]
        advice = [ADVICE[way.layout] for way in self.ways if way.layout]
        super().__init__(message, sentences(*advice, hint))

    @property
    def readings(self) -> list[Rows]:
        return [way.rows for way in self.ways]


def ways_without_a_count_above(numbers: Numbers, game: AnyRowGame) -> list[Way]:
    """Return the likely ways to read numbers whose first one shares its line with others."""
    ways = [Way(bare_row(numbers), BARE)]
    cases = None if numbers.is_one_line else counted_cases(numbers, game.rules.limits)
    if cases and not numbers.is_list:
        return [Way(cases, COUNTED)]
    if cases or (numbers.first_counts_the_rest and not numbers.is_list):
        counted = find_rows(numbers, game, COUNTED)
        assert counted is not None
        ways.append(Way(counted, COUNTED))
    if not numbers.is_one_line:
        ways.append(Way(row_per_line(numbers), LINES))
    return ways


def the_only_way(ways: list[Way], game: AnyRowGame) -> Rows:
    """Return the one likely reading, or raise DoubtError. A row that is too short for the game is not likely."""
    likely = [way for way in ways if way.rows.size(0) >= game.rules.limits.fewest]
    if len(likely) < 2:
        return (likely or ways)[0].rows
    faults = [str(fault) for way in likely if (fault := way.rows.fault(game))]
    if len(faults) == len(likely):  # a value is at fault however it is read, so that is what to tell
        return likely[0].rows
    raise DoubtError(sentences(question_about(likely), *faults[:1]), game, likely)


def question_about(ways: Sequence[Way]) -> str:
    """Return sentences that show each of the ways, and say what is in doubt."""
    line = min(way.rows.numbers.line(0) for way in ways)
    shown = either([_in_brackets(way.rows) for way in ways])
    question = tr("The text from line {line} reads more than one way: {ways}.", line=line, ways=shown)
    layouts = {way.layout for way in ways}
    if COUNTED in layouts:
        return sentences(question, tr("Its first number may be a count, or one of the values."))
    if LINES in layouts:
        return sentences(question, tr("Its lines may be one row, or a row each."))
    return question


def _in_brackets(rows: Rows) -> str:
    if len(rows) == 1:
        return f"[{rows.preview()}]"
    first_two = f"[{rows.preview(0, longest=24)}] [{rows.preview(1, longest=24)}]"
    return first_two if len(rows) == 2 else f"{first_two} [...]"
