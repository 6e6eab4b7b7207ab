"""The rules and words that the games with penguins share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from core.model.deal import D
from core.model.position import SIDE_IDS, Board, P
from core.model.rules import Rules
from core.model.words import Words
from core.translation import grouped, listed, sentences, tr, tr_count, tr_later

NAMES = (tr_later("Blue"), tr_later("Orange"), tr_later("Green"), tr_later("Violet"))
_PENGUINS = tr_later("Blue penguin"), tr_later("Orange penguin"), tr_later("Green penguin"), tr_later("Violet penguin")
_MOST_TOLD = 8  # tiles in one direction


class Way(NamedTuple):
    """One direction from a tile."""

    direction: str
    tiles: Sequence[int]  # that are free, from the nearest
    stop: int | None  # the water or the penguin after them; None at the board's edge


def penguin_marks(sides: int) -> dict[str, str]:
    return dict(zip(SIDE_IDS[:sides], _PENGUINS, strict=False))


class PenguinRules(Rules[P, D]):
    def stuck_sides(self, position: P, move: str) -> dict[int, int]:
        """Each takes the fish under its penguins: what it banked, less the tile that a slide left."""
        before, after = position.board(), position.play(move).board()
        takings = [now - earlier for now, earlier in zip(after.banked, before.banked, strict=True)]
        if (origin := self.step(position, move).origin) is not None:
            takings[before.pieces[origin]] -= before.deal[origin]
        return {side: takings[side] for side in sorted(set(before.pieces.values()) - set(after.pieces.values()))}


class PenguinWords(Words[P, D]):
    def remark(self, board: Board) -> str:
        if board.turn is None or not board.holes or set(board.pieces.values()) != {board.turn}:
            return ""
        stuck = [self.side(side) for side in board.sides if side != board.turn]
        if len(stuck) == 1:
            return tr("{rival} is stuck, so {side} plays on alone.", rival=stuck[0], side=self.side(board.turn))
        return tr("{sides} are stuck, so {side} plays on alone.", sides=listed(stuck), side=self.side(board.turn))

    @abstractmethod
    def _ways(self, board: Board, cell: int) -> list[Way]: ...

    def pieces(self, board: Board) -> str:
        names = {side: [self.cell_name(cell) for cell in board.cells_of(side)] for side in board.sides}
        told = [f"{self.side(side)}: {listed(tiles)}." for side, tiles in names.items() if tiles]
        return sentences(*told) or tr("There are no penguins on the board.")

    def ways_from(self, board: Board, cell: int) -> str:
        return sentences(*(self._extent(way) for way in self._ways(board, cell) if way.tiles)) or tr("It has no move.")

    def _extent(self, way: Way) -> str:
        return tr("{direction}, as far as {tile}.", direction=way.direction, tile=self.cell_name(way.tiles[-1]))

    def surroundings(self, board: Board, cell: int) -> str:
        return sentences(*(self._way_in_words(board, way) for way in self._ways(board, cell)))

    def _way_in_words(self, board: Board, way: Way) -> str:
        side = None if way.stop is None else board.pieces.get(way.stop)
        if not way.tiles:
            if side is not None:
                return tr("{direction}: {side}’s penguin.", direction=way.direction, side=self.side(side))
            return "" if way.stop is None else tr("{direction}: water.", direction=way.direction)
        values = "; ".join(grouped(board.deal[tile]) for tile in way.tiles[:_MOST_TOLD])
        fish = tr_later("Fish: {values}.") if len(way.tiles) <= _MOST_TOLD else tr_later("The first fish: {values}.")
        stop = "" if side is None else tr("Then {side}’s penguin.", side=self.side(side))
        return sentences(self._extent(way), tr(fish, values=values), stop)

    def _describe_tile(self, board: Board, cell: int) -> str:
        name, fish = self.cell_name(cell), self.amount(board.deal[cell])
        if (side := board.pieces.get(cell)) is None:
            return tr("Tile {tile}: {amount}.", tile=name, amount=fish)
        return tr("Tile {tile}: {amount}, {side}’s penguin.", tile=name, amount=fish, side=self.side(side))

    def _counted_tiles(self, count: int, fish: int) -> str:
        # Translators: the object of "loses" or "gains".
        return tr_count("{count:,} tile ({amount})", "{count:,} tiles ({amount})", count, amount=self.amount(fish))
