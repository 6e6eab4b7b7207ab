"""A line of play on the board, as numbered arrows, with the cells that it is about shaded."""

from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import NOBODY, Position
from desktop.state.shown import NumberedMove, Picture


def diagram(game: AnyGame, start: Position, moves: list[str], is_good: bool, pattern: Pattern | None = None) -> Picture:
    """`is_good` judges the first move. Moves can be made on it, from `start`."""
    arrows: list[NumberedMove] = []
    position = start
    for move in moves:
        arrows.append(NumberedMove(game.rules.step(position, move), position, None if arrows else is_good))
        position = position.play(move)
    picture = Picture(start.board(), start, unplaced=game.rules.unplaced(start), arrows=(*arrows,), is_diagram=True)
    return shaded(picture, start, pattern)


def choice_of(game: AnyGame, start: Position, played: str, better: str) -> Picture:
    """Two moves from the same position."""
    bad, good = diagram(game, start, [played], is_good=False), diagram(game, start, [better], is_good=True)
    return bad._replace(arrows=bad.arrows + good.arrows)


def shaded(picture: Picture, start: Position, pattern: Pattern | None) -> Picture:
    if pattern is None:
        return picture
    owners = bytes(pattern.holder if cell in pattern.at_stake else NOBODY for cell in range(len(start.deal)))
    return picture._replace(owners=owners, is_diagram=True)
