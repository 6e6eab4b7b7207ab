"""The hexagonal board. A cell is 8 * row + place, counted from 0, and a set of cells is a bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_

from core.model.deal import Deal

SIZE = 8  # the most rows, and the most tiles in one
CELLS = SIZE * SIZE
MOST_FISH = 9
MOST_PENGUINS = 4
USUAL_PENGUINS = {2: 4, 3: 3, 4: 2}  # a side, by the number of sides


class Ice(Deal):
    """The fish on each of the 64 cells, with 0 for water, and how many sides play, with how many penguins each."""

    def __init__(self, values: Iterable[int], widths: tuple[int, ...], penguins: int, sides: int = 2) -> None:
        super().__init__(values)
        self.widths = widths  # of the rows as they are written, water included
        self.penguins, self.sides = penguins, sides
        self.is_top_row_shifted = len(widths) > 1 and widths[0] < widths[1]
        self.tiles = bits_of(cell for cell, fish in enumerate(self.values) if fish)
        self.singles = bits_of(cell for cell, fish in enumerate(self.values) if fish == 1)
        self.paths, self._neighbours = paths_of(self.is_top_row_shifted), _neighbours(self.is_top_row_shifted)

    @classmethod
    def of_rows(cls, rows: list[list[int]], penguins: int = MOST_PENGUINS) -> "Ice":
        values = [fish for row in rows for fish in row + [0] * (SIZE - len(row))]
        return cls(values + [0] * (CELLS - len(values)), tuple(map(len, rows)), penguins)

    def with_values(self, values: Iterable[int]) -> "Ice":
        return Ice(values, self.widths, self.penguins, self.sides)

    def for_sides(self, sides: int, penguins: int) -> "Ice":
        return Ice(self.values, self.widths, penguins, sides)

    @property
    def cells(self) -> list[int]:
        """Those that are written, water included."""
        return [SIZE * row + place for row, width in enumerate(self.widths) for place in range(width)]

    def is_shifted(self, row: int) -> bool:
        """Whether it sits half a tile to the right."""
        return (row % 2 == 0) == self.is_top_row_shifted

    def fish_on(self, cells: int) -> int:
        return sum(self.values[cell] for cell in cells_of(cells))

    def around(self, cells: int) -> int:
        return reduce(or_, map(self._neighbours.__getitem__, cells_of(cells)), 0)

    def can_slide(self, penguins: int, free: int) -> bool:
        """As `around(penguins) & free`, but it stops at the first that can. Opening a long file asks at every move."""
        while penguins and not self._neighbours[cell := penguins.bit_length() - 1] & free:
            penguins ^= 1 << cell
        return penguins != 0

    def reach(self, origins: int, free: int) -> int:
        """The free tiles that penguins on `origins` could walk to."""
        found, edge = 0, origins
        while edge := self.around(edge) & free & ~found:
            found |= edge
        return found


def bits_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_of(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def name_of(cell: int) -> str:
    return f"{'abcdefgh'[cell % SIZE]}{cell // SIZE + 1}"


CELL_NAMED = {name_of(cell): cell for cell in range(CELLS)}


@cache
def lines_of(is_top_row_shifted: bool) -> list[list[list[int]]]:
    """For each cell, its six lines, clockwise from east, each with its cells from the nearest."""

    def line(cell: int, direction: int) -> Iterator[int]:
        row, place = divmod(cell, SIZE)
        while True:
            shift = int((row % 2 == 0) == is_top_row_shifted)
            place += (1, shift, shift - 1, -1, shift - 1, shift)[direction]
            row += (0, 1, 1, 0, -1, -1)[direction]
            if not (0 <= row < SIZE and 0 <= place < SIZE):
                return
            yield SIZE * row + place

    return [[list(line(cell, direction)) for direction in range(6)] for cell in range(CELLS)]


@cache
def paths_of(is_top_row_shifted: bool) -> list[dict[int, int]]:
    """For each cell, those in line with it; and for each of them, the cells up to it."""
    return [
        {cell: bits_of(line[:length]) for line in lines for length, cell in enumerate(line, 1)}
        for lines in lines_of(is_top_row_shifted)
    ]


@cache
def _neighbours(is_top_row_shifted: bool) -> list[int]:
    return [sum(path for path in paths.values() if path.bit_count() == 1) for paths in paths_of(is_top_row_shifted)]
