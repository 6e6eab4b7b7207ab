"""The ice, the penguins and their trays."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QPointF, QRectF

from core.errors import IllegalMoveError
from core.games.fish.rules import HOLE, FishPosition, tiles_of, write_move
from core.model.game import FIRST, SECOND, SIDE_IDS, Board, Position
from core.translation import tr
from desktop.board.looks import Arrow, Figure, Look
from desktop.board.scene import PLAYER_WIDTH, Offer, Points, RowScene, RulesPart, Sprites
from desktop.board.stage import Sprite
from desktop.games.fish.looks import Hole, Tile
from desktop.games.fish.rules_page import rules_page
from desktop.ui.paint import SideStyle


def _tray_piece(side: int, slot: int) -> int:
    return -1 - 2 * side - slot


class FishScene(RowScene):
    sky = ("#236191", "#0c3050")
    styles = (
        SideStyle("penguin-blue", deep="#1f66c9", bright="#7db8ff", tint="#cfe4ff"),
        SideStyle("penguin-orange", deep="#ad4e06", bright="#ffab52", tint="#ffe0bd"),
    )
    cell_shape = (0.88, 0.95)
    headroom = 1.05
    pill_rows = 2
    tray_room = 104

    @classmethod
    def rules(cls) -> list[RulesPart]:
        return rules_page()

    def cell_look(self, index: int, width: int, height: int) -> Look:
        if self.board.marks.get(index) == HOLE:
            return Hole(width, height)
        return Tile(width, height, self.board.row[index], self.owner_style(index))

    def _penguin(self, side: int, tile: int, opacity: float = 1) -> Sprite:
        pitch = self.strip.pitch
        look = Figure(round(pitch * 0.66), round(pitch * 0.96), self.styles[side].art)
        return Sprite(look, self.strip.x_of(tile), self.top - round(pitch * 0.72), 5, opacity)

    def _side_at(self, tile: int) -> int | None:
        mark = self.board.marks.get(tile)
        return SIDE_IDS.index(mark) if mark in SIDE_IDS else None

    def _trays(self) -> dict[int, Sprite]:
        """The penguins not yet placed, each beside its player's card."""
        marks = list(self.board.marks.values()) if len(self.board.marks) < 4 else [HOLE]
        if HOLE in marks or self.picture.editing or not self.shows_players:
            return {}
        trays = {}
        for side in (FIRST, SECOND):
            for slot in range(2 - marks.count(SIDE_IDS[side])):
                x = PLAYER_WIDTH + 44 + 50 * slot
                look = Figure(48, 70, self.styles[side].art)
                opacity = 1 if side == self.board.turn else 0.55
                trays[_tray_piece(side, slot)] = Sprite(look, self.width() - x if side else x, 14, 5, opacity)
        return trays

    def add_pieces(self, sprites: Sprites) -> None:
        for tile in self.places:
            if (side := self._side_at(tile)) is not None:
                sprites["penguin", tile] = self._penguin(side, tile)
        for piece, sprite in self._trays().items():
            if piece == self.grip.piece and self.grip.pointer:
                sprite = self._penguin(self.board.turn or FIRST, 0)
            sprites["penguin", piece] = sprite
        analysis = self.picture.analysis
        if analysis and analysis.best_move and not self.picture.editing:
            self._add_suggestion(sprites, analysis.position.turn or FIRST, *tiles_of(analysis.best_move))

    def _add_suggestion(self, sprites: Sprites, side: int, origin: int | None, tile: int) -> None:
        ghost = self._penguin(side, tile, opacity=0.38)._replace(z=3)
        height = round(self.strip.pitch * 0.33)
        if tile in self.places:
            sprites["ghost"] = ghost
        # An end that is far off the screen is drawn just off it.
        start, end = (
            max(-80, min(self.strip.x_of(t), self.width() + 80)) for t in (tile if origin is None else origin, tile)
        )
        if origin is None:
            sprites["arrow"] = Sprite(Arrow(24, height, 0), end, ghost.y - height + 2, 6)
        elif start != end:
            arrow = Arrow(round(abs(end - start)) + 20, height + 4, 1 if end > start else -1)
            sprites["arrow"] = Sprite(arrow, (start + end) / 2, ghost.y - height - 1, 6)

    def find_offers(self, position: Position) -> Iterator[tuple[int, Offer]]:
        assert isinstance(position, FishPosition)
        if position.turn is None:
            return
        if position.placing:
            yield from (
                (tile, Offer(write_move(None, tile), None)) for tile in self.places if tile not in self.board.marks
            )
            return
        for _, penguin, gap in position.reaches(position.turn):
            for tile in self.places:
                if tile in gap:
                    yield tile, Offer(write_move(penguin, tile), penguin, 1 if tile > penguin else -1)

    def transition(self, before: Board, sprites: Sprites) -> Points:
        origins: Points = {}
        shown = self.stage.sprites
        for side in (FIRST, SECOND):
            was, now = ({t for t in board.marks if board.marks[t] == SIDE_IDS[side]} for board in (before, self.board))
            left = [*sorted(was - now), *(_tray_piece(side, slot) for slot in (1, 0))]
            starts = [shown[key].at for piece in left if (key := ("penguin", piece)) in shown and key not in sprites]
            origins.update(zip((("penguin", tile) for tile in sorted(now - was)), starts, strict=False))
            for tile in was - now:
                taken = ("cell",) if now else ("cell", "penguin")
                for kind in taken if self.board.marks.get(tile) == HOLE else ():
                    if sprite := shown.get((kind, tile)):
                        self.stage.send_off(sprite, self.corner_of(side))
        return origins

    def index_of(self, position: Position, move: str) -> int:
        return tiles_of(move)[1]

    def piece_at(self, point: QPointF) -> int | None:
        for piece, sprite in self._trays().items():
            if QRectF(sprite.x - 25, sprite.y - 6, 50, sprite.look.height + 12).contains(point):
                return piece
        return self.index_at(point)

    def piece_key(self, piece: int) -> Hashable:
        return "penguin", piece

    @property
    def _placing(self) -> bool:
        return isinstance(self.picture.position, FishPosition) and self.picture.position.placing

    def can_lift(self, piece: int) -> bool:
        if piece < 0:
            return (-1 - piece) // 2 == self.board.turn
        return not self._placing and self._side_at(piece) == self.board.turn

    def move_to(self, piece: int | None, index: int) -> str:
        if piece is None and not self._placing:
            side = self.game.side_name(self.board.turn or FIRST)
            raise IllegalMoveError(tr("It is {side}’s turn: first pick one of {side}’s penguins.", side=side))
        return write_move(None if self._placing else piece, index)

    def move_of_drop(self, piece: int, point: QPointF) -> str | None:
        tile = self.index_at(point)
        if tile is None:
            raise IllegalMoveError(tr("Drop the penguin on a tile."))
        return None if tile == piece else self.move_to(piece, tile)

    def instruction(self) -> str:
        side = self.game.side_name(self.board.turn or FIRST)
        if self._placing:
            return tr("{side} to place: drag a penguin onto a free tile", side=side)
        return tr("{side} to move: drag a penguin along the ice", side=side)

    def remark(self) -> str:
        marks = set(self.board.marks.values())
        if self.board.turn is None or HOLE not in marks or SIDE_IDS[1 - self.board.turn] in marks:
            return ""
        stuck, other = self.game.side_name(1 - self.board.turn), self.game.side_name(self.board.turn)
        return tr("{stuck} is stuck, so {other} plays on alone.", stuck=stuck, other=other)

    def cell_in_words(self, index: int) -> str:
        if self.board.marks.get(index) == HOLE:
            return tr("Tile {tile}: a hole.", tile=index + 1)
        side = self._side_at(index)
        text = (
            tr("Tile {tile}: {fish:,} fish.") if side is None else tr("Tile {tile}: {fish:,} fish, {side}’s penguin.")
        )
        return text.format(tile=index + 1, fish=self.board.row[index], side=self.game.side_name(side or FIRST))
