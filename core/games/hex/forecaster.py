"""What the engine says about a position with three or four sides."""

from collections.abc import Iterator, Sequence
from random import Random

from core.cancelling import Monitor
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.judgement import biases_of
from core.games.hex.engine.multi.root import MultiRoot
from core.games.hex.engine.state import fish_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import Budget
from core.model.forecast import Forecast, Forecaster, Standings
from core.model.level import Level

_LINE_SHARE = 12  # each move of a line gets this part of what is left


class HexForecaster(Forecaster[HexPosition]):
    def forecasts(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Forecast | None]:
        monitor.check()
        if position.turn is None:
            yield Forecast(RULES.standings(position), None)
            return
        context = SearchContext(fish_of(position.deal), monitor, budget)
        search = MultiRoot(context, position, None if budget.all_moves else ())
        yield from context.give(first := search.forecast())
        yield from context.changes(search.steps(), search.forecast, first)
        yield search.forecast()._replace(is_final=True)

    def choices(self, position: HexPosition, monitor: Monitor, level: Level, random: Random) -> Iterator[str | None]:
        context = SearchContext(fish_of(position.deal), monitor, level.budget)
        search = MultiRoot(context, position, biases=biases_of(position, level, random))
        for _ in search.steps():
            yield from context.give(None)
        yield search.forecast().best_move

    def likely_line(self, position: HexPosition, monitor: Monitor, budget: Budget) -> tuple[Sequence[str], Standings]:
        monitor.check()
        context, moves, exact = SearchContext(fish_of(position.deal), monitor, budget), [], True
        while position.turn is not None:
            search, left = MultiRoot(context, position), context.nodes_left()
            takes_all = RULES.is_settled(position) or left == float("inf")
            for _ in search.steps(leave=0 if takes_all else left - left // _LINE_SHARE):
                pass
            forecast = search.forecast()
            exact = exact and forecast.outcome.exact
            moves.append(forecast.best_move or "")
            position = position.play(moves[-1])
        standings = RULES.standings(position)
        return moves, standings if exact else Standings(standings.totals, exact=False)
