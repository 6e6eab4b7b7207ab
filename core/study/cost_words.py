"""What a mistake cost, in words, with one figure."""

from typing import Any

from core.model.evaluation import Assessment
from core.model.words import Words
from core.study.loss import Loss
from core.study.review import loss_of
from core.translation import join_sentences, tr


def amount_sentence(words: Words[Any, Any], loss: Loss) -> str:
    """Return a sentence on the size of a loss: "This cost about 9 fish."."""
    if loss.is_tie_break:
        return tr("This cost the tie-break.")
    return words.cost_sentence(round(loss.amount), loss.exact)


def cost_sentences(words: Words[Any, Any], assessment: Assessment, side: int) -> str:
    """Return a sentence on how much a move cost `side`, and a second one if it also gave up a win or a draw."""
    loss = loss_of(assessment, side)
    was_ahead = _was_ahead(assessment, side)
    if loss.is_tie_break or not loss.changes_result:
        consequence = ""
    elif loss.exact:
        consequence = tr("The win went with it.") if was_ahead else tr("The draw went with it.")
    else:
        consequence = tr("The lead went with it.") if was_ahead else tr("The game was level until then.")
    return join_sentences(amount_sentence(words, loss), consequence)


def cost_phrase(assessment: Assessment, side: int) -> str:
    """Return what a move cost `side`, as a phrase for a list: "cost 4" or "threw away the win"."""
    loss = loss_of(assessment, side)
    if not loss.changes_result:
        return tr("cost {loss}", loss=loss)
    was_ahead = _was_ahead(assessment, side)
    if loss.exact:
        return tr("threw away the win") if was_ahead else tr("threw away the draw")
    return tr("threw away the lead") if was_ahead else tr("fell behind")


def _was_ahead(assessment: Assessment, side: int) -> bool:
    """Return whether `side` would have won, or led, with the best move."""
    return assessment.best is not None and assessment.best.winner == side
