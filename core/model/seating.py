"""Who plays each side of a game."""

from typing import NamedTuple

HUMAN = "human"
LONGEST_NAME = 24  # the most characters of a name that are shown
_LONGEST_NAME_READ = 200  # A file may hold a name of any length, so only its start is cleaned up.


class Seating(NamedTuple):
    """The player and the name of each side."""

    players: tuple[str, ...]  # for each side, HUMAN or the id of one of the computer's levels
    names: tuple[str, ...]  # as they were typed; empty where the side's own name will do

    @classmethod
    def of(cls, *players: str) -> "Seating":
        """Return a seating of the players in the order of the sides, with no names."""
        return cls(players, names=("",) * len(players))

    @property
    def people(self) -> list[int]:
        """The sides at which a person sits."""
        return [side for side, player in enumerate(self.players) if player == HUMAN]

    @property
    def levels(self) -> list[str]:
        """The level's id of each side at which the computer sits."""
        return [player for player in self.players if player != HUMAN]

    @property
    def is_duel(self) -> bool:
        """Whether one person faces the computer, and nobody else plays."""
        return len(self.people) == 1 and len(self.levels) == 1

    @property
    def shown_names(self) -> tuple[str, ...]:
        """The names as they are shown: each on one line, printable and short."""
        return tuple(_shown_name(name) for name in self.names)

    def rotated(self) -> "Seating":
        """Return the seating in which the first player goes last, and each of the others goes one turn earlier."""
        players = (*self.players[1:], self.players[0])
        names = (*self.names[1:], self.names[0])
        return Seating(players, names)

    def resized(self, sides: int) -> "Seating":
        """Return the seating for another number of sides. The last seats are dropped, or unnamed people are added."""
        new_seats = max(0, sides - len(self.players))
        players = self.players[:sides] + (HUMAN,) * new_seats
        names = self.names[:sides] + ("",) * new_seats
        return Seating(players, names)

    def with_level(self, level: str) -> "Seating":
        """Return the seating with the computer at `level` wherever it sits."""
        players = tuple(HUMAN if player == HUMAN else level for player in self.players)
        return self._replace(players=players)


def _shown_name(name: str) -> str:
    """Return a typed name on one line, without unprintable characters, and cut to LONGEST_NAME."""
    one_line = " ".join(name[:_LONGEST_NAME_READ].split())
    printable = "".join(char for char in one_line if char.isprintable())
    return printable[:LONGEST_NAME]
