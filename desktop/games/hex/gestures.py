"""With a penguin in hand, the arrow keys keep to its six lines."""

from itertools import takewhile

from PySide6.QtCore import Qt

from core.games.hex.grid import SIZE, Ice, lines_of
from desktop.games.penguins.gestures import PenguinGestures

_EAST, _SOUTH_EAST, _SOUTH_WEST, _WEST, _NORTH_WEST, _NORTH_EAST = range(6)
# The lines that each key goes along, with the western of two first.
_OUTWARDS = {
    Qt.Key.Key_Left.value: (_WEST,),
    Qt.Key.Key_Right.value: (_EAST,),
    Qt.Key.Key_Up.value: (_NORTH_WEST, _NORTH_EAST),
    Qt.Key.Key_Down.value: (_SOUTH_WEST, _SOUTH_EAST),
}
_ENDS = {Qt.Key.Key_Home.value: _WEST, Qt.Key.Key_End.value: _EAST}


class HexGestures(PenguinGestures):
    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        scene, origin = self.scene, self.scene.grip.piece
        if origin is None or origin < 0 or key not in (*_OUTWARDS, *_ENDS):
            return super().next_focus(key, modifiers)
        assert isinstance(scene.board.deal, Ice)
        rays = lines_of(scene.board.deal.is_top_row_shifted)[origin]
        lines = [[origin, *takewhile(scene.targets.__contains__, ray)] for ray in rays]
        return lines[_ENDS[key]][-1] if key in _ENDS else _follow(lines, scene.grip.focus, _OUTWARDS[key])


def _follow(lines: list[list[int]], focus: int, wanted: tuple[int, ...]) -> int:
    """Up and Down go out and back along a slanting line, and Left and Right change to the other of its pair."""
    origin = lines[0][0]
    way = next((way for way, line in enumerate(lines) if focus in line[1:]), None)
    if way is None:  # as with nothing in hand, Up and Down keep the tile's letter if they can
        steps = [tile for each in wanted for tile in lines[each][1:2]]
        return min(steps, key=lambda tile: tile % SIZE != origin % SIZE, default=origin)
    line, distance = lines[way], lines[way].index(focus)
    if way in wanted:
        return line[min(distance + 1, len(line) - 1)]
    if (way + 3) % 6 in wanted:
        return line[distance - 1]
    # Across: to the nearest line on that side, as far out as it allows.
    if len(wanted) == 2:
        steps = [tile for each in wanted[:: 1 if way == _WEST else -1] for tile in lines[each][1:2]]
        return next(iter(steps), focus)
    pair = next(pair for pair in _OUTWARDS.values() if way in pair)
    other = lines[pair[wanted == (_EAST,)]]
    return other[min(distance, len(other) - 1)] if other[1:] else focus
