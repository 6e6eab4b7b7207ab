"""How a game's board is drawn: a picture in, sprites out. An artist keeps no state of its own."""

from collections.abc import Hashable, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import NOBODY, Board, Step
from core.translation import tr
from desktop.board.geometry import Geometry
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.paint import SideStyle

G = TypeVar("G", bound=Geometry)
Targets = Mapping[int, list[Step]]  # the legal moves, by the cell that they go to


class Transition(NamedTuple):
    origins: dict[Hashable, QPointF]  # where sprites glide from
    departures: list[tuple[Sprite, QPointF]]  # what glides away and fades, and where to


class Swatch(NamedTuple):
    """A cell in a small picture of who gets what."""

    cell: int
    value: int
    owner: int
    is_framed: bool


class Artist(Generic[G]):
    sky: ClassVar[tuple[str, str]]
    styles: ClassVar[tuple[SideStyle, ...]]

    def __init__(self, game: AnyGame, geometry: G) -> None:
        self.game = game
        self.geometry = geometry

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        """The cells, the pieces and the suggestion. A cell's key is ("cell", cell)."""
        raise NotImplementedError

    def draw_targets(self, picture: Picture, targets: Targets, holding: bool, sprites: Sprites) -> None:
        """Light the cells that a move can go to, and label them with their outcomes."""
        raise NotImplementedError

    def draw_swatches(self, painter: QPainter, room: QRectF, swatches: list[Swatch], frame: str) -> None:
        raise NotImplementedError

    def ring(self, cell: int, colour: str) -> Sprite:
        """Around the cell that has the focus."""
        raise NotImplementedError

    def transition(self, before: Board, after: Board, shown: Sprites, sprites: Sprites) -> Transition:
        raise NotImplementedError

    def piece_key(self, piece: int) -> Hashable:
        return "cell", piece

    def dragged(self, sprite: Sprite, picture: Picture) -> Sprite:
        """How a piece looks under the pointer."""
        return sprite

    def owner_style(self, picture: Picture, cell: int) -> SideStyle | None:
        owners = picture.owners
        return self.styles[owners[cell]] if owners and owners[cell] != NOBODY else None

    def label(self, outcome: Outcome | None) -> tuple[tuple[str, ...], str]:
        """Its wordings, from the fullest to the shortest, and its colour. No wording means not known yet."""
        if outcome is None:
            return (), "#e8eef5"
        if (leader := outcome.winner) is None:
            return (self.game.words.brief_result(outcome), "0" if outcome.exact else "~0"), "#e8eef5"
        name, sign, amount = self.game.words.side(leader), "+" if outcome.exact else "~", round(abs(outcome.margin))
        initial = name[:2] if name[0] == "O" else name[0]  # O+4 would read as a sum
        brief, briefest = paint.short(amount), paint.short(amount, 3)
        if outcome.margin == 0:
            return (tr("{side} on a tie", side=name), f"{name} +0", f"{initial}+0"), self.styles[leader].bright
        return (f"{name} {sign}{brief}", initial + sign + brief, initial + sign + briefest), self.styles[leader].bright
