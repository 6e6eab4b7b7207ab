"""The activities that study the user's game, by the request that begins each."""

from core.translation import tr
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.mistake import Mistake
from desktop.state.activities.play import Play
from desktop.state.activities.preview import Preview
from desktop.state.activities.retry import Retry
from desktop.state.activities.table_lesson import TableLesson
from desktop.state.activities.tree_lesson import TreeLesson
from desktop.state.activities.why import GreedLesson, Why


def study(request: Request, play: Play) -> Activity:
    record = play.record
    if request is Request.MISTAKE:
        return Mistake(play)
    if request is Request.RETRY:
        return Retry(play)
    if request is Request.WHY and (last := record.last_move):
        return Why(play, *last, tr("Move {ply:,}", ply=record.ply), play.choice(tr("Retry move"), Request.RETRY, True))
    position = record.start if record.position.turn is None else record.position
    if request is Request.WHY_NOT:
        return Why(play, position, None, tr("Why not?"))
    lessons = {
        Request.PREVIEW: Preview,
        Request.TABLE: TableLesson,
        Request.TREE: TreeLesson,
        Request.GREED: GreedLesson,
    }
    lesson: Activity = lessons[request](play, position)
    return lesson
