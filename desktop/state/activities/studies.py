"""The activities that study the user's game, by the request that begins each."""

from core.model.position import require_two_sides
from core.translation import tr
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.mistake import Mistake
from desktop.state.activities.play import Play
from desktop.state.activities.preview import Preview
from desktop.state.activities.retry import Retry
from desktop.state.activities.table_lesson import TableLesson
from desktop.state.activities.tree_lesson import TreeLesson
from desktop.state.activities.why import GreedLesson, Why


def study(request: Request, play: Play, in_view: Activity) -> Activity:
    """A lesson is about the activity in view, and the rest are about the game."""
    if request is Request.MISTAKE:
        return Mistake(play)
    if request is Request.RETRY:
        require_two_sides(play.record.start, tr("Retrying a move"))
        return Retry(play)
    if request is Request.WHY and (last := play.record.last_move):
        retry = play.choice(tr("Retry move"), Request.RETRY, primary=True)
        return Why(play, *last, tr("Move {ply:,}", ply=play.record.ply), retry)
    position = in_view.show().lesson
    assert position is not None
    if request is not Request.PREVIEW:
        require_two_sides(position, tr("Comparing moves") if request is Request.WHY_NOT else tr("This lesson"))
    if request is Request.WHY_NOT:
        return Why(in_view, position, None, tr("Why not?"))
    kinds = {Request.PREVIEW: Preview, Request.TABLE: TableLesson, Request.TREE: TreeLesson, Request.GREED: GreedLesson}
    lesson: Activity = kinds[request](in_view, position)
    return lesson
