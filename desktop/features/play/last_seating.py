"""Who sat where in the last new game, as part of what the preferences keep of it."""

from core.model.game import AnyGame
from core.model.seating import HUMAN, Seating


def seating_of(game: AnyGame, choices: dict[str, str]) -> Seating:
    """A seat for every side that the game can have. At first a person faces the computer."""
    numbers = range(1, len(game.words.sides) + 1)
    stored = (choices.get(f"player{number}", HUMAN if number == 1 else "") for number in numbers)
    players = tuple(player if player in (HUMAN, *game.levels) else game.first_level for player in stored)
    return Seating(players, tuple(choices.get(f"name{number}", "") for number in numbers))


def choices_of(seating: Seating) -> dict[str, str]:
    choices = {"sides": str(len(seating.players))}
    for number, (player, name) in enumerate(zip(*seating, strict=True), 1):
        choices |= {f"player{number}": player, f"name{number}": name}
    return choices
