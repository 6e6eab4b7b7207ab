"""Each game's scene, by the game's id."""

from desktop.board.scene import RowScene
from desktop.games.cards.scene import CardScene
from desktop.games.fish.scene import FishScene

SCENES: dict[str, type[RowScene]] = {"fish": FishScene, "cards": CardScene}
