"""The scene of any game: it has a picture drawn by the game's artist, and animates what changed."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import QColor, QLinearGradient
from PySide6.QtWidgets import QGraphicsScene

from core.model.deal import Deal
from core.model.evaluation import Outcome
from core.model.position import NOBODY, Board, Step
from core.translation import capitalised, sentences, tr, tr_later
from desktop.board.artist import Artist, Grip
from desktop.board.geometry import Geometry
from desktop.board.stage import Sprites, Stage
from desktop.state.shown import Picture
from desktop.ui import paint


class BoardScene(QGraphicsScene):
    redrawn = Signal()

    def __init__(self, artist: Artist[Any]) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.artist = artist
        self.game = artist.game
        self.words = artist.game.words  # the page gives it the players' names
        self.geometry: Geometry = artist.geometry
        self.picture = Picture(Board(Deal(()), range(0)))
        self.grip = Grip()
        self.stage = Stage(self)
        self.animated = False
        self.targets: dict[int, list[Step]] = {}  # the legal moves in view; with a piece in hand, only its own
        self.draw_grip: Callable[[Sprites], object] = lambda sprites: None  # set by the hand in use
        self._ratio = 1.0

    @property
    def board(self) -> Board:
        return self.picture.board

    def resize(self, size: QSize, ratio: float) -> None:
        self.geometry.size, self._ratio = size, ratio
        self.setSceneRect(0, 0, size.width(), size.height())
        sky = QLinearGradient(0, 0, 0, size.height())
        sky.setStops([(0.0, QColor(self.artist.sky[0])), (1.0, QColor(self.artist.sky[1]))])
        self.setBackgroundBrush(sky)
        self.redraw()

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        is_same_deal = before.board.deal is picture.board.deal
        if not is_same_deal and (picture.made_from is None or picture.made_from is not before.made_from):
            self.geometry.reset()
            self.grip.focus = 0
        self.redraw(before.board if is_same_deal and before.board != picture.board else None)

    def redraw(self, before: Board | None = None, origins: Mapping[Hashable, QPointF] | None = None) -> None:
        if not self.board.deal:  # no picture yet
            return
        self.geometry.fit(self.board)
        if span := self.board.span:
            self.grip.focus = max(span.start, min(self.grip.focus, span.stop - 1))
        if not self.geometry.scrolls and self.grip.focus not in self.geometry.cells:
            self.grip.focus = min(self.geometry.cells, default=0)
        self._find_targets()
        sprites: Sprites = {}
        self.artist.draw_board(self.picture, sprites)
        self.artist.draw_targets(self.picture, self.targets, self.grip, sprites)
        self.draw_grip(sprites)
        glides = dict(origins or {})
        if before and self.animated:
            transition = self.artist.transition(before, self.board, self.stage.sprites, sprites)
            glides |= transition.origins
            for sprite, to in transition.departures:
                self.stage.send_off(sprite, to)
        self.stage.show(sprites, self._ratio, glides if self.animated else {})
        self.redrawn.emit()

    def _find_targets(self) -> None:
        playable, analysis = self.picture.position, self.picture.analysis
        held = self.grip.piece if playable else None
        self.targets = {}
        if position := playable or (analysis and analysis.position):
            for step in self.game.rules.steps_to(position, self.geometry.cells):
                if held is None or step.origin in (None, held):
                    self.targets.setdefault(step.target, []).append(step)

    def describe(self, cell: int) -> str:
        """For the tooltip and screen readers: the whole value, and the outcome of each move there."""
        lines = [self.words.describe_cell(self.board, cell), self._tint(cell)]
        # With none in hand, every piece's moves to one tile would be too much to hear.
        steps = [
            step
            for step in self.targets.get(cell, [])
            if self.grip.piece is not None or step.origin in (None, cell) or len(self.targets[cell]) < 3
        ]
        if self.picture.analysis is None and steps and self.grip.piece is not None:
            lines.append(tr("It can go here."))
        if analysis := self.picture.analysis:
            for step in steps:
                result, is_best = self._forecast(analysis.outcomes.get(step.move)), analysis.is_best(step.move)
                deed = capitalised(self.words.describe(analysis.position, step.move))
                lines.append(sentences(f"{deed}: {result}.", tr("That is best.") if is_best else ""))
        return "\n".join(filter(None, lines))

    def _tint(self, cell: int) -> str:
        owners, sure = self.picture.owners, self.picture.sure_owners
        if not owners or owners[cell] == NOBODY or cell in self.board.pieces:
            return ""
        if self.picture.is_diagram:
            return tr("It is shaded.")
        is_sure = sure is None or sure[cell] != NOBODY
        text = tr_later("{side} gets it.") if is_sure else tr_later("{side} is likely to get it.")
        return tr(text, side=self.words.side(sure[cell] if sure and is_sure else owners[cell]))

    def _forecast(self, outcome: Outcome | None) -> str:
        if outcome is not None and outcome.has_totals:
            if outcome.mover_lead is None:
                return self.words.expected_totals(outcome)
            return tr("a lead of about {lead} on the rivals", lead=paint.signed(round(outcome.mover_lead)))
        return tr("not known yet") if outcome is None else self.words.forecast(outcome)
