"""The row of ice and its penguins."""

from core.model.position import Board, Step
from desktop.board.artist import Transition
from desktop.board.looks import Arrow, Figure, Look
from desktop.board.row.artist import RowArtist
from desktop.board.row.geometry import RowGeometry
from desktop.board.stage import Sprite, Sprites
from desktop.games.penguins import figures
from desktop.games.penguins.looks import Hole, Tile
from desktop.state.shown import Picture
from desktop.ui.theme import GOLD


class IceGeometry(RowGeometry):
    cell_shape = (0.88, 0.95)
    headroom = 1.05
    pill_rows = 2


class IceArtist(figures.PenguinArtist[IceGeometry], RowArtist[IceGeometry]):
    def cell_look(self, picture: Picture, cell: int) -> Look:
        if cell in picture.board.holes:
            return Hole(*self.geometry.cell_size)
        return Tile(*self.geometry.cell_size, picture.board.deal[cell], self.owner_style(picture, cell))

    @property
    def _top_of_heads(self) -> float:
        return self.geometry.top - round(self.geometry.strip.pitch * 0.72)

    def penguin(self, side: int, tile: int) -> Sprite:
        pitch = self.geometry.strip.pitch
        look = Figure(round(pitch * 0.66), round(pitch * 0.96), self.styles[side].art)
        return Sprite(look, self.geometry.strip.x_of(tile), self._top_of_heads, 5)

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        super().draw_board(picture, sprites)
        for tile in self.geometry.cells:
            if (side := picture.board.pieces.get(tile)) is not None:
                sprites[self.piece_key(tile)] = self.penguin(side, tile)
        self.draw_trays(picture, sprites)
        if picture.suggestion:
            sprites.update(self._arrow(picture.suggestion, GOLD))
        for number, move in enumerate(picture.arrows, 1):
            drawn = self._arrow(move.step, self.arrow_colour(move))
            sprites.update(((name, number), sprite) for name, sprite in drawn.items())

    def _arrow(self, step: Step, colour: str) -> Sprites:
        sprites: Sprites = {}
        strip = self.geometry.strip
        height = round(strip.pitch * 0.33)
        # An end that is far off the screen is drawn just off it.
        tiles = step.target if step.origin is None else step.origin, step.target
        start, end = (max(-80, min(strip.x_of(tile), strip.width + 80)) for tile in tiles)
        if step.origin is None:
            sprites["arrow"] = Sprite(Arrow(24, height, 0, colour), end, self.geometry.top - height - 8, 6)
        elif start != end:
            arrow = Arrow(round(abs(end - start)) + 20, height + 4, 1 if end > start else -1, colour)
            sprites["arrow"] = Sprite(arrow, (start + end) / 2, self._top_of_heads - height - 1, 6)
        return sprites

    def transition(self, before: Board, after: Board, shown: Sprites, sprites: Sprites) -> Transition:
        origins, departures = figures.transition(before, after, shown, sprites, self.geometry)
        return Transition(origins, [(sprite._replace(z=20), to) for sprite, to in departures])
