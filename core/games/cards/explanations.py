"""Moves of Cards in words."""

from core.games.cards.rules import LEFT, NAMES, CardPosition
from core.translation import tr


def describe(position: CardPosition, move: str) -> str:
    card = position.deal[position.card_of(move)]
    if position.end - position.start == 1:
        return tr("take the last card, {card:,}", card=card)
    return (tr("take the {card:,} on the left") if move == LEFT else tr("take the {card:,} on the right")).format(
        card=card
    )


def explain(position: CardPosition, move: str) -> str:
    assert position.turn is not None
    row, start, end = position.deal, position.start, position.end
    rival = tr(NAMES[1 - position.turn])
    if end - start == 1:
        return tr("It is the only card left.")
    behind, other, behind_other = (start + 1, end - 1, end - 2) if move == LEFT else (end - 2, start, start + 1)
    if end - start == 2:
        return tr("It leaves {rival} the {card:,}.", rival=rival, card=row[other])
    text = tr(
        "It gains {own:,} and uncovers the {behind:,} for {rival}; "
        "the other end gains {other:,} and uncovers the {behind_other:,}."
    )
    own = row[position.card_of(move)]
    return text.format(own=own, behind=row[behind], rival=rival, other=row[other], behind_other=row[behind_other])
