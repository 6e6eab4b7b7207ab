"""A short summary of any number of cells, from which a sentence about them can be made quickly."""

from typing import NamedTuple

from core.model.deal import Deal

_MOST_RUNS = 64  # This is enough for every cell of a Hex board, and far more than a sentence lists.


class CellGroup(NamedTuple):
    """A set of cells, given as their count, their total value and their stretches of consecutive cells."""

    size: int
    total: int  # This is the sum of the cells' values.
    runs: list[range]  # A large group keeps only its first stretches.

    @classmethod
    def of(cls, deal: Deal, cells: list[int]) -> "CellGroup":
        """Count the cells, add up their values and join neighbours into runs. The cells must be in rising order."""
        runs: list[range] = []
        for cell in cells:
            if runs and runs[-1].stop == cell:
                runs[-1] = range(runs[-1].start, cell + 1)
            elif len(runs) < _MOST_RUNS:
                runs.append(range(cell, cell + 1))
            else:
                break
        return cls(len(cells), sum(map(deal.values.__getitem__, cells)), runs)

    def cells(self) -> list[int]:
        """Return the cells in the group's runs, which in a small group are all of its cells."""
        return [cell for run in self.runs for cell in run]
