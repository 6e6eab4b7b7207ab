"""Compares the outputs on a judge's page with Floe's results, since the page may set another game."""

import re

from core.cancelling import Monitor
from core.files.text.rows import Rows
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.study.best_totals import best_totals
from core.translation import join_sentences, quoted, tr, tr_later

_MOST_CASES_COMPARED = 100  # This limit applies to each example.
_LONGEST_ROW_SEARCHED = 10  # This is the limit of the judge that sets Penguins.
_NUMBER = r"[-+]?\d{1,30}(?:\.\d+)?"


def notice_on_output(game: AnyRowGame, cases: Rows, output: str) -> str:
    """Return a notice if an example's output has a number that is neither a margin nor a total, or an empty text."""
    words_by_case = _split_output_by_case(output, len(cases))
    for case, words in enumerate(words_by_case[:_MOST_CASES_COMPARED]):
        if not all(re.fullmatch(_NUMBER, word) for word in words):
            continue
        notice = _notice_on_case(game, cases[case], words)
        if notice:
            return notice
    return ""


def _split_output_by_case(output: str, case_count: int) -> list[list[str]]:
    """Return the words of each case's output, which is a line or else one word. The list is empty if neither fits."""
    lines = [line.replace(",", " ").strip("[] ").split() for line in output.splitlines() if line.strip()]
    if len(lines) >= case_count:
        return lines[:case_count]
    words = output.split()
    if len(words) == case_count:
        return [[word] for word in words]
    return []


def _notice_on_case(game: AnyRowGame, row: Row, words: list[str]) -> str:
    """Solve a row, and return a notice unless each word is the margin or a total of some best line."""
    start = game.rules.start(row)
    margin = game.solver.margin(start, Monitor())
    unexplained = _words_other_than(words, {margin})
    if not unexplained:
        return ""

    first_total, second_total = game.solver.best_line(start, Monitor()).totals
    unexplained = _words_other_than(unexplained, {first_total, second_total})
    if not unexplained:
        return ""

    totals_of_best_lines = best_totals(game, row, _LONGEST_ROW_SEARCHED) or set()
    unexplained = _words_other_than(unexplained, {total for totals in totals_of_best_lines for total in totals})
    if not unexplained:
        return ""

    message = tr_later(
        "An example’s output is {text}, but the margin is {margin} and the totals are {first} and {second}."
    )
    difference = tr(message, text=quoted(" ".join(words)), margin=margin, first=first_total, second=second_total)
    return join_sentences(difference, tr("The page may set another game."))


def _words_other_than(words: list[str], numbers: set[int]) -> list[str]:
    """Return the words whose value is not among the numbers."""
    return [word for word in words if _whole_value(word) not in numbers]


def _whole_value(word: str) -> int | None:
    """Return the value of a number such as 12 or 12.0, or None if it has a fraction."""
    whole, _, decimals = word.partition(".")
    if decimals.strip("0"):
        return None
    return int(whole)
