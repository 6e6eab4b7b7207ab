"""A move of a game, played again. It is judged by the review's own measure."""

from core.model.pattern import Pattern
from core.model.record import Record
from core.study import review
from core.translation import sentences, tr
from desktop.features.play.activity import Play
from desktop.state.activity import Activity, Request, Reveals
from desktop.state.challenge import Challenge, Played
from desktop.state.diagram import shaded
from desktop.state.shown import Shown
from desktop.ui.choice import Choice


class Retry(Challenge):
    """It gives away no more than the review does, so nothing in a game that is under way with the answers hidden."""

    needs, lies_on_top = Reveals.REVIEW, True

    def __init__(self, play: Play, under: Activity, aim: str = "", pattern: Pattern | None = None) -> None:
        """Of the move at the cursor of `under`. `aim` is what a better move does, about that pattern."""
        line, ply = under.record.line, under.record.ply
        heading, played = lambda: tr("Retry move {ply:,}", ply=ply), Played(line.move(ply), review.known(line, ply))
        super().__init__(play.context, play.document, Record(line.position(ply - 1)), heading, played)
        self._play, self._line, self._ply = play, line, ply
        self._aim, self._pattern = aim, pattern

    def task(self) -> str:
        played = tr("The arrow (1) is the move that was played.")
        return sentences(f"{self._aim}.", played) if self._aim else super().task()

    def reword(self) -> None:
        super().reword()
        self._aim = ""

    def show(self) -> Shown:
        shown = super().show()
        return shown._replace(picture=shaded(shown.picture, self.record.start, self._pattern))

    def onward(self) -> tuple[Choice, ...]:
        return self.choice(tr("Next mistake"), Request.NEXT_MISTAKE, primary=True), Choice(tr("Play on"), self._play_on)

    def way_out(self) -> Choice:
        return self.choice(tr("Close"), Request.CLOSE)

    def _play_on(self) -> None:
        """The better move joins the game as a side line."""
        self._play.add_moves(self._line, self._ply - 1, [self.record.line.move(1)])
        self._request(Request.BACK_TO_GAME)
