"""The rules of Hex Penguins."""

from core.errors import ImpossiblePositionError
from core.games.hex.grid import CELLS, MOST_FISH, Ice, bits_of, cells_of, name_of
from core.games.hex.position import HexPosition, tiles_of, write_move
from core.games.penguins import NAMES, PenguinRules
from core.model.evaluation import Outcome
from core.model.position import FIRST, Board, BySide, Step
from core.translation import tr, tr_count


class HexRules(PenguinRules[HexPosition, Ice]):
    def value_fault(self, value: int, name: str) -> str:
        is_allowed = 0 <= value <= MOST_FISH
        return "" if is_allowed else tr("{subject} is outside the limits of 0 (water) to 9 fish.", subject=name)

    def check_deal(self, deal: Ice) -> None:
        if not deal.tiles:
            raise ImpossiblePositionError(tr("The board is all water. It needs some tiles."))

    def start(self, deal: Ice) -> HexPosition:
        return self._set_up(deal, self.blank_board(deal))

    def blank_board(self, deal: Ice) -> Board:
        return Board(deal, range(CELLS), (0,) * deal.sides, tiles_taken=(0,) * deal.sides)

    def _set_up(self, deal: Ice, board: Board) -> HexPosition:
        """Penguins are still to be placed while nothing has been taken and the counts are those of placing in turn."""
        penguins, holes = tuple(bits_of(board.cells_of(side)) for side in board.sides), board.holes.bits() & deal.tiles
        counts = [tiles.bit_count() for tiles in penguins]
        if afloat := [name_of(cell) for cell in cells_of(sum(penguins) & ~deal.tiles)]:
            raise ImpossiblePositionError(tr("The penguin at {tile} stands on water.", tile=afloat[0]))
        if min(*board.banked, *board.tiles_taken) < 0:
            raise ImpossiblePositionError(tr("A side cannot have taken a negative number of fish or tiles."))
        position = HexPosition(deal, penguins, holes, board.banked, board.tiles_taken, board.turn or FIRST, 0)
        placing = position._replace(unplaced=max(0, deal.sides * deal.penguins - sum(counts)))
        if not holes and placing.unplaced and counts == [deal.penguins - left for left in self.unplaced(placing)]:
            _check_placing(placing, board.turn)
            return placing
        if not board.pieces and board.turn is not None:
            raise ImpossiblePositionError(tr("Tiles are taken only after the penguins are placed. Add the penguins."))
        for side, count in enumerate(counts):
            if count not in (0, deal.penguins):
                raise ImpossiblePositionError(
                    tr_count(
                        "Each side has {count} penguin (or none, once stuck), but {side} has {number}.",
                        "Each side has {count} penguins (or none, once stuck), but {side} has {number}.",
                        deal.penguins,
                        side=tr(NAMES[side]),
                        number=count,
                    )
                )
        return position.after([])

    def step(self, position: HexPosition, move: str) -> Step:
        return Step(move, *tiles_of(move))

    def move_between(self, position: HexPosition, origin: int | None, target: int) -> str:
        return write_move(origin, target)

    def unplaced(self, position: HexPosition) -> BySide:
        sides = position.deal.sides
        return tuple((position.unplaced + side) // sides for side in range(sides)) if position.unplaced else ()

    def is_settled(self, position: HexPosition) -> bool:
        return not position.unplaced and not _contested(position)

    def sure_owners(self, position: HexPosition) -> bytes:
        owners, contested = position.board().owners(), _contested(position)
        for side in range(0 if position.unplaced else position.deal.sides):
            for cell in cells_of(position.reach(side) & ~contested):
                owners[cell] = side
        return bytes(owners)

    def final_outcome(self, position: HexPosition) -> Outcome:
        """On level fish the side with more tiles wins."""
        return Outcome.of_totals(position.banked, position.tiles_taken)


RULES = HexRules()


def _contested(position: HexPosition) -> int:
    """The tiles that more than one side can reach."""
    reached = contested = 0
    for tiles in map(position.reach, range(position.deal.sides)):
        reached, contested = reached | tiles, contested | reached & tiles
    return contested


def _check_placing(position: HexPosition, turn: int | None) -> None:
    room = (position.free & position.deal.singles).bit_count()
    if room < position.unplaced:
        fault = tr_count(
            "Too few one-fish tiles: {count} penguin to place, but the board has room for {room}.",
            "Too few one-fish tiles: {count} penguins to place, but the board has room for {room}.",
            position.unplaced,
            room=room,
        )
        most = 0 if any(position.penguins) else room // position.deal.sides
        hint = f"Try --penguins {most}, unless it is a saved game, which names its own." if most else ""
        raise ImpossiblePositionError(fault, hint)
    if turn != (side := -position.unplaced % position.deal.sides):
        raise ImpossiblePositionError(tr("{side} places next, so must be to move.", side=tr(NAMES[side])))
