"""The table and its cards."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from core.errors import IllegalMoveError
from core.games.cards.rules import LEFT, RIGHT, CardPosition
from core.model.game import FIRST, Board, Position
from core.translation import tr
from desktop.board.looks import Arrow, Look, Ring
from desktop.board.row.strip import EDGE, READABLE_PITCH
from desktop.board.scene import Offer, Points, RowScene, RulesPart, Sprites
from desktop.board.stage import Sprite
from desktop.games.cards.looks import Card, Fold
from desktop.games.cards.rules_page import rules_page
from desktop.games.cards.strip import FoldedStrip
from desktop.ui.paint import SideStyle


class CardScene(RowScene):
    sky = ("#1e6558", "#0b322d")
    styles = (
        SideStyle("kaneki", deep="#b92f29", bright="#ff9288", tint="#ffd9d4"),
        SideStyle("touka", deep="#6847c4", bright="#bda8ff", tint="#e2d9ff"),
    )
    cell_shape = (0.86, 1.23)
    headroom = 0.4
    pill_rows = 1
    strip_type = FoldedStrip

    @classmethod
    def rules(cls) -> list[RulesPart]:
        return rules_page()

    @property
    def pill_width(self) -> int:
        """Only the two ends have one, so it may reach under the next card."""
        return super().pill_width + (EDGE if len(self.board.span) > 2 else 0)

    def laid_out_span(self) -> range:
        """A row that fits keeps its places as cards go."""
        fits = len(self.board.row) * (self.strip.wanted_pitch or READABLE_PITCH) <= self.width() - 2 * EDGE
        return range(len(self.board.row)) if fits else self.board.span

    def cell_look(self, index: int, width: int, height: int) -> Look:
        return Card(width, height, self.board.row[index], self.owner_style(index))

    def add_pieces(self, sprites: Sprites) -> None:
        assert isinstance(self.strip, FoldedStrip)
        width, height = self.cell_size
        for number, (x, count) in enumerate(self.strip.folds()):
            sprites["fold", number] = Sprite(Fold(width, height, count), x, self.top)
        for card, x in self.places.items():
            if card not in self.board.span:
                sprites["taken", card] = Sprite(Ring(width, height, "#30ffffff", 1.5), x, self.top)
        best = self.suggested_index()
        if best in self.places and not self.picture.editing:
            length = round(self.strip.pitch * 0.32)
            sprites["arrow"] = Sprite(Arrow(24, length, 0), self.places[best], self.top - length - 6, 6)

    def find_offers(self, position: Position) -> Iterator[tuple[int, Offer]]:
        return (
            (self.index_of(position, move), Offer(move, self.index_of(position, move))) for move in position.moves()
        )

    def transition(self, before: Board, sprites: Sprites) -> Points:
        shown = self.stage.sprites
        for card in {before.span.start, before.span.stop - 1}:
            if card not in self.board.span and (sprite := shown.get(("cell", card))):
                self.stage.send_off(sprite, self.corner_of(before.turn or FIRST))
        return {key: shown[key].at for key in (("cell", card) for card in self.places) if key in shown}

    def index_of(self, position: Position, move: str) -> int:
        assert isinstance(position, CardPosition)
        return position.card_of(move)

    def can_lift(self, piece: int) -> bool:
        return piece in (self.board.span.start, self.board.span.stop - 1)

    def move_of_click(self, piece: int) -> str:
        return LEFT if piece == self.board.span.start else RIGHT

    def move_to(self, piece: int | None, index: int) -> str:
        raise IllegalMoveError(tr("Only the card at either end can be taken."))

    def move_of_drop(self, piece: int, point: QPointF) -> str | None:
        """A card is taken by pulling it off the row."""
        under = self.strip.index_at(point.x()) if 0 <= point.y() - self.top <= self.cell_size[1] else None
        if under == piece:
            return None
        if under in self.board.span:
            raise IllegalMoveError(tr("To take a card, drag it off the row or click it."))
        return self.move_of_click(piece)

    def next_focus(self, steps: int) -> int:
        if self.picture.editing:
            return super().next_focus(steps)
        return self.board.span.start if steps < 0 else self.board.span.stop - 1

    def instruction(self) -> str:
        return tr("{side} to move: take the card at either end", side=self.game.side_name(self.board.turn or FIRST))

    def cell_in_words(self, index: int) -> str:
        return tr("Card {number:,}: {value:,}.", number=index + 1, value=self.board.row[index])
