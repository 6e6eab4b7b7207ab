"""How the row of ice and its penguins are laid out and drawn."""

from PySide6.QtCore import QPointF

from core.model.position import Step
from desktop.board import layers
from desktop.board.looks import DOWN, LEFT, RIGHT, Arrow, Figure, Look
from desktop.board.row.artist import ARROW_WIDTH, RowArtist
from desktop.board.row.geometry import RowGeometry
from desktop.board.stage import Sprite, Sprites
from desktop.games.penguins.figures import PenguinArtist
from desktop.games.penguins.looks import Hole, Tile
from desktop.state.shown import Picture
from desktop.ui.theme import GOLD

_FARTHEST_OFF_SCREEN = 80  # An arrow's end that is far out of view is drawn only this many pixels outside.


class IceGeometry(RowGeometry):
    """The proportions of a row of ice, with room above it for the penguins."""

    cell_width_share = 0.88
    cell_height_share = 0.95
    headroom_share = 1.05
    most_stacked_pills = 2


class IceArtist(PenguinArtist[IceGeometry], RowArtist[IceGeometry]):
    """The maker of the sprites for Penguins."""

    def cell_look(self, picture: Picture, cell: int) -> Look:
        """Return a hole, or else a tile with the cell's fish, tinted for its owner if it has one."""
        if cell in picture.board.holes:
            return Hole(*self.geometry.cell_size)
        return Tile(*self.geometry.cell_size, picture.board.deal[cell], self.owner_style(picture, cell))

    @property
    def _top_of_heads(self) -> float:
        """The y of the top edge of the penguins that stand on the row."""
        return self.geometry.top - round(self.geometry.strip.pitch * 0.72)

    def penguin(self, side: int, tile: int) -> Sprite:
        """Return the sprite of a side's penguin that stands on a tile, sized to the row's pitch."""
        pitch = self.geometry.strip.pitch
        look = Figure(round(pitch * 0.66), round(pitch * 0.96), self.styles[side].art)
        return Sprite(look, self.geometry.strip.x_of(tile), self._top_of_heads, layers.PIECE)

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        """Add the row of tiles, the penguins in view and in the trays, and the arrows of moves."""
        super().draw_board(picture, sprites)
        for tile in self.geometry.cells:
            side = picture.board.pieces.get(tile)
            if side is not None:
                sprites[self.piece_key(tile)] = self.penguin(side, tile)
        self.draw_trays(picture, sprites)
        self._draw_arrows(picture, sprites)

    def _draw_arrows(self, picture: Picture, sprites: Sprites) -> None:
        """Add an arrow for the suggested move, and one for each move of the picture's line."""
        if picture.suggestion:
            arrow = self._arrow(picture.suggestion, GOLD)
            if arrow:
                sprites["arrow"] = arrow
        for number, move in enumerate(picture.arrows, 1):
            arrow = self._arrow(move.step, self.arrow_colour(move))
            if arrow:
                sprites["arrow", number] = arrow

    def _arrow(self, step: Step, colour: str) -> Sprite | None:
        """Return an arrow that points down for a placement, or an arch for a slide; None for a slide far from view."""
        height = round(self.geometry.strip.pitch * 0.33)
        end_x = self._arrow_end_x(step.target)
        if step.origin is None:
            look = Arrow(ARROW_WIDTH, height, DOWN, colour)
            return Sprite(look, end_x, self.geometry.top - height - 8, layers.ARROW)
        start_x = self._arrow_end_x(step.origin)
        if start_x == end_x:
            return None
        direction = RIGHT if end_x > start_x else LEFT
        look = Arrow(round(abs(end_x - start_x)) + 20, height + 4, direction, colour)
        return Sprite(look, (start_x + end_x) / 2, self._top_of_heads - height - 1, layers.ARROW)

    def _arrow_end_x(self, tile: int) -> float:
        """Return the x of a tile's centre, or an x just outside the view if the tile lies farther out."""
        strip = self.geometry.strip
        return max(-_FARTHEST_OFF_SCREEN, min(strip.x_of(tile), strip.width + _FARTHEST_OFF_SCREEN))

    def departure(self, sprite: Sprite, side: int) -> tuple[Sprite, QPointF]:
        """Return the sprite raised above the rest of the board, and the point by the side's score that it flies to."""
        return sprite._replace(z=layers.FLYING), self.geometry.score_point(side)
