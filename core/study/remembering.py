"""Keeps the results of short searches, so that work which was done ahead of time need not be done again."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from core.cancelling import Monitor

T = TypeVar("T")

_RESULTS_KEPT = 1024  # The report of one game needs about a hundred.


@lru_cache(maxsize=_RESULTS_KEPT)
def _results_of(search: Callable[..., Any], arguments: tuple[object, ...]) -> list[Any]:
    """Return the list that holds a call's result. It is empty until the call has been finished."""
    return []


def remembered(search: Callable[..., T], *arguments: object, monitor: Monitor) -> T:
    """Return `search(*arguments, monitor)`, which is called only if it has not lately been finished.

    The result must be small, and depend on nothing but the arguments, which must be hashable.
    """
    results: list[T] = _results_of(search, arguments)
    if not results:
        results.append(search(*arguments, monitor))
    return results[0]
