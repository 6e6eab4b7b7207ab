"""The rules of Penguins. Tiles count from 0 here and from 1 in moves and messages."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.games.penguins import NAMES
from core.model.deal import Row
from core.model.holes import Holes, IceMarks
from core.model.position import FIRST, HOLE, SECOND, SIDE_IDS, Board, bank
from core.translation import quoted, tr

_PLACING_COUNTS = {(0, 0), (1, 0), (1, 1), (2, 1)}
_MOVE = re.compile(r"(?:@|([0-9]{1,9})-)([0-9]{1,9})")
_NO_HOLES = Holes()


def write_move(origin: int | None, tile: int) -> str:
    return f"@{tile + 1}" if origin is None else f"{origin + 1}-{tile + 1}"


def tiles_of(move: str) -> tuple[int | None, int]:
    """The tile that a move leaves, if any, and the one that it reaches."""
    if move[0] == "@":
        return None, int(move[1:]) - 1
    origin, tile = move.split("-")
    return int(origin) - 1, int(tile) - 1


class Reach(NamedTuple):
    """A gap that a penguin touches."""

    side: int
    penguin: int
    gap: range

    @property
    def near(self) -> int:
        return self.gap[0] if self.gap[0] > self.penguin else self.gap[-1]

    @property
    def far(self) -> int:
        return self.gap[-1] if self.gap[0] > self.penguin else self.gap[0]


class FishPosition(NamedTuple):
    deal: Row
    penguins: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())  # each side's tiles, in order
    holes: Holes = _NO_HOLES
    banked: tuple[int, int] = (0, 0)
    turn: int | None = FIRST

    @property
    def placing(self) -> bool:
        return not self.holes and (len(self.penguins[FIRST]), len(self.penguins[SECOND])) in _PLACING_COUNTS

    def gaps_beside(self, tile: int) -> tuple[range, range]:
        """The free tiles to the left and to the right, as far as a slide could go."""
        left, right = self.holes.before(tile), self.holes.after(tile, len(self.deal))
        for penguin in self.penguins[FIRST] + self.penguins[SECOND]:
            if left < penguin < tile:
                left = penguin
            elif tile < penguin < right:
                right = penguin
        return range(left + 1, tile), range(tile + 1, right)

    def _is_free(self, tile: int) -> bool:
        deal, (blue, orange), holes, _, _ = self
        return 0 <= tile < len(deal.values) and tile not in blue and tile not in orange and tile not in holes

    def _can_slide(self, side: int) -> bool:
        for penguin in self.penguins[side]:  # noqa: SIM110 (a generator would double the cost of a move)
            if self._is_free(penguin + 1) or self._is_free(penguin - 1):
                return True
        return False

    def targets(self) -> list[tuple[int | None, range]]:
        """The legal moves in order, as runs of tiles, each with the penguin that slides there."""
        if self.turn is None:
            return []
        if self.placing:
            edges = [-1, *sorted(self.penguins[FIRST] + self.penguins[SECOND]), len(self.deal)]
            return [(None, range(left + 1, right)) for left, right in pairwise(edges) if left + 1 < right]
        return [(reach.penguin, reach.gap) for reach in self.reaches(self.turn)]

    def reaches(self, side: int) -> Iterator[Reach]:
        return (
            Reach(side, penguin, gap) for penguin in self.penguins[side] for gap in self.gaps_beside(penguin) if gap
        )

    def moves(self) -> list[str]:
        return [write_move(origin, tile) for origin, tiles in self.targets() for tile in tiles]

    def read(self, text: str) -> str:
        if not (match := _MOVE.fullmatch(text)):
            message = tr("{text} is not a move. Write @4 to place on tile 4, or 4-6 to slide.", text=quoted(text))
            raise UnreadableMoveError(message)
        origin, tile = int(match[1]) - 1 if match[1] else None, int(match[2]) - 1
        if refusal := self._refusal(origin, tile):
            raise IllegalMoveError(refusal)
        move = write_move(origin, tile)
        return text if text == move else move  # a long game's moves are then held once

    def _refusal(self, origin: int | None, tile: int) -> str:
        if self.turn is None:
            return tr("The game is over.")
        if not 0 <= tile < len(self.deal):
            return tr("There is no tile {tile}.", tile=tile + 1)
        if self.placing != (origin is None):
            return tr("Place all four penguins first.") if self.placing else tr("All the penguins are placed.")
        if origin is not None and origin not in self.penguins[self.turn]:
            return tr(
                "{side} is to move, and has no penguin on tile {tile}.", side=tr(NAMES[self.turn]), tile=origin + 1
            )
        if origin == tile:
            return tr("A penguin must slide at least one tile.")
        obstacle = tile
        if origin is not None and abs(tile - origin) > 1:
            left, right = self.gaps_beside(origin)
            obstacle = min(max(tile, left.start - 1), right.stop)
        if obstacle in self.holes:
            text = tr("Tile {tile} is a hole.") if obstacle == tile else tr("The hole at tile {tile} is in the way.")
        elif obstacle in self.penguins[FIRST] + self.penguins[SECOND]:
            text = tr("Tile {tile} is taken.") if obstacle == tile else tr("The penguin on tile {tile} is in the way.")
        else:
            return ""
        return text.format(tile=obstacle + 1)

    def play(self, move: str) -> "FishPosition":
        assert self.turn is not None
        origin, tile = tiles_of(move)
        own = tuple(sorted([tile, *[penguin for penguin in self.penguins[self.turn] if penguin != origin]]))
        return self._with(self.turn, own, () if origin is None else (origin,)).give_turn(1 - self.turn)

    def _with(self, side: int, own: tuple[int, ...], taken: tuple[int, ...]) -> "FishPosition":
        """`side` has its penguins on `own`, and takes the tiles `taken`."""
        holes, banked = self.holes, self.banked
        for tile in taken:
            holes = holes.flipped(tile)
            banked = bank(banked, side, self.deal.values[tile])
        penguins = (own, self.penguins[SECOND]) if side == FIRST else (self.penguins[FIRST], own)
        return FishPosition(self.deal, penguins, holes, banked, 1 - side)

    def give_turn(self, side: int) -> "FishPosition":
        """Give `side` the turn. A stuck side takes the tiles under its penguins and is passed over."""
        position = self
        for mover in (side, 1 - side):
            if position._can_slide(mover) or position.placing:
                return position if position.turn == mover else FishPosition(*position[:4], mover)
            if position.penguins[mover]:
                position = position._with(mover, (), position.penguins[mover])
        return position._replace(turn=None)

    def board(self) -> Board:
        marks = IceMarks({tile: SIDE_IDS[side] for side in (FIRST, SECOND) for tile in self.penguins[side]}, self.holes)
        return Board(self.deal, range(len(self.deal)), marks, self.banked, self.turn)


def set_up(board: Board) -> FishPosition:
    def marked(mark: str) -> tuple[int, ...]:
        return tuple(sorted(tile for tile, piece in board.pieces.items() if piece == mark))

    penguins = marked(SIDE_IDS[FIRST]), marked(SIDE_IDS[SECOND])
    assert isinstance(board.deal, Row)
    if isinstance(board.marks, IceMarks):
        holes = board.marks.holes
    else:
        holes = Holes.of(tile for tile, mark in board.marks.items() if mark == HOLE)
    position = FishPosition(board.deal, penguins, holes, board.banked)
    counts = len(penguins[FIRST]), len(penguins[SECOND])
    if min(board.banked) < 0:
        raise ImpossiblePositionError(tr("A side cannot have banked a negative number of fish."))
    if position.placing:
        if board.turn != sum(counts) % 2:
            raise ImpossiblePositionError(
                tr("{side} places next, so must be to move.", side=tr(NAMES[sum(counts) % 2]))
            )
    elif counts == (0, 0) and board.turn is not None:
        raise ImpossiblePositionError(tr("Holes appear only after the penguins are placed. Add the penguins."))
    else:
        for side, count in enumerate(counts):
            if count not in (0, 2):
                text = tr("{side} needs two penguins (or none, once stuck), not {count}.")
                why = tr("A hole means that placing is over.") if position.holes else ""
                raise ImpossiblePositionError(f"{why} {text.format(side=tr(NAMES[side]), count=count)}".strip())
    return position.give_turn(board.turn or FIRST)
