"""The base class of features."""

from PySide6.QtCore import QObject

from desktop.panels.activity_panels import PanelMaker
from desktop.state.controller import Controller
from desktop.workspace.commands import Command
from desktop.workspace.workspace import Workspace


class Feature(QObject):
    """One feature's link to the window. Each is made once, at launch, and may connect to the workspace's signals.

    To keep the launch quick, its module imports the rest of the feature only inside the methods that need it.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    @property
    def controller(self) -> Controller:
        """The controller of the game in view."""
        return self.workspace.controller

    def commands(self) -> list[Command]:
        """Return the feature's commands. This is asked again after a change of language."""
        return []

    def panel_makers(self) -> dict[str, PanelMaker]:
        """Return the function that builds each of the feature's panels, by the activity's `panel_name`."""
        return {}
