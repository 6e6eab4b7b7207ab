"""The review's commands and panel."""

from functools import partial
from typing import TYPE_CHECKING

from core.errors import FloeError
from core.model.position import require_two_sides
from core.translation import tr
from desktop.panels.activity_panels import PanelContext, PanelMaker, SidePanel
from desktop.panels.graph import Graph
from desktop.state.controller import Controller
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section

if TYPE_CHECKING:
    from desktop.features.review.activity import Review


class ReviewFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "mistake",
                partial(self._review, starts_at_cursor=False),
                label=tr("Next &mistake"),
                section=Section.MISTAKES,
                keys=["Ctrl+M"],
                is_enabled=lambda: self.controller.can_review,
            ),
            Command(
                "retry",
                self._retry,
                label=tr("&Retry this move"),
                section=Section.MISTAKES,
                keys=["Ctrl+R"],
                is_enabled=self._can_retry,
                is_in_move_menu=True,
            ),
            Command("review last move", partial(self._review, starts_at_cursor=True)),
        ]

    def panel_makers(self) -> dict[str, PanelMaker]:
        return {"review": _make_panel}

    def _review(self, starts_at_cursor: bool) -> None:
        """Open the review of the user's own game, or if it is open already, go to its next mistake."""
        from desktop.features.review.activity import Review

        controller = self.controller
        own_game = controller.own_game
        controller.reviewer.is_stopped = False  # The user may have cancelled the work that a review waits for.
        require_two_sides(own_game.record.start, tr("A review needs two sides."))
        if own_game.record.line.end == 0:
            raise FloeError(tr("There are no moves to review yet."))
        review = _review_under_way(controller)
        if review:
            review.go_to_next_finding()
        else:
            review = Review(own_game, starts_at_cursor)
        controller.set_activities([own_game, review])

    def _can_retry(self) -> bool:
        """Tell whether the review may be shown, and the cursor is after a move."""
        return self.controller.shows_review and self.controller.activity.record.ply > 0

    def _retry(self) -> None:
        """Let the user try another move in place of the one at the cursor, in the review or in the game."""
        from desktop.features.review.retry import Retry

        controller = self.controller
        own_game = controller.own_game
        require_two_sides(own_game.record.start, tr("Retrying a move needs two sides."))
        if review := _review_under_way(controller):
            controller.set_activities([own_game, review, review.make_retry()])
        else:
            controller.set_activities([own_game, Retry(own_game, own_game)])


def _review_under_way(controller: Controller) -> "Review | None":
    """Return the review in the controller's stack of activities, if there is one."""
    from desktop.features.review.activity import Review

    return next((activity for activity in controller.activities if isinstance(activity, Review)), None)


def _make_panel(context: PanelContext) -> SidePanel:
    """Build the list and the graph for the review that is under way."""
    from desktop.features.review.panel import ReviewPanel

    review = _review_under_way(context.controller)
    assert review is not None
    graph = Graph(context.controller, context.view.board_scene.artist.styles)
    return ReviewPanel(review, graph, context.is_narrow)
