"""Why the most tempting move is not the suggested one. The richer a move, the more its target cell is worth."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget
from core.model.position import rival
from core.study.analysis import Analysis, analyse
from core.study.loss import Loss
from core.translation import capitalised, join_sentences, tr

QUICK_SHARE = 8  # A search that is one of many gets the budget divided by this.
FEWEST_TEMPTATIONS = 2  # Of this many moves, at least one is not the suggested move.
_MOST_TEMPTATIONS = 12  # The search for a tempting move tries this many of the richest moves.
_LONG_ROW = 2000  # From this many cells on, the fewest moves are tried, since each takes a solve.


class Temptation(NamedTuple):
    """A rich move that is worse than the best."""

    move: str
    loss: Loss
    reply: str | None  # It is None if the rival does not move next.


class Contrast(NamedTuple):
    """An analysed position with its most tempting wrong move, which is None if none was found."""

    analysis: Analysis
    temptation: Temptation | None
    are_all_moves_best: bool

    def in_words(self) -> str:
        """Return a sentence or two on the tempting move, or say that no move matters, or else return an empty text."""
        if self.temptation is None:
            return tr("Every move here ends the same.") if self.are_all_moves_best else ""
        return join_sentences(self._loss_sentence(self.temptation), self._reply_sentence(self.temptation))

    def _loss_sentence(self, temptation: Temptation) -> str:
        """Return a sentence on how much worse the tempting move would be, or that it would lose the tie-break."""
        name = self.analysis.game.words.move_as_noun(self.analysis.position, temptation.move)
        if temptation.loss.is_tie_break:
            return capitalised(tr("{tried} would lose the tie-break.", tried=name))
        return capitalised(tr("{tried} would be {loss} worse.", tried=name, loss=temptation.loss))

    def _reply_sentence(self, temptation: Temptation) -> str:
        """Return a sentence that names the rival's reply to the tempting move. Empty if there is no reply."""
        if temptation.reply is None:
            return ""
        words = self.analysis.game.words
        reply = words.move_as_noun(self.analysis.position.play(temptation.move), temptation.reply)
        return tr("{rival}’s answer to it is {reply}.", rival=words.side_name(rival(self.analysis.side)), reply=reply)


def find_contrast(analysis: Analysis, monitor: Monitor, budget: Budget) -> Contrast:
    """Search for the most tempting wrong move in an analysed position, and for the rival's reply to it."""
    move = tempting_move(analysis, monitor, budget)
    if move is None:
        return Contrast(analysis, None, _are_all_moves_best(analysis))
    after = analysis.position.play(move)
    reply = None
    if after.turn == rival(analysis.side):
        reply = analyse(analysis.game, after, monitor, budget.divided_by(QUICK_SHARE)).best_move
    return Contrast(analysis, Temptation(move, analysis.loss(move, monitor), reply), are_all_moves_best=False)


def tempting_move(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Return the richest move that is worse than the best, or None if none of the richest few is."""
    is_long_row = len(analysis.position.deal) >= _LONG_ROW
    count = FEWEST_TEMPTATIONS if is_long_row else _MOST_TEMPTATIONS
    for move in richest_other_moves(analysis, count):
        if analysis.loss(move, monitor, budget.divided_by(QUICK_SHARE)).is_worse:
            return move
    return None


def richest_other_moves(analysis: Analysis, count: int) -> list[str]:
    """Return the `count` richest moves, less the suggested move if it is among them."""
    moves = analysis.game.rules.richest_moves(analysis.position, count)
    return [move for move in moves if move != analysis.best_move]


def _are_all_moves_best(analysis: Analysis) -> bool:
    """Return whether there are several moves, few enough to have all been tried, and each is proved to be best."""
    moves = analysis.game.rules.richest_moves(analysis.position, _MOST_TEMPTATIONS)
    return 1 < len(moves) < _MOST_TEMPTATIONS and all(analysis.is_best(move) for move in moves)
