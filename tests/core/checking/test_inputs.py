"""The inputs that `floe check` tries."""

from random import Random

import pytest

from core.checking.inputs import Bounds, inputs_to_try, rows_to_try


@pytest.mark.parametrize(("has_cases", "inputs_with_several"), [(False, 0), (True, 10)])
def test_only_a_format_with_cases_gets_several(has_cases, inputs_with_several):
    inputs = list(inputs_to_try(Bounds(1, 500, 1, 9), 40, has_cases, Random(1)))
    assert len(inputs) == 40
    assert sum(len(rows) > 1 for rows in inputs) == inputs_with_several


def test_small_rows_and_edges_come_first_and_the_largest_size_is_tried():
    rows = list(rows_to_try(Bounds(1, 5000, -3, 9), 60, Random(1)))
    assert len(rows) == 60
    assert rows[:2] == [(-3,), (9,)]
    assert (-3,) * 5000 in rows[:30]
    assert (9,) * 5000 in rows[:30]
