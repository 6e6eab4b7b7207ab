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
        return tr_count(
            "{stuck} is stuck, so {other} plays on alone.",
            "{stuck} are stuck, so {other} plays on alone.",
            len(stuck),
            stuck=listed(stuck),
            other=self.side(board.turn),
        )

    def _describe_tile(self, board: Board, cell: int, name: int | str) -> str:
        if (side := board.pieces.get(cell)) is None:
            return tr("Tile {tile}: {fish:,} fish.", tile=name, fish=board.deal[cell])
        text = tr("Tile {tile}: {fish:,} fish, {side}’s penguin.")
        return text.format(tile=name, fish=board.deal[cell], side=self.side(side))
