"""The panel, if any, that an activity has in place of the moves and the graph, or of the whole page."""

from desktop.board.scene import BoardScene
from desktop.games.catalog import GameParts
from desktop.panels.comparison import ComparisonPanel
from desktop.panels.graph import Graph
from desktop.panels.lesson import LessonPanel
from desktop.panels.prompt import Prompt
from desktop.panels.report import ReportPanel
from desktop.state.activities.activity import Activity
from desktop.state.activities.lesson import Lesson
from desktop.state.activities.review import Review
from desktop.state.activities.why import Why
from desktop.state.controller import Controller
from desktop.ui.widgets import ToolPanel


def panel_for(controller: Controller, scene: BoardScene, is_narrow: bool) -> ToolPanel | None:
    activity = controller.activity
    if isinstance(activity, Review):
        return ReportPanel(activity, Graph(controller, scene.artist.styles), is_narrow)
    if isinstance(activity, Why):
        return ComparisonPanel(activity, scene.artist, side_by_side=is_narrow)
    return None


def lesson_for(activity: Activity, parts: GameParts, prompt: Prompt) -> LessonPanel | None:
    return LessonPanel(activity, parts.scene(activity.game), prompt) if isinstance(activity, Lesson) else None
