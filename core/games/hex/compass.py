"""Where some tiles lie on the board, as a player would point to them."""

from typing import NamedTuple

from core.games.hex.grid import GRID_SIZE, Ice, cells_of
from core.translation import tr, tr_later

_MIDDLE_SHARE = 0.13  # The middle reaches this share of the board to either side of the centre.


class Region(NamedTuple):
    """A part of the board, as whole phrases, since in many languages the preposition changes the noun."""

    within: str
    away_from: str


_REGIONS = (
    (
        Region(tr_later("in the north-west"), tr_later("from the north-west")),
        Region(tr_later("in the north"), tr_later("from the north")),
        Region(tr_later("in the north-east"), tr_later("from the north-east")),
    ),
    (
        Region(tr_later("in the west"), tr_later("from the west")),
        Region(tr_later("in the middle"), tr_later("from the middle")),
        Region(tr_later("in the east"), tr_later("from the east")),
    ),
    (
        Region(tr_later("in the south-west"), tr_later("from the south-west")),
        Region(tr_later("in the south"), tr_later("from the south")),
        Region(tr_later("in the south-east"), tr_later("from the south-east")),
    ),
)


def region_of(ice: Ice, tiles: int) -> Region:
    """Return the translated phrases for the ninth of the board in which the centre of the set `tiles` lies."""
    y_by_cell = {cell: float(cell // GRID_SIZE) for cell in ice.cells}
    x_by_cell = {cell: ice.x_of(cell) for cell in ice.cells}
    region = _REGIONS[_band_of(tiles, y_by_cell)][_band_of(tiles, x_by_cell)]
    return Region(tr(region.within), tr(region.away_from))


def _band_of(tiles: int, coordinates: dict[int, float]) -> int:
    """Return 0, 1 or 2 as the centre of the set `tiles` lies before, at or past the board's middle on one axis."""
    lowest = min(coordinates.values())
    highest = max(coordinates.values())
    centre = sum(coordinates[cell] for cell in cells_of(tiles)) / tiles.bit_count()
    offset = centre - (lowest + highest) / 2
    if abs(offset) <= _MIDDLE_SHARE * (highest - lowest + 1):
        return 1
    return 2 if offset > 0 else 0
