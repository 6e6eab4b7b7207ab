"""Something that the user can choose, before it is a button."""

from collections.abc import Callable
from typing import NamedTuple


class Choice(NamedTuple):
    """A label and the function that it runs, from which a button is made."""

    label: str
    act: Callable[[], object]
    primary: bool = False  # Whether its button is the highlighted one, which Enter presses.
    enabled: bool = True
    is_a_move: bool = False  # If it is a move, a double-click makes it only once.
    command: str = ""  # The id of a command that it needs. Without that command the choice is left out.
