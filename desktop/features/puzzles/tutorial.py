"""Learning a game on its own board, from a few tiny positions that each have one right move."""

from collections.abc import Callable

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.translation import tr, tr_later
from desktop.features.puzzles.puzzle import puzzle_id_of
from desktop.features.puzzles.series import Series, SeriesPuzzle, Task
from desktop.games.tutorial_step import TutorialStep
from desktop.state.activity import Activity, Context
from desktop.state.challenge import Phase
from desktop.state.shown import PanelText, Shown
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace


class Tutorial(Series):
    """The series of steps that teaches a newcomer one game."""

    mark_group = "tutorial"
    default_title = tr_later("Learn the game")

    def __init__(self, workspace: Workspace, game: AnyGame, make_steps: Callable[[], list[TutorialStep]]) -> None:
        tasks = [
            Task(puzzle_id_of(step.position_line), game, position_line.load(step.position_line).record.position)
            for step in make_steps()
        ]
        super().__init__(workspace, tasks)
        self._make_steps = make_steps

    def worded_step(self, index: int) -> TutorialStep:
        """Return a step with its texts in the language that is in use at this moment."""
        return self._make_steps()[index]

    def make_puzzle(self, index: int, context: Context) -> SeriesPuzzle:
        return _TutorialPuzzle(context, self, index)

    def place_in_words(self, index: int) -> str:
        return tr("Step {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary_text(self, summary: Activity) -> PanelText:
        """Invite the user to play a first game."""
        detail = tr("Start against the first level. After the game, Review shows the moves that mattered.")
        play = summary.command_choice(tr("Play a game"), "another game", primary=True)
        return PanelText(self.title, tr("You are ready to play"), detail=detail, choices=(play,))


class _TutorialPuzzle(SeriesPuzzle):
    """One step of the tutorial. It keeps to the step's own words, since a newcomer has no use for margins yet."""

    plays_on = False
    next_label = tr_later("Next")

    _series: Tutorial

    @property
    def _step(self) -> TutorialStep:
        return self._series.worded_step(self._index)

    def question(self) -> str:
        return self._step.question

    def task(self) -> str:
        return self._step.text

    def find_theme(self, monitor: Monitor) -> None:
        """Look for no theme, since each step has its own moral."""

    def choices_for_studying(self) -> tuple[Choice, ...]:
        return ()

    def moral(self) -> str:
        return self._step.moral

    def show(self) -> Shown:
        """Replace the usual verdict on a try by simpler words, and once solved tint the cells that are settled."""
        shown = super().show()
        if self.phase is Phase.WRONG:
            text = shown.text._replace(headline=tr("Not quite"), detail=self._step.text, reason="")
            return shown._replace(text=text)
        if self.phase is Phase.SOLVED:
            picture = shown.picture._replace(owners=self.game.rules.sure_owners(self.record.position))
            text = shown.text._replace(headline=tr("That is it"), detail="")
            return shown._replace(picture=picture, text=text)
        return shown
