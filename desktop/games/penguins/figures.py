"""The penguins' sprites: waiting in their trays, and on their way from one board to the next."""

from collections.abc import Hashable

from core.model.position import Board
from desktop.board.artist import Artist, G, Transition
from desktop.board.geometry import Geometry
from desktop.board.looks import Figure
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Picture
from desktop.ui.paint import SideStyle

SKY = ("#236191", "#0c3050")
STYLES = (
    SideStyle("penguin-blue", deep="#1f66c9", bright="#7db8ff", tint="#cfe4ff"),
    SideStyle("penguin-orange", deep="#ad4e06", bright="#ffab52", tint="#ffe0bd"),
    SideStyle("penguin-green", deep="#147540", bright="#5fd894", tint="#c9f5dc"),
    SideStyle("penguin-violet", deep="#6d2fb8", bright="#c79bff", tint="#e8d7ff"),
)
_MOST_A_SIDE = 4


def penguin_key(piece: int) -> Hashable:
    return "penguin", piece


def tray_piece(side: int, slot: int) -> int:
    return -1 - _MOST_A_SIDE * side - slot


def side_of_tray(piece: int) -> int:
    return (-1 - piece) // _MOST_A_SIDE


def trays(picture: Picture, geometry: Geometry) -> dict[int, Sprite]:
    """The penguins not yet placed, by piece. Of three or four sides, there is room only for the one to move."""
    sprites = {}
    for side, count in enumerate(picture.unplaced):
        look, opacity = Figure(*geometry.tray_size, STYLES[side].art), 1 if side == picture.board.turn else 0.55
        for slot in range(count if len(picture.unplaced) == 2 or side == picture.board.turn else 0):
            place = geometry.tray(side, slot)
            sprites[tray_piece(side, slot)] = Sprite(look, place.x(), place.y(), 5, opacity)
    return sprites


def transition(before: Board, after: Board, shown: Sprites, sprites: Sprites, geometry: Geometry) -> Transition:
    """Penguins glide to their new tiles. The tiles that they left go to their side, as do a stuck side's penguins."""
    moves = Transition({}, [])
    for side in after.sides:
        was, now = set(before.cells_of(side)), set(after.cells_of(side))
        left = [*sorted(was - now), *(tray_piece(side, slot) for slot in reversed(range(_MOST_A_SIDE)))]
        starts = [shown[key].at for piece in left if (key := penguin_key(piece)) in shown and key not in sprites]
        moves.origins.update(zip(map(penguin_key, sorted(now - was)), starts, strict=False))
        for tile in was - now:
            keys = [("cell", tile), *([] if now else [penguin_key(tile)])] if tile in after.holes else []
            moves.departures.extend((shown[key], geometry.winnings(side)) for key in keys if key in shown)
    return moves


class PenguinArtist(Artist[G]):
    """What the artists of both boards do alike."""

    sky, styles, token = SKY, STYLES, "fish"

    def penguin(self, side: int, tile: int) -> Sprite:
        raise NotImplementedError

    def draw_trays(self, picture: Picture, sprites: Sprites) -> None:
        sprites.update((penguin_key(piece), sprite) for piece, sprite in trays(picture, self.geometry).items())

    def piece_key(self, piece: int) -> Hashable:
        return penguin_key(piece)

    def dragged(self, sprite: Sprite, piece: int) -> Sprite:
        return self.penguin(side_of_tray(piece), 0)
