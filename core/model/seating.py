"""Who sits at a game."""

from typing import NamedTuple

HUMAN = "human"
LONGEST_NAME = 24  # characters that are shown


class Seating(NamedTuple):
    players: tuple[str, ...]  # for each side, HUMAN or the id of one of the computer's levels
    names: tuple[str, ...]  # as they were typed; empty where the side's own name will do

    @classmethod
    def of(cls, *players: str) -> "Seating":
        return cls(players, ("",) * len(players))

    @property
    def people(self) -> list[int]:
        return [side for side, player in enumerate(self.players) if player == HUMAN]

    @property
    def levels(self) -> list[str]:
        return [player for player in self.players if player != HUMAN]

    @property
    def is_duel(self) -> bool:
        """Whether one person faces the computer, and nobody else."""
        return len(self.people) == len(self.levels) == 1

    @property
    def shown_names(self) -> tuple[str, ...]:
        """Each on one line, and short."""
        lines = (" ".join(name[:200].split()) for name in self.names)
        return tuple("".join(filter(str.isprintable, line))[:LONGEST_NAME] for line in lines)

    def moved_round(self) -> "Seating":
        """Whoever went first now goes last."""
        return Seating((*self.players[1:], self.players[0]), (*self.names[1:], self.names[0]))

    def resized(self, sides: int) -> "Seating":
        return Seating((*self.players, *[HUMAN] * sides)[:sides], (*self.names, *[""] * sides)[:sides])

    def against(self, level: str) -> "Seating":
        """With the computer at that level, wherever it sits."""
        return self._replace(players=tuple(HUMAN if player == HUMAN else level for player in self.players))
