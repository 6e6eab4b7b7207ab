"""Hex Penguins in words. Each sentence states what the board shows, and none rests on a search."""

from functools import lru_cache
from typing import NamedTuple

from core.games.hex import board_words
from core.games.hex.compass import region_of
from core.games.hex.grid import Ice, cells_of, name_of_cell
from core.games.hex.position import HexPosition, parse_move
from core.games.hex.tactics import is_trapped, richest_floe, tiles_cut_off, tiles_nearer_to
from core.games.penguins import SIDE_NAMES, PenguinWords, Ray, penguin_marks
from core.model.position import FIRST, HOLE, Board
from core.translation import join_sentences, join_with_and, tr, tr_as, tr_later

_FEWEST_FISH_WORTH_MENTIONING = 3


class HexWords(PenguinWords[HexPosition, Ice]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. They take turns, first to place their penguins on free tiles with one "
        "fish (@a1), and then to slide one in a straight line (a1-b2), any distance but never across water or a "
        "penguin. The tile that it left is yours, and leaves water. You must move if you can. A side that is stuck "
        "takes the tiles that it stands on, and the other plays on alone. More fish wins. On level fish more tiles "
        "win, and if those are level too it is a draw."
    )
    gist = tr_later(
        "Place your penguins on tiles with one fish, then take turns to slide one in a straight line. You keep the "
        "fish on the tile that you leave, and nobody can cross the hole."
    )
    sides = SIDE_NAMES
    marks = penguin_marks(len(sides)) | {HOLE: tr_later("Water")}
    tie_win = tr_later("{side} wins on tiles")
    tie_forecast = tr_later("{side} can win on tiles")

    def move_as_action(self, position: HexPosition, move: str) -> str:
        """Return a phrase such as "place on a1" or "slide from a1 to b2"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("place on {tile}", tile=name_of_cell(target))
        return tr("slide from {origin} to {tile}", origin=name_of_cell(origin), tile=name_of_cell(target))

    def move_as_noun(self, position: HexPosition, move: str) -> str:
        """Return a phrase such as "tile a1" or "a1 to b2"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("tile {tile}", tile=name_of_cell(target))
        return tr("{origin} to {tile}", origin=name_of_cell(origin), tile=name_of_cell(target))

    def move_as_list_entry(self, position: HexPosition, move: str) -> str:
        """Return a label such as "Place on a1" or "a1 to b2"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("Place on {tile}", tile=name_of_cell(target))
        return tr_as(
            "a row of the list of moves", "{origin} to {tile}", origin=name_of_cell(origin), tile=name_of_cell(target)
        )

    def explain_move(self, position: HexPosition, move: str) -> str:
        """Return a sentence on the move's most striking effect on the next rival, such as a trap, or "" for none."""
        rival = _next_rival(position)
        effect = _main_effect(position, move, rival)
        if effect is None:
            return ""
        return tr(
            effect.text,
            rival=self.side_name(rival),
            amount=self.amount_text(position.deal.fish_on(effect.tiles)),
            within=region_of(position.deal, effect.tiles).within,
        )

    def describe_cell(self, board: Board, cell: int) -> str:
        """Say that a cell is water, or else give its fish and any penguin on it."""
        if cell in board.holes or not board.deal[cell]:
            return tr("{tile}: water.", tile=name_of_cell(cell))
        return self._describe_tile(board, cell)

    def cell_name(self, cell: int) -> str:
        return name_of_cell(cell)

    def _rays(self, board: Board, cell: int) -> list[Ray]:
        return board_words.rays_from(board, cell)

    def describe_direction(self, deal: Ice, origin: int, cell: int) -> str:
        """Say which way and how far `cell` lies from `origin`. Return "" if the two are not in line."""
        return board_words.describe_course(deal, origin, cell)

    def describe_in_passages(self, board: Board, cells: list[int]) -> list[str]:
        """Describe the whole board with a passage for each row, whichever cells are asked for."""
        return board_words.describe_rows(board, [self.side_name(side) for side in board.sides])

    def describe_surroundings(self, board: Board, cell: int) -> str:
        """Say what lies in each direction from `cell`, how much ice is within reach, and who else touches that ice."""
        parts = [super().describe_surroundings(board, cell)]
        tiles, sides = board_words.floe_around(board, cell)
        if tiles:
            size = self.cell_count_text(len(tiles))
            fish = self.amount_text(sum(board.deal[tile] for tile in tiles))
            parts.append(tr("The ice within reach: {size}, {amount}.", size=size, amount=fish))
        if sides:
            names = join_with_and([self.side_name(side) for side in sides])
            parts.append(tr("With a penguin beside it: {sides}.", sides=names))
        return join_sentences(*parts)

    def size_text(self, deal: Ice) -> str:
        """Return how many tiles the deal has, without its water, as in "60 tiles"."""
        return self.cell_count_text(deal.tiles.bit_count())


