"""Pictures that show a line of play as numbered arrows, with the cells that the line is about shaded."""

from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import NOBODY, Position
from desktop.state.shown import NumberedMove, Picture


def diagram(game: AnyGame, start: Position, moves: list[str], is_good: bool, pattern: Pattern | None = None) -> Picture:
    """Return a picture of `start` with an arrow for each move. The user can make moves on it, from `start`.

    The first arrow is marked as good or bad by `is_good`. The cells of any `pattern` are shaded.
    """
    arrows: list[NumberedMove] = []
    position = start
    for index, move in enumerate(moves):
        verdict = is_good if index == 0 else None
        arrows.append(NumberedMove(game.rules.step(position, move), position, verdict))
        position = position.play(move)
    picture = Picture(start.board(), start, unplaced=game.rules.unplaced(start), arrows=tuple(arrows), is_diagram=True)
    return with_pattern_shaded(picture, start, pattern)


def played_and_better_diagram(game: AnyGame, start: Position, played: str, better: str) -> Picture:
    """Return a picture of `start` with two arrows: the played move marked as bad, and the better one as good."""
    played_diagram = diagram(game, start, [played], is_good=False)
    better_diagram = diagram(game, start, [better], is_good=True)
    return played_diagram._replace(arrows=played_diagram.arrows + better_diagram.arrows)


def with_pattern_shaded(picture: Picture, start: Position, pattern: Pattern | None) -> Picture:
    """Return the picture with the cells at stake in a pattern shaded, or unchanged if there is no pattern."""
    if pattern is None:
        return picture
    owners = bytes(pattern.holder if cell in pattern.at_stake else NOBODY for cell in range(len(start.deal)))
    return picture._replace(owners=owners, is_diagram=True)
