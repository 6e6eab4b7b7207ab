"""What the engine says about a position. An outcome is exact only where it is proved."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.judgement import biases_of
from core.games.hex.engine.root import RootSearch
from core.games.hex.engine.state import fish_of, move_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, Proved
from core.model.level import Level
from core.model.position import require_two_sides
from core.model.solver import Solver
from core.translation import tr


class HexSolver(Solver[HexPosition]):
    is_parallel = True

    def evaluations(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        _check(position, monitor)
        if position.turn is None:
            yield Evaluation(RULES.final_outcome(position), None)
            return
        context = SearchContext(fish_of(position.deal), monitor, budget)
        search = RootSearch(context, position, None if budget.all_moves else ())
        yield from context.give(first := search.evaluation())
        yield from context.changes(search.steps(), search.evaluation, first)
        yield search.evaluation()._replace(is_final=True)

    def proofs(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Proved | None]:
        _check(position, monitor)
        if position.turn is None:
            return
        context = SearchContext(fish_of(position.deal), monitor, budget)
        search = RootSearch(context, position, None if budget.all_moves else ())
        yield from context.changes(search.proof_steps(), search.proof.proved)
        yield search.proof.proved()._replace(is_final=True)

    def choices(self, position: HexPosition, monitor: Monitor, level: Level, random: Random) -> Iterator[str | None]:
        context = SearchContext(fish_of(position.deal), monitor, level.budget)
        search = RootSearch(context, position, (), biases_of(position, level, random))
        for _ in search.steps():
            yield from context.give(None)
        yield search.evaluation().best_move

    def assessments(
        self, position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        _check(position, monitor)
        if position.turn is None:
            yield Assessment(RULES.final_outcome(position))
            return
        context = SearchContext(fish_of(position.deal), monitor, budget)
        search = RootSearch(context, position, [move_of(position.deal, move)] if move else [])
        for _ in search.steps():
            yield from context.give(None)
        evaluation = search.evaluation()
        if move is None:
            yield Assessment(evaluation.outcome)
        else:  # the position's bounds say too little of any one move
            yield Assessment(evaluation.moves[move]._replace(bounds=None), evaluation.outcome, evaluation.best_move)

    def best_line(self, position: HexPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """To the end of the game, within the budget in all."""
        _check(position, monitor)
        context, start, moves, exact = SearchContext(fish_of(position.deal), monitor, budget), position, [], True
        while position.turn is not None:
            search = RootSearch(context, position)
            for _ in search.steps(leave=search.reserve(exact)):
                pass
            evaluation = search.evaluation()
            exact = exact and evaluation.outcome.exact
            moves.append(evaluation.best_move or "")
            position = position.play(moves[-1])
        return RULES.play_out(start, moves, exact)


def _check(position: HexPosition, monitor: Monitor) -> None:
    monitor.check()
    require_two_sides(position, tr("Solving for a margin needs two sides."))
