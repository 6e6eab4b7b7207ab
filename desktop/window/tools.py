"""The panel, if any, that an activity has in place of the moves and the graph."""

from desktop.board.scene import BoardScene
from desktop.panels.comparison import ComparisonPanel
from desktop.panels.run_table import TablePanel
from desktop.panels.tree import TreePanel
from desktop.state.activities.activity import Activity
from desktop.state.activities.table_lesson import TableLesson
from desktop.state.activities.tree_lesson import TreeLesson
from desktop.state.activities.why import Why
from desktop.ui.widgets import ToolPanel


def panel_for(activity: Activity, scene: BoardScene, is_narrow: bool) -> ToolPanel | None:
    if isinstance(activity, Why):
        return ComparisonPanel(activity, scene.artist, side_by_side=is_narrow)
    if isinstance(activity, TableLesson):
        return TablePanel(activity)
    if isinstance(activity, TreeLesson):
        return TreePanel(activity, scene.artist.styles)
    return None
