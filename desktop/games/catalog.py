"""The parts that show each game. They are loaded when the game first comes into view, to keep start-up short."""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.model.game import AnyGame
from desktop.board.artist import Artist
from desktop.board.geometry import Geometry
from desktop.board.gestures import Gestures
from desktop.board.illustration import RulesPart
from desktop.board.scene import BoardScene
from desktop.games.penguins.gestures import PenguinGestures
from desktop.games.tutorial_step import TutorialStep


class GameParts(NamedTuple):
    geometry: type[Geometry]
    artist: type[Artist[Any]]
    gestures: type[Gestures]
    rules: Callable[[], list[RulesPart]]
    tutorial: Callable[[], list[TutorialStep]]

    def scene(self, game: AnyGame) -> BoardScene:
        return BoardScene(self.artist(game, self.geometry()))


def _fish() -> GameParts:
    from desktop.games.fish import artist, rules_page

    return GameParts(
        artist.IceGeometry,
        artist.IceArtist,
        PenguinGestures,
        rules_page.parts,
        rules_page.tutorial,
    )


def _cards() -> GameParts:
    from desktop.games.cards import artist, gestures, rules_page

    return GameParts(
        artist.CardGeometry,
        artist.CardArtist,
        gestures.CardGestures,
        rules_page.parts,
        rules_page.tutorial,
    )


def _hex() -> GameParts:
    from desktop.games.hex import artist, geometry, gestures, rules_page

    return GameParts(
        geometry.HexGeometry,
        artist.HexArtist,
        gestures.HexGestures,
        rules_page.parts,
        rules_page.tutorial,
    )


def parts_of(game: AnyGame) -> GameParts:
    return {"fish": _fish, "cards": _cards, "hex": _hex}[game.id]()
