import pytest

from core.cancelling import CancelledError, Monitor
from core.study.remembering import remembered


def test_a_search_is_made_once_for_each_set_of_arguments_unless_it_was_cancelled():
    finished = []

    def double(number, monitor):
        monitor.raise_if_cancelled()
        finished.append(number)
        return 2 * number

    cancelled = Monitor()
    cancelled.cancel()
    with pytest.raises(CancelledError):
        remembered(double, 1, monitor=cancelled)
    assert [remembered(double, number, monitor=Monitor()) for number in (1, 0, 1, 0)] == [2, 0, 2, 0]
    assert finished == [1, 0]
