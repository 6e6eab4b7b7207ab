"""The review, at one of its mistakes. The board is as it was before that move, so a move on it is a second try."""

from core.model.position import Position
from core.model.record import Line
from core.translation import tr
from desktop.state import reports
from desktop.state.activities.activity import Activity, Request, Reveals, Wants
from desktop.state.activities.play import Play
from desktop.state.activities.retry import Retry
from desktop.state.activities.why import Why
from desktop.state.shown import Shown
from desktop.ui.choice import Choice


class Mistake(Activity):
    needs = reveals = Reveals.REVIEW

    def __init__(self, play: Play) -> None:
        super().__init__(play.context, play.document, play.record)
        assert play.record.last_move
        self._play, (self._before, self._move) = play, play.record.last_move

    @property
    def position(self) -> Position:
        return self._before

    def play(self, move: str) -> None:
        move, retry = self._before.read(move), Retry(self._play)
        self._request(retry)
        retry.play(move)

    def go(self, ply: int, line: Line | None = None) -> None:
        self._request(Request.BACK_TO_GAME)
        self._play.go(ply, line)

    def wants(self) -> Wants:
        return Wants(whole_review=True)

    def show(self) -> Shown:
        before, mistakes = self._before, sorted({*self._play.mistakes(), self.record.ply})
        unplaced = self.game.rules.unplaced(before)
        picture = self._picture(None)._replace(board=before.board(), position=before, unplaced=unplaced)
        report = reports.mistake_report(self.document.words, self.record.line, self.record.ply, mistakes)
        onward = self.choice(tr("Next mistake"), Request.NEXT_MISTAKE, enabled=len(mistakes) > 1)

        def show_why() -> None:
            retry = self.choice(tr("Retry move"), Request.RETRY)
            self._request(Why(self, before, self._move, report.heading, onward._replace(primary=True), retry))

        choices = Choice(tr("Show why"), show_why, primary=True), onward, self.choice(tr("Close"), Request.BACK_TO_GAME)
        prompt = tr("The marked move was a mistake. Can you find a better one?")
        if self.document.is_computer(before.turn):
            prompt = tr("The computer’s marked move was a mistake. Can you find it a better one?")
        return self._shown(picture, report._replace(choices=choices), prompt)
