"""The pictures on a rules page."""

from typing import NamedTuple

from PySide6.QtCore import QSize

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.record import Record
from core.study.analysis import analyse
from desktop.board.scene import BoardScene
from desktop.state.shown import Picture


class RulesPart(NamedTuple):
    """A paragraph of a rules page, and the position that illustrates it."""

    text: str
    deal: Deal | None = None
    moves: str = ""
    answers: bool = False


def illustrate(scene: BoardScene, part: RulesPart, size: QSize) -> None:
    game = scene.game
    line = Record.of_moves(game.rules.start(part.deal), part.moves.split()).main
    position = line.position(line.end)
    picture = Picture(position.board())
    if part.answers:
        analysis = analyse(game, position, Monitor())
        analysis.best_moves(Monitor())
        picture = picture._replace(analysis=analysis, suggestion=game.rules.step(position, analysis.best_move or ""))
    scene.geometry.header = 8
    scene.resize(size, 1)
    scene.show_picture(picture)
