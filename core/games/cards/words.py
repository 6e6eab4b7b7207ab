"""Cards in words."""

from core.games.cards.rules import LEFT, CardPosition
from core.model.deal import Row
from core.translation import listed, tr, tr_count

_MOST_NAMED = 4


def name_move(position: CardPosition, move: str) -> str:
    card = position.deal[position.card_of(move)]
    if position.end - position.start == 1:
        return tr("the last card, {card:,}", card=card)
    return (tr("the {card:,} on the left") if move == LEFT else tr("the {card:,} on the right")).format(card=card)


def describe(position: CardPosition, move: str) -> str:
    return tr("take {card}", card=name_move(position, move))


def name_cards(row: Row, cards: list[int]) -> str:
    total = sum(row[card] for card in cards)
    if len(cards) > _MOST_NAMED:
        return tr_count("{count:,} card ({total:,})", "{count:,} cards ({total:,} together)", len(cards), total=total)
    names = tr("the {cards}", cards=listed([f"{row[card]:,}" for card in cards]))
    return names if len(cards) == 1 else tr("{cards} ({total:,} together)", cards=names, total=total)
