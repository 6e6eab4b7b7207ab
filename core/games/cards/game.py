"""Cards as one of Floe's games."""

from collections.abc import Iterator

from core.cancelling import Monitor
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
    wide_check = 1000, -(10**9), 10**9
    sample = (5, 3, 4, 5)
    puzzle_sizes = range(4, 25)

    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[CardPosition]:
        """Moves shorten the row, and a size that was asked for must be left."""
        if (size := shape.size) is None:
            return super().puzzle_candidates(seed, difficulty, shape, monitor)
        if shape.is_fresh is not False:
            return super().puzzle_candidates(seed, difficulty, shape._replace(is_fresh=True), monitor)
        longer = shape._replace(size=size + self._opening_length(difficulty))
        candidates = super().puzzle_candidates(seed, difficulty, longer, monitor)
        return (position for position in candidates if position.end - position.start == size)


class Cards(RowGame[CardPosition]):
    id = "cards"
    title = short_title = tr_later("Cards")
    words = CardWords()
    rules = CardRules(title, words)
    solver = CardSolver(rules)
    notation = RowNotation(default_print="winner", has_cases=True)
    dealer = CardDealer(rules)
    run_table = RunTable
