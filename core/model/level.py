"""How well the computer plays."""

from typing import NamedTuple

from core.model.evaluation import UNLIMITED, Budget
from core.translation import tr, tr_later


class Level(NamedTuple):
    """One strength of the computer.

    In a game whose solver is always right, a weak level follows the solver only some of the time. In a game whose
    solver estimates, a weak level misjudges the moves.
    """

    name: str  # untranslated
    # The computer plays the solver's best move, or a random move, with these chances. Any other move is greedy.
    best_move_chance: float = 1
    random_move_chance: float = 0
    budget: Budget = UNLIMITED
    noise: float = 0  # the standard deviation of the error that is added to each move's estimate
    greed: float = 0  # the extra weight that is given to what a move takes at once
    number: int = 0  # This fills the {number} in `name`.

    @property
    def title(self) -> str:
        """The level's name in the user's language."""
        return tr(self.name, number=self.number)


# Every game has this level, for teaching.
GREEDY_ID = "greedy"
GREEDY = Level(tr_later("Greedy"), best_move_chance=0)
