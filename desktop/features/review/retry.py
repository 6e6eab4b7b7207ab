"""A move of a game, played again. It is judged by the review's own measure."""

from core.model.pattern import Pattern
from core.model.record import Record
from core.study import review
from core.translation import sentences, tr
from desktop.state.activity import Activity, Reveals
from desktop.state.challenge import Challenge, PlayedMove
from desktop.state.diagram import shaded
from desktop.state.own_game import OwnGame
from desktop.state.shown import Shown
from desktop.ui.choice import Choice


class Retry(Challenge):
    """It gives away no more than the review does, so nothing in a game that is under way with the answers hidden."""

    needs_revealed = Reveals.REVIEW
    lies_on_top = True

    def __init__(self, play: OwnGame, under: Activity, pattern: Pattern | None = None, is_yours: bool = False) -> None:
        """Retry the move at the cursor of `under`. `pattern` is what was wrong; `is_yours` if the user made it."""
        line, ply = under.record.line, under.record.ply
        heading, played = lambda: tr("Retry move {ply:,}", ply=ply), PlayedMove(line.move(ply), review.known(line, ply))
        super().__init__(play.context, play.document, Record(line.position(ply - 1)), heading, played)
        self._play, self._line, self._ply = play, line, ply
        self._pattern = pattern
        self._is_yours = is_yours

    def task(self) -> str:
        if self._pattern is None or self.game.coach is None:
            return super().task()
        texts = self.game.coach.tell(self.document.words, self.record.start, self._pattern, self._is_yours)
        return sentences(f"{texts.task}.", tr("The arrow (1) is the move that was played."))

    def show(self) -> Shown:
        shown = super().show()
        return shown._replace(picture=shaded(shown.picture, self.record.start, self._pattern))

    def choices_when_solved(self) -> tuple[Choice, ...]:
        return self.command_choice(tr("Next mistake"), "mistake", primary=True), Choice(tr("Play on"), self._play_on)

    def exit_choice(self) -> Choice:
        return Choice(tr("Close"), self.close)

    def _play_on(self) -> None:
        """The better move joins the game as a side line."""
        self._play.add_moves(self._line, self._ply - 1, [self.record.line.move(1)])
        self.back_to_game()
