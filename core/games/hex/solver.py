"""What the engine says about a position. An outcome is exact only where it is proved."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.games.hex.engine.analysis import Analysis
from core.games.hex.engine.state import fish_of, move_of
from core.games.hex.engine.workshop import Workshop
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
    workshop = Workshop(fish_of(position.deal), monitor, budget)
    analysis = Analysis(workshop, position, None if budget.all_moves else ())
    latest = analysis.evaluation()
    workshop.pause()
    yield latest
    workshop.resume()
    for _ in analysis.steps():
        earlier, latest = latest, analysis.evaluation()
        workshop.pause()
        yield None if latest == earlier else latest
        workshop.resume()
    if analysis.evaluation() != latest:
        yield analysis.evaluation()


def assessments(
    position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
) -> Iterator[Assessment | None]:
    """None between slices of work, and then the outcomes of `move` and of the best move: both exact, or neither."""
    monitor.check()
    if position.turn is None:
        yield Assessment(final_outcome(position))
        return
    workshop = Workshop(fish_of(position.deal), monitor, budget)
    analysis = Analysis(workshop, position, [move_of(position.deal, move)] if move else [])
    for _ in analysis.steps():
        workshop.pause()
        yield None
        workshop.resume()
    evaluation = analysis.evaluation()
    if move is None:
        yield Assessment(evaluation.outcome)
    elif evaluation.moves[move].exact:
        yield Assessment(evaluation.moves[move], evaluation.outcome)
    else:
        yield Assessment(analysis.estimate(move_of(position.deal, move)), analysis.estimate())


def best_line(position: HexPosition, monitor: Monitor, budget: Budget) -> BestLine:
    """To the end of the game, within the budget in all. It is exact if every move is proved best."""
    monitor.check()
    workshop = Workshop(fish_of(position.deal), monitor, budget)
    owners = _underfoot(position)
    moves, exact = [], True
    while position.turn is not None:
        analysis = Analysis(workshop, position)
        for _ in analysis.steps(leave=analysis.reserve(exact)):
            pass
        evaluation = analysis.evaluation()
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
