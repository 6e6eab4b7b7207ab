"""One outcome serves any number of sides."""

import pytest

from core.model.evaluation import Outcome


@pytest.mark.parametrize(
    ("outcome", "winners", "winner"),
    [
        (Outcome.of_totals((5, 3), (1, 2)), [0], 0),
        (Outcome.of_totals((4, 4), (1, 3)), [1], 1),
        (Outcome.of_totals((4, 4), (2, 2)), [], None),
        (Outcome.of_margin(-0.4, exact=False), [], None),
        (Outcome.of_margin(0, exact=False, tie_break=1), [], None),
        (Outcome.of_totals((3, 5, 5), (3, 2, 3)), [2], 2),
        (Outcome.of_totals((3, 5, 5), (3, 2, 2)), [1, 2], None),
        (Outcome.of_totals((5, 5, 5), (2, 2, 2)), [0, 1, 2], None),
        (Outcome((3.0, 5.2, 4.8), exact=False), [1, 2], None),
    ],
)
def test_who_wins(outcome, winners, winner):
    assert outcome.winners == winners
    assert outcome.winner == winner


def test_two_sides_know_only_the_difference():
    assert Outcome.of_totals((9, 7), (4, 1)) == Outcome.of_margin(2)
    assert Outcome.of_totals((7, 7), (1, 4)) == Outcome.of_margin(0, tie_break=-1)


def test_more_sides_have_no_margin():
    with pytest.raises(ValueError, match="too many values"):
        Outcome.of_totals((3, 5, 5), (3, 2, 3)).margin_text()
