"""The table and its cards."""

from collections.abc import Hashable

from core.model.position import FIRST, Board
from desktop.board.artist import Transition
from desktop.board.looks import Arrow, Look, Ring
from desktop.board.row.artist import RowArtist
from desktop.board.row.geometry import RowGeometry
from desktop.board.row.strip import EDGE, READABLE_PITCH
from desktop.board.stage import Sprite, Sprites
from desktop.games.cards.looks import Card, Fold
from desktop.games.cards.strip import FoldedStrip
from desktop.state.shown import Picture
from desktop.ui.paint import SideStyle
from desktop.ui.theme import MARKED


class CardGeometry(RowGeometry):
    cell_shape = (0.86, 1.23)
    headroom = 0.4
    pill_rows = 1
    strip: FoldedStrip

    def new_strip(self) -> FoldedStrip:
        return FoldedStrip()

    def laid_out_span(self) -> range:
        """A row that fits keeps its places as cards go."""
        count = len(self.board.deal)
        fits = count * (self.strip.wanted_pitch or READABLE_PITCH) <= self.size.width() - 2 * EDGE
        return range(count) if fits else self.board.span


class CardArtist(RowArtist[CardGeometry]):
    sky = ("#1e6558", "#0b322d")
    token = "card-back"
    styles = (
        SideStyle("kaneki", deep="#b92f29", bright="#ff9288", tint="#ffd9d4"),
        SideStyle("touka", deep="#6847c4", bright="#bda8ff", tint="#e2d9ff"),
    )

    @property
    def pill_width(self) -> int:
        """Only the two ends have one, so it may reach under the next card."""
        return super().pill_width + (EDGE if len(self.geometry.board.span) > 2 else 0)

    def cell_look(self, picture: Picture, cell: int) -> Look:
        return Card(*self.geometry.cell_size, picture.board.deal[cell], self.owner_style(picture, cell))

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        super().draw_board(picture, sprites)
        geometry, (width, height) = self.geometry, self.geometry.cell_size
        for number, (x, count) in enumerate(geometry.strip.folds()):
            sprites["fold", number] = Sprite(Fold(width, height, count), x, geometry.top)
        for card, x in geometry.places.items():
            if card not in picture.board.span:
                is_last = picture.last_move is not None and card == picture.last_move.target
                look = Ring(width, height, MARKED, 3) if is_last else Ring(width, height, "#30ffffff", 1.5)
                sprites["taken", card] = Sprite(look, x, geometry.top)
        if picture.suggestion and (place := geometry.places.get(picture.suggestion.target)) is not None:
            length = round(geometry.strip.pitch * 0.32)
            sprites["arrow"] = Sprite(Arrow(24, length, 0), place, geometry.top - length - 6, 6)

    def transition(self, before: Board, after: Board, shown: Sprites, sprites: Sprites) -> Transition:
        kept: list[Hashable] = [("cell", card) for card in self.geometry.cells]
        taken = [("cell", card) for card in {before.span.start, before.span.stop - 1} if card not in after.span]
        to = self.geometry.winnings(before.turn or FIRST)
        return Transition(
            {key: shown[key].at for key in kept if key in shown},
            [(shown[key]._replace(z=20), to) for key in taken if key in shown],
        )
