"""Making a failing input smaller."""

from random import Random

from core.checking.inputs import Bounds
from core.checking.shrinking import RowShrinker, shrink_cases

BOUNDS = Bounds(min_size=1, max_size=12, min_value=1, max_value=1000)


def shrunk_row(fails):
    return RowShrinker((900, 31, 4, 850, 66, 2, 19, 900), BOUNDS, fails, Random(1)).shrink()


def test_a_value_shrinks_to_the_least_that_fails():
    assert shrunk_row(lambda row: max(row) >= 777) == (777,)


def test_values_that_must_stay_equal_shrink_together():
    assert shrunk_row(lambda row: len(row) > 2 and row[0] == row[-1] > 5) == (6, 1, 6)


def test_a_row_that_must_stay_even_loses_two_cells_at_once():
    row = shrunk_row(lambda row: len(row) % 2 == 0 and sum(row) > 20)
    assert len(row) == 2
    assert sum(row) == 21


def test_a_case_that_fails_alone_is_shrunk_alone():
    failures = []

    def fails(rows):
        if max(map(max, rows)) < 777:
            return False
        failures.append(rows)
        return True

    shrink_cases(((5, 6), (900, 31, 4), (2,)), BOUNDS, fails, Random(1))
    assert failures[-1] == ((777,),)
    assert {len(rows) for rows in failures} == {1}
