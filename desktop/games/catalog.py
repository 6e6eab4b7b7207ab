"""The parts that show each game, by the game's id."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from core.model.game import AnyGame
from desktop.board.artist import Artist
from desktop.board.editing_hand import EditingHand
from desktop.board.geometry import Geometry
from desktop.board.gestures import Gestures
from desktop.board.illustration import RulesPart
from desktop.board.row.editing_hand import RowEditingHand
from desktop.board.scene import BoardScene
from desktop.dialogs.new_game import NewGameDialog
from desktop.dialogs.new_row import NewRowDialog
from desktop.games.cards import rules_page as cards_rules
from desktop.games.cards.artist import CardArtist, CardGeometry
from desktop.games.cards.gestures import CardGestures
from desktop.games.fish import rules_page as fish_rules
from desktop.games.fish.artist import IceArtist, IceGeometry
from desktop.games.hex import rules_page as hex_rules
from desktop.games.hex.artist import HexArtist
from desktop.games.hex.editing_hand import HexEditingHand
from desktop.games.hex.geometry import HexGeometry
from desktop.games.hex.new_dialog import NewHexDialog
from desktop.games.penguins.gestures import PenguinGestures


class GameParts(NamedTuple):
    geometry: type[Geometry]
    artist: type[Artist[Any]]
    gestures: type[Gestures]
    editing_hand: type[EditingHand]
    new_dialog: Callable[[QWidget, Any], NewGameDialog]
    rules: Callable[[], list[RulesPart]]

    def scene(self, game: AnyGame) -> BoardScene:
        return BoardScene(self.artist(game, self.geometry()))


PARTS = {
    "fish": GameParts(IceGeometry, IceArtist, PenguinGestures, RowEditingHand, NewRowDialog, fish_rules.parts),
    "cards": GameParts(CardGeometry, CardArtist, CardGestures, RowEditingHand, NewRowDialog, cards_rules.parts),
    "hex": GameParts(HexGeometry, HexArtist, PenguinGestures, HexEditingHand, NewHexDialog, hex_rules.parts),
}
