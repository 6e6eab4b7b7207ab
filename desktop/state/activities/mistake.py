"""The review, at one of its mistakes. The board is as it was before that move, so a move on it is a second try."""

from core.model.document import Document
from core.model.position import Board, Position
from core.model.record import Line
from core.translation import tr
from desktop.state import reports
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.play import Play
from desktop.state.activities.retry import Retry
from desktop.state.activities.why import Why
from desktop.state.picture import Picture
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Mistake(Activity):
    reviews_whole_line = True

    def __init__(self, play: Play) -> None:
        super().__init__(play.context)
        self._play = play
        self._before = play.record.line.position(play.record.ply - 1)
        self._move = play.record.line.move(play.record.ply)

    @property
    def document(self) -> Document:
        return self._play.document

    @property
    def position(self) -> Position:
        return self._before

    @property
    def board(self) -> Board:
        return self._before.board()

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def shows_answers(self) -> bool:
        return False

    @property
    def shows_review(self) -> bool:
        return True

    @property
    def is_allowed(self) -> bool:
        return self._play.shows_review

    def play(self, move: str) -> None:
        move, retry = self._before.read(move), Retry(self._play)
        self.ask_for(retry)
        retry.play(move)

    def go(self, ply: int, line: Line | None = None) -> None:
        self.requested.emit(Request.BACK_TO_GAME)
        self._play.go(ply, line)

    def on_reviewed(self) -> None:
        self.changed.emit()  # the count of mistakes may have grown

    def picture(self) -> Picture:
        played = self.game.step(self._before, self._move)
        return Picture(self.board, self._before, unplaced=self.game.unplaced(self._before), last_move=played)

    def prompt(self) -> str:
        if self.document.is_computer(self._before.turn):
            return tr("The computer’s marked move was a mistake. Can you find it a better one?")
        return tr("The marked move was a mistake. Can you find a better one?")

    def report(self) -> Report:
        mistakes = sorted({*self._play.mistakes(), self.record.ply})
        report = reports.mistake_report(self.game, self.record.line, self.record.ply, mistakes)
        onward = self.choice(tr("Next mistake"), Request.NEXT_MISTAKE, enabled=len(mistakes) > 1)

        def show_why() -> None:
            retry = self.choice(tr("Retry move"), Request.RETRY)
            self.open(Why(self, self._before, self._move, report.heading, onward._replace(primary=True), retry))

        why = Choice(tr("Show why"), show_why, primary=True)
        return report._replace(choices=(why, onward, self.choice(tr("Close"), Request.BACK_TO_GAME)))
