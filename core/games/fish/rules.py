"""The rules of Penguins. Tiles count from 0 here and from 1 in moves and messages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.games.penguins import NAMES
from core.model.deal import Row
from core.model.position import FIRST, HOLE, SECOND, SIDE_IDS, Board, bank
from core.translation import quoted, tr

_PLACING_COUNTS = {(0, 0), (1, 0), (1, 1), (2, 1)}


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
    holes: int = 0  # a bit per tile
    banked: tuple[int, int] = (0, 0)
    turn: int | None = FIRST

    @property
    def placing(self) -> bool:
        return not self.holes and (len(self.penguins[FIRST]), len(self.penguins[SECOND])) in _PLACING_COUNTS

    def gaps_beside(self, tile: int) -> tuple[range, range]:
        """The free tiles to the left and to the right, as far as a slide could go."""
        blocked = self.holes | 1 << len(self.deal)
        for penguin in self.penguins[FIRST] + self.penguins[SECOND]:
            blocked |= 1 << penguin
        above = blocked >> (tile + 1)
        start = (blocked & ((1 << tile) - 1)).bit_length()
        return range(start, tile), range(tile + 1, tile + (above & -above).bit_length())

    def reaches(self, side: int) -> Iterator[Reach]:
        return (
            Reach(side, penguin, gap) for penguin in self.penguins[side] for gap in self.gaps_beside(penguin) if gap
        )

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        if self.placing:
            taken = self.penguins[FIRST] + self.penguins[SECOND]
            return [write_move(None, tile) for tile in range(len(self.deal)) if tile not in taken]
        return [write_move(reach.penguin, tile) for reach in self.reaches(self.turn) for tile in reach.gap]

    def read(self, text: str) -> str:
        if not re.fullmatch(r"(@|[0-9]{1,9}-)[0-9]{1,9}", text):
            message = tr("{text} is not a move. Write @4 to place on tile 4, or 4-6 to slide.", text=quoted(text))
            raise UnreadableMoveError(message)
        origin, tile = tiles_of(text)
        if refusal := self._refusal(origin, tile):
            raise IllegalMoveError(refusal)
        return write_move(origin, tile)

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
        if origin is not None:
            left, right = self.gaps_beside(origin)
            obstacle = min(max(tile, left.start - 1), right.stop)
        if self.holes >> obstacle & 1:
            text = tr("Tile {tile} is a hole.") if obstacle == tile else tr("The hole at tile {tile} is in the way.")
        elif obstacle in self.penguins[FIRST] + self.penguins[SECOND]:
            text = tr("Tile {tile} is taken.") if obstacle == tile else tr("The penguin on tile {tile} is in the way.")
        else:
            return ""
        return text.format(tile=obstacle + 1)

    def play(self, move: str) -> "FishPosition":
        assert self.turn is not None
        origin, tile = tiles_of(move)
        own = tuple(sorted([tile, *(penguin for penguin in self.penguins[self.turn] if penguin != origin)]))
        return self._with(self.turn, own, () if origin is None else (origin,)).give_turn(1 - self.turn)

    def _with(self, side: int, own: tuple[int, ...], taken: tuple[int, ...]) -> "FishPosition":
        """`side` has its penguins on `own`, and takes the tiles `taken`."""
        holes, banked = self.holes, self.banked
        for tile in taken:
            holes |= 1 << tile
            banked = bank(banked, side, self.deal[tile])
        penguins = (own, self.penguins[SECOND]) if side == FIRST else (self.penguins[FIRST], own)
        return FishPosition(self.deal, penguins, holes, banked, side)

    def give_turn(self, side: int) -> "FishPosition":
        """Give `side` the turn. A stuck side takes the tiles under its penguins and is passed over."""
        position = self
        for mover in (side, 1 - side):
            if position.placing or any(position.reaches(mover)):
                return position._replace(turn=mover)
            position = position._with(mover, (), position.penguins[mover])
        return position._replace(turn=None)

    def board(self) -> Board:
        marks = {tile: HOLE for tile, bit in enumerate(reversed(f"{self.holes:b}")) if bit == "1"}
        marks.update((tile, SIDE_IDS[side]) for side in (FIRST, SECOND) for tile in self.penguins[side])
        return Board(self.deal, range(len(self.deal)), marks, self.banked, self.turn)


def set_up(board: Board) -> FishPosition:
    def marked(mark: str) -> tuple[int, ...]:
        return tuple(sorted(tile for tile in board.marks if board.marks[tile] == mark))

    penguins = marked(SIDE_IDS[FIRST]), marked(SIDE_IDS[SECOND])
    assert isinstance(board.deal, Row)
    position = FishPosition(board.deal, penguins, sum(1 << tile for tile in marked(HOLE)), board.banked)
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
