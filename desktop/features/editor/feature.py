"""The editor's command and panel."""

from functools import partial
from typing import TYPE_CHECKING

from core.model.game import RowGame
from core.model.position import Board
from core.translation import tr
from desktop.panels.activity_panels import PanelContext, PanelMaker, SidePanel
from desktop.state.controller import Controller
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section
from desktop.workspace.workspace import Workspace

if TYPE_CHECKING:
    from desktop.features.editor.activity import Editor


class EditorFeature(Feature):
    """The feature that offers Edit position, and reopens the editor on a draft that was autosaved."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        for controller in workspace.controllers:
            controller.draft_restored.connect(partial(_resume_editing, controller))

    def commands(self) -> list[Command]:
        return [
            Command(
                "edit",
                lambda: _begin_editing(self.controller),
                label=tr("&Edit position"),
                section=Section.POSITION,
                keys=["Ctrl+E"],
                is_enabled=lambda: not self.controller.is_editing,
            )
        ]

    def panel_makers(self) -> dict[str, PanelMaker]:
        return {"editor": _make_panel}


def _begin_editing(controller: Controller) -> "Editor":
    """Open an editor on top of the activity in view, and return the editor."""
    from desktop.features.editor.activity import Editor

    editor = Editor(controller.own_game, controller.activity)
    controller.begin(editor)
    return editor


def _resume_editing(controller: Controller, draft: Board) -> None:
    """Open an editor with an autosaved draft as its board."""
    _begin_editing(controller).set_board(draft)


def _make_panel(context: PanelContext) -> SidePanel:
    """Build the panel for the editor in view, with the hand for a row or for Hex."""
    from desktop.features.editor.activity import Editor
    from desktop.features.editor.panel import EditorPanel

    editor = context.controller.activity
    assert isinstance(editor, Editor)
    view = context.view
    if isinstance(editor.game, RowGame):
        from desktop.features.editor.row import RowEditingHand

        return EditorPanel(RowEditingHand(view.board_scene, editor, view), context.is_narrow)

    from desktop.features.editor.hex import HexEditingHand

    return EditorPanel(HexEditingHand(view.board_scene, editor, view), context.is_narrow)
