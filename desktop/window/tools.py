"""The panel, if any, that an activity has in place of the moves and the graph."""

from desktop.board.scene import BoardScene
from desktop.panels.comparison import ComparisonPanel
from desktop.panels.graph import Graph
from desktop.panels.report import ReportPanel
from desktop.panels.run_table import TablePanel
from desktop.panels.tree import TreePanel
from desktop.state.activities.review import Review
from desktop.state.activities.table_lesson import TableLesson
from desktop.state.activities.tree_lesson import TreeLesson
from desktop.state.activities.why import Why
from desktop.state.controller import Controller
from desktop.ui.widgets import ToolPanel


def panel_for(controller: Controller, scene: BoardScene, is_narrow: bool) -> ToolPanel | None:
    activity = controller.activity
    if isinstance(activity, Review):
        return ReportPanel(activity, Graph(controller, scene.artist.styles), is_narrow)
    if isinstance(activity, Why):
        return ComparisonPanel(activity, scene.artist, side_by_side=is_narrow)
    if isinstance(activity, TableLesson):
        return TablePanel(activity)
    if isinstance(activity, TreeLesson):
        return TreePanel(activity, scene.artist.styles)
    return None
