"""The games by id. The first is the default."""

from typing import Any

from core.cards import CARDS
from core.fish import FISH
from core.game import Game

AnyGame = Game[Any]

GAMES: dict[str, AnyGame] = {FISH.id: FISH, CARDS.id: CARDS}
DEFAULT_GAME = next(iter(GAMES.values()))
