""" "Find the best move": what puzzles and retrying a mistake share. The answers stay hidden until it is solved."""

from collections.abc import Iterator
from enum import Enum, auto

from PySide6.QtCore import QTimer

from core.cancelling import Monitor
from core.model.position import Position
from core.model.record import Record
from core.study.puzzles import Verdict, judge
from core.translation import tr
from desktop.solving import answers
from desktop.state import computer
from desktop.state.activities.activity import Activity, Context, Request
from desktop.state.activities.why import Why
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Phase(Enum):
    ASKING = auto()
    CHECKING = auto()
    DEFENDING = auto()  # the move was right, and the reply is about to be played
    WRONG = auto()
    SOLVED = auto()


class Challenge(Activity):
    plays_on = False  # after a right move, until nothing is left to get wrong

    def __init__(self, context: Context, start: Position, heading: str) -> None:
        super().__init__(context)
        self.heading = heading
        self.phase = Phase.ASKING if start.turn is not None else Phase.SOLVED
        self._record = Record(start)
        self._side = start.turn or 0
        self._verdict: Verdict | None = None
        self._hints = 0
        self._given_away = False
        self._pause = QTimer(self, singleShot=True, interval=computer.PAUSE_MS)
        self._pause.timeout.connect(self._defend)

    @property
    def record(self) -> Record:
        return self._record

    @property
    def _is_at_end(self) -> bool:
        return self._record.ply == self._record.line.end

    @property
    def takes_moves(self) -> bool:
        return self.phase is Phase.ASKING and self._is_at_end

    @property
    def is_busy(self) -> bool:
        return self.phase in (Phase.CHECKING, Phase.DEFENDING)

    @property
    def shows_answers(self) -> bool:
        return False

    @property
    def needs_analysis(self) -> bool:
        return True  # for the hints, and the reply to a wrong try

    @property
    def shows_review(self) -> bool:
        return self.phase is Phase.SOLVED

    @property
    def lesson_position(self) -> Position | None:
        return self._record.start if self.phase is Phase.SOLVED and self._verdict else None

    @property
    def _is_proved(self) -> bool:
        return self._verdict is None or self._verdict.loss.exact

    @property
    def suggested_move(self) -> str | None:
        """Only the reply that the words name."""
        analysis = self.answers.analysis
        is_refuted = self.phase is Phase.WRONG and self._is_at_end and self._record.position.turn == 1 - self._side
        return analysis.best_move if analysis and is_refuted else None

    def task(self) -> str:
        return tr("Play it out on the board, and keep the best result.")

    def onward(self) -> tuple[Choice, ...]:
        """Where to go once it is solved."""
        return ()

    def on_solved(self) -> None:
        """The user solved it without being shown how."""

    # Tries

    def play(self, move: str) -> None:
        self.check_takes_moves()
        self._record.play(move)
        self.phase = Phase.CHECKING
        self.enter()
        self.changed.emit()

    def enter(self) -> None:
        game, plays_on, line, budget = self.game, self.plays_on, self._record.main, answers.LINE_THINKING
        if self.phase is Phase.CHECKING:
            position, move = line.position(line.end - 1), line.move(line.end)

            def check(monitor: Monitor) -> Iterator[Verdict]:
                yield judge(game, position, move, plays_on, monitor, budget)

            self.solver.submit(self, check, self._on_verdict)
        elif self.phase is Phase.DEFENDING:
            self._pause.start()

    def leave(self) -> None:
        self.solver.cancel(self)
        self._pause.stop()

    def _on_verdict(self, verdict: Verdict) -> None:
        self._verdict, self.phase = verdict, Phase.DEFENDING if verdict.is_right else Phase.WRONG
        if verdict.is_right and not verdict.replies:
            self._defend()
        else:
            self.enter()
            self.changed.emit()

    def skip_pause(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._defend()

    def _defend(self) -> None:
        assert self._verdict is not None
        self._record.go(self._record.line.end)
        for reply in self._verdict.replies:
            self._record.play(reply)
        self.phase, self._hints = Phase.SOLVED if self._verdict.is_last else Phase.ASKING, 0
        if self.phase is Phase.SOLVED and self._is_proved and not self._given_away:
            self.on_solved()
        self.changed.emit()

    def undo(self) -> None:
        if self.phase is Phase.WRONG:
            self._try_again()
        else:
            super().undo()

    def _try_again(self) -> None:
        self._record.go(self._record.line.end)
        self._record.delete()  # a wrong try is no side line
        self.phase = Phase.ASKING
        self.changed.emit()

    def _show_why(self) -> None:
        line, self._given_away = self._record.line, True
        again = Choice(tr("Try again"), self._try_again, primary=True)
        self.open(Why(self, line.position(line.end - 1), line.move(line.end), self.heading, again))

    def _hint(self) -> None:
        self._hints += 1
        self.changed.emit()

    def _give_away(self) -> None:
        analysis = self.answers.analysis
        if analysis and analysis.best_move and self.takes_moves:
            self._given_away = True
            self.play(analysis.best_move)

    # What it wants shown

    def prompt(self) -> str:
        side = self.game.side_name(self._side)
        if not self._is_at_end:
            return tr("An earlier move. Redo goes on.")
        asking = (
            tr("Right so far. Find {side}’s next move") if self._record.ply else tr("Find the best move for {side}")
        )
        return {
            Phase.ASKING: asking.format(side=side),
            Phase.CHECKING: tr("Checking…"),
            Phase.DEFENDING: tr("That is right"),
            Phase.WRONG: tr("There is a better move"),
            Phase.SOLVED: tr("Nothing is left to get wrong")
            if self.plays_on and self._is_proved
            else tr("That is a good move"),
        }[self.phase]

    def report(self) -> Report:
        leave, verdict = self.choice(tr("Back to my game"), Request.BACK_TO_GAME), self._verdict
        if self.phase is Phase.ASKING:
            return self._question(leave)
        if self.is_busy:
            return Report(self.heading, self.prompt(), choices=(leave,), is_pending=True)
        if verdict is None:  # it was over from the start
            return super().report()._replace(choices=(*self.onward(), leave))
        result = self.game.result(verdict.outcome)
        if self.phase is Phase.SOLVED:
            headline = tr("That is how it is done") if self._given_away else tr("Solved!")
            text = tr("With best play from here: {result}.") if self._record.position.turn is not None else "{result}."
            detail = text.format(result=result)
            if not self._is_proved:
                headline = tr("Close to the best")
                detail = tr(
                    "That is only an estimate, since this position is too large to prove. {result}.", result=result
                )
            return Report(self.heading, headline, None, detail, choices=(*self.onward(), leave))
        text = (
            tr("It is {loss} worse. With best play now: {result}.")
            if verdict.loss.amount
            else tr("It takes too few tiles. With best play now: {result}.")
        )
        choices = Choice(tr("Try again"), self._try_again, primary=True), Choice(tr("Show why"), self._show_why), leave
        report = Report(
            self.heading, tr("Not the best"), None, text.format(loss=verdict.loss, result=result), choices=choices
        )
        if reply := self.suggested_move:
            side, position = self.game.side_name(1 - self._side), self._record.position
            advice = tr("{side}’s reply: {move}", side=side, move=self.game.describe(position, reply))
            return report._replace(advice=advice, reason=self.game.explain(position, reply))
        return report

    def _question(self, leave: Choice) -> Report:
        headline = tr("{side} to move", side=self.game.side_name(self._side))
        report = Report(self.heading, headline, self._side, self.task())
        analysis = self.answers.analysis if self._is_at_end else None
        if analysis and self._hints > 0:
            result = self.game.result(analysis.outcome)
            report = report._replace(advice=tr("The result to find: {result}", result=result))
        if analysis and self._hints > 1:
            report = report._replace(reason=self.answers.contrast() or analysis.reason())
        helps = [(tr("Hint"), self._hint), (tr("Another hint"), self._hint), (tr("Show the move"), self._give_away)]
        return report._replace(choices=(Choice(*helps[self._hints]), leave))
