"""Puzzles that are solved in a row and end with a summary: a set, the user's own mistakes, or the tutorial."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Record
from core.translation import tr, tr_later
from desktop.features.puzzles.puzzle import MarkedPuzzle
from desktop.state.activity import Activity, Context, Wording
from desktop.state.challenge import PlayedMove
from desktop.state.shown import Pager, PanelText, Shown
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace


class Task(NamedTuple):
    id: str
    game: AnyGame
    position: Position
    heading: Wording | None = None
    played: PlayedMove | None = None


class Series:
    group = "sets"  # that its marks are kept in
    name = ""  # untranslated, of one that has no title from a file

    def __init__(self, workspace: Workspace, tasks: list[Task], title: str = "") -> None:
        self._workspace = workspace
        self.tasks = tasks
        self._title = title
        self._chosen: range | list[int] = range(len(tasks))  # those that this round goes through

    @property
    def title(self) -> str:
        return self._title or tr(self.name)

    def place(self, index: int) -> str:
        return tr("Puzzle {number} of {count}", number=index + 1, count=len(self.tasks))

    def show(self, index: int) -> None:
        self._begin(self.tasks[index].game, partial(self.puzzle, index))

    def _begin(self, game: AnyGame, make_activity: Callable[[Context], Activity]) -> None:
        """Bring a game into view and begin an activity in it, unless the user would rather go on editing there."""
        self._workspace.pages.show_game(game.id)
        controller = self._workspace.controller
        if self._workspace.gate.may_leave_editor(controller):
            controller.begin(make_activity(controller.context))

    def puzzle(self, index: int, context: Context) -> "SeriesPuzzle":
        return SeriesPuzzle(context, self, index)

    def after(self, index: int) -> int | None:
        return next((later for later in self._chosen if later > index), None)

    def go_on(self, index: int) -> None:
        if (following := self.after(index)) is not None:
            self.show(following)
        else:
            self._begin(self.tasks[index].game, lambda context: Summary(context, self, self.tasks[index].position))

    def _go_through(self, chosen: list[int]) -> None:
        self._chosen = chosen
        self.show(chosen[0])

    def summary(self, activity: Activity) -> PanelText:
        known = activity.preferences.marks(self.group)
        marks = [known.get(task.id) for task in self.tasks]
        headline = tr("{clean} of {count} solved cleanly", clean=marks.count(Mark.CLEAN), count=len(marks))
        if not (left := [index for index, mark in enumerate(marks) if mark is not Mark.CLEAN]):
            helped = activity.preferences.ever_helped(self.group)
            if any(task.id in helped for task in self.tasks):
                return PanelText(self.title, headline, None, tr("Some took more than one try. Well done!"))
            return PanelText(self.title, headline, None, tr("Each at the first try. Well done!"))
        text = tr_later("Solved with help: {helped}. Not solved: {unsolved}.")
        detail = tr(text, helped=marks.count(Mark.HELPED), unsolved=marks.count(None))
        again = Choice(tr("Try those again"), partial(self._go_through, left), primary=True)
        return PanelText(self.title, headline, None, detail, choices=(again,))


class SeriesPuzzle(MarkedPuzzle):
    next_label = tr_later("Next puzzle")

    def __init__(self, context: Context, series: Series, index: int) -> None:
        self._series, self._index, self._task = series, index, series.tasks[index]
        heading = self._task.heading or partial(series.place, index)
        super().__init__(context, self._task.position, heading, series.group, self._task.id, self._task.played)
        if self._task.played:  # of two moves, the wrong one would give the right one away
            self.plays_on, self.shows_played_move = False, len(self._task.position.moves()) > 2
        self._marks = self.preferences.marks(series.group)

    def on_solved(self) -> None:
        super().on_solved()
        self._marks = self.preferences.marks(self._series.group)

    def go_on(self) -> None:
        self._series.go_on(self._index)

    def choices_when_solved(self) -> tuple[Choice, ...]:
        label = tr("Finish") if self._series.after(self._index) is None else tr(self.next_label)
        return (Choice(label, self.go_on, primary=True),)

    def show(self) -> Shown:
        series, mark = self._series, self._marks.get(self._task.id)
        place = f"{series.place(self._index)} {mark.sign if mark else ''}".strip()
        text = tr("{solved} solved", solved=sum(task.id in self._marks for task in series.tasks))
        pager = Pager(f"{place} · {text}", self._index, len(series.tasks), series.show)
        return super().show()._replace(title=series.title, pager=pager)


class Summary(Activity):
    def __init__(self, context: Context, series: Series, position: Position) -> None:
        record = Record(position)
        super().__init__(context, Document(context.game, record, lambda: series.title), record)
        self._series = series

    def show(self) -> Shown:
        report, count = self._series.summary(self), len(self._series.tasks)
        back = Choice(tr("Back to my game"), self.back_to_game, primary=not report.choices)
        shown = self._shown(
            self._board_picture(None, False), report._replace(choices=(*report.choices, back)), report.headline
        )
        return shown._replace(pager=Pager(tr("Summary"), count, count, self._series.show))
