""" "Find the best move": what puzzles and retrying a mistake share. The answers stay hidden until a move is tried."""

from core.model.evaluation import Loss
from core.model.position import Position
from core.model.record import Record
from core.study import review
from core.translation import tr
from desktop.state.activities.activity import Activity, Context, Request
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Challenge(Activity):
    def __init__(self, context: Context, start: Position, heading: str) -> None:
        super().__init__(context)
        self.heading = heading
        self._record = Record(start)
        self._side = start.turn or 0
        self._hints = 0
        self._given_away = False

    @property
    def record(self) -> Record:
        return self._record

    @property
    def shows_answers(self) -> bool:
        return self._record.ply > 0

    @property
    def loss(self) -> Loss | None:
        """Of the move tried. None before a try, and until that is known."""
        return review.loss(self._record.line, 1) if self._record.ply else None

    @property
    def is_solved(self) -> bool:
        return self.loss is not None and not review.mistake(self._record.line, 1)

    def task(self) -> str:
        return tr("Play your answer on the board.")

    def onward(self) -> tuple[Choice, ...]:
        """Where to go once it is solved."""
        return ()

    def on_solved(self) -> None:
        """The user found the move without being shown it."""

    def on_reviewed(self) -> None:
        if self.is_solved and not self._given_away:
            self.on_solved()
        self.changed.emit()

    def play(self, move: str) -> None:
        super().play(move)
        self.on_reviewed()  # a move tried before is reviewed already

    def prompt(self) -> str:
        if self._record.ply == 0:
            return tr("Find the best move for {side}", side=self.game.side_name(self._side))
        if self._record.ply == 1 and (loss := self.loss):
            praise = tr("That is the best move") if loss.exact else tr("That is about as good as the best move")
            return praise if self.is_solved else tr("There is a better move. Choose “Try again”.")
        return ""

    def report(self) -> Report:
        leave = self.choice(tr("Back to my game"), Request.BACK_TO_GAME)
        if self._record.ply == 0:
            return self._question(leave)
        loss, outcome = self.loss, self._record.line.outcome(1)
        if loss is None or outcome is None:
            return Report(self.heading, tr("Checking…"), choices=(leave,))
        again = Choice(tr("Try again"), self._try_again, primary=True)
        choices = (*(self.onward() if self.is_solved else (again,)), leave)
        if self._record.ply > 1:
            return super().report()._replace(heading=self.heading, choices=choices)
        start, move, result = self._record.start, self._record.line.move(1), self.game.result(outcome)
        if self.is_solved:
            return Report(
                self.heading,
                tr("This is the move") if self._given_away else tr("Solved!"),
                None,
                tr("With best play from here: {result}.", result=result),
                (tr("Best: {move}") if loss.exact else tr("Good: {move}")).format(move=self.game.describe(start, move)),
                self.game.explain(start, move),
                choices=choices,
            )
        detail = tr("It is {cost} worse. With best play now: {result}.", cost=loss, result=result)
        return self._with_refutation(Report(self.heading, tr("Not the best"), None, detail, choices=choices))

    def _with_refutation(self, report: Report) -> Report:
        analysis, position = self.shown_analysis, self._record.position
        if analysis is None or analysis.best_move is None or position.turn is None:
            return report
        side, move = self.game.side_name(position.turn), self.game.describe(position, analysis.best_move)
        return report._replace(advice=tr("{side}’s reply: {move}", side=side, move=move), reason=analysis.reason())

    def _question(self, leave: Choice) -> Report:
        headline = tr("{side} to move", side=self.game.side_name(self._side))
        report, analysis = Report(self.heading, headline, self._side, self.task()), self.answers.analysis
        if analysis and self._hints > 0:
            result = self.game.result(analysis.outcome)
            report = report._replace(advice=tr("The result to find: {result}", result=result))
        if analysis and self._hints > 1:
            report = report._replace(reason=tr("About the best move: {reason}", reason=analysis.reason()))
        helps = [(tr("Hint"), self._hint), (tr("Another hint"), self._hint), (tr("Show the move"), self._give_away)]
        return report._replace(choices=(Choice(*helps[self._hints]), leave))

    def _try_again(self) -> None:
        self._record = Record(self._record.start)  # a wrong try is no side line
        self.changed.emit()

    def _hint(self) -> None:
        self._hints += 1
        self.changed.emit()

    def _give_away(self) -> None:
        analysis = self.answers.analysis
        if analysis and analysis.best_move:
            self._given_away = True
            self.play(analysis.best_move)
