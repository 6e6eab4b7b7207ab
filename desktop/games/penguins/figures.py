"""The penguins' sprites on any board: waiting in their trays, and on their way from one position to the next."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF

from core.model.position import Board
from desktop.board import layers
from desktop.board.artist import Artist, GeometryT, Transition
from desktop.board.geometry import Geometry
from desktop.board.looks import Figure
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Picture
from desktop.ui.paint import SideStyle

STYLES = (
    SideStyle("penguin-blue", deep="#1f66c9", bright="#7db8ff", tint="#cfe4ff"),
    SideStyle("penguin-orange", deep="#ad4e06", bright="#ffab52", tint="#ffe0bd"),
    SideStyle("penguin-green", deep="#147540", bright="#5fd894", tint="#c9f5dc"),
    SideStyle("penguin-violet", deep="#6d2fb8", bright="#c79bff", tint="#e8d7ff"),
)
_TRAY_SLOTS = 4  # No side has more penguins than this.
_WAITING_SIDE_OPACITY = 0.55


def _penguin_key(piece: int) -> Hashable:
    """Return the key of the sprite of a penguin, which is on a tile or in a tray."""
    return "penguin", piece


def _tray_piece(side: int, slot: int) -> int:
    """Return the negative number that stands for the penguin in a slot of a side's tray."""
    return -1 - _TRAY_SLOTS * side - slot


def side_of_tray_piece(piece: int) -> int:
    """Return the side that owns a waiting penguin, given the negative number that stands for the penguin."""
    return (-1 - piece) // _TRAY_SLOTS


def tray_sprites(picture: Picture, geometry: Geometry) -> dict[int, Sprite]:
    """Return the sprites of the unplaced penguins, by piece. With three or four sides, only the mover's have room."""
    has_room_for_all = len(picture.unplaced) == 2
    sprites = {}
    for side, unplaced_count in enumerate(picture.unplaced):
        is_to_move = side == picture.board.turn
        if not is_to_move and not has_room_for_all:
            continue
        look = Figure(*geometry.tray_piece_size, STYLES[side].art)
        opacity = 1 if is_to_move else _WAITING_SIDE_OPACITY
        for slot in range(unplaced_count):
            place = geometry.tray_point(side, slot)
            sprites[_tray_piece(side, slot)] = Sprite(look, place.x(), place.y(), layers.PIECE, opacity)
    return sprites


class PenguinArtist(Artist[GeometryT]):
    """What the artists of the row of ice and of the hexagonal board do alike."""

    background_colours = ("#236191", "#0c3050")
    styles = STYLES
    token_art = "fish"

    def penguin(self, side: int, tile: int) -> Sprite:
        """Return the sprite of a side's penguin that stands on a tile."""
        raise NotImplementedError

    def departure(self, sprite: Sprite, side: int) -> tuple[Sprite, QPointF]:
        """Return how a tile or penguin that a side takes off the board is shown leaving, and the point it goes to."""
        raise NotImplementedError

    def draw_trays(self, picture: Picture, sprites: Sprites) -> None:
        """Add the penguins that wait to be placed."""
        for piece, sprite in tray_sprites(picture, self.geometry).items():
            sprites[_penguin_key(piece)] = sprite

    def piece_key(self, piece: int) -> Hashable:
        """Return the key of a penguin's sprite, which differs from the key of the tile under it."""
        return _penguin_key(piece)

    def dragged_from_tray(self, sprite: Sprite, piece: int) -> Sprite:
        """Return the penguin at the size that it will have on the board."""
        return self.penguin(side_of_tray_piece(piece), tile=0)

    def transition(self, before: Board, after: Board, old_sprites: Sprites, new_sprites: Sprites) -> Transition:
        """Glide the penguins to their new tiles. The tiles that they left depart, as do a stuck side's penguins."""
        transition = Transition({}, [])
        for side in after.sides:
            old_tiles = set(before.cells_of(side))
            new_tiles = set(after.cells_of(side))
            vacated_tiles = old_tiles - new_tiles
            starts = _vanished_penguin_points(side, vacated_tiles, old_sprites, new_sprites)
            for tile, start in zip(sorted(new_tiles - old_tiles), starts, strict=False):
                transition.origins[_penguin_key(tile)] = start
            taken_tiles = [tile for tile in vacated_tiles if tile in after.holes]
            for sprite in _taken_sprites(taken_tiles, old_sprites, with_penguins=not new_tiles):
                transition.departures.append(self.departure(sprite, side))
        return transition


def _vanished_penguin_points(
    side: int, vacated_tiles: set[int], old_sprites: Sprites, new_sprites: Sprites
) -> list[QPointF]:
    """Return the points where a side's penguins were drawn and no longer are: on tiles first, and then in the tray."""
    tray_pieces = [_tray_piece(side, slot) for slot in reversed(range(_TRAY_SLOTS))]
    keys = [_penguin_key(piece) for piece in sorted(vacated_tiles) + tray_pieces]
    return [old_sprites[key].top_centre for key in keys if key in old_sprites and key not in new_sprites]


def _taken_sprites(tiles: list[int], old_sprites: Sprites, with_penguins: bool) -> list[Sprite]:
    """Return the sprites of the tiles that were in view, each followed by its penguin's if `with_penguins` is set."""
    keys: list[Hashable] = []
    for tile in tiles:
        keys.append(("cell", tile))
        if with_penguins:
            keys.append(_penguin_key(tile))
    return [old_sprites[key] for key in keys if key in old_sprites]
