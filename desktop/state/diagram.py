"""Pictures that explain a move: a reason drawn on a row, or numbered arrows with the cells in question shaded."""

from collections.abc import Sequence

from core.model.game import AnyGame, RowGame
from core.model.pattern import Pattern
from core.model.position import NOBODY, Position
from core.model.reason import Reason
from desktop.state.shown import NumberedMove, Picture, Sketch

_MOST_ARROWS = 2  # More than a move and the reply to it cannot be read at once.


def diagram(
    game: AnyGame, start: Position, moves: Sequence[str], is_good: bool, pattern: Pattern | None = None
) -> Picture:
    """Return a picture of `start` with arrows for the first two moves. The user can make moves on it, from `start`.

    The first arrow is marked as good or bad by `is_good`. The cells of any `pattern` are shaded.
    """
    arrows: list[NumberedMove] = []
    position = start
    for index, move in enumerate(moves[:_MOST_ARROWS]):
        verdict = is_good if index == 0 else None
        arrows.append(NumberedMove(game.rules.step(position, move), position, verdict))
        position = position.play(move)
    picture = _picture_for_moves(game, start)._replace(arrows=tuple(arrows), is_diagram=True)
    return with_pattern_shaded(picture, start, pattern)


def played_and_better_diagram(game: AnyGame, start: Position, played: str, better: str) -> Picture:
    """Return a picture of `start` with two arrows: the played move marked as bad, and the better one as good."""
    played_diagram = diagram(game, start, [played], is_good=False)
    better_diagram = diagram(game, start, [better], is_good=True)
    return played_diagram._replace(arrows=played_diagram.arrows + better_diagram.arrows)


def waiting_diagram(game: AnyGame, start: Position) -> Picture:
    """Return a picture of `start` with nothing marked. A row is laid out already for the sketch that is on its way."""
    picture = diagram(game, start, [], is_good=True)
    return picture._replace(sketch=Sketch(None)) if isinstance(game, RowGame) else picture


def with_pattern_shaded(picture: Picture, start: Position, pattern: Pattern | None) -> Picture:
    """Return the picture with the cells at stake in a pattern shaded, or unchanged if there is no pattern."""
    if pattern is None:
        return picture
    owners = bytes(pattern.holder if cell in pattern.at_stake else NOBODY for cell in range(len(start.deal)))
    return picture._replace(owners=owners, is_diagram=True)


def sketch_of(game: AnyGame, reason: Reason, is_good: bool, move: str = "", stake: range = range(0)) -> Picture:
    """Return a reason's whole picture, on which the user can make moves. It marks `move`, or else the reason's own."""
    start = reason.position
    step = game.rules.step(start, move or reason.line.moves[0])
    sketch = Sketch(reason, marked=NumberedMove(step, start, is_good), stake=stake)
    return _picture_for_moves(game, start)._replace(owners=reason.line.owners, sketch=sketch)


def unfinished_sketch_of(reason: Reason, steps_shown: int) -> Picture:
    """Return the picture of a reason's first few steps, which takes no moves."""
    return Picture(reason.position.board(), sketch=Sketch(reason, steps_shown))


def _picture_for_moves(game: AnyGame, position: Position) -> Picture:
    return Picture(position.board(), position, unplaced=game.rules.unplaced(position))
