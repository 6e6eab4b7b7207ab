"""The games by id. The first is the default."""

from typing import Any

from core.games.cards import CARDS
from core.games.fish import FISH
from core.model.game import Game

AnyGame = Game[Any]

GAMES: dict[str, AnyGame] = {FISH.id: FISH, CARDS.id: CARDS}
DEFAULT_GAME = next(iter(GAMES.values()))
