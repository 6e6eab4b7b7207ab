"""Who sat where in the last new game, as part of the settings that the New game dialog remembers."""

from core.model.game import AnyGame
from core.model.position import FIRST
from core.model.seating import HUMAN, Seating


def seating_from_settings(game: AnyGame, settings: dict[str, str]) -> Seating:
    """Return a seat for every side that the game can have. With nothing remembered, a person faces the computer."""
    players = []
    names = []
    for side in range(len(game.words.sides)):
        player = settings.get(_player_key(side), HUMAN if side == FIRST else game.first_level)
        is_known_player = player == HUMAN or player in game.levels
        players.append(player if is_known_player else game.first_level)
        names.append(settings.get(_name_key(side), ""))
    return Seating(tuple(players), tuple(names))


def settings_for_seating(seating: Seating) -> dict[str, str]:
    """Return the settings that remember the number of sides, and each side's player and name."""
    settings = {"sides": str(len(seating.players))}
    for side, player in enumerate(seating.players):
        settings[_player_key(side)] = player
        settings[_name_key(side)] = seating.names[side]
    return settings


def _player_key(side: int) -> str:
    return f"player{side + 1}"


def _name_key(side: int) -> str:
    return f"name{side + 1}"
