"""What the engine says about a position. An outcome is exact only where it is proved."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.games.hex.engine.context import SearchContext
from core.games.hex.engine.root import RootSearch
from core.games.hex.engine.state import fish_of, move_of
from core.games.hex.grid import CELLS, cells_of
from core.games.hex.rules import HexPosition, final_outcome, tiles_of
from core.model.evaluation import Assessment, BestLine, Budget, Evaluation
from core.model.position import NOBODY, SIDES


def evaluations(position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
    """Better and better ones, and at least one, with None between slices of work."""
    monitor.check()
    if position.turn is None:
        yield Evaluation(final_outcome(position), None)
        return
    context = SearchContext(fish_of(position.deal), monitor, budget)
    search = RootSearch(context, position, None if budget.all_moves else ())
    latest = search.evaluation()
    context.pause()
    yield latest
    context.resume()
    for _ in search.steps():
        earlier, latest = latest, search.evaluation()
        context.pause()
        yield None if latest == earlier else latest
        context.resume()
    if search.evaluation() != latest:
        yield search.evaluation()


def assessments(
    position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
) -> Iterator[Assessment | None]:
    """None between slices of work, and then the outcomes of `move` and of the best move: both exact, or neither."""
    monitor.check()
    if position.turn is None:
        yield Assessment(final_outcome(position))
        return
    context = SearchContext(fish_of(position.deal), monitor, budget)
    search = RootSearch(context, position, [move_of(position.deal, move)] if move else [])
    for _ in search.steps():
        context.pause()
        yield None
        context.resume()
    evaluation = search.evaluation()
    if move is None:
        yield Assessment(evaluation.outcome)
    elif evaluation.moves[move].exact:
        yield Assessment(evaluation.moves[move], evaluation.outcome)
    else:
        yield Assessment(search.estimate(move_of(position.deal, move)), search.estimate())


def best_line(position: HexPosition, monitor: Monitor, budget: Budget) -> BestLine:
    """To the end of the game, within the budget in all. It is exact if every move is proved best."""
    monitor.check()
    context = SearchContext(fish_of(position.deal), monitor, budget)
    owners = _underfoot(position)
    moves, exact = [], True
    while position.turn is not None:
        search = RootSearch(context, position)
        for _ in search.steps(leave=search.reserve(exact)):
            pass
        evaluation = search.evaluation()
        assert evaluation.best_move is not None
        exact = exact and evaluation.outcome.exact
        moves.append(evaluation.best_move)
        owners[tiles_of(evaluation.best_move)[1]] = position.turn
        position = position.play(evaluation.best_move)
    return BestLine(moves, position.banked, bytes(owners), exact)


def sure_owners(position: HexPosition) -> bytes:
    """For each cell, the side that stands on it or alone can ever reach it, or else NOBODY."""
    owners = _underfoot(position)
    if not position.unplaced:
        reached = [position.deal.reach(penguins, position.free) for penguins in position.penguins]
        for side in SIDES:
            for cell in cells_of(reached[side] & ~reached[1 - side]):
                owners[cell] = side
    return bytes(owners)


def _underfoot(position: HexPosition) -> bytearray:
    owners = bytearray([NOBODY] * CELLS)
    for side in SIDES:
        for cell in cells_of(position.penguins[side]):
            owners[cell] = side
    return owners
