"""The panel, if any, that an activity has in place of the moves and the graph, or of the whole page."""

from desktop.board.scene import BoardScene
from desktop.features.lessons.lesson import Lesson
from desktop.features.lessons.panel import LessonPanel
from desktop.features.review.activity import Review
from desktop.features.review.panel import ReportPanel
from desktop.features.why.activity import Why
from desktop.features.why.panel import ComparisonPanel
from desktop.games.catalog import GameParts
from desktop.panels.graph import Graph
from desktop.panels.prompt import Prompt
from desktop.state.activity import Activity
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
