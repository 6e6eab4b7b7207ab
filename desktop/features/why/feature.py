"""The commands that show the best line or compare two moves, and the comparison's panel."""

from core.translation import tr
from desktop.panels.activity_panels import PanelContext, PanelMaker, SidePanel
from desktop.state.aside import begin_aside, can_ask_for_aside
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section

_LONGEST_ROW_FOR_GREED = 5000  # Each move of the greedy line takes a solve.


class WhyFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "preview",
                self._show_best_line,
                label=tr("Show the &best line"),
                section=Section.STUDY_SUGGESTION,
                keys=["Ctrl+L"],
                is_enabled=self._can_study_suggestion,
            ),
            Command(
                "why not",
                self._compare_with_tempting_move,
                label=tr("&Why not another move?"),
                section=Section.STUDY_SUGGESTION,
                keys=["Ctrl+Shift+L"],
                is_enabled=self._can_study_suggestion,
            ),
            Command(
                "greed",
                self._compare_with_greed,
                label=tr("&Greed against best play"),
                section=Section.LESSONS,
                keys=["Ctrl+Shift+G"],
                is_enabled=self._can_compare_with_greed,
            ),
            Command("explain mistake", self._explain_mistake),
        ]

    def panel_makers(self) -> dict[str, PanelMaker]:
        return {"comparison": _make_panel}

    def _can_study_suggestion(self) -> bool:
        """Tell whether the user's own game is in view, with its best move shown."""
        return self.controller.is_playing and self.controller.shows_best_move

    def _can_compare_with_greed(self) -> bool:
        """Tell whether an aside may be asked for, and the board is small enough to play greedily to the end."""
        is_short = len(self.controller.shown.picture.board.deal) <= _LONGEST_ROW_FOR_GREED
        return is_short and can_ask_for_aside(self.controller)

    def _show_best_line(self) -> None:
        from desktop.features.why.preview import Preview

        begin_aside(self.controller, Preview)

    def _compare_with_tempting_move(self) -> None:
        from desktop.features.why.activity import Why

        begin_aside(self.controller, Why, tr("Comparing moves needs two sides."))

    def _compare_with_greed(self) -> None:
        from desktop.features.why.activity import GreedLesson

        begin_aside(self.controller, GreedLesson, tr("This lesson needs two sides."))

    def _explain_mistake(self) -> None:
        """Compare the mistake that the activity in view points out with the best move."""
        from desktop.features.why.activity import Why

        activity = self.controller.activity
        if mistake := activity.mistake_in_view:
            self.controller.begin(Why(activity, mistake.position, mistake))


def _make_panel(context: PanelContext) -> SidePanel:
    """Build the panel of two endings for the comparison in view."""
    from desktop.features.why.activity import Why
    from desktop.features.why.panel import ComparisonPanel

    why = context.controller.activity
    assert isinstance(why, Why)
    return ComparisonPanel(why, context.view.board_scene.artist, side_by_side=context.is_narrow)
