"""A position of Hex Penguins, and its moves. Sets of tiles are bits, as in `grid`."""

from collections.abc import Iterator
from functools import cache
from operator import add
from typing import NamedTuple

from core.errors import IllegalMoveError, UnreadableMoveError
from core.games.hex.grid import CELL_BY_NAME, CELL_COUNT, Ice, bits_of, cells_of, has_cell, name_of_cell, slide_paths
from core.games.penguins import SIDE_NAMES
from core.model.holes import Holes
from core.model.position import Board, BySide
from core.translation import quoted, tr


def write_move(origin: int | None, target: int) -> str:
    """Return the text of a slide, or of a placement if `origin` is None."""
    if origin is None:
        return f"@{name_of_cell(target)}"
    return f"{name_of_cell(origin)}-{name_of_cell(target)}"


def parse_move(move: str) -> tuple[int | None, int]:
    """Return the origin and the target of a well-formed move. A placement's origin is None."""
    target = CELL_BY_NAME[move[-2:]]
    if move[0] == "@":
        return None, target
    return CELL_BY_NAME[move[:2]], target


def _is_well_formed(move: str) -> bool:
    """Return whether the text is a placement on a cell or a slide between two cells, legal or not."""
    if move.startswith("@"):
        return move[1:] in CELL_BY_NAME
    origin, _, target = move.partition("-")
    return origin in CELL_BY_NAME and target in CELL_BY_NAME


@cache
def _bits_by_move(is_top_row_shifted: bool) -> dict[str, tuple[int, int, int]]:
    """Return three sets for every move on the grid: its origin (empty if it places), its target, and its path."""
    bits_by_move = {write_move(None, target): (0, 1 << target, 1 << target) for target in range(CELL_COUNT)}
    for origin, paths in enumerate(slide_paths(is_top_row_shifted)):
        for target, path in paths.items():
            bits_by_move[write_move(origin, target)] = (1 << origin, 1 << target, path)
    return bits_by_move


def _retire_stuck_sides(ice: Ice, side: int, free: int, penguins: list[int], taken: list[int]) -> int | None:
    """Return the first side from `side` on that can slide, or None if none can.

    Each stuck side on the way takes the tiles under its penguins: they move from `penguins` to `taken`.
    """
    while not ice.can_slide(penguins[side], free):
        taken[side] |= penguins[side]
        penguins[side] = 0
        if not any(penguins):
            return None
        side = (side + 1) % ice.sides
    return side


