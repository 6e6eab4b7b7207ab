"""The parts that show each game. They are loaded when the game first comes into view, to keep start-up short."""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.model.game import AnyGame
from desktop.board.artist import Artist
from desktop.board.geometry import Geometry
from desktop.board.gestures import Gestures
from desktop.board.illustration import RulesPart
from desktop.board.miniature import Miniature
from desktop.board.row.miniature import RowMiniature
from desktop.board.scene import BoardScene
from desktop.games.penguins.gestures import PenguinGestures
from desktop.games.tutorial_step import TutorialStep


class GameParts(NamedTuple):
    """The classes that draw and handle one game, and the functions that word its rules page and its tutorial."""

    geometry: type[Geometry]
    artist: type[Artist[Any]]
    gestures: type[Gestures]
    miniature: type[Miniature]
    rules_parts: Callable[[], list[RulesPart]]
    tutorial_steps: Callable[[], list[TutorialStep]]

    def new_scene(self, game: AnyGame) -> BoardScene:
        """Return a new, empty scene for the game."""
        return BoardScene(self.artist(game, self.geometry()))

    def new_miniature(self) -> Miniature:
        return self.miniature(self.artist.styles, self.artist.background_colours)


def _load_fish_parts() -> GameParts:
    """Import and return the parts that show Penguins."""
    from desktop.games.fish import artist, rules_page

    return GameParts(
        geometry=artist.IceGeometry,
        artist=artist.IceArtist,
        gestures=PenguinGestures,
        miniature=RowMiniature,
        rules_parts=rules_page.rules_parts,
        tutorial_steps=rules_page.tutorial_steps,
    )


def _load_cards_parts() -> GameParts:
    """Import and return the parts that show Cards."""
    from desktop.games.cards import artist, gestures, rules_page

    return GameParts(
        geometry=artist.CardGeometry,
        artist=artist.CardArtist,
        gestures=gestures.CardGestures,
        miniature=RowMiniature,
        rules_parts=rules_page.rules_parts,
        tutorial_steps=rules_page.tutorial_steps,
    )


def _load_hex_parts() -> GameParts:
    """Import and return the parts that show Hex."""
    from desktop.games.hex import artist, geometry, gestures, miniature, rules_page

    return GameParts(
        geometry=geometry.HexGeometry,
        artist=artist.HexArtist,
        gestures=gestures.HexGestures,
        miniature=miniature.HexMiniature,
        rules_parts=rules_page.rules_parts,
        tutorial_steps=rules_page.tutorial_steps,
    )


_LOADERS = {"fish": _load_fish_parts, "cards": _load_cards_parts, "hex": _load_hex_parts}


def parts_of(game: AnyGame) -> GameParts:
    """Return the parts that show a game, importing them on first use."""
    return _LOADERS[game.id]()
