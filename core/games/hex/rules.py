"""The rules of Hex Penguins."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.games.hex.grid import CELL_NAMED, CELLS, Ice, bits_of, cells_of, name_of
from core.games.penguins import NAMES
from core.model.evaluation import Outcome
from core.model.position import FIRST, HOLE, SECOND, SIDE_IDS, SIDES, Board, bank
from core.translation import quoted, tr, tr_count


def write_move(origin: int | None, tile: int) -> str:
    return f"@{name_of(tile)}" if origin is None else f"{name_of(origin)}-{name_of(tile)}"


def tiles_of(move: str) -> tuple[int | None, int]:
    """The tile that a move leaves, if any, and the one that it reaches."""
    return None if move[0] == "@" else CELL_NAMED[move[:2]], CELL_NAMED[move[-2:]]


class HexPosition(NamedTuple):
    """A tile is banked when its penguin leaves it, or when its side is stuck. Sets of tiles are bits."""

    deal: Ice
    penguins: tuple[int, int] = (0, 0)
    holes: int = 0
    banked: tuple[int, int] = (0, 0)
    tiles_taken: tuple[int, int] = (0, 0)  # they settle level fish
    turn: int | None = FIRST
    unplaced: int = 0  # both sides' penguins

    @property
    def free(self) -> int:
        return self.deal.tiles & ~(self.holes | self.penguins[FIRST] | self.penguins[SECOND])

    def slides(self, origin: int) -> Iterator[int]:
        free = self.free
        for ray in self.deal.rays[origin]:
            yield from takewhile(lambda tile: free >> tile & 1, ray)

    def can_slide(self, side: int) -> bool:
        return any(self.deal.around(penguin) & self.free for penguin in cells_of(self.penguins[side]))

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        if self.unplaced:
            return [write_move(None, tile) for tile in cells_of(self.free & self.deal.singles)]
        origins = cells_of(self.penguins[self.turn])
        return [write_move(origin, tile) for origin in origins for tile in self.slides(origin)]

    def read(self, text: str) -> str:
        if not re.fullmatch(r"(@|[a-h][1-8]-)[a-h][1-8]", text, re.IGNORECASE | re.ASCII):
            message = tr("{text} is not a move. Write @a1 to place on tile a1, or a1-b2 to slide.", text=quoted(text))
            raise UnreadableMoveError(message)
        if refusal := self._refusal(*tiles_of(text.lower())):
            raise IllegalMoveError(refusal)
        return text.lower()

    def _refusal(self, origin: int | None, tile: int) -> str:
        if self.turn is None:
            return tr("The game is over.")
        if bool(self.unplaced) != (origin is None):
            return tr("Place all the penguins first.") if self.unplaced else tr("All the penguins are placed.")
        if origin is not None and not self.penguins[self.turn] >> origin & 1:
            text = tr("{side} is to move, and has no penguin on {tile}.")
            return text.format(side=tr(NAMES[self.turn]), tile=name_of(origin))
        if origin == tile:
            return tr("A penguin must slide at least one tile.")
        if not self.free >> tile & 1:
            text = tr("Tile {tile} is taken.") if self._has_penguin(tile) else tr("There is only water at {tile}.")
            return text.format(tile=name_of(tile))
        if origin is not None:
            return self._slide_refusal(origin, tile)
        text = tr("Penguins start on tiles with one fish, and {tile} has {fish}.")
        return "" if self.deal[tile] == 1 else text.format(tile=name_of(tile), fish=self.deal[tile])

    def _slide_refusal(self, origin: int, tile: int) -> str:
        ray = next((ray for ray in self.deal.rays[origin] if tile in ray), None)
        if ray is None:
            text = tr("A slide goes straight, and {tile} is not in line with {origin}.")
            return text.format(tile=name_of(tile), origin=name_of(origin))
        for cell in ray[: ray.index(tile)]:
            if self._has_penguin(cell):
                return tr("The penguin on {tile} is in the way.", tile=name_of(cell))
            if not self.free >> cell & 1:
                return tr("The water at {tile} is in the way.", tile=name_of(cell))
        return ""

    def _has_penguin(self, tile: int) -> bool:
        return bool((self.penguins[FIRST] | self.penguins[SECOND]) >> tile & 1)

    def play(self, move: str) -> "HexPosition":
        assert self.turn is not None
        origin, tile = tiles_of(move)
        left = 0 if origin is None else 1 << origin
        position = self._with(self.turn, self.penguins[self.turn] & ~left | 1 << tile, left)
        return position._replace(unplaced=max(0, self.unplaced - 1)).give_turn(1 - self.turn)

    def _with(self, side: int, own: int, taken: int) -> "HexPosition":
        """`side` has its penguins on `own`, and takes the tiles `taken`."""
        return self._replace(
            penguins=(own, self.penguins[SECOND]) if side == FIRST else (self.penguins[FIRST], own),
            holes=self.holes | taken,
            banked=bank(self.banked, side, self.deal.fish_on(taken)),
            tiles_taken=bank(self.tiles_taken, side, taken.bit_count()),
        )

    def give_turn(self, side: int) -> "HexPosition":
        """Give `side` the turn. A stuck side takes the tiles under its penguins and is passed over."""
        position = self
        for mover in (side, 1 - side):
            if position.unplaced or position.can_slide(mover):
                return position._replace(turn=mover)
            position = position._with(mover, 0, position.penguins[mover])
        return position._replace(turn=None)

    def board(self) -> Board:
        marks = dict.fromkeys(cells_of(self.holes), HOLE)
        marks.update((tile, SIDE_IDS[side]) for side in SIDES for tile in cells_of(self.penguins[side]))
        return Board(self.deal, range(CELLS), marks, self.banked, self.turn, self.tiles_taken)


def final_outcome(position: HexPosition) -> Outcome:
    """On level fish the side with more tiles wins."""
    fish, tiles = (first - second for first, second in (position.banked, position.tiles_taken))
    return Outcome(fish, tie_break=0 if fish else (tiles > 0) - (tiles < 0))


def start(ice: Ice) -> HexPosition:
    """Raises ImpossiblePositionError if the penguins have no room."""
    position = HexPosition(ice, unplaced=2 * ice.penguins)
    _check_placing(position, FIRST)
    return position


def set_up(board: Board) -> HexPosition:
    """Penguins are still to be placed while nothing has been taken and the counts are those of placing in turn."""
    ice = board.deal
    assert isinstance(ice, Ice)
    blue, orange, holes = (bits_of(cell for cell in board.marks if board.marks[cell] == m) for m in (*SIDE_IDS, HOLE))
    counts = blue.bit_count(), orange.bit_count()
    if afloat := (blue | orange) & ~ice.tiles:
        raise ImpossiblePositionError(
            tr("The penguin at {tile} stands on water.", tile=name_of(next(cells_of(afloat))))
        )
    if min(*board.banked, *board.tiles_taken) < 0:
        raise ImpossiblePositionError(tr("A side cannot have taken a negative number of fish or tiles."))
    position = HexPosition(ice, (blue, orange), holes & ice.tiles, board.banked, board.tiles_taken)
    if not position.holes and counts[SECOND] < ice.penguins and counts[FIRST] - counts[SECOND] in (0, 1):
        position = position._replace(unplaced=2 * ice.penguins - sum(counts))
        _check_placing(position, board.turn)
    elif counts == (0, 0) and board.turn is not None:
        raise ImpossiblePositionError(tr("Tiles are taken only after the penguins are placed. Add the penguins."))
    else:
        for side, count in enumerate(counts):
            if count not in (0, ice.penguins):
                needed = tr_count("{count} penguin", "{count} penguins", ice.penguins)
                text = tr("Each side has {needed} (or none, once stuck), but {side} has {count}.")
                raise ImpossiblePositionError(text.format(needed=needed, side=tr(NAMES[side]), count=count))
    return position.give_turn(board.turn or FIRST)


def _check_placing(position: HexPosition, turn: int | None) -> None:
    room = (position.free & position.deal.singles).bit_count()
    if room < position.unplaced:
        text = tr("Too few one-fish tiles: {penguins} to place, but the board has room for {room}.")
        penguins = tr_count("{count} penguin", "{count} penguins", position.unplaced)
        raise ImpossiblePositionError(text.format(penguins=penguins, room=room))
    if turn != position.unplaced % 2:
        side = tr(NAMES[position.unplaced % 2])
        raise ImpossiblePositionError(tr("{side} places next, so must be to move.", side=side))
