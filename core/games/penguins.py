"""The rules and words that the games with penguins share."""

from core.model.deal import D
from core.model.position import SIDE_IDS, Board, P
from core.model.rules import Rules
from core.model.words import Words
from core.translation import listed, tr, tr_count, tr_later

NAMES = (tr_later("Blue"), tr_later("Orange"), tr_later("Green"), tr_later("Violet"))
_PENGUINS = tr_later("Blue penguin"), tr_later("Orange penguin"), tr_later("Green penguin"), tr_later("Violet penguin")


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

    def _describe_tile(self, board: Board, cell: int, name: int | str) -> str:
        fish = self.amount(board.deal[cell])
        if (side := board.pieces.get(cell)) is None:
            return tr("Tile {tile}: {amount}.", tile=name, amount=fish)
        return tr("Tile {tile}: {amount}, {side}’s penguin.", tile=name, amount=fish, side=self.side(side))

    def _counted_tiles(self, count: int, fish: int) -> str:
        # Translators: the object of "loses" or "gains".
        return tr_count("{count:,} tile ({amount})", "{count:,} tiles ({amount})", count, amount=self.amount(fish))
