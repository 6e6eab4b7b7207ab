"""What a mistake cost, in words, with one figure."""

from typing import Any

from core.model.evaluation import Assessment
from core.model.words import Words
from core.study.loss import Loss
from core.study.review import loss_of
from core.translation import tr


def amount(words: Words[Any, Any], loss: Loss) -> str:
    """Such as "about 9 fish"."""
    if loss.is_tie_break:
        return str(loss)
    text = words.amount(round(loss.amount))
    return text if loss.exact else tr("about {amount}", amount=text)


def sentence(words: Words[Any, Any], found: Assessment, side: int) -> str:
    loss, was_ahead = loss_of(found, side), found.best and found.best.result_for(side) > 0
    if loss.is_tie_break or not loss.spoils:
        text = tr("This cost {amount}.")
    elif not loss.exact:
        text = tr("This cost {amount}, and the lead.") if was_ahead else tr("This cost {amount}, in a level game.")
    else:
        text = tr("This cost {amount}, and the win.") if was_ahead else tr("This cost {amount}, and the draw.")
    return text.format(amount=amount(words, loss))


def brief(found: Assessment, side: int) -> str:
    """For a list."""
    loss, was_ahead = loss_of(found, side), found.best and found.best.result_for(side) > 0
    if not loss.spoils:
        return tr("cost {loss}", loss=loss)
    if not loss.exact:
        return tr("threw away the lead") if was_ahead else tr("fell behind")
    return tr("threw away the win") if was_ahead else tr("threw away the draw")
