"""Cards in words. No move is explained: what a card gains and uncovers can argue for either end."""

from core.games.cards.rules import LEFT, CardPosition
from core.model.deal import Row
from core.model.position import Board
from core.model.words import Words
from core.translation import listed, tr, tr_count, tr_later

_MOST_NAMED = 4


class CardWords(Words[CardPosition, Row]):
    rules_in_brief = tr_later(
        "Kaneki and Touka take turns to take the card at the left end (L) or the right (R). "
        "The greater sum wins, and a tie goes to Touka."
    )
    sides = tr_later("Kaneki"), tr_later("Touka")
    cell, cells = tr_later("card"), tr_later("cards")

    def describe(self, position: CardPosition, move: str) -> str:
        return tr("take {card}", card=self.name_move(position, move))

    def name_move(self, position: CardPosition, move: str) -> str:
        card = position.deal[position.card_of(move)]
        if position.end - position.start == 1:
            return tr("the last card, {card:,}", card=card)
        return (tr("the {card:,} on the left") if move == LEFT else tr("the {card:,} on the right")).format(card=card)

    def list_move(self, position: CardPosition, move: str) -> str:
        if position.end - position.start == 1:
            return tr("Last card")
        return tr("Left card") if move == LEFT else tr("Right card")

    def describe_cell(self, board: Board, cell: int) -> str:
        return tr("Card {number:,}: {value:,}.", number=cell + 1, value=board.deal[cell])

    def name_cells(self, deal: Row, cells: list[int]) -> str:
        count, total = len(cells), sum(deal[card] for card in cells)
        if count > _MOST_NAMED:
            return tr_count("{count:,} card ({total:,})", "{count:,} cards ({total:,} together)", count, total=total)
        names = tr("the {cards}", cards=listed([f"{deal[card]:,}" for card in cells]))
        return names if count == 1 else tr("{cards} ({total:,} together)", cards=names, total=total)

    def amount(self, number: int) -> str:
        return tr_count("{count:,} point", "{count:,} points", number)

    def count(self, cells: int) -> str:
        return tr_count("{count:,} card", "{count:,} cards", cells)
