"""Hex Penguins in words. Each sentence states what the board shows, and none rests on a search."""

from functools import lru_cache

from core.games.hex import ideas, survey
from core.games.hex.compass import place_of
from core.games.hex.grid import Ice, bits_of, cells_of, name_of
from core.games.hex.position import HexPosition, tiles_of
from core.games.penguins import NAMES, PenguinWords, Way, penguin_marks
from core.model.position import HOLE, Board
from core.translation import listed, sentences, tr, tr_as, tr_later

_WORTH_TELLING = 3  # fish
_MOST_NAMED = 5  # tiles


class HexWords(PenguinWords[HexPosition, Ice]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. They take turns, first to place their penguins on free tiles with one "
        "fish (@a1), and then to slide one in a straight line (a1-b2), any distance but never across water or a "
        "penguin. The tile that it left is yours, and leaves water. You must move if you can. A side that is stuck "
        "takes the tiles that it stands on, and the other plays on alone. More fish wins. On level fish more tiles "
        "win, and if those are level too it is a draw."
    )
    sides = NAMES
    marks = penguin_marks(len(sides)) | {HOLE: tr_later("Water")}
    tie_win, tie_forecast = tr_later("{side} wins on tiles"), tr_later("{side} can win on tiles")

    def describe(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("place on {tile}", tile=name_of(tile))
        return tr("slide from {origin} to {tile}", origin=name_of(origin), tile=name_of(tile))

    def name_move(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("tile {tile}", tile=name_of(tile))
        return tr("{origin} to {tile}", origin=name_of(origin), tile=name_of(tile))

    def list_move(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("Place on {tile}", tile=name_of(tile))
        return tr_as("a row of the list of moves", "{origin} to {tile}", origin=name_of(origin), tile=name_of(tile))

    def explain(self, position: HexPosition, move: str) -> str:
        other = _next_rival(position)
        text, tiles = _point(position, move, other)
        if not tiles:
            return ""
        where = place_of(position.deal, tiles).within
        return tr(text, rival=self.side(other), amount=self.amount(position.deal.fish_on(tiles)), within=where)

    def describe_cell(self, board: Board, cell: int) -> str:
        if cell in board.holes or not board.deal[cell]:
            return tr("{tile}: water.", tile=name_of(cell))
        return self._describe_tile(board, cell)

    def cell_name(self, cell: int) -> str:
        return name_of(cell)

    def _ways(self, board: Board, cell: int) -> list[Way]:
        return survey.ways(board, cell)

    def course(self, deal: Ice, origin: int, cell: int) -> str:
        return survey.course(deal, origin, cell)

    def survey(self, board: Board, cells: list[int]) -> list[str]:
        return survey.rows(board, [self.side(side) for side in board.sides])

    def surroundings(self, board: Board, cell: int) -> str:
        tiles, sides = survey.floe_around(board, cell)
        if not tiles:
            return super().surroundings(board, cell)
        size, fish = self.count(len(tiles)), self.amount(sum(board.deal[tile] for tile in tiles))
        names = listed([self.side(side) for side in sides])
        return sentences(
            super().surroundings(board, cell),
            tr("The ice within reach: {size}, {amount}.", size=size, amount=fish),
            tr("With a penguin beside it: {sides}.", sides=names) if sides else "",
        )

    def name_cells(self, deal: Ice, cells: list[int]) -> str:
        fish = deal.fish_on(bits_of(cells))
        if len(cells) > _MOST_NAMED:
            return self._counted_tiles(len(cells), fish)
        return f"{listed([name_of(cell) for cell in sorted(cells)])} ({self.amount(fish)})"

    def size(self, deal: Ice) -> str:
        return self.count(deal.tiles.bit_count())


def _next_rival(position: HexPosition) -> int:
    """The next to move of those that are still in the game, if any is."""
    sides = position.deal.sides
    rivals = [((position.turn or 0) + step) % sides for step in range(1, sides)]
    return next((side for side in rivals if position.penguins[side]), rivals[0])


@lru_cache(maxsize=64)  # the window asks each time that it draws
def _point(position: HexPosition, move: str, other: int) -> tuple[str, int]:
    """The most telling thing that a move does: a sentence, and the tiles that it is about."""
    side, (origin, tile), ice = position.turn or 0, tiles_of(move), position.deal
    after = position.play(move)
    if not after.penguins[other] and position.targets(position.penguins[other]):
        return tr_later("It leaves {rival} with no move."), 1 << tile
    for penguin in cells_of(after.penguins[other]):
        if ideas.is_trapped(after, penguin) and not ideas.is_trapped(position, penguin):
            return tr_later("It traps {rival}’s penguin {within}."), 1 << penguin
    if after.unplaced == 0 and (denied := ideas.cut_off(position, after, other) & after.reach(side)):
        return tr_later("It cuts {rival} off from the ice {within} ({amount})."), denied
    if origin is not None and after.penguins[side]:
        threats, answers = _blocked_by(position, other), _blocked_by(after, other)
        could_be_trapped = not ideas.is_trapped(position, origin) and any(ideas.is_trapped(t, origin) for t in threats)
        if could_be_trapped and not any(ideas.is_trapped(each, tile) for each in (after, *answers)):
            return tr_later("It moves the penguin {within} before {rival} can trap it."), 1 << origin
        at_risk = max((ideas.cut_off(position, each, side) for each in threats), key=ice.fish_on, default=0)
        for each in (after, *answers):
            at_risk &= ~ideas.cut_off(position, each, side)
        if ice.fish_on(at_risk) >= _WORTH_TELLING:
            return tr_later("It keeps a way to the ice {within} ({amount}), which {rival} could have cut off."), at_risk
    rivals_ice = ideas.nearer(position, other) & ideas.nearer(after, side)
    if ice.fish_on(floe := ideas.richest_floe(ice, rivals_ice)) >= _WORTH_TELLING:
        return tr_later("It gets ahead of {rival} in the race for the ice {within} ({amount})."), floe
    return "", 0


def _blocked_by(position: HexPosition, side: int) -> list[HexPosition]:
    """With water on each tile, in turn, that the side could slide to."""
    targets = cells_of(position.targets(position.penguins[side]))
    return [position._replace(holes=position.holes | 1 << tile) for tile in targets]
