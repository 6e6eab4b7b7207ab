"""Sums as they are written for people to check."""

import re
from collections.abc import Callable

from core.translation import group_thousands, tr


def figure_text(number: int) -> str:
    """Write a number with a real minus sign, and with its thousands grouped."""
    return group_thousands(number).replace("-", "−")


def term_text(number: int, write: Callable[[int], str] = figure_text) -> str:
    """Write a number that follows a plus or a minus sign, in brackets if it is negative."""
    return f"({write(number)})" if number < 0 else write(number)


def alternating_sum_text(numbers: list[int], write: Callable[[int], str] = figure_text) -> str:
    """Write numbers as a sum whose signs alternate, as in "13 − 10 + 3 − (−4)"."""
    text = write(numbers[0])
    for index, number in enumerate(numbers[1:]):
        sign = "−" if index % 2 == 0 else "+"
        text += f" {sign} {term_text(number, write)}"
    return text


def lead_with_banked_text(side_name: str, lead_on_rest: int, own_banked: int, rivals_banked: int) -> str:
    """Write how a side's lead on the cards that are left, and the points taken so far, give its final lead."""
    terms = f"{figure_text(lead_on_rest)} + {term_text(own_banked)} − {term_text(rivals_banked)}"
    sum_text = f"{terms} = {figure_text(lead_on_rest + own_banked - rivals_banked)}"
    return tr("With the points taken before: {sum} for {side}", sum=sum_text, side=side_name)


def with_unbroken_sums(text: str) -> str:
    """Return the text with no-break spaces around each sign, so that no line ends inside a sum."""
    return re.sub(r" ([+−=]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)
