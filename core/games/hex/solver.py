"""What the engine says about a position. An outcome is exact only where it is proved."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.root import RootSearch
from core.games.hex.engine.state import fish_of, move_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation
from core.model.solver import Solver


class HexSolver(Solver[HexPosition]):
    def evaluations(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        monitor.check()
        if position.turn is None:
            yield Evaluation(RULES.final_outcome(position), None)
            return
        context = SearchContext(fish_of(position.deal), monitor, budget)
        search = RootSearch(context, position, None if budget.all_moves else ())
        latest = search.evaluation()
        yield from context.give(latest)
        for _ in search.steps():
            earlier, latest = latest, search.evaluation()
            yield from context.give(None if latest == earlier else latest)
        yield search.evaluation()._replace(is_final=True)

    def assessments(
        self, position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        """The outcomes of `move` and of the best move are both exact, or neither is."""
        monitor.check()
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
        elif evaluation.moves[move].exact:
            yield Assessment(evaluation.moves[move], evaluation.outcome)
        else:
            yield Assessment(search.estimate(move_of(position.deal, move)), search.estimate())

    def best_line(self, position: HexPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """To the end of the game, within the budget in all."""
        monitor.check()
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
