"""Rows as the judges' inputs give them."""

from collections.abc import Iterable, Iterator

from core.model.row import Row


def judge_lines(rows: Iterable[Row], cases: int | None = None) -> Iterator[str]:
    """With `cases`, under that count."""
    if cases is not None:
        yield f"{cases}\n"
    for row in rows:
        yield f"{len(row)}\n{' '.join(map(str, row.values))}\n"
