"""What every game's scene does. A scene can be drawn from any picture, and turns gestures into move text."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import QColor, QLinearGradient
from PySide6.QtWidgets import QGraphicsScene

from core.games.catalog import AnyGame
from core.model.game import FIRST, NOBODY, SECOND, Board, Position
from core.model.row import Row
from core.study.analysis import Analysis
from core.translation import tr
from desktop.board.looks import Caption, Look, Pill, Ring
from desktop.board.row.strip import Strip
from desktop.board.stage import Sprite, Stage
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.theme import GOLD

HEADER = 92  # the band that the players' cards and the prompt lie over
PLAYER_WIDTH = 244
PILL_HEIGHT, SHARED_PILL_HEIGHT = 22, 18

Sprites = dict[Hashable, Sprite]
Points = dict[Hashable, QPointF]


class Picture(NamedTuple):
    board: Board
    position: Position | None = None  # only if moves may be made
    analysis: Analysis | None = None  # only if the answers are shown
    owners: bytes | None = None
    editing: bool = False


class Offer(NamedTuple):
    """A legal move, at the tile or card that it goes to."""

    move: str
    piece: int | None  # the one that would make it
    heading: int = 0


class RulesPart(NamedTuple):
    """A paragraph of the rules page, and the position that illustrates it."""

    text: str
    row: tuple[int, ...] = ()
    moves: str = ""
    answers: bool = False


@dataclass
class Grip:
    """What the user has in hand. A piece is the index that it stands at, or negative if it is off the row."""

    focus: int = 0
    shows_focus: bool = False
    piece: int | None = None
    pointer: QPointF | None = None  # while it is dragged
    with_cell: bool = False  # the editor has hold of the tile or card itself


class RowScene(QGraphicsScene):
    redrawn = Signal()

    sky: ClassVar[tuple[str, str]]
    styles: ClassVar[tuple[SideStyle, SideStyle]]
    cell_shape: ClassVar[tuple[float, float]]  # a tile's or card's width and height, in pitches
    headroom: ClassVar[float]  # what stands above it, in pitches
    pill_rows: ClassVar[int]  # the most moves that can go to one place
    tray_room: ClassVar[int] = 12  # kept free beside each player's card
    strip_type: ClassVar[type[Strip]] = Strip

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.game = game
        self.picture = Picture(Board(Row(()), range(0), {}, (0, 0), None))
        self.grip = Grip()
        self.strip = self.strip_type()
        self.stage = Stage(self)
        self.animated = False
        self.header = HEADER
        self.shows_players = True  # as the window does, and a picture of the board does not
        self.places: dict[int, float] = {}
        self.offers: dict[int, list[Offer]] = {}
        self.top = 0.0  # of the tiles or cards
        self._size = QSize(800, 400)
        self._ratio = 1.0

    # What each game's scene supplies

    def cell_look(self, index: int, width: int, height: int) -> Look:
        raise NotImplementedError

    def add_pieces(self, sprites: Sprites) -> None:
        """Whatever the row's cells and pills do not show, such as the suggestion."""
        raise NotImplementedError

    def find_offers(self, position: Position) -> Iterator[tuple[int, Offer]]:
        """Those at the places in view."""
        raise NotImplementedError

    def transition(self, before: Board, sprites: Sprites) -> Points:
        """Send off what was taken, and say where sprites glide from."""
        raise NotImplementedError

    def index_of(self, position: Position, move: str) -> int:
        raise NotImplementedError

    def piece_at(self, point: QPointF) -> int | None:
        return self.index_at(point)

    def can_lift(self, piece: int) -> bool:
        raise NotImplementedError

    def move_of_click(self, piece: int) -> str | None:
        """None if a click only picks the piece up."""
        return None

    def move_to(self, piece: int | None, index: int) -> str:
        """For the rules to judge. Raises IllegalMoveError if the gesture names no move."""
        raise NotImplementedError

    def move_of_drop(self, piece: int, point: QPointF) -> str | None:
        """None if the piece just goes back."""
        raise NotImplementedError

    def piece_key(self, piece: int) -> Hashable:
        return "cell", piece

    def next_focus(self, steps: int) -> int:
        return self.grip.focus + steps

    def instruction(self) -> str:
        """What the side to move should do."""
        raise NotImplementedError

    def remark(self) -> str:
        """What else a player should know about the position."""
        return ""

    def cell_in_words(self, index: int) -> str:
        raise NotImplementedError

    @classmethod
    def rules(cls) -> list[RulesPart]:
        raise NotImplementedError

    # Drawing

    @property
    def board(self) -> Board:
        return self.picture.board

    @property
    def cell_size(self) -> tuple[int, int]:
        return round(self.strip.pitch * self.cell_shape[0]), round(self.strip.pitch * self.cell_shape[1])

    @property
    def pill_width(self) -> int:
        return max(self.cell_size[0] + 4, self.strip.pitch - 4)

    @property
    def _foot(self) -> int:
        """The room for the number and the pills under each place."""
        return 28 + max(PILL_HEIGHT, self.pill_rows * (SHARED_PILL_HEIGHT + 2))

    def resize(self, size: QSize, ratio: float) -> None:
        self._size, self._ratio = size, ratio
        self.setSceneRect(0, 0, size.width(), size.height())
        sky = QLinearGradient(0, 0, 0, size.height())
        sky.setStops([(0.0, QColor(self.sky[0])), (1.0, QColor(self.sky[1]))])
        self.setBackgroundBrush(sky)
        self.redraw()

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.board, picture
        same_row = before.row is picture.board.row
        if not same_row and not picture.editing:
            self.strip = self.strip_type()
            self.grip.focus = 0
        self.redraw(before if same_row and before != picture.board else None)

    def redraw(self, before: Board | None = None, origins: Mapping[Hashable, QPointF] | None = None) -> None:
        self.lay_out()
        sprites: Sprites = {}
        for index, x in self.places.items():
            self._add_cell(sprites, index, x)
        self.add_pieces(sprites)
        self._add_grip(sprites)
        arrivals = self.transition(before, sprites) if before and self.animated else {}
        self.stage.show(sprites, self._ratio, {**arrivals, **(origins or {})} if self.animated else {})
        self.redrawn.emit()

    def laid_out_span(self) -> range:
        return self.board.span

    def lay_out(self) -> None:
        room = self._size.height() - self.header - self._foot
        tallness = self.headroom + self.cell_shape[1]
        self.strip.fit(self.laid_out_span(), self._size.width(), min(170, int(room / tallness)))
        self.top = round(self.header + (room - tallness * self.strip.pitch) * 0.55 + self.headroom * self.strip.pitch)
        self.top = min(self.top, self._size.height() - self._foot - self.cell_size[1])
        self.places = self.strip.places()
        if span := self.board.span:
            self.grip.focus = max(span.start, min(self.grip.focus, span.stop - 1))
        self.offers = {}
        if position := self.picture.position or (self.picture.analysis and self.picture.analysis.position):
            for index, offer in self.find_offers(position):
                if self.picture.editing or self.grip.piece in (None, offer.piece) or offer.piece is None:
                    self.offers.setdefault(index, []).append(offer)

    def _add_cell(self, sprites: Sprites, index: int, x: float) -> None:
        (width, height), analysis = self.cell_size, self.picture.analysis
        if index in self.board.span:
            sprites["cell", index] = Sprite(self.cell_look(index, width, height), x, self.top, 1)
        sprites["number", index] = Sprite(Caption(self.strip.pitch - 4, 16, str(index + 1)), x, self.top + height + 5)
        offers = self.offers.get(index, [])
        if offers and self.picture.position:
            held = self.grip.piece is not None
            ring = Ring(width + 8, height + 8, "#7df0c0" if held else "#507df0c0", 3 if held else 2)
            sprites["light", index] = Sprite(ring, x, self.top - 4)
        for level, offer in enumerate(offers if analysis else []):
            y = self.top + height + 24 + level * (SHARED_PILL_HEIGHT + 2)
            sprites["pill", offer.move] = Sprite(self._pill(offer, len(offers) > 1), x, y)

    def _pill(self, offer: Offer, shared: bool) -> Pill:
        analysis = self.picture.analysis
        assert analysis is not None
        margin = analysis.margins.get(offer.move)
        texts: tuple[str, ...] = ()
        colour = "#e8eef5"
        if margin == 0:
            texts = (tr("Draw") if self.game.tie_winner is None else tr("Tie"), "0")
        elif margin is not None:
            leader = FIRST if margin > 0 else SECOND
            name, colour, amount = self.game.side_name(leader), self.styles[leader].bright, abs(margin)
            initial = name[:2] if name[0] == "O" else name[0]  # O+4 would read as a sum
            brief = paint.short(amount)
            texts = f"{name} +{brief}", f"{initial}+{brief}", f"{initial}+{paint.short(amount, 3)}"
        width = min(self.pill_width, 128)
        origin = (offer.heading, str((offer.piece or 0) + 1)) if shared else (0, "")
        return Pill(
            width, SHARED_PILL_HEIGHT if shared else PILL_HEIGHT, texts, colour, margin == analysis.margin, *origin
        )

    def _add_grip(self, sprites: Sprites) -> None:
        grip, (width, height) = self.grip, self.cell_size
        aim = self.strip.index_at(grip.pointer.x()) if grip.pointer else grip.focus
        is_wanted = self.picture.editing or (aim in self.offers if grip.pointer else grip.shows_focus)
        if is_wanted and aim in self.places and aim in self.board.span:
            ring = Ring(width + 12, height + 12, GOLD if self.picture.editing else "white", 4)
            sprites["focus"] = Sprite(ring, self.places[aim], self.top - 6, 2)
        if grip.piece is None:
            return
        key = self.held_key(grip.piece)
        if grip.pointer and (sprite := sprites.get(key) or self.stage.sprites.get(key)):  # its place may be off screen
            sprites[key] = Sprite(sprite.look, grip.pointer.x(), grip.pointer.y() - sprite.look.height / 2, 30)
        elif key in sprites and not self.picture.editing:
            sprites[key] = sprites[key]._replace(y=sprites[key].y - 8)

    def held_key(self, piece: int) -> Hashable:
        return ("cell", piece) if self.picture.editing and self.grip.with_cell else self.piece_key(piece)

    def owner_style(self, index: int) -> SideStyle | None:
        owners = self.picture.owners
        return self.styles[owners[index]] if owners and owners[index] != NOBODY else None

    def corner_of(self, side: int) -> QPointF:
        """Where that side's winnings go."""
        return QPointF(PLAYER_WIDTH - 40 if side == FIRST else self._size.width() - 60, 10)

    # Finding and telling

    def index_at(self, point: QPointF) -> int | None:
        """Generous above and below, so that a click on a pill counts."""
        reach = self.top - self.headroom * self.strip.pitch <= point.y() <= self.top + self.cell_size[1] + self._foot
        index = self.strip.index_at(point.x()) if reach else None
        return index if index in self.board.span else None

    def suggested_index(self) -> int | None:
        analysis = self.picture.analysis
        return self.index_of(analysis.position, analysis.best_move) if analysis and analysis.best_move else None

    def tell_cell(self, index: int) -> str:
        """For the tooltip and screen readers: the whole value, and the margin of each move there."""
        lines = [self.cell_in_words(index)]
        if analysis := self.picture.analysis:
            for offer in self.offers.get(index, []):
                margin = analysis.margins.get(offer.move)
                result = tr("not known yet") if margin is None else self.game.result(margin)
                text = (
                    tr("If you {move}: {result} (best).")
                    if margin == analysis.margin
                    else tr("If you {move}: {result}.")
                )
                lines.append(text.format(move=self.game.describe(analysis.position, offer.move), result=result))
        return "\n".join(lines)
