"""Cards as one of Floe's games."""

from core.games.cards.rules import CardPosition, CardRules
from core.games.cards.solver import CardSolver
from core.games.cards.words import CardWords
from core.model.dealer import RowDealer, Shape
from core.model.game import RowGame
from core.model.notation import RowNotation
from core.model.run_table import RunTable
from core.translation import tr_later


class CardDealer(RowDealer[CardPosition]):
    usual_size, usual_values, usual_check_size = 10, (1, 20), 12
    sample = (5, 3, 4, 5)

    def _opening_length(self, difficulty: int, shape: Shape) -> int:
        """Moves shorten the row, and a size that was asked for must stay."""
        return 0 if shape.size else super()._opening_length(difficulty, shape)


class Cards(RowGame[CardPosition]):
    id = "cards"
    title = short_title = tr_later("Cards")
    words = CardWords()
    rules = CardRules(title, words)
    solver = CardSolver(rules)
    notation = RowNotation(default_print="winner", has_cases=True)
    dealer = CardDealer(rules)
    run_table = RunTable
