"""Learning a game on its own board, from a few tiny positions that each have one right move."""

from core.files import position_line
from core.model.game import AnyGame
from core.translation import tr
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.puzzle import id_of
from desktop.state.activities.series import Begin, Series, Task
from desktop.state.shown import Report
from desktop.state.tutorial_step import TutorialStep


class Tutorial(Series):
    group = "tutorial"

    def __init__(self, game: AnyGame, steps: list[TutorialStep], begin: Begin) -> None:
        tasks = [
            Task(id_of(line), game, position_line.load(line).record.position, "", None, question, text, moral)
            for line, question, text, moral in steps
        ]
        super().__init__(tr("Learn the game"), tasks, begin)

    def place(self, index: int) -> str:
        return tr("Step {number} of {count}", number=index + 1, count=len(self.tasks))

    def summary(self, activity: Activity) -> Report:
        detail = tr("Start against the first level. After the game, Review shows where these ideas came up.")
        play = activity.choice(tr("Play a game"), Request.NEW_GAME, primary=True)
        return Report(self.title, tr("You are ready to play"), None, detail, choices=(play,))
