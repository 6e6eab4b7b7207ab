"""What a mistake cost, in words, with one figure."""

from typing import Any

from core.model.evaluation import Assessment
from core.model.words import Words
from core.study.loss import Loss
from core.study.review import loss_of
from core.translation import sentences, tr


def amount(words: Words[Any, Any], loss: Loss) -> str:
    """Such as "This cost about 9 fish."."""
    return tr("This cost the tie-break.") if loss.is_tie_break else words.cost(round(loss.amount), loss.exact)


def sentence(words: Words[Any, Any], found: Assessment, side: int) -> str:
    loss, was_ahead = loss_of(found, side), found.best and found.best.result_for(side) > 0
    if loss.is_tie_break or not loss.spoils:
        spoilt = ""
    elif not loss.exact:
        spoilt = tr("The lead went with it.") if was_ahead else tr("The game was level until then.")
    else:
        spoilt = tr("The win went with it.") if was_ahead else tr("The draw went with it.")
    return sentences(amount(words, loss), spoilt)


def brief(found: Assessment, side: int) -> str:
    """For a list."""
    loss, was_ahead = loss_of(found, side), found.best and found.best.result_for(side) > 0
    if not loss.spoils:
        return tr("cost {loss}", loss=loss)
    if not loss.exact:
        return tr("threw away the lead") if was_ahead else tr("fell behind")
    return tr("threw away the win") if was_ahead else tr("threw away the draw")
