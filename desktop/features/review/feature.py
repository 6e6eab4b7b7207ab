"""The activities that study the user's game, by the request that begins each."""

from core.errors import FloeError
from core.model.position import require_two_sides
from core.translation import tr
from desktop.features.lessons.table_lesson import TableLesson
from desktop.features.lessons.tree_lesson import TreeLesson
from desktop.features.play.activity import Play
from desktop.features.review.activity import Review
from desktop.features.review.retry import Retry
from desktop.features.why.activity import GreedLesson, Why
from desktop.features.why.preview import Preview
from desktop.state.activity import Activity, Aside, Request


def study(request: Request, play: Play, activities: list[Activity]) -> list[Activity]:
    """The activities that there are once it is granted. A lesson is about the one in view, and the rest the game."""
    review = next((each for each in activities if isinstance(each, Review)), None)
    if request in (Request.NEXT_MISTAKE, Request.WHY):
        require_two_sides(play.record.start, tr("A review needs two sides."))
        if play.record.line.end == 0:
            raise FloeError(tr("There are no moves to review yet."))
        if review:
            review.go_to_next()
        return [play, review or Review(play, is_at_move=request is Request.WHY)]
    if request is Request.RETRY:
        require_two_sides(play.record.start, tr("Retrying a move needs two sides."))
        return [play, review, review.retry()] if review else [play, Retry(play, play)]
    kept = [each for each in activities if not isinstance(each, Aside)]
    lesson = _lesson(request, kept[-1])
    if lesson.document is play.document:
        play.note_help()  # or with other players in the seats, the game could still come to count
    return [*kept, lesson]


def _lesson(request: Request, in_view: Activity) -> Activity:
    shown = in_view.show()
    if (position := shown.lesson) is None:
        raise FloeError(shown.why_no_lesson)
    if request is not Request.PREVIEW:
        comparing, teaching = tr("Comparing moves needs two sides."), tr("This lesson needs two sides.")
        require_two_sides(position, comparing if request is Request.WHY_NOT else teaching)
    if request is Request.WHY_NOT:
        return Why(in_view, position, None, tr("Why not?"))
    kinds = {Request.PREVIEW: Preview, Request.TABLE: TableLesson, Request.TREE: TreeLesson, Request.GREED: GreedLesson}
    lesson: Activity = kinds[request](in_view, position)
    return lesson
