"""With a penguin in hand, the arrow keys keep the focus on the six rays along which the penguin can slide."""

from PySide6.QtCore import Qt

from core.games.hex.grid import GRID_SIZE, Ice, rays_by_cell
from desktop.games.penguins.gestures import PenguinGestures

_DIRECTION_COUNT = 6
_EAST, _SOUTH_EAST, _SOUTH_WEST, _WEST, _NORTH_WEST, _NORTH_EAST = range(_DIRECTION_COUNT)

# Each pair has its western direction first.
_UPWARD = (_NORTH_WEST, _NORTH_EAST)
_DOWNWARD = (_SOUTH_WEST, _SOUTH_EAST)

_DIRECTIONS_BY_ARROW_KEY = {
    Qt.Key.Key_Left.value: (_WEST,),
    Qt.Key.Key_Right.value: (_EAST,),
    Qt.Key.Key_Up.value: _UPWARD,
    Qt.Key.Key_Down.value: _DOWNWARD,
}
_DIRECTION_BY_END_KEY = {Qt.Key.Key_Home.value: _WEST, Qt.Key.Key_End.value: _EAST}

# For each direction, this has the penguin's own tile and then the tiles that it can slide to, from the nearest.
_Rays = list[list[int]]


class HexGestures(PenguinGestures):
    """The penguins' gestures, with keys that follow the six directions of a hexagonal board."""

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Return the cell to which a key moves the focus. With a placed penguin in hand, keep to its rays.

        Home and End then go to the farthest tile that the penguin can reach to the west and to the east.
        """
        origin = self.scene.grip.placed_piece
        if origin is not None:
            if key in _DIRECTION_BY_END_KEY:
                ray = self._rays_from(origin)[_DIRECTION_BY_END_KEY[key]]
                return ray[-1]
            if key in _DIRECTIONS_BY_ARROW_KEY:
                rays = self._rays_from(origin)
                return _focus_after_arrow_key(rays, origin, self.scene.grip.focus, _DIRECTIONS_BY_ARROW_KEY[key])
        return super().next_focus(key, modifiers)

    def _rays_from(self, origin: int) -> _Rays:
        """Return, for each direction, `origin` followed by the tiles that the penguin in hand can reach that way."""
        ice = self.scene.board.deal
        assert isinstance(ice, Ice)
        rays = []
        for tiles_to_edge in rays_by_cell(ice.is_top_row_shifted)[origin]:
            ray = [origin]
            for tile in tiles_to_edge:
                if tile not in self.scene.targets:
                    break
                ray.append(tile)
            rays.append(ray)
        return rays


def _focus_after_arrow_key(rays: _Rays, origin: int, focus: int, key_directions: tuple[int, ...]) -> int:
    """Return the tile to which an arrow key moves the focus: out along a ray, back along it, or across to another."""
    direction = _direction_of(rays, focus)
    if direction is None:
        # As with nothing in hand, Up and Down keep the tile's letter if they can.
        neighbours = _first_tiles(rays, key_directions)
        return min(neighbours, key=lambda tile: tile % GRID_SIZE != origin % GRID_SIZE, default=origin)
    ray = rays[direction]
    distance = ray.index(focus)
    if direction in key_directions:
        return _tile_at_most(ray, distance + 1)
    if _opposite(direction) in key_directions:
        return ray[distance - 1]
    if direction in (_WEST, _EAST):
        # Up and Down leave the row for the slanting ray on the same side, or else for the one on the other side.
        nearer_first = key_directions if direction == _WEST else key_directions[::-1]
        neighbours = _first_tiles(rays, nearer_first)
        return neighbours[0] if neighbours else focus
    # Left and Right choose between the two rays that slant up, or the two that slant down, and keep the distance.
    western, eastern = _UPWARD if direction in _UPWARD else _DOWNWARD
    new_ray = rays[eastern] if _EAST in key_directions else rays[western]
    return _tile_at_most(new_ray, distance) if len(new_ray) > 1 else focus


def _direction_of(rays: _Rays, tile: int) -> int | None:
    """Return the direction of the ray that a tile lies on, or None for the origin and for a tile on no ray."""
    for direction, ray in enumerate(rays):
        if tile in ray[1:]:
            return direction
    return None


def _first_tiles(rays: _Rays, directions: tuple[int, ...]) -> list[int]:
    """Return the tile next to the origin in each of the directions that is not blocked."""
    return [rays[direction][1] for direction in directions if len(rays[direction]) > 1]


def _tile_at_most(ray: list[int], distance: int) -> int:
    """Return the tile that lies `distance` tiles along a ray, or the ray's last tile if the ray is shorter."""
    return ray[min(distance, len(ray) - 1)]


def _opposite(direction: int) -> int:
    """Return the direction that points the other way."""
    return (direction + _DIRECTION_COUNT // 2) % _DIRECTION_COUNT
