"""Keeps a spreadsheet's total from becoming one more tile or card."""

import re
from array import array

from core.files.text.doubts import AmbiguityError, Interpretation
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
_LONGEST_LABEL = 40  # characters
_FEWEST_ADDED = 3  # With fewer numbers above it, the last one is too often their sum by chance.


def mentions_a_summary(text: str) -> bool:
    """Tell quickly whether any row of a spreadsheet could be labelled as a total or an average."""
    lowered = text.lower()
    return any(word in lowered for word in _SUMMARY_WORDS)


def is_summary_label(cell: str) -> bool:
    """Tell whether a cell is a label such as Total or Average."""
    return bool(re.fullmatch(_SUMMARY_LABEL, cell[:_LONGEST_LABEL]))


def without_labelled_total(numbers: Numbers, game: AnyRowGame) -> Rows:
    """Return all but the last number, which is labelled as a total. Raise AmbiguityError if it is not their sum."""
    rows = _without_last(numbers)
    if _last_is_sum_of_others(numbers):
        return rows
    last = len(numbers) - 1
    fault = tr("{text} is labelled as a summary, but is not the sum of the others.", text=numbers.quoted_word(last))
    message = str(numbers.error_at(last, fault))
    raise AmbiguityError(message, game, [Interpretation(rows)], "Delete that line, or else change its label.")


def ask_about_unlabelled_total(numbers: Numbers, game: AnyRowGame) -> None:
    """Raise AmbiguityError if the last number of a column is the sum of several above it."""
    if not _last_is_sum_of_others(numbers):
        return
    last = len(numbers) - 1
    numbers_above = numbers.values[:last]
    nonzero_count = len(numbers_above) - numbers_above.count(0)
    if nonzero_count < _FEWEST_ADDED:
        return
    text = tr_later("Line {line}: {text} is the sum of the numbers above it. It may be their total, or one of them.")
    message = tr(text, line=numbers.line_number(last), text=numbers.quoted_word(last))
    interpretations = [Interpretation(bare_row(numbers), BARE), Interpretation(_without_last(numbers))]
    raise AmbiguityError(message, game, interpretations, "If it is a total, delete that line.")


def _last_is_sum_of_others(numbers: Numbers) -> bool:
    last_value = numbers.values[-1]
    return sum(numbers.values) - last_value == last_value


def _without_last(numbers: Numbers) -> Rows:
    """Return all the numbers but the last, as one row with no count."""
    return Rows(numbers, array("i", [0, len(numbers) - 1]), has_counts=False)
