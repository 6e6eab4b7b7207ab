"""Cards in words."""

from core.games.cards.rules import LEFT, CardPosition
from core.model.deal import Row
from core.model.position import Board, Step
from core.model.words import Words
from core.translation import tr, tr_count, tr_later


class CardWords(Words[CardPosition, Row]):
    rules_in_brief = tr_later(
        "Kaneki and Touka take turns to take the card at the left end (L) or the right (R). "
        "The greater sum wins, and a tie goes to Touka."
    )
    method_in_brief = tr_later(
        "A peak is a card that is at least as large as both of its neighbours. Replace the three by one card, worth "
        "the neighbours less the peak. Once no peak is left, each side in turn takes the larger end."
    )
    goal = tr_later("Collect a greater sum than your rival")
    gist = tr_later(
        "Take turns to pick up the card at either end of the row. The greater sum wins, and a tie goes to Touka."
    )
    sides = (tr_later("Kaneki"), tr_later("Touka"))
    cells_noun = "cards"
    cell_title = tr_later("Card {tile}")
    value_title = tr_later("The value of card {number}")

    def move_as_action(self, position: CardPosition, move: str) -> str:
        """Return a phrase such as "take the 5 on the left" or "take the last card, 5"."""
        value = position.value_taken_by(move)
        if position.cards_left == 1:
            return tr("take the last card, {card:,}", card=value)
        if move == LEFT:
            return tr("take the {card:,} on the left", card=value)
        return tr("take the {card:,} on the right", card=value)

    def move_as_noun(self, position: CardPosition, move: str) -> str:
        """Return a phrase such as "the 5 on the left" or "the last card, 5"."""
        value = position.value_taken_by(move)
        if position.cards_left == 1:
            return tr("the last card, {card:,}", card=value)
        if move == LEFT:
            return tr("the {card:,} on the left", card=value)
        return tr("the {card:,} on the right", card=value)

    def move_as_list_entry(self, position: CardPosition, move: str) -> str:
        """Return "Left card", "Right card" or "Last card"."""
        if position.cards_left == 1:
            return tr("Last card")
        return tr("Left card") if move == LEFT else tr("Right card")

    def describe_move(self, position: CardPosition, step: Step) -> str:
        side = self.side_name(position.turn or 0)
        value = position.value_taken_by(step.move)
        if step.move == LEFT:
            return tr("{side} took the {card:,} on the left.", side=side, card=value)
        return tr("{side} took the {card:,} on the right.", side=side, card=value)

    def describe_cell(self, board: Board, cell: int) -> str:
        """Return a card's number and value, as in "Card 3: 9."."""
        return tr("Card {number:,}: {value:,}.", number=cell + 1, value=board.deal[cell])

    def amount_text(self, number: int) -> str:
        """Return a score as in "5 points"."""
        return tr_count("{count:,} point", "{count:,} points", number)

    def cell_count_text(self, cells: int) -> str:
        """Return a count as in "3 cards"."""
        return tr_count("{count:,} card", "{count:,} cards", cells)
