"""Hex Penguins in words. Each sentence states what the board shows, and none rests on a search."""

from core.games.hex.grid import Ice, bits_of, cells_of, name_of
from core.games.hex.position import HexPosition, tiles_of
from core.games.penguins import NAMES, PenguinWords, penguin_marks
from core.model.position import HOLE, Board
from core.translation import listed, tr, tr_count, tr_later


class HexWords(PenguinWords[HexPosition, Ice]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. Slide a penguin in a straight line, never across water or a penguin, and "
        "take the tile that it left. A side that is stuck takes the tiles that it stands on. More fish wins."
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
        return tr("tile {tile}", tile=name_of(tile)) if origin is None else self.list_move(position, move)

    def list_move(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("Place on {tile}", tile=name_of(tile))
        return tr("{origin} to {tile}", origin=name_of(origin), tile=name_of(tile))

    def explain(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return _explain_placement(position, tile)
        other = _next_rival(position)
        return _explain_slide(position, tile, position.penguins[other], self.side(other))

    def describe_cell(self, board: Board, cell: int) -> str:
        if cell in board.holes or not board.deal[cell]:
            return tr("{tile}: water.", tile=name_of(cell))
        return self._describe_tile(board, cell, name_of(cell))

    def name_cells(self, deal: Ice, cells: list[int]) -> str:
        return _name(deal, bits_of(cells))

    def size(self, deal: Ice) -> str:
        return self.count(deal.tiles.bit_count())


def _next_rival(position: HexPosition) -> int:
    """The next to move of those that are still in the game, if any is."""
    sides = position.deal.sides
    rivals = [((position.turn or 0) + step) % sides for step in range(1, sides)]
    return next((side for side in rivals if position.penguins[side]), rivals[0])


def _explain_slide(position: HexPosition, tile: int, rivals: int, name: str) -> str:
    ice, free, deeds = position.deal, position.free & ~(1 << tile), []
    reach = ice.reach(rivals, position.free)
    if trapped := [name_of(each) for each in cells_of(rivals) if ice.around(1 << each) & position.free == 1 << tile]:
        deeds.append(
            tr_count(
                "traps {rival}’s penguin on {tiles}",
                "traps {rival}’s penguins on {tiles}",
                len(trapped),
                rival=name,
                tiles=listed(trapped),
            )
        )
    if denied := reach & free & ~ice.reach(rivals, free):
        deeds.append(tr("shuts {rival} out of {ice}", ice=_name(ice, denied), rival=name))
    if deeds:
        return tr("It {deeds}.", deeds=listed(deeds))
    if not reach >> tile & 1:
        return tr("It reaches {fish} fish on ice that {rival} cannot get to.", fish=ice[tile], rival=name)
    after = position._replace(holes=position.holes | 1 << tile)
    for penguin in cells_of(rivals):
        if tile in (slides := set(position.slides(penguin))):
            behind = bits_of(slides - set(after.slides(penguin)) - {tile})
            text = tr("It reaches {fish} fish before {rival}’s penguin on {penguin} can")
            text += tr(", and blocks its way to {ice}.") if behind else "."
            return text.format(fish=ice[tile], rival=name, penguin=name_of(penguin), ice=_name(ice, behind))
    in_line = bits_of(position.slides(tile))
    if not in_line:
        return tr("It reaches {fish} fish with this penguin’s last move.", fish=ice[tile])
    text = tr("It reaches {fish} fish, with another {onward} within one slide.")
    return text.format(fish=ice[tile], onward=ice.fish_on(in_line))


def _explain_placement(position: HexPosition, tile: int) -> str:
    ice, in_line = position.deal, list(position.slides(tile))
    if not in_line:
        return tr("It keeps the fish on this tile.")
    most = max(ice[cell] for cell in in_line)
    richest = [name_of(cell) for cell in in_line if ice[cell] == most][:3]
    text = tr("It has {fish} fish within one slide") + (tr(", such as the {most} on {tiles}.") if most > 1 else ".")
    return text.format(fish=ice.fish_on(bits_of(in_line)), most=most, tiles=listed(richest))


def _name(ice: Ice, tiles: int) -> str:
    """Such as "a1 and b2 (3 fish)", or "7 tiles (12 fish)"."""
    names, fish = [name_of(cell) for cell in cells_of(tiles)], ice.fish_on(tiles)
    if len(names) <= 5:
        return tr("{tiles} ({fish} fish)", tiles=listed(names), fish=fish)
    return tr_count("{count:,} tile ({fish:,} fish)", "{count:,} tiles ({fish:,} fish)", len(names), fish=fish)
