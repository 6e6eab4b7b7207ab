"""What is drawn the same on every row: the cells with their numbers, and the lights and labels of the moves."""

from typing import TypeVar

from core.model.position import Step
from core.study.analysis import Analysis
from desktop.board.artist import Artist, Targets
from desktop.board.looks import Caption, Look, Pill, Ring
from desktop.board.row.geometry import PILL_HEIGHT, SHARED_PILL_HEIGHT, RowGeometry
from desktop.board.stage import Sprite, Sprites
from desktop.state.picture import Picture

R = TypeVar("R", bound=RowGeometry)


class RowArtist(Artist[R]):
    def cell_look(self, picture: Picture, cell: int) -> Look:
        raise NotImplementedError

    @property
    def pill_width(self) -> int:
        return max(self.geometry.cell_size[0] + 4, self.geometry.strip.pitch - 4)

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        geometry = self.geometry
        under = geometry.top + geometry.cell_size[1] + 5
        for cell, x in geometry.places.items():
            if cell in picture.board.span:
                sprites["cell", cell] = Sprite(self.cell_look(picture, cell), x, geometry.top, 1)
            sprites["number", cell] = Sprite(Caption(geometry.strip.pitch - 4, 16, str(cell + 1)), x, under)

    def draw_targets(self, picture: Picture, targets: Targets, holding: bool, sprites: Sprites) -> None:
        (width, height), top = self.geometry.cell_size, self.geometry.top
        for cell, steps in targets.items():
            x = self.geometry.places[cell]
            if picture.position:
                ring = Ring(width + 8, height + 8, "#7df0c0" if holding else "#507df0c0", 3 if holding else 2)
                sprites["light", cell] = Sprite(ring, x, top - 4)
            for level, step in enumerate(steps):
                if picture.analysis:
                    y = top + height + 24 + level * (SHARED_PILL_HEIGHT + 2)
                    sprites["pill", step.move] = Sprite(self._pill(picture.analysis, step, len(steps) > 1), x, y)

    def _pill(self, analysis: Analysis, step: Step, shared: bool) -> Pill:
        outcome, width = analysis.outcomes.get(step.move), min(self.pill_width, 128)
        texts, colour = self.label(outcome)
        if shared and step.origin is not None:
            heading = 1 if step.target > step.origin else -1
            origin = str(step.origin + 1)
            return Pill(width, SHARED_PILL_HEIGHT, texts, colour, analysis.is_best(step.move), heading, origin)
        return Pill(width, PILL_HEIGHT, texts, colour, analysis.is_best(step.move))

    def ring(self, cell: int, colour: str) -> Sprite:
        width, height = self.geometry.cell_size
        return Sprite(Ring(width + 12, height + 12, colour, 4), self.geometry.places[cell], self.geometry.top - 6, 2)
