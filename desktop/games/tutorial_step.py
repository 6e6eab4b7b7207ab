"""What each game gives the tutorial. It stands apart so that the tutorial itself is not loaded at start-up."""

from typing import NamedTuple


class TutorialStep(NamedTuple):
    """One small puzzle of a tutorial."""

    position_line: str  # The position, written as one line of text.
    question: str  # The headline.
    text: str  # What the user is asked to do.
    moral: str  # It is shown once the step is solved.
    draws_reason: bool = False  # Once the step is solved, the board has its claims or its peaks.
