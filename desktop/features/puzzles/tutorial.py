"""Learning a game on its own board, from a few tiny positions that each have one right move."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.model.position import Position
from core.model.reason import Reason
from core.translation import tr, tr_later
from desktop.features.puzzles.bundled import puzzle_id_of
from desktop.features.puzzles.series import Series, SeriesPuzzle, Task
from desktop.games.catalog import parts_of
from desktop.games.tutorial_step import TutorialStep
from desktop.state.activity import Activity, Context
from desktop.state.challenge import Phase
from desktop.state.shown import PanelText, Picture, Shown, Sketch
from desktop.storage.preferences import Preferences
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace

_MARK_GROUP = "tutorial"


def _tasks_of(game: AnyGame) -> list[Task]:
    lines = [step.position_line for step in parts_of(game).tutorial_steps()]
    return [Task(puzzle_id_of(line), game, position_line.load(line).record.position) for line in lines]


class TutorialProgress(NamedTuple):
    """How far the user has come in one game's tutorial."""

    is_done: bool  # The last step is solved, whether or not any was skipped.
    solved_count: int
    step_count: int
    next_index: int  # This is the step to go on with, which is the first once the tutorial is done.
    next_position: Position

    @classmethod
    def read(cls, game: AnyGame, preferences: Preferences) -> "TutorialProgress":
        tasks = _tasks_of(game)
        marks = preferences.marks(_MARK_GROUP)
        are_solved = [task.puzzle_id in marks for task in tasks]
        is_done = are_solved[-1]
        next_index = 0 if is_done else are_solved.index(False)
        return cls(is_done, sum(are_solved), len(tasks), next_index, tasks[next_index].position)


class Tutorial(Series):
    """The series of steps that teaches a newcomer one game."""

    mark_group = _MARK_GROUP
    default_title = tr_later("Learn the game")

    def __init__(self, workspace: Workspace, game: AnyGame) -> None:
        super().__init__(workspace, _tasks_of(game))
        self._game = game

    def open_next_step(self) -> None:
        """Open the step at which the user left off."""
        self.open_puzzle(TutorialProgress.read(self._game, self._workspace.preferences).next_index)

    def worded_step(self, index: int) -> TutorialStep:
        """Return a step with its texts in the language that is in use at this moment."""
        return parts_of(self._game).tutorial_steps()[index]

    def make_puzzle(self, index: int, context: Context) -> SeriesPuzzle:
        return _TutorialPuzzle(context, self, index)

    def place_in_words(self, index: int) -> str:
        return tr("Step {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary_text(self, summary: Activity) -> PanelText:
        """Invite the user to play a first game."""
        detail = tr("Climb the ladder of levels. After each game, Review shows the moves that mattered.")
        play = summary.command_choice(tr("Play a game"), "next level", primary=True)
        return PanelText(self.title, tr("You are ready to play"), detail=detail, choices=(play,))


class _TutorialPuzzle(SeriesPuzzle):
    """One step of the tutorial. It keeps to the step's own words, since a newcomer has no use for margins yet."""

    plays_on = False
    next_label = tr_later("Next")

    _series: Tutorial
    _reason: Reason | None = None  # A step that draws the game's idea has this once it is solved.

    @property
    def _step(self) -> TutorialStep:
        return self._series.worded_step(self._index)

    def question(self) -> str:
        return self._step.question

    def task(self) -> str:
        return self._step.text

    def find_theme(self, monitor: Monitor) -> None:
        """Look for no theme, since each step has its own moral."""

    def give_away(self) -> None:
        """Let a step count as done even if its move is shown, since the tutorial is no test."""

    def on_solved(self) -> None:
        """Store the step's mark, and work out any reason to draw. So short a row needs no solver's thread."""
        super().on_solved()
        if self._step.draws_reason:
            self._reason = self.game.solver.reason(self.record.start, self.record.line.move(1), Monitor())

    def choices_for_studying(self) -> tuple[Choice, ...]:
        return ()

    def moral(self) -> str:
        return self._step.moral

    def show(self) -> Shown:
        """Replace the usual verdict on a try by simpler words, and once solved draw what the step teaches."""
        shown = super().show()
        if self.phase is Phase.WRONG:
            text = shown.text._replace(headline=tr("Not quite"), detail=self._step.text, reason="")
            return shown._replace(text=text)
        if self.phase is Phase.SOLVED:
            text = shown.text._replace(headline=tr("That is it"), detail="")
            return self._with_idea_drawn(shown._replace(text=text))
        return shown

    def _with_idea_drawn(self, shown: Shown) -> Shown:
        """Draw the step's reason in place of the board if it has one, and otherwise tint the cells that are settled."""
        if self._reason and self.record.ply:
            picture = Picture(self.record.start.board(), sketch=Sketch(self._reason))
            prompt = f"{shown.prompt}\n" + tr("The picture shows how best play goes on")
            return shown._replace(picture=picture, prompt=prompt)
        owners = self.game.rules.sure_owners(self.record.position)
        return shown._replace(picture=shown.picture._replace(owners=owners))
