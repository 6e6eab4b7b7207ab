"""Practise my mistakes: rounds of positions from the user's own finished games."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.study.practice import Mistake
from core.translation import tr, tr_later
from desktop.features.puzzles import stored_mistakes
from desktop.features.puzzles.puzzle import puzzle_id_of
from desktop.features.puzzles.series import Series, Task
from desktop.solving.worker import Priority
from desktop.state.activity import Activity
from desktop.state.challenge import PlayedMove
from desktop.state.shown import PanelText
from desktop.storage import finished_games
from desktop.storage.finished_games import FinishedGame
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace

_MISTAKES_PER_ROUND = 10


class _OpenMistake(NamedTuple):
    """A mistake that the user has not put right yet, with the finished game in which it was made."""

    entry: FinishedGame
    mistake: Mistake


class _Gathered(NamedTuple):
    """The mistakes that were found for a round of practice."""

    open_mistakes: list[_OpenMistake]
    has_more: bool  # There may be enough for another round after this one.


class PracticeRound(Series):
    """A series of the user's own mistakes, in each of which a better move is to be found."""

    mark_group = "practice"
    default_title = tr_later("My mistakes")

    def __init__(self, workspace: Workspace, tasks: list[Task], next_round: Choice | None) -> None:
        """Make a round. Its summary offers the button `next_round` once every task has been solved cleanly."""
        super().__init__(workspace, tasks)
        self._next_round = next_round

    def place_in_words(self, index: int) -> str:
        return tr("Mistake {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary_text(self, summary: Activity) -> PanelText:
        """Add to the usual summary that unsolved mistakes come back, or else any button for another round."""
        text = super().summary_text(summary)
        has_tasks_left = bool(text.choices)
        if has_tasks_left:
            return text._replace(reason=tr("Each comes back until you solve it with no wrong try or help."))
        if self._next_round:
            return text._replace(choices=(self._next_round,))
        return text


class Practice(QObject):
    """The command Practise my mistakes, which gathers mistakes and opens them a round at a time."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._notice = workspace.notice

    def start_round(self) -> None:
        """Have the solver gather mistakes from the finished games of the game in view, and then open a round."""
        controller = self._workspace.controller
        game = controller.game
        entries = [entry for entry in finished_games.entries(game.id) if len(entry.players) == 2 and entry.people]
        if not entries:
            why = tr("Play a game to its end, and its mistakes will be here. Opening one does not count.")
            self._say_there_are_none(why)
            return
        marks = self._workspace.preferences.marks(PracticeRound.mark_group)
        gather = partial(_gather_open_mistakes, game, entries, marks)
        self._notice.show_work_in_progress(tr("Going through your games…"), partial(controller.solver.cancel, self))
        controller.solver.submit(self, gather, partial(self._open_round, game), Priority.DETAIL)

    def _open_round(self, game: AnyGame, gathered: _Gathered) -> None:
        """Begin a round of the gathered mistakes, with the proved ones first and each position only once."""
        self._notice.hide()
        if not gathered.open_mistakes:
            self._say_there_are_none(tr("Nothing is left to put right in your finished games."))
            return
        proved_first = sorted(gathered.open_mistakes, key=lambda open_mistake: not open_mistake.mistake.is_proved)
        tasks = [_task_for(game, entry, mistake) for entry, mistake in proved_first]
        distinct_tasks = list({task.puzzle_id: task for task in tasks}.values())
        next_round = Choice(tr("More mistakes"), self.start_round, primary=True) if gathered.has_more else None
        PracticeRound(self._workspace, distinct_tasks[:_MISTAKES_PER_ROUND], next_round).open_puzzle(0)

    def _say_there_are_none(self, why: str) -> None:
        """Show a notice that there are no mistakes to practise, with the reason and a New game button."""
        choices = self._workspace.command_choices({"another game": tr("New game")})
        self._notice.say(tr("No mistakes to practise"), why, choices)


def _gather_open_mistakes(
    game: AnyGame, entries: list[FinishedGame], marks: dict[str, Mark], monitor: Monitor
) -> Iterator[_Gathered | None]:
    """Collect the games' mistakes that have not been solved cleanly. Yield None between steps, and the result last.

    A game whose mistakes are not stored takes a while to review, so that is done only while there is nothing else.
    """

    def open_among(entry: FinishedGame, mistakes: list[Mistake]) -> list[_OpenMistake]:
        unsolved = [mistake for mistake in mistakes if marks.get(_puzzle_id(game, mistake)) is not Mark.CLEAN]
        return [_OpenMistake(entry, mistake) for mistake in unsolved]

    open_mistakes = []
    unreviewed_entries = []
    for entry in entries:
        mistakes = stored_mistakes.load(entry)
        if mistakes is None:
            unreviewed_entries.append(entry)
        else:
            open_mistakes += open_among(entry, mistakes)
    for entry in unreviewed_entries:
        if open_mistakes:
            yield _Gathered(open_mistakes, has_more=True)
            return
        mistakes = yield from stored_mistakes.review_and_store(entry, monitor)
        open_mistakes += open_among(entry, mistakes)
        yield None
    yield _Gathered(open_mistakes, has_more=len(open_mistakes) > _MISTAKES_PER_ROUND)


def _puzzle_id(game: AnyGame, mistake: Mistake) -> str:
    """Return the id under which solving a mistake is remembered, which depends only on its position."""
    return puzzle_id_of(position_line.of_position(game, mistake.position))


def _task_for(game: AnyGame, entry: FinishedGame, mistake: Mistake) -> Task:
    """Return the task of improving on a mistake, headed by its game's day and its move's number."""
    day = entry.when[:10]

    def heading() -> str:
        return tr("Your game of {day}, move {ply}", day=day, ply=mistake.ply)

    return Task(
        _puzzle_id(game, mistake), game, mistake.position, heading, PlayedMove(mistake.move, mistake.assessment)
    )
