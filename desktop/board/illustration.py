"""The pictures on a rules page."""

from typing import NamedTuple

from PySide6.QtCore import QSize

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.record import Record
from core.study.analysis import analyse
from desktop.board.scene import BoardScene
from desktop.state.shown import Picture

_HEADER = 8  # An illustration has no prompt to leave room for.


class RulesPart(NamedTuple):
    """A paragraph of a rules page, and the position that illustrates it."""

    text: str
    deal: Deal | None = None  # A paragraph without a deal has no picture.
    moves: str = ""  # The moves that lead to the position, with spaces between them.
    shows_answers: bool = False


def illustrate(scene: BoardScene, part: RulesPart, size: QSize) -> None:
    """Resize the scene and show a paragraph's position in it, solving the position if its answers are to be shown."""
    game = scene.game
    line = Record.of_moves(game.rules.start(part.deal), part.moves.split()).main
    position = line.position(line.end)
    picture = Picture(position.board())
    if part.shows_answers:
        analysis = analyse(game, position, Monitor())
        analysis.best_moves(Monitor())  # This values every move, so that each has a label.
        suggestion = game.rules.step(position, analysis.best_move or "")
        picture = picture._replace(analysis=analysis, suggestion=suggestion)
    scene.geometry.header_height = _HEADER
    scene.resize(size, 1)
    scene.show_picture(picture)