class _Effect(NamedTuple):
    """Something that a move does: an untranslated sentence, and the set of the tiles that it is about."""

    text: str
    tiles: int


def _next_rival(position: HexPosition) -> int:
    """Return the mover's next rival that has a penguin on the board, or simply the next side if none has."""
    mover = position.turn or FIRST
    sides = position.deal.sides
    rivals = [(mover + offset) % sides for offset in range(1, sides)]
    return next((side for side in rivals if position.penguins[side]), rivals[0])


@lru_cache(maxsize=64)  # The window asks each time that it draws.
def _main_effect(before: HexPosition, move: str, rival: int) -> _Effect | None:
    """Return the most striking thing that a move does against `rival`, or None if it does nothing worth saying."""
    side = before.turn or FIRST
    after = before.play(move)
    origin, target = parse_move(move)
    if effect := _attacking_effect(before, after, side, rival, target):
        return effect
    if origin is not None and after.penguins[side]:
        effect = _defending_effect(before, after, side, rival, origin, target)
        if effect:
            return effect
    return _racing_effect(before, after, side, rival)


def _attacking_effect(before: HexPosition, after: HexPosition, side: int, rival: int, target: int) -> _Effect | None:
    """Return the effect of a move that leaves the rival stuck, traps its penguin or cuts it off; otherwise None."""
    if not after.penguins[rival] and before.slide_targets(before.penguins[rival]):
        return _Effect(tr_later("It leaves {rival} with no move."), 1 << target)
    for penguin in cells_of(after.penguins[rival]):
        if is_trapped(after, penguin) and not is_trapped(before, penguin):
            return _Effect(tr_later("It traps {rival}’s penguin {within}."), 1 << penguin)
    if after.unplaced:
        return None
    if denied := tiles_cut_off(before, after, rival) & after.reach(side):
        return _Effect(tr_later("It cuts {rival} off from the ice {within} ({amount})."), denied)
    return None


def _defending_effect(
    before: HexPosition, after: HexPosition, side: int, rival: int, origin: int, target: int
) -> _Effect | None:
    """Return the effect of a slide that escapes a trap or a cut that the rival threatened; otherwise None."""
    ice = before.deal
    threats = _positions_after_blocks(before, rival)
    continuations = [after, *_positions_after_blocks(after, rival)]

    could_be_trapped = not is_trapped(before, origin) and any(is_trapped(threat, origin) for threat in threats)
    if could_be_trapped and not any(is_trapped(continuation, target) for continuation in continuations):
        return _Effect(tr_later("It moves the penguin {within} before {rival} can trap it."), 1 << origin)

    saved = max((tiles_cut_off(before, threat, side) for threat in threats), key=ice.fish_on, default=0)
    for continuation in continuations:
        saved &= ~tiles_cut_off(before, continuation, side)
    if ice.fish_on(saved) < _FEWEST_FISH_WORTH_MENTIONING:
        return None
    return _Effect(tr_later("It keeps a way to the ice {within} ({amount}), which {rival} could have cut off."), saved)


def _racing_effect(before: HexPosition, after: HexPosition, side: int, rival: int) -> _Effect | None:
    """Return the effect of a move that overtakes the rival on the way to a floe; otherwise None."""
    overtaken = tiles_nearer_to(before, rival) & tiles_nearer_to(after, side)
    floe = richest_floe(before.deal, overtaken)
    if before.deal.fish_on(floe) < _FEWEST_FISH_WORTH_MENTIONING:
        return None
    return _Effect(tr_later("It gets ahead of {rival} in the race for the ice {within} ({amount})."), floe)


def _positions_after_blocks(position: HexPosition, blocker: int) -> list[HexPosition]:
    """Return a position for each tile that `blocker` could slide to, with that tile turned to water."""
    targets = position.slide_targets(position.penguins[blocker])
    return [position._replace(holes=position.holes | (1 << target)) for target in cells_of(targets)]
