"""Cards in words. No move is explained: what a card gains and uncovers can argue for either end."""

from core.games.cards.rules import LEFT, CardPosition
from core.model.deal import Row
from core.model.position import Board
from core.model.words import Words
from core.translation import grouped, listed, tr, tr_as, tr_count, tr_later

_MOST_NAMED = 4


class CardWords(Words[CardPosition, Row]):
    rules_in_brief = tr_later(
        "Kaneki and Touka take turns to take the card at the left end (L) or the right (R). "
        "The greater sum wins, and a tie goes to Touka."
    )
    sides = tr_later("Kaneki"), tr_later("Touka")
    cells = "cards"
    cell_title, value_of = tr_later("Card {tile}"), tr_later("The value of card {number}")

    def describe(self, position: CardPosition, move: str) -> str:
        card = position.deal[position.card_of(move)]
        if position.end - position.start == 1:
            return tr("take the last card, {card:,}", card=card)
        left, right = tr_later("take the {card:,} on the left"), tr_later("take the {card:,} on the right")
        return tr(left if move == LEFT else right, card=card)

    def name_move(self, position: CardPosition, move: str) -> str:
        card = position.deal[position.card_of(move)]
        if position.end - position.start == 1:
            return tr("the last card, {card:,}", card=card)
        left, right = tr_later("the {card:,} on the left"), tr_later("the {card:,} on the right")
        return tr(left if move == LEFT else right, card=card)

    def list_move(self, position: CardPosition, move: str) -> str:
        if position.end - position.start == 1:
            return tr("Last card")
        return tr("Left card") if move == LEFT else tr("Right card")

    def describe_cell(self, board: Board, cell: int) -> str:
        return tr("Card {number:,}: {value:,}.", number=cell + 1, value=board.deal[cell])

    def name_cells(self, deal: Row, cells: list[int]) -> str:
        count, total = len(cells), sum(deal[card] for card in cells)
        if count > _MOST_NAMED:
            # Translators: the object of "loses" or "gains".
            return tr_count("{count:,} card ({total:,})", "{count:,} cards ({total:,} together)", count, total=total)
        if count == 1:
            return tr_as("a card that a side loses or gains", "the {card:,}", card=total)
        cards = listed([grouped(deal[card]) for card in cells])
        return tr_as("cards that a side loses or gains", "the {cards} ({total:,} together)", cards=cards, total=total)

    def amount(self, number: int) -> str:
        return tr_count("{count:,} point", "{count:,} points", number)

    def cost(self, amount: int, is_exact: bool) -> str:
        return tr_count("This cost {count:,} point.", "This cost {count:,} points.", amount)

    def count(self, cells: int) -> str:
        return tr_count("{count:,} card", "{count:,} cards", cells)
