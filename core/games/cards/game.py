"""Cards as one of Floe's games."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.games.cards.rules import CardPosition, CardRules
from core.games.cards.solver import CardSolver
from core.games.cards.words import CardWords
from core.model.dealer import PuzzleShape, RowDealer
from core.model.game import RowGame
from core.model.notation import RowNotation
from core.model.run_table import RunTable
from core.translation import tr_later


class CardDealer(RowDealer[CardPosition]):
    """The maker of random rows of cards, for games and for puzzles."""

    usual_size = 10
    usual_values = (1, 20)
    usual_check_size = 12
    suggested_check_limits = (1000, -(10**9), 10**9)
    sample = (5, 3, 4, 5)
    puzzle_sizes = range(4, 25)

    def puzzle_candidates(
        self, seed: int, difficulty: int, shape: PuzzleShape, monitor: Monitor
    ) -> Iterator[CardPosition]:
        """Yield random positions. If the shape has a size, that many cards are left after the opening moves."""
        if shape.size is None or shape.is_fresh:
            return super().puzzle_candidates(seed, difficulty, shape, monitor)
        self._rules.check_size(shape.size)  # No candidate could ever be left with an impossible size.
        longer_shape = shape._replace(size=shape.size + self._longest_opening(difficulty))
        candidates = super().puzzle_candidates(seed, difficulty, longer_shape, monitor)
        return (position for position in candidates if position.cards_left == shape.size)


class Cards(RowGame[CardPosition]):
    """The game of Cards, with its rules, solver, notation, words and dealer."""

    id = "cards"
    title = tr_later("Cards")
    short_title = title
    words = CardWords()
    rules = CardRules(title, words)
    solver = CardSolver(rules)
    notation = RowNotation(default_print="winner", has_cases=True)
    dealer = CardDealer(rules)
    run_table = RunTable
