"""Holds the outputs on a judge's page against Floe's answers, since the page may set another game."""

import re
from itertools import islice

from core.cancelling import Monitor
from core.files.text.rows import Rows
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.study.best_totals import best_totals
from core.translation import quoted, sentences, tr, tr_later

_MOST_CASES = 100  # of one example, that are compared
_LONGEST_SEARCHED = 10  # tiles, which is the limit of the judge that sets Penguins
_NUMBER = r"[-+]?\d{1,30}(?:\.\d+)?"


def notice_on_output(game: AnyRowGame, cases: Rows, output: str) -> str:
    """Return a notice if the output has a number that is neither the margin nor a total, or else an empty text."""
    answers = _answers_by_case(output, len(cases))
    for case, words in enumerate(islice(answers, _MOST_CASES)):
        if all(re.fullmatch(_NUMBER, word) for word in words) and (notice := _notice_on(game, cases[case], words)):
            return notice
    return ""


def _answers_by_case(output: str, cases: int) -> list[list[str]]:
    """Return the words of each case's answer, which has a line of its own, or else one word."""
    lines = [line.replace(",", " ").strip("[] ").split() for line in output.splitlines() if line.strip()]
    if len(lines) >= cases:
        return lines[:cases]
    words = output.split()
    return [[word] for word in words] if len(words) == cases else []


def _notice_on(game: AnyRowGame, row: Row, words: list[str]) -> str:
    start = game.rules.start(row)
    margin = game.solver.margin(start, Monitor())
    others = _words_other_than(words, {margin})
    if not others:
        return ""
    first, second = game.solver.best_line(start, Monitor()).totals
    others = _words_other_than(others, {first, second})
    if others:
        every_ending = best_totals(game, row, _LONGEST_SEARCHED) or set()
        others = _words_other_than(others, {total for totals in every_ending for total in totals})
    if not others:
        return ""
    text = tr_later(
        "An example’s output is {text}, but the margin is {margin} and the totals are {first} and {second}."
    )
    difference = tr(text, text=quoted(" ".join(words)), margin=margin, first=first, second=second)
    return sentences(difference, tr("The page may set another game."))


def _words_other_than(words: list[str], numbers: set[int]) -> list[str]:
    return [word for word in words if _whole_value(word) not in numbers]


def _whole_value(word: str) -> int | None:
    whole, _, decimals = word.partition(".")
    return None if decimals.strip("0") else int(whole)
