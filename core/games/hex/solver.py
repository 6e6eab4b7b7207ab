"""The solver of Hex Penguins, for any number of sides. An outcome is exact only where it is proved."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from core.cancelling import Monitor
from core.games.hex.engine.biases import move_biases
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.root import RootSearch
from core.games.hex.engine.state import fish_by_cell, packed_move_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, ProofSoFar
from core.model.level import Level
from core.model.position import FIRST, SECOND, has_two_sides, require_two_sides
from core.model.solver import Solver
from core.translation import tr

if TYPE_CHECKING:
    from core.games.hex.engine.multi.root import MultiRoot


class HexSolver(Solver[HexPosition]):
    """The solver that runs the Hex engine in slices. Its generators yield None after a slice with nothing new."""

    is_parallel = True

    def evaluations(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        """Search within `budget`, and yield a first evaluation, then each changed one, and last a final one."""
        monitor.raise_if_cancelled()
        if position.turn is None:
            yield Evaluation(RULES.final_outcome(position), None)
            return
        context = SearchContext(fish_by_cell(position.deal), monitor, budget)
        search = _new_search(context, position, None if budget.all_moves else ())
        first_evaluation = search.evaluation()
        yield from context.yield_untimed(first_evaluation)
        yield from context.changed_answers(search.steps(), search.evaluation, first_evaluation)
        yield search.evaluation()._replace(is_final=True)

    def can_prove(self, position: HexPosition) -> bool:
        """Return whether the game has two sides and is not over."""
        return position.turn is not None and has_two_sides(position)

    def proofs(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[ProofSoFar | None]:
        """Spend `budget` on the proof alone, and yield what is proved as it grows. Yield nothing unless `can_prove`."""
        monitor.raise_if_cancelled()
        if not self.can_prove(position):
            return
        context = SearchContext(fish_by_cell(position.deal), monitor, budget)
        search = RootSearch(context, position, None if budget.all_moves else ())
        yield from context.changed_answers(search.proof_steps(), search.proof.proved)
        yield search.proof.proved()._replace(is_final=True)

    def winner(self, position: HexPosition, monitor: Monitor) -> int | None:
        """Prove only who wins, unless the fish end level. There must be two sides."""
        if position.turn is not None:
            proof = RootSearch(SearchContext(fish_by_cell(position.deal), monitor, UNLIMITED), position).proof
            for _ in proof.winner_steps():
                pass
            least_margin, greatest_margin = proof.proved().bounds
            if least_margin > 0:
                return FIRST
            if greatest_margin < 0:
                return SECOND
        return super().winner(position, monitor)

    def choose_at_level(
        self, position: HexPosition, monitor: Monitor, level: Level, random: Random
    ) -> Iterator[str | None]:
        """Search with the level's budget and random biases. Yield None after each slice, and last the chosen move."""
        context = SearchContext(fish_by_cell(position.deal), monitor, level.budget)
        search = _new_search(context, position, biases=move_biases(position, level, random))
        for _ in search.steps():
            yield from context.yield_untimed(None)
        yield search.evaluation().best_move

    def assessments(
        self, position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        """Yield None after each slice, and last the assessment of `move`, or with no move that of the position.

        Raises FloeError if the game has more than two sides.
        """
        monitor.raise_if_cancelled()
        require_two_sides(position, tr("Solving for a margin needs two sides."))
        if position.turn is None:
            yield Assessment(RULES.final_outcome(position))
            return
        context = SearchContext(fish_by_cell(position.deal), monitor, budget)
        wanted_moves = [packed_move_of(position.deal, move)] if move else []
        search = RootSearch(context, position, wanted_moves)
        for _ in search.steps():
            yield from context.yield_untimed(None)
        evaluation = search.evaluation()
        if move is None:
            yield Assessment(evaluation.outcome)
            return
        # The position's bounds say too little about any one move.
        outcome_after_move = evaluation.moves[move]._replace(bounds=None)
        yield Assessment(outcome_after_move, evaluation.outcome, evaluation.best_move)

    def best_line(self, position: HexPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """Search for each move in turn to the end of the game, on one shared budget, and return the line.

        The line is exact only if every move of it is proved.
        """
        monitor.raise_if_cancelled()
        context = SearchContext(fish_by_cell(position.deal), monitor, budget)
        start = position
        moves = []
        is_exact = True
        while position.turn is not None:
            search = _new_search(context, position)
            for _ in search.steps(leave=search.reserve(is_exact)):
                pass
            evaluation = search.evaluation()
            assert evaluation.best_move is not None
            is_exact = is_exact and evaluation.outcome.exact
            moves.append(evaluation.best_move)
            position = position.play(evaluation.best_move)
        return RULES.play_out(start, moves, is_exact)


def _new_search(
    context: SearchContext,
    position: HexPosition,
    wanted_moves: Sequence[int] | None = (),
    biases: dict[int, int] | None = None,
) -> "RootSearch | MultiRoot":
    """Start the search that suits the number of sides. It also values `wanted_moves`, or with None every move."""
    if has_two_sides(position):
        return RootSearch(context, position, wanted_moves, biases)
    from core.games.hex.engine.multi.root import MultiRoot  # A game for two need not load its weights.

    return MultiRoot(context, position, wanted_moves, biases)
