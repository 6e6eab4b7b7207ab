"""Learning a game on its own board, from a few tiny positions that each have one right move."""

from collections.abc import Callable

from core.cancelling import Monitor
from core.files import position_line
from core.model.game import AnyGame
from core.translation import tr, tr_later
from desktop.features.puzzles.puzzle import id_of
from desktop.features.puzzles.series import Series, SeriesPuzzle, Task
from desktop.games.tutorial_step import TutorialStep
from desktop.state.activity import Activity, Context
from desktop.state.challenge import Phase
from desktop.state.shown import PanelText, Shown
from desktop.workspace.workspace import Workspace


class Tutorial(Series):
    group, name = "tutorial", tr_later("Learn the game")

    def __init__(self, workspace: Workspace, game: AnyGame, steps: Callable[[], list[TutorialStep]]) -> None:
        tasks = [Task(id_of(step.line), game, position_line.load(step.line).record.position) for step in steps()]
        super().__init__(workspace, tasks)
        self.steps = steps

    def puzzle(self, index: int, context: Context) -> SeriesPuzzle:
        return _Step(context, self, index)

    def place(self, index: int) -> str:
        return tr("Step {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary(self, activity: Activity) -> PanelText:
        detail = tr("Start against the first level. After the game, Review shows the moves that mattered.")
        play = activity.command_choice(tr("Play a game"), "another game", primary=True)
        return PanelText(self.title, tr("You are ready to play"), None, detail, choices=(play,))


class _Step(SeriesPuzzle):
    """It keeps to the step's own words, since a newcomer has no use for margins yet."""

    plays_on, next_label = False, tr_later("Next")

    _series: Tutorial

    @property
    def _step(self) -> TutorialStep:
        return self._series.steps()[self._index]

    def question(self) -> str:
        return self._step.question

    def task(self) -> str:
        return self._step.text

    def find_theme(self, monitor: Monitor) -> None:
        """Look for none, since each step has its own moral."""

    def moral(self) -> str:
        return self._step.moral

    def show(self) -> Shown:
        shown = super().show()
        picture, report = shown.picture, shown.text
        if self.phase is Phase.WRONG:
            report = report._replace(headline=tr("Not quite"), detail=self._step.text, reason="")
        if self.phase is Phase.SOLVED:
            picture = picture._replace(owners=self.game.rules.sure_owners(self.record.position))
            report = report._replace(headline=tr("That is it"), detail="")
        return shown._replace(picture=picture, text=report)
