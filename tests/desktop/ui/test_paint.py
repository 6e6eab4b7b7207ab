"""The helpers for drawing."""

import pytest

from desktop.ui.paint import short_number


@pytest.mark.parametrize(
    ("number", "text"), [(99999, "99999"), (100000, "100k"), (-1239999, "−1.23M"), (10**12, "1tn"), (10**18, "1qt")]
)
def test_numbers_are_shortened(number, text):
    assert short_number(number) == text
