"""How a game's board is drawn: a picture in, sprites out. An artist keeps no state of its own."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.model.game import AnyGame
from core.model.position import NOBODY, Board, Step
from desktop.board.geometry import Geometry
from desktop.board.looks import Badge
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import NumberedMove, Picture
from desktop.ui.paint import SideStyle
from desktop.ui.theme import BAD_MOVE, GOOD_MOVE

G = TypeVar("G", bound=Geometry)
Targets = Mapping[int, list[Step]]  # the legal moves, by the cell that they go to


@dataclass
class Grip:
    """What the user has in hand. A piece is the cell that it stands on, or negative if it waits off the board."""

    focus: int = 0
    shows_focus: bool = False
    piece: int | None = None
    pointer: QPointF | None = None  # while it is dragged
    hover: int | None = None  # the cell under the pointer, while nothing is

    @property
    def pointed(self) -> int | None:
        return self.focus if self.shows_focus else self.hover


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
    token: ClassVar[str]  # the art of what is counted
    follows_pointer = False  # it draws more for the cell that is pointed at

    def __init__(self, game: AnyGame, geometry: G) -> None:
        self.game = game
        self.geometry = geometry

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        """The cells, the pieces and the suggestion. A cell's key is ("cell", cell)."""
        raise NotImplementedError

    def draw_targets(self, picture: Picture, targets: Targets, grip: Grip, sprites: Sprites) -> None:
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

    def dragged(self, sprite: Sprite, piece: int) -> Sprite:
        """How a piece from off the board looks under the pointer."""
        return sprite

    def arrow_colour(self, move: NumberedMove) -> str:
        return self.styles[move.side].bright if move.is_good is None else GOOD_MOVE if move.is_good else BAD_MOVE

    def badge(self, number: int, move: NumberedMove, centre: QPointF, size: int) -> Sprite:
        look = Badge(size, size, number, self.arrow_colour(move))
        return Sprite(look, centre.x(), centre.y() - size / 2, 11)

    def owner_style(self, picture: Picture, cell: int) -> SideStyle | None:
        owners = picture.owners
        return self.styles[owners[cell]] if owners and owners[cell] != NOBODY else None
