"""The two kinds of panel that a feature can give one of its activities."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.board.hands import Hand
from desktop.board.view import BoardView
from desktop.panels.prompt import Prompt
from desktop.state.controller import Controller
from desktop.state.shown import PanelText
from desktop.ui.widgets import ChoiceRow, Panel

if TYPE_CHECKING:
    from desktop.board.export import Drawing


class SidePanel(Panel):
    """A panel that takes the place of the move list and the graph."""

    share_of_width = 58  # The percentage of the panels' width that it takes under a row.
    least_lines = 0  # The height that it needs beside a board, in lines of text.
    hand: Hand | None = None  # It handles the mouse and keys on the board, if they should not play moves.

    @property
    def is_outdated(self) -> bool:
        """Whether the panel has to be built again, although its activity is still in view."""
        return False

    def refresh(self) -> None:
        """Show the activity's current state."""
        raise NotImplementedError

    def put_away(self) -> None:
        """Stop following the board, before the panel is deleted."""


class FullPagePanel(QWidget):
    """A panel that takes the place of the board and all other panels."""

    choices: ChoiceRow

    def refresh(self, text: PanelText) -> None:
        """Show the activity's current state, with the given text and its buttons."""
        raise NotImplementedError

    @property
    def file_name(self) -> str:
        """A word for the name of the file to which the panel's picture is exported."""
        raise NotImplementedError

    def drawing(self, for_print: bool) -> "Drawing":
        """Return the panel's picture for export, in the light theme if it is for print."""
        raise NotImplementedError


class PanelContext(NamedTuple):
    """The parts of a page that a panel may use. The panel is for the controller's activity in view."""

    controller: Controller
    view: BoardView
    prompt: Prompt
    is_narrow: bool  # The panels lie beside the board, and not under it.


PanelMaker = Callable[[PanelContext], SidePanel | FullPagePanel]
