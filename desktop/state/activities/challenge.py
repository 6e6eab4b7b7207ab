""" "Find the best move": what puzzles and retrying a mistake share. The answers stay hidden until it is solved."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QTimer

from core.cancelling import Monitor
from core.model.document import Document
from core.model.evaluation import Assessment, Outcome
from core.model.position import Position, rival
from core.model.record import Record
from core.study import cost, review
from core.study.puzzles import Verdict, judge
from core.translation import sentences, tr, tr_later
from desktop.state import computer
from desktop.state.activities.activity import Activity, Context, Request, Reveals, Wants
from desktop.state.activities.why import Why
from desktop.state.diagram import diagram
from desktop.state.shown import Report, Shown
from desktop.ui.choice import Choice

Heading = Callable[[], str]  # worded when it is shown, since the language can change


class Phase(Enum):
    ASKING = auto()
    CHECKING = auto()
    DEFENDING = auto()  # the move was right, and the reply is about to be played
    WRONG = auto()
    SOLVED = auto()


class Answer(NamedTuple):
    """What the hints give away, a piece at a time."""

    move: str
    outcome: Outcome
    reason: str


class Played(NamedTuple):
    """The move of a game that a try takes the place of."""

    move: str
    reviewed: Assessment | None  # if it is known yet


class Checked(NamedTuple):
    found: Assessment
    verdict: Verdict
    moral: str


class Challenge(Activity):
    plays_on = False  # after a right move, until the result is settled
    shows_played = True

    def __init__(
        self, context: Context, document: Document, record: Record, heading: Heading, played: Played | None = None
    ) -> None:
        super().__init__(context, document, record)
        self._heading, self._played = heading, played
        self.phase = Phase.ASKING if record.start.turn is not None else Phase.SOLVED
        self._side = record.start.turn or 0
        self._verdict: Verdict | None = None
        self._hints = 0
        self._found: Assessment | None = None  # of the last try
        self._moral = ""
        self._given_away = False
        self._is_helped = False
        self._pause = QTimer(self, singleShot=True, interval=computer.PAUSE_MS)
        self._pause.timeout.connect(self._defend)

    @property
    def heading(self) -> str:
        return self._heading()

    @property
    def _is_at_end(self) -> bool:
        return self._record.ply == self._record.line.end

    @property
    def _is_proved(self) -> bool:
        return self._verdict is None or self._verdict.loss.exact

    def task(self) -> str:
        if self._played and not self.shows_played:
            return tr("The game went wrong here. Find the better move.")
        if self._played:
            move = self.game.words.describe(self._record.start, self._played.move)
            return tr("Played in the game (1): {deed}.", deed=move)
        return tr("Play it out on the board, and keep the best result.")

    def onward(self) -> tuple[Choice, ...]:
        """Where to go once it is solved."""
        return ()

    def meanwhile(self) -> tuple[Choice, ...]:
        """Where to go without solving it."""
        return ()

    def question(self) -> str:
        return self.game.words.turn(self._side)

    def way_out(self) -> Choice:
        return self.choice(tr("Back to my game"), Request.BACK_TO_GAME)

    def on_slip(self) -> None:
        """The user has made a wrong try, or taken a telling hint."""
        self._is_helped = True

    def on_solved(self) -> None:
        """The user solved it without being shown how."""

    def find_moral(self, monitor: Monitor) -> str:
        """What it was about, told once it is solved. Runs in the solver's thread."""
        return ""

    def _assess(self, position: Position, move: str, monitor: Monitor) -> Assessment:
        if self._played is None:
            return review.assess(self.game, position, move, monitor)
        reviewed = self._played.reviewed or review.assess(self.game, position, self._played.move, monitor)
        return review.assess_retry(self.game, position, move, self._played.move, reviewed, monitor)

    def _answer(self) -> Answer | None:
        """To the position at the end of the record. None until it is found."""
        if self._played and (reviewed := self._played.reviewed) and reviewed.best and reviewed.best_move:
            reason = self.game.words.explain(self._record.start, reviewed.best_move)
            return Answer(reviewed.best_move, reviewed.best, reason)
        if (analysis := self.answers.analysis) and analysis.best_move and self._is_at_end:
            return Answer(analysis.best_move, analysis.outcome, self.answers.contrast or analysis.reason())
        return None

    def reword(self) -> None:
        self._moral = ""

    # Tries

    def play(self, move: str) -> None:
        self._record.play(move)
        self.phase = Phase.CHECKING
        self.enter()
        self.changed.emit()

    def enter(self) -> None:
        game, plays_on, line = self.game, self.plays_on, self._record.main
        if self.phase is Phase.CHECKING:
            position, move = line.position(line.end - 1), line.move(line.end)

            def check(monitor: Monitor) -> Iterator[Checked]:
                found = self._assess(position, move, monitor)
                verdict = judge(game, position, move, found, plays_on, monitor)
                is_solved = verdict.is_last and not verdict.loss.is_mistake
                yield Checked(found, verdict, self.find_moral(monitor) if is_solved and verdict.loss.exact else "")

            self.solver.submit(self, check, self._on_checked)
        elif self.phase is Phase.DEFENDING:
            self._pause.start()

    def leave(self) -> None:
        super().leave()
        self._pause.stop()

    def _on_checked(self, checked: Checked) -> None:
        self._found, self._verdict, self._moral = checked
        verdict = checked.verdict
        self.phase = Phase.WRONG if verdict.loss.is_mistake else Phase.DEFENDING
        if self.phase is Phase.WRONG:
            self.on_slip()
        if self.phase is Phase.DEFENDING and not verdict.replies:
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
        if self.phase is Phase.SOLVED and (self._is_proved or self._played) and not self._given_away:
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
        self._request(
            Why(self, line.position(line.end - 1), line.move(line.end), self.heading, again, found=self._found)
        )

    def _hint(self) -> None:
        self._hints += 1
        if self._hints > 1:
            self.on_slip()
        self.changed.emit()

    def _give_away(self) -> None:
        if self._is_at_end and (answer := self._answer()):
            self._given_away = True
            self.play(answer.move)

    # What it wants shown

    @property
    def reveals(self) -> Reveals:
        return Reveals.REVIEW if self.phase is Phase.SOLVED else Reveals.NOTHING

    def wants(self) -> Wants:
        return Wants(analysis=True, contrast=self._hints > 1)  # for the hints, and the reply to a wrong try

    def show(self) -> Shown:
        phase = self.phase
        verdict = self._verdict
        analysis = self._own_analysis if self._is_at_end else None
        is_refuted = phase is Phase.WRONG and self._record.position.turn == rival(self._side)
        reply = analysis.best_move if analysis and is_refuted else None
        is_busy, prompt = phase in (Phase.CHECKING, Phase.DEFENDING), self._prompt()
        if phase is Phase.ASKING:
            report = self._question()
        elif is_busy:
            report = Report(self.heading, prompt, is_pending=True)
        elif verdict is None:  # it was over from the start
            report = self._result()._replace(choices=self.onward())
        else:
            report = self._praise(verdict) if phase is Phase.SOLVED else self._refutation(verdict, reply)
        skip = self.meanwhile() if phase in (Phase.ASKING, Phase.WRONG) else ()
        report = report._replace(choices=(*report.choices, *skip, self.way_out()))
        picture = self._picture(reply, takes_moves=phase is Phase.ASKING and self._is_at_end)
        if self._played and self.shows_played and phase is Phase.ASKING:
            picture = diagram(self.game, self._record.start, [self._played.move], is_good=False)
        if is_busy:
            picture = picture._replace(waiting_side=self._side)
        shown = self._shown(picture, report, prompt)._replace(is_busy=is_busy)
        if phase is Phase.SOLVED:
            return shown._replace(lesson=self._record.start if verdict else None)
        return shown._replace(why_no_lesson=tr("Lessons are off until you have solved this: they would give it away."))

    def _prompt(self) -> str:
        if not self._is_at_end:
            return tr("An earlier move. Redo goes on.")
        first, later = tr_later("Find the best move for {side}"), tr_later("Right so far. Find {side}’s next move")
        is_done = self.plays_on and self._is_proved
        return {
            Phase.ASKING: tr(later if self._record.ply else first, side=self.game.words.side(self._side)),
            Phase.CHECKING: tr("Checking…"),
            Phase.DEFENDING: tr("That is right"),
            Phase.WRONG: tr("There is a better move"),
            Phase.SOLVED: tr("That settles it") if is_done else tr("That is a good move"),
        }[self.phase]

    def _praise(self, verdict: Verdict) -> Report:
        headline = tr("That is how it is done") if self._given_away else tr("Solved!")
        headline = tr("Solved, with help") if self._is_helped and not self._given_away else headline
        result = self.game.words.result(verdict.outcome)
        is_over = self._record.position.turn is None
        detail = f"{result}." if is_over else tr("With best play from here: {result}.", result=result)
        if not self._is_proved:
            is_first_choice = self._found and self._found.best_move == self._record.line.move(self._record.line.end)
            headline = tr("That is Floe’s choice too") if is_first_choice else tr("Close to the best")
            detail = sentences(tr("That is only an estimate, since this position is too large to prove."), f"{result}.")
        return Report(self.heading, headline, None, detail, self._moral, choices=self.onward())

    def _refutation(self, verdict: Verdict, reply: str | None) -> Report:
        words, position = self.game.words, self._record.position
        outlook = tr("With best play now: {result}.", result=words.result(verdict.outcome))
        detail = sentences(cost.amount(words, verdict.loss), outlook)
        choices = Choice(tr("Try again"), self._try_again, primary=True), Choice(tr("Show why"), self._show_why)
        report = Report(self.heading, tr("Not the best"), None, detail, choices=choices)
        if reply is None:
            return report
        advice = tr("{side}’s reply: {deed}", side=words.side(rival(self._side)), deed=words.describe(position, reply))
        return report._replace(advice=advice, reason=words.explain(position, reply))

    def _question(self) -> Report:
        answer = self._answer() if self._hints else None
        report = Report(self.heading, self.question(), self._side, self.task())
        if answer:
            result = self.game.words.result(answer.outcome)
            report = report._replace(advice=tr("The result to find: {result}", result=result))
        if answer and self._hints > 1:
            report = report._replace(reason=answer.reason)
        helps = [(tr("Hint"), self._hint), (tr("Another hint"), self._hint), (tr("Show the move"), self._give_away)]
        return report._replace(choices=(Choice(*helps[self._hints]),))
