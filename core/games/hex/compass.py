"""Where some tiles lie on the board, as a player would point to them."""

from typing import NamedTuple

from core.games.hex.grid import SIZE, Ice, cells_of
from core.translation import tr, tr_later

_MIDDLE = 0.13  # how far from the centre is still level with it, as a share of the board


class Place(NamedTuple):
    """Whole phrases, since the preposition changes the noun in many languages."""

    within: str
    away_from: str


_PLACES = (
    (
        Place(tr_later("in the north-west"), tr_later("from the north-west")),
        Place(tr_later("in the north"), tr_later("from the north")),
        Place(tr_later("in the north-east"), tr_later("from the north-east")),
    ),
    (
        Place(tr_later("in the west"), tr_later("from the west")),
        Place(tr_later("in the middle"), tr_later("from the middle")),
        Place(tr_later("in the east"), tr_later("from the east")),
    ),
    (
        Place(tr_later("in the south-west"), tr_later("from the south-west")),
        Place(tr_later("in the south"), tr_later("from the south")),
        Place(tr_later("in the south-east"), tr_later("from the south-east")),
    ),
)


def place_of(ice: Ice, tiles: int) -> Place:
    def third(along: dict[int, float]) -> int:
        least, most = min(along.values()), max(along.values())
        off_centre = sum(along[cell] for cell in cells_of(tiles)) / tiles.bit_count() - (least + most) / 2
        return 1 if abs(off_centre) <= _MIDDLE * (most - least + 1) else 2 * (off_centre > 0)

    down = third({cell: cell // SIZE for cell in ice.cells})
    across = third({cell: cell % SIZE + ice.is_shifted(cell // SIZE) / 2 for cell in ice.cells})
    return Place(*map(tr, _PLACES[down][across]))
