"""The games by id."""

from core.games.cards.game import Cards
from core.games.fish.game import Penguins
from core.games.hex.game import HexPenguins
from core.model.game import AnyGame, AnyRowGame

ROW_GAMES: dict[str, AnyRowGame] = {Penguins.id: Penguins(), Cards.id: Cards()}
GAMES: dict[str, AnyGame] = {**ROW_GAMES, HexPenguins.id: HexPenguins()}
DEFAULT_GAME = GAMES[Penguins.id]
