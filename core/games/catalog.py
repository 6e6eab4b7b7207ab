"""The games by id. The first is the default."""

from core.games.cards.game import Cards
from core.games.fish.game import Penguins
from core.games.hex.game import HexPenguins
from core.model.game import AnyGame, AnyRowGame

ROW_GAMES: dict[str, AnyRowGame] = {game.id: game for game in (Penguins(), Cards())}
GAMES: dict[str, AnyGame] = {**ROW_GAMES, HexPenguins.id: HexPenguins()}
DEFAULT_GAME = next(iter(GAMES.values()))
