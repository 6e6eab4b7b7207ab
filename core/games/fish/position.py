"""A position of Penguins, and its moves. Tiles count from 0 here and from 1 in moves and messages."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.errors import IllegalMoveError, UnreadableMoveError
from core.games.penguins import NAMES
from core.model.deal import Row
from core.model.holes import NO_HOLES, Holes
from core.model.position import FIRST, SECOND, Board, BySide, added, rival
from core.translation import quoted, tr, tr_later

_PLACING_COUNTS = {(0, 0), (1, 0), (1, 1), (2, 1)}
_MOVE = re.compile(r"(?:@|([0-9]{1,9})-)([0-9]{1,9})")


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
    penguins: tuple[tuple[int, ...], ...] = ((), ())  # each side's tiles, in order
    holes: Holes = NO_HOLES
    banked: BySide = (0, 0)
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

    def is_contested(self, reach: Reach) -> bool:
        return any(other.gap == reach.gap for other in self.reaches(rival(reach.side)))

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
            text = tr_later("{side} is to move, and has no penguin on tile {tile}.")
            return tr(text, side=tr(NAMES[self.turn]), tile=origin + 1)
        if origin == tile:
            return tr("A penguin must slide at least one tile.")
        obstacle = tile
        if origin is not None and abs(tile - origin) > 1:
            left, right = self.gaps_beside(origin)
            obstacle = min(max(tile, left.start - 1), right.stop)
        if obstacle in self.holes:
            text = (
                tr_later("Tile {tile} is a hole.")
                if obstacle == tile
                else tr_later("The hole at tile {tile} is in the way.")
            )
        elif obstacle in self.penguins[FIRST] + self.penguins[SECOND]:
            text = (
                tr_later("Tile {tile} is taken.")
                if obstacle == tile
                else tr_later("The penguin on tile {tile} is in the way.")
            )
        else:
            return ""
        return tr(text, tile=obstacle + 1)

    def play(self, move: str) -> "FishPosition":
        assert self.turn is not None
        origin, tile = tiles_of(move)
        taken = () if origin is None else (origin,)
        return self._with(self.turn, self._moved(self.turn, origin, tile), taken).give_turn(rival(self.turn))

    def _moved(self, side: int, origin: int | None, tile: int) -> tuple[int, ...]:
        return tuple(sorted([tile, *[penguin for penguin in self.penguins[side] if penguin != origin]]))

    def _with(self, side: int, own: tuple[int, ...], taken: tuple[int, ...], length: int = 1) -> "FishPosition":
        """`side` has its penguins on `own`, and takes `length` tiles from each of `taken` on."""
        holes, fish = self.holes, 0
        for tile in taken:
            holes, fish = holes.flipped(tile, length), fish + sum(self.deal.values[tile : tile + length])
        penguins = (own, self.penguins[SECOND]) if side == FIRST else (self.penguins[FIRST], own)
        return FishPosition(self.deal, penguins, holes, added(self.banked, side, fish), rival(side))

    def give_turn(self, side: int) -> "FishPosition":
        """Give `side` the turn. A stuck side takes the tiles under its penguins and is passed over."""
        position = self
        for mover in (side, rival(side)):
            if position._can_slide(mover) or position.placing:
                return position if position.turn == mover else FishPosition(*position[:4], mover)
            if position.penguins[mover]:
                position = position._with(mover, (), position.penguins[mover])
        return position._replace(turn=None)

    def skip_ahead(self, moves: list[str]) -> tuple["FishPosition", bytes] | None:
        """If each side just walks one penguin straight on, with ice to spare. Nearly all of a long game is so."""
        if self.turn is None or not self.holes:
            return None
        position, movers = self, [side for side in (self.turn, rival(self.turn)) if self.penguins[side]]
        for number, side in enumerate(movers):
            steps = moves[number :: len(movers)]
            way = {write_move(each.penguin, each.near): each for each in position.reaches(side)}.get(steps[0])
            if way is None or len(moves) % len(movers):
                return None
            path = range(way.penguin, way.far, way.near - way.penguin)[: len(steps) + 1]  # short of the end
            if steps != list(map(write_move, path, path[1:])):
                return None
            position = position._with(side, position._moved(side, way.penguin, path[-1]), (min(path[:-1]),), len(steps))
        return position._replace(turn=self.turn), bytes(movers) * len(steps)

    def board(self) -> Board:
        pieces = {tile: side for side, tiles in enumerate(self.penguins) for tile in tiles}
        return Board(self.deal, range(len(self.deal)), self.banked, self.turn, pieces, self.holes)