class HexPosition(NamedTuple):
    """A position of Hex Penguins. A tile is banked when its penguin leaves it, or when its side is stuck."""

    deal: Ice
    penguins: BySide  # Each side has the set of the tiles that it stands on.
    holes: int
    banked: BySide
    tiles_taken: BySide  # These counts decide the game if the fish are level.
    turn: int | None
    unplaced: int  # This counts the penguins still to be placed, of all the sides together.

    @property
    def free(self) -> int:
        """The set of the tiles that are still there and have no penguin."""
        return self.deal.tiles & ~(self.holes | sum(self.penguins))

    def _targets_from(self, origin: int) -> Iterator[int]:
        """Yield the tiles that a penguin on `origin` could slide to."""
        blocked = ~self.free
        return (target for target, path in self.deal.slide_paths[origin].items() if not path & blocked)

    def slide_targets(self, origins: int) -> int:
        """Return the set of the tiles that penguins on the set `origins` could reach in one slide."""
        return bits_of({target for origin in cells_of(origins) for target in self._targets_from(origin)})

    def reach(self, side: int) -> int:
        """Return the set of the free tiles that the side's penguins could walk to, if nobody else moved."""
        return self.deal.reach(self.penguins[side], self.free)

    def moves(self) -> list[str]:
        """Return the text of every legal move: the placements on free one-fish tiles while placing, and then slides."""
        if self.turn is None:
            return []
        if self.unplaced:
            return [write_move(None, target) for target in cells_of(self.free & self.deal.one_fish_tiles)]
        origins = cells_of(self.penguins[self.turn])
        return [write_move(origin, target) for origin in origins for target in self._targets_from(origin)]

    def read(self, text: str) -> str:
        """Return in lower case the legal move that a text such as "@a1" or "a1-b2" names.

        Raises UnreadableMoveError if the text is no move, and IllegalMoveError, with the reason, if it is illegal.
        """
        move = text.lower()
        if not _is_well_formed(move):
            message = tr("{text} is not a move. Write @a1 to place on tile a1, or a1-b2 to slide.", text=quoted(text))
            raise UnreadableMoveError(message)
        origin, target = parse_move(move)
        if reason := self._why_illegal(origin, target):
            raise IllegalMoveError(reason)
        return move

    def _why_illegal(self, origin: int | None, target: int) -> str:
        """Return a sentence on why the move is illegal, or "" if it is legal."""
        if self.turn is None:
            return tr("The game is over.")
        if origin is None:
            return self._why_cannot_place(target)
        return self._why_cannot_slide(self.turn, origin, target)

    def _why_cannot_place(self, target: int) -> str:
        """Return a sentence on why no penguin may be placed on `target`, or "" if one may."""
        if not self.unplaced:
            return tr("All the penguins are placed.")
        if reason := self._why_not_free(target):
            return reason
        fish = self.deal[target]
        if fish != 1:
            name = name_of_cell(target)
            return tr("Penguins start on tiles with one fish, and {tile} has {number}.", tile=name, number=fish)
        return ""

    def _why_cannot_slide(self, side: int, origin: int, target: int) -> str:
        """Return a sentence on why `side` may not make the slide, or "" if it may."""
        if self.unplaced:
            return tr("Place all the penguins first.")
        if not has_cell(self.penguins[side], origin):
            mover = tr(SIDE_NAMES[side])
            return tr("{side} is to move, and has no penguin on {tile}.", side=mover, tile=name_of_cell(origin))
        if origin == target:
            return tr("A penguin must slide at least one tile.")
        if reason := self._why_not_free(target):
            return reason
        return self._why_no_path(origin, target)

    def _why_not_free(self, tile: int) -> str:
        """Return a sentence that says that `tile` is taken or is water, or "" if it is free."""
        if has_cell(self.free, tile):
            return ""
        if self._has_penguin(tile):
            return tr("Tile {tile} is taken.", tile=name_of_cell(tile))
        return tr("There is only water at {tile}.", tile=name_of_cell(tile))

    def _why_no_path(self, origin: int, target: int) -> str:
        """Return a sentence on why no straight, free path joins the two tiles, or "" if one does."""
        path = self.deal.slide_paths[origin].get(target)
        if path is None:
            return tr(
                "A slide goes straight, and {tile} is not in line with {origin}.",
                tile=name_of_cell(target),
                origin=name_of_cell(origin),
            )
        obstacles = path & ~self.free
        if not obstacles:
            return ""
        nearest = min(cells_of(obstacles), key=lambda cell: abs(cell - origin))
        if self._has_penguin(nearest):
            return tr("The penguin on {tile} is in the way.", tile=name_of_cell(nearest))
        return tr("The water at {tile} is in the way.", tile=name_of_cell(nearest))

    def _has_penguin(self, tile: int) -> bool:
        return has_cell(sum(self.penguins), tile)

    def play(self, move: str) -> "HexPosition":
        return self.after_moves([move])

    def after_moves(self, moves: list[str]) -> "HexPosition":
        """Return the position after some legal moves. With no moves, only pass over the sides that are stuck."""
        played = self.skip_ahead(moves)
        assert played is not None
        position, _ = played
        return position

    def skip_ahead(self, moves: list[str]) -> tuple["HexPosition", bytes] | None:
        """Play many moves at once, and return the position and each move's side.

        Return None if any move is illegal, or is not spelt as `moves()` spells it.
        """
        ice = self.deal
        bits_by_move = _bits_by_move(ice.is_top_row_shifted)
        side = self.turn
        unplaced = self.unplaced
        free = self.free
        penguins = list(self.penguins)
        taken = [0] * ice.sides
        movers = bytearray()

        if not moves and side is not None and not unplaced:
            side = _retire_stuck_sides(ice, side, free, penguins, taken)
        for move in moves:
            if side is None or move not in bits_by_move:
                return None
            origin, target, path = bits_by_move[move]
            if path & ~free:
                return None
            if unplaced:
                if origin or not target & ice.one_fish_tiles:
                    return None
                unplaced -= 1
            elif not origin & penguins[side]:
                return None
            movers.append(side)
            penguins[side] ^= origin | target
            taken[side] |= origin
            free ^= target
            side = (side + 1) % ice.sides
            if not unplaced:
                side = _retire_stuck_sides(ice, side, free, penguins, taken)

        holes = self.holes | sum(taken)
        banked = tuple(map(add, self.banked, map(ice.fish_on, taken)))
        tiles_taken = tuple(map(add, self.tiles_taken, map(int.bit_count, taken)))
        return HexPosition(ice, tuple(penguins), holes, banked, tiles_taken, side, unplaced), bytes(movers)

    def board(self) -> Board:
        pieces = {tile: side for side, tiles in enumerate(self.penguins) for tile in cells_of(tiles)}
        holes = Holes.of_bits(self.holes)
        return Board(self.deal, range(CELL_COUNT), self.banked, self.turn, pieces, holes, self.tiles_taken)
