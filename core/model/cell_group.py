"""Any number of cells, summed up so that they can be put into words at once."""

from typing import NamedTuple

from core.model.deal import Deal

_MOST_RUNS = 64  # This is enough for every cell of a Hex board, and far more than a sentence lists.


class CellGroup(NamedTuple):
    size: int
    total: int  # This is the sum of the cells' values.
    runs: list[range]  # These are the stretches of consecutive cells. A large group keeps only its first ones.

    @classmethod
    def of(cls, deal: Deal, cells: list[int]) -> "CellGroup":
        """Sum up cells that are in rising order."""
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
        """Return the cells in its runs, which in a small group are all of them."""
        return [cell for run in self.runs for cell in run]
