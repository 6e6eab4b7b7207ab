"""Something that the user can choose, before it is a button."""

from collections.abc import Callable
from typing import NamedTuple


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]
    primary: bool = False
    enabled: bool = True
    is_a_move: bool = False  # so a double-click makes it only once
    command: str = ""  # the id of the command that it needs; without that command it is left out
