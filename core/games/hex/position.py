"""A position of Hex Penguins, and its moves."""

from collections.abc import Iterator
from functools import cache
from operator import add
from typing import NamedTuple

from core.errors import IllegalMoveError, UnreadableMoveError
from core.games.hex.grid import CELL_NAMED, CELLS, Ice, bits_of, cells_of, name_of, paths_of
from core.games.penguins import NAMES
from core.model.holes import Holes
from core.model.position import Board, BySide
from core.translation import quoted, tr, tr_later


def write_move(origin: int | None, tile: int) -> str:
    return f"@{name_of(tile)}" if origin is None else f"{name_of(origin)}-{name_of(tile)}"


def tiles_of(move: str) -> tuple[int | None, int]:
    """The tile that a move leaves, if any, and the one that it reaches."""
    return None if move[0] == "@" else CELL_NAMED[move[:2]], CELL_NAMED[move[-2:]]


@cache
def _moves(is_top_row_shifted: bool) -> dict[str, tuple[int, int, int]]:
    """Every move by its text: the tile that it leaves, the one that it reaches, and those that must be free."""
    moves = {write_move(None, tile): (0, 1 << tile, 1 << tile) for tile in range(CELLS)}
    for origin, paths in enumerate(paths_of(is_top_row_shifted)):
        moves |= {write_move(origin, tile): (1 << origin, 1 << tile, path) for tile, path in paths.items()}
    return moves


class HexPosition(NamedTuple):
    """A tile is banked when its penguin leaves it, or when its side is stuck. Sets of tiles are bits."""

    deal: Ice
    penguins: BySide
    holes: int
    banked: BySide
    tiles_taken: BySide  # they settle level fish
    turn: int | None
    unplaced: int  # all sides' penguins

    @property
    def free(self) -> int:
        return self.deal.tiles & ~(self.holes | sum(self.penguins))

    def slides(self, origin: int) -> Iterator[int]:
        blocked = ~self.free
        return (tile for tile, path in self.deal.paths[origin].items() if not path & blocked)

    def targets(self, origins: int) -> int:
        """The tiles that penguins on `origins` could slide to."""
        return bits_of({tile for origin in cells_of(origins) for tile in self.slides(origin)})

    def reach(self, side: int) -> int:
        """The free tiles that its penguins could walk to."""
        return self.deal.reach(self.penguins[side], self.free)

    def moves(self) -> list[str]:
        if self.turn is None:
            return []
        if self.unplaced:
            return [write_move(None, tile) for tile in cells_of(self.free & self.deal.singles)]
        origins = cells_of(self.penguins[self.turn])
        return [write_move(origin, tile) for origin in origins for tile in self.slides(origin)]

    def read(self, text: str) -> str:
        move = text.lower()
        if move[-2:] not in CELL_NAMED or not (move[:-2] == "@" or (move[2:-2] == "-" and move[:2] in CELL_NAMED)):
            message = tr("{text} is not a move. Write @a1 to place on tile a1, or a1-b2 to slide.", text=quoted(text))
            raise UnreadableMoveError(message)
        if refusal := self._refusal(*tiles_of(move)):
            raise IllegalMoveError(refusal)
        return move

    def _refusal(self, origin: int | None, tile: int) -> str:
        if self.turn is None:
            return tr("The game is over.")
        if bool(self.unplaced) != (origin is None):
            return tr("Place all the penguins first.") if self.unplaced else tr("All the penguins are placed.")
        if origin is not None and not self.penguins[self.turn] >> origin & 1:
            text = tr_later("{side} is to move, and has no penguin on {tile}.")
            return tr(text, side=tr(NAMES[self.turn]), tile=name_of(origin))
        if origin == tile:
            return tr("A penguin must slide at least one tile.")
        if not self.free >> tile & 1:
            text = (
                tr_later("Tile {tile} is taken.")
                if self._has_penguin(tile)
                else tr_later("There is only water at {tile}.")
            )
            return tr(text, tile=name_of(tile))
        if origin is not None:
            return self._slide_refusal(origin, tile)
        text = tr_later("Penguins start on tiles with one fish, and {tile} has {number}.")
        return "" if self.deal[tile] == 1 else tr(text, tile=name_of(tile), number=self.deal[tile])

    def _slide_refusal(self, origin: int, tile: int) -> str:
        if (path := self.deal.paths[origin].get(tile)) is None:
            text = tr_later("A slide goes straight, and {tile} is not in line with {origin}.")
            return tr(text, tile=name_of(tile), origin=name_of(origin))
        if not (blocked := path & ~self.free):
            return ""
        if self._has_penguin(nearest := min(cells_of(blocked), key=lambda cell: abs(cell - origin))):
            return tr("The penguin on {tile} is in the way.", tile=name_of(nearest))
        return tr("The water at {tile} is in the way.", tile=name_of(nearest))

    def _has_penguin(self, tile: int) -> bool:
        return bool(sum(self.penguins) >> tile & 1)

    def play(self, move: str) -> "HexPosition":
        return self.after([move])

    def after(self, moves: list[str]) -> "HexPosition":
        """With no moves, it only passes over the sides that are stuck."""
        played = self.skip_ahead(moves)
        assert played is not None
        return played[0]

    def skip_ahead(self, moves: list[str]) -> tuple["HexPosition", bytes] | None:
        ice, unplaced, free, known = self.deal, self.unplaced, self.free, _moves(self.deal.is_top_row_shifted)
        penguins, taken, movers = list(self.penguins), [0] * ice.sides, bytearray()

        def first_able(side: int | None) -> int | None:
            """On the way, a side that is stuck takes the tiles under its penguins."""
            while side is not None and not unplaced and not ice.can_slide(penguins[side], free):
                taken[side], penguins[side] = taken[side] | penguins[side], 0
                side = (side + 1) % ice.sides if any(penguins) else None
            return side

        side = self.turn if moves else first_able(self.turn)
        for move in moves:
            if side is None or move not in known:
                return None
            origin, tile, path = known[move]
            if path & ~free or not (tile & ice.singles and not origin if unplaced else origin & penguins[side]):
                return None
            movers.append(side)
            penguins[side] ^= origin | tile
            taken[side] |= origin
            free, unplaced = free ^ tile, unplaced and unplaced - 1
            side = first_able((side + 1) % ice.sides)
        banked = tuple(map(add, self.banked, map(ice.fish_on, taken)))
        tiles = tuple(map(add, self.tiles_taken, map(int.bit_count, taken)))
        return HexPosition(ice, tuple(penguins), self.holes | sum(taken), banked, tiles, side, unplaced), bytes(movers)

    def board(self) -> Board:
        pieces = {tile: side for side, tiles in enumerate(self.penguins) for tile in cells_of(tiles)}
        holes = Holes.of_bits(self.holes)
        return Board(self.deal, range(CELLS), self.banked, self.turn, pieces, holes, self.tiles_taken)
