"""Sums as they are written for people to check."""

from core.translation import tr, with_minus_sign


def term_text(number: int) -> str:
    """Write a number that follows a plus or a minus sign, in brackets if it is negative."""
    return f"({with_minus_sign(number)})" if number < 0 else str(number)


def alternating_sum_text(numbers: list[int]) -> str:
    """Write numbers as a sum whose signs alternate, as in "13 − 10 + 3 − (−4)"."""
    text = with_minus_sign(numbers[0])
    for index, number in enumerate(numbers[1:]):
        sign = "−" if index % 2 == 0 else "+"
        text += f" {sign} {term_text(number)}"
    return text


def lead_with_banked_text(side_name: str, lead_on_rest: int, own_banked: int, rivals_banked: int) -> str:
    """Write how a side's lead on the cards that are left, and the points taken so far, give its final lead."""
    terms = f"{with_minus_sign(lead_on_rest)} + {term_text(own_banked)} − {term_text(rivals_banked)}"
    sum_text = f"{terms} = {with_minus_sign(lead_on_rest + own_banked - rivals_banked)}"
    return tr("With the points taken before: {sum} for {side}", sum=sum_text, side=side_name)
