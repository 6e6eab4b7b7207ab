"""Keeps a spreadsheet's total from becoming one more tile or card."""

import re
from array import array
from collections.abc import Iterable

from core.files.text.doubts import DoubtError, Way
from core.files.text.layouts import BARE
from core.files.text.rows import Numbers, Rows, bare_row
from core.model.game import AnyRowGame
from core.translation import tr, tr_later

_SUMMARY_WORDS = (
    *("total", "totals", "subtotal", "sum", "average", "mean", "median", "count", "minimum", "maximum"),
    *("summe", "gesamt", "gesamtsumme", "ergebnis", "gesamtergebnis", "mittelwert", "somme", "totale", "suma"),
    *("итог", "итого", "всего", "сумма", "среднее", "합계", "총계", "평균", "合計", "合计", "总计"),
)
_SUMMARY_LABEL = rf"(?i)\W*(?:grand |общий )?(?:{'|'.join(_SUMMARY_WORDS)})(?:[ -]+\w+){{0,2}}\W*"
_FEWEST_ADDED = 3  # of fewer numbers, the last is too often their sum by chance


def mentions_a_summary(text: str) -> bool:
    """Tell quickly whether any row of a table could be labelled as a total or an average."""
    lowered = text.lower()
    return any(word in lowered for word in _SUMMARY_WORDS)


def is_summary(cells: Iterable[str]) -> bool:
    """Tell whether one of the cells is a label such as Total or Average."""
    return any(re.fullmatch(_SUMMARY_LABEL, cell[:40]) for cell in cells)


def without_labelled_total(numbers: Numbers, game: AnyRowGame) -> Rows:
    """Return all but the last number, which is labelled as a total. Raise DoubtError if it is not their sum."""
    last = len(numbers) - 1
    if not _ends_in_its_sum(numbers):
        fault = tr("{text} is labelled as a summary, but is not the sum of the others.", text=numbers.word(last))
        message = str(numbers.error_at(last, fault))
        raise DoubtError(message, game, [Way(_without_last(numbers))], "Delete that line, or else change its label.")
    return _without_last(numbers)


def ask_about_unlabelled_total(numbers: Numbers, game: AnyRowGame) -> None:
    """Raise DoubtError if the last number of a column is the sum of those above it."""
    last = len(numbers) - 1
    if not _ends_in_its_sum(numbers):
        return
    zeros_above = numbers.values.count(0) - (numbers.values[last] == 0)
    if last - zeros_above < _FEWEST_ADDED:
        return
    text = tr_later("Line {line}: {text} is the sum of the numbers above it. It may be their total, or one of them.")
    message = tr(text, line=numbers.line(last), text=numbers.word(last))
    ways = [Way(bare_row(numbers), BARE), Way(_without_last(numbers))]
    raise DoubtError(message, game, ways, "If it is a total, delete that line.")


def _ends_in_its_sum(numbers: Numbers) -> bool:
    return sum(numbers.values) == 2 * numbers.values[-1]


def _without_last(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", [0, len(numbers) - 1]), counted=False)
