"""A move of the game, played again."""

from core.model.record import Record
from core.translation import tr
from desktop.state.activities.activity import Request, Reveals
from desktop.state.activities.challenge import Challenge
from desktop.state.activities.play import Play
from desktop.ui.choice import Choice


class Retry(Challenge):
    """It gives away no more than the review does, so nothing in a game that is under way with the answers hidden."""

    needs = Reveals.REVIEW

    def __init__(self, play: Play) -> None:
        line, ply = play.record.line, play.record.ply
        super().__init__(play.context, play.document, Record(line.position(ply - 1)), tr("Retry move {ply:,}", ply=ply))
        self._play, self._line, self._ply = play, line, ply

    def task(self) -> str:
        played = self.game.words.describe(self.record.start, self._line.move(self._ply))
        return tr("Played in the game: {move}.", move=played)

    def onward(self) -> tuple[Choice, ...]:
        others = any(ply != self._ply for ply in self._play.mistakes())
        play_on = Choice(tr("Play on"), self._play_on, primary=True)
        return play_on, self.choice(tr("Next mistake"), Request.NEXT_MISTAKE, enabled=others)

    def _play_on(self) -> None:
        """The better move joins the game as a side line."""
        self._play.add_moves(self._line, self._ply - 1, [self.record.line.move(1)])
        self._request(Request.BACK_TO_GAME)
