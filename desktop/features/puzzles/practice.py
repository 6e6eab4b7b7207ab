"""Practise my mistakes: rounds of positions from the user's own finished games."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.study.practice import Mistake
from core.translation import tr, tr_later
from desktop.features.puzzles import stored_mistakes
from desktop.features.puzzles.puzzle import id_of
from desktop.features.puzzles.series import Series, Task
from desktop.solving.worker import Priority
from desktop.state.activity import Activity
from desktop.state.challenge import PlayedMove
from desktop.state.shown import PanelText
from desktop.storage import finished_games
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace

_ROUND = 10
_GROUP = "practice"
Found = list[tuple[finished_games.Entry, Mistake]]


class Round(Series):
    group, name = _GROUP, tr_later("My mistakes")

    def __init__(self, workspace: Workspace, tasks: list[Task], more: Choice | None) -> None:
        super().__init__(workspace, tasks)
        self._more = more

    def place(self, index: int) -> str:
        return tr("Mistake {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary(self, activity: Activity) -> PanelText:
        report = super().summary(activity)
        if report.choices:
            return report._replace(reason=tr("Each comes back until you solve it with no wrong try or help."))
        return report._replace(choices=(self._more,)) if self._more else report


class Practice(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._notice = workspace.notice

    def start(self) -> None:
        controller = self._workspace.controller
        game = controller.game
        marks = controller.own_game.preferences.marks(_GROUP)
        entries = [entry for entry in finished_games.entries(game.id) if len(entry.players) == 2 and entry.people]

        def gather(monitor: Monitor) -> Iterator[tuple[Found, bool] | None]:
            """A game that was never reviewed takes a while, so that is done only until there is something to do."""
            kept = {entry.name: stored_mistakes.kept(entry) for entry in entries}
            left: Found = []
            for entry in sorted(entries, key=lambda entry: kept[entry.name] is None):
                if (found := kept[entry.name]) is None and left:
                    yield left, True
                    return
                for step in stored_mistakes.find(entry, monitor) if found is None else ():
                    found = step
                    yield None
                left += [(entry, each) for each in found or () if marks.get(_id(game, each)) is not Mark.CLEAN]
            yield left, len(left) > _ROUND

        if not entries:
            self._say_none(tr("Play a game to its end, and its mistakes will be here. Opening one does not count."))
            return
        self._notice.begin_work(tr("Going through your games…"), partial(controller.solver.cancel, self))
        controller.solver.submit(self, gather, lambda gathered: self._open(game, *gathered), Priority.DETAIL)

    def _say_none(self, why: str) -> None:
        choices = self._workspace.command_choices({"another game": tr("New game")})
        self._notice.say(tr("No mistakes to practise"), why, choices)

    def _open(self, game: AnyGame, left: Found, has_more: bool) -> None:
        self._notice.hide()
        if not left:
            self._say_none(tr("Nothing is left to put right in your finished games."))
            return
        proved_first = sorted(left, key=lambda each: not each[1].is_proved)
        tasks = {task.id: task for task in (_task(game, *each) for each in proved_first)}
        more = Choice(tr("More mistakes"), self.start, primary=True) if has_more else None
        Round(self._workspace, list(tasks.values())[:_ROUND], more).show(0)


def _id(game: AnyGame, mistake: Mistake) -> str:
    return id_of(position_line.of_position(game, mistake.position))


def _task(game: AnyGame, entry: finished_games.Entry, mistake: Mistake) -> Task:
    heading = partial(tr, tr_later("Your game of {day}, move {ply}"), day=entry.when[:10], ply=mistake.ply)
    return Task(_id(game, mistake), game, mistake.position, heading, PlayedMove(mistake.move, mistake.found))
