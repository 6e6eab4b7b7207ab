"""What each game gives the tutorial. It stands apart so that the tutorial itself is not loaded at start-up."""

from typing import NamedTuple


class TutorialStep(NamedTuple):
    line: str  # the position
    question: str
    text: str
    moral: str  # told once it is solved
