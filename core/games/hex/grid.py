"""The hexagonal board.

A cell is 8 * row + column, counted from 0. A set of cells is an int with a bit for each cell.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from core.model.deal import Deal

GRID_SIZE = 8  # A board has at most this many rows, and a row at most this many tiles.
CELL_COUNT = GRID_SIZE * GRID_SIZE
MOST_FISH = 9
MOST_PENGUINS = 4
USUAL_PENGUINS = {2: 4, 3: 3, 4: 2}  # This gives each side's penguins by the number of sides.

# A step is (rows down, columns right). The directions go clockwise from east.
_STEPS_FROM_SHIFTED_ROW = ((0, 1), (1, 1), (1, 0), (0, -1), (-1, 0), (-1, 1))
_STEPS_FROM_UNSHIFTED_ROW = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0))
_DIRECTIONS = range(6)


class Ice(Deal):
    """A Hex deal: the fish on each of the 64 cells (0 for water), and the numbers of sides and of penguins a side."""

    def __init__(self, values: Iterable[int], widths: tuple[int, ...], penguins: int, sides: int = 2) -> None:
        super().__init__(values)
        self.widths = widths  # These are the lengths of the rows as they are written, water included.
        self.penguins = penguins
        self.sides = sides
        self.is_top_row_shifted = len(widths) > 1 and widths[0] < widths[1]
        self.tiles = bits_of(cell for cell, fish in enumerate(self.values) if fish)
        self.one_fish_tiles = bits_of(cell for cell, fish in enumerate(self.values) if fish == 1)
        self.slide_paths = slide_paths(self.is_top_row_shifted)
        self._neighbours = _neighbours_by_cell(self.is_top_row_shifted)

    @classmethod
    def of_rows(cls, rows: list[list[int]], penguins: int = MOST_PENGUINS) -> "Ice":
        """Return a deal for two sides from the fish in each row. All other cells are water."""
        values = [0] * CELL_COUNT
        for row, fish in enumerate(rows):
            values[GRID_SIZE * row : GRID_SIZE * row + len(fish)] = fish
        widths = tuple(len(row) for row in rows)
        return cls(values, widths, penguins)

    def with_values(self, values: Iterable[int]) -> "Ice":
        """Return a deal with the same rows, sides and penguins, but with `values` as the fish on its cells."""
        return Ice(values, self.widths, self.penguins, self.sides)

    def for_sides(self, sides: int, penguins: int) -> "Ice":
        """Return the same tiles for `sides` sides with `penguins` penguins each."""
        return Ice(self.values, self.widths, penguins, sides)

    @property
    def cells(self) -> list[int]:
        """The cells that lie within the written rows, water included."""
        return [cell for row in range(len(self.widths)) for cell in self.cells_in_row(row)]

    def cells_in_row(self, row: int) -> range:
        """Return the cells of a row as it is written, water included."""
        return range(GRID_SIZE * row, GRID_SIZE * row + self.widths[row])

    def is_shifted(self, row: int) -> bool:
        """Return whether the row sits half a tile to the right."""
        return _is_shifted(row, self.is_top_row_shifted)

    def x_of(self, cell: int) -> float:
        """Return how many tiles a cell lies from the left edge: its column, plus a half in a shifted row."""
        row, column = divmod(cell, GRID_SIZE)
        return column + 0.5 if self.is_shifted(row) else column

    def fish_on(self, cells: int) -> int:
        """Return the total of the fish on a set of cells."""
        return sum(self.values[cell] for cell in cells_of(cells))

    def neighbours_of(self, cells: int) -> int:
        """Return the set of cells that touch any cell in the set `cells`."""
        neighbours = 0
        for cell in cells_of(cells):
            neighbours |= self._neighbours[cell]
        return neighbours

    def can_slide(self, penguins: int, free: int) -> bool:
        """Return whether any cell in the set `penguins` touches one in the set `free`.

        This stops at the first that does, unlike `neighbours_of`, since opening a long file asks at every move.
        """
        while penguins:
            cell = penguins.bit_length() - 1
            if self._neighbours[cell] & free:
                return True
            penguins ^= 1 << cell
        return False

    def reach(self, origins: int, free: int) -> int:
        """Return the set of tiles in `free` that penguins on the set `origins` could walk to."""
        reached = 0
        frontier = self.neighbours_of(origins) & free
        while frontier:
            reached |= frontier
            frontier = self.neighbours_of(frontier) & free & ~reached
        return reached


def bits_of(cells: Iterable[int]) -> int:
    """Return the set of the given cells, which must all differ, as bits."""
    return sum(1 << cell for cell in cells)


def cells_of(bits: int) -> Iterator[int]:
    """Yield the cells in a set, in ascending order."""
    while bits:
        lowest_bit = bits & -bits
        yield lowest_bit.bit_length() - 1
        bits ^= lowest_bit


def has_cell(bits: int, cell: int) -> bool:
    return (bits >> cell) & 1 == 1


def name_of_cell(cell: int) -> str:
    """Return a cell's name, such as "a1" for the first in the top row."""
    return f"{'abcdefgh'[cell % GRID_SIZE]}{cell // GRID_SIZE + 1}"


CELL_BY_NAME = {name_of_cell(cell): cell for cell in range(CELL_COUNT)}


def _is_shifted(row: int, is_top_row_shifted: bool) -> bool:
    """Return whether a row sits half a tile to the right, as every other row does."""
    return (row % 2 == 0) == is_top_row_shifted


def _ray(cell: int, direction: int, is_top_row_shifted: bool) -> list[int]:
    """Return the cells from `cell` to the grid's edge in one direction, nearest first, without `cell` itself."""
    row, column = divmod(cell, GRID_SIZE)
    cells: list[int] = []
    while True:
        steps = _STEPS_FROM_SHIFTED_ROW if _is_shifted(row, is_top_row_shifted) else _STEPS_FROM_UNSHIFTED_ROW
        down, right = steps[direction]
        row += down
        column += right
        if not (0 <= row < GRID_SIZE and 0 <= column < GRID_SIZE):
            return cells
        cells.append(GRID_SIZE * row + column)


@cache
def rays_by_cell(is_top_row_shifted: bool) -> list[list[list[int]]]:
    """Return each cell's six rays, clockwise from east. A ray lists the cells in one direction, nearest first."""
    return [[_ray(cell, direction, is_top_row_shifted) for direction in _DIRECTIONS] for cell in range(CELL_COUNT)]


@cache
def slide_paths(is_top_row_shifted: bool) -> list[dict[int, int]]:
    """Return the set of cells that each slide needs free, its target included, by origin and then by target."""
    paths_by_origin = []
    for rays in rays_by_cell(is_top_row_shifted):
        paths = {}
        for ray in rays:
            path = 0
            for target in ray:
                path |= 1 << target
                paths[target] = path
        paths_by_origin.append(paths)
    return paths_by_origin


@cache
def _neighbours_by_cell(is_top_row_shifted: bool) -> list[int]:
    """Return for each cell the set of the cells that touch it."""
    return [bits_of(ray[0] for ray in rays if ray) for rays in rays_by_cell(is_top_row_shifted)]
