"""The one place where the puzzles read the date and the time."""

from datetime import datetime


def now() -> datetime:
    """Return the local time, with its offset from UTC."""
    return datetime.now().astimezone()
