"""The commands that explain a move or play a line out, and the comparison's panel."""

from core.model.position import has_two_sides
from core.translation import tr
from desktop.panels.activity_panels import PanelContext, PanelMaker, SidePanel
from desktop.state.activity import Reveals
from desktop.state.aside import activities_under_asides, begin_aside, can_ask_for_aside
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section

_LONGEST_ROW_FOR_GREED = 5000  # Each move of the greedy line takes a solve.


class WhyFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "why",
                self._show_why,
                label=tr("&Why?"),
                section=Section.STUDY_SUGGESTION,
                keys=["Ctrl+L", "Ctrl+Shift+L"],
                is_enabled=self._can_show_why,
            ),
            Command(
                "greed",
                self._compare_with_greed,
                label=tr("&Greed against best play"),
                section=Section.LESSONS,
                keys=["Ctrl+Shift+G"],
                is_enabled=self._can_compare_with_greed,
            ),
            Command("play out", self._play_out),
        ]

    def panel_makers(self) -> dict[str, PanelMaker]:
        return {"comparison": _make_panel}

    def _can_show_why(self) -> bool:
        """Tell whether a mistake is being pointed out, or there is a position whose answers may be shown."""
        activity = activities_under_asides(self.controller)[-1]
        if activity.mistake_in_view:
            return True
        return activity.reveals >= Reveals.REVIEW and self.controller.shown.study_position is not None

    def _can_compare_with_greed(self) -> bool:
        """Tell whether an aside may be asked for, and the board is small enough to play greedily to the end."""
        is_short = len(self.controller.shown.picture.board.deal) <= _LONGEST_ROW_FOR_GREED
        return is_short and can_ask_for_aside(self.controller)

    def _show_why(self) -> None:
        """Explain the mistake that is being pointed out, or else the best move. With more sides, just play it out."""
        from desktop.features.why.activity import Why
        from desktop.features.why.play_out import PlayOut

        controller = self.controller
        activities = activities_under_asides(controller)
        under = activities[-1]
        if mistake := under.mistake_in_view:
            mistake.on_explained()
            controller.set_activities([*activities, Why(under, mistake.position, mistake)])
        elif has_two_sides(under.record.start):
            begin_aside(controller, Why)
        else:
            begin_aside(controller, PlayOut)

    def _compare_with_greed(self) -> None:
        from desktop.features.why.activity import GreedLesson

        begin_aside(self.controller, GreedLesson, tr("This lesson needs two sides."))

    def _play_out(self) -> None:
        """Go on with best play from the position on the board, and make the first move of that at once."""
        from desktop.features.why.play_out import PlayOut

        activity = self.controller.activity
        play_out = PlayOut(activity, activity.record.position)
        self.controller.begin(play_out)
        play_out.step(1)


def _make_panel(context: PanelContext) -> SidePanel:
    """Build the panel of two endings for the comparison in view."""
    from desktop.features.why.activity import Why
    from desktop.features.why.panel import ComparisonPanel

    why = context.controller.activity
    assert isinstance(why, Why)
    return ComparisonPanel(why, context.view.board_scene.artist, side_by_side=context.is_narrow)
