"""Moves of Hex Penguins in words. Each sentence states what the board shows, and none rests on a search."""

from core.games.hex.grid import Ice, bits_of, cells_of, name_of
from core.games.hex.rules import HexPosition, tiles_of
from core.games.penguins import NAMES
from core.translation import listed, tr, tr_count


def describe(position: HexPosition, move: str) -> str:
    origin, tile = tiles_of(move)
    if origin is None:
        return tr("place on {tile}", tile=name_of(tile))
    return tr("slide from {origin} to {tile}", origin=name_of(origin), tile=name_of(tile))


def explain(position: HexPosition, move: str) -> str:
    assert position.turn is not None
    origin, tile = tiles_of(move)
    ice, rivals, rival = position.deal, position.penguins[1 - position.turn], tr(NAMES[1 - position.turn])
    if origin is None:
        return _explain_placement(position, tile)
    free = position.free & ~(1 << tile)
    reach_before = ice.reach(rivals, position.free)
    denied = reach_before & free & ~ice.reach(rivals, free)
    deeds = []
    if trapped := [name_of(each) for each in cells_of(rivals) if ice.around(each) & position.free == 1 << tile]:
        deeds.append(
            tr_count(
                "traps {rival}’s penguin on {tiles}",
                "traps {rival}’s penguins on {tiles}",
                len(trapped),
                rival=rival,
                tiles=listed(trapped),
            )
        )
    if denied:
        deeds.append(tr("shuts {rival} out of {ice}", ice=ice_in_words(ice, denied), rival=rival))
    if deeds:
        return tr("It {deeds}.", deeds=listed(deeds))
    if not reach_before >> tile & 1:
        text = tr("It reaches {fish} fish on ice that {rival} cannot get to.")
        return text.format(fish=ice[tile], rival=rival)
    return _explain_open_slide(position, tile)


def _explain_open_slide(position: HexPosition, tile: int) -> str:
    assert position.turn is not None
    ice, rival = position.deal, tr(NAMES[1 - position.turn])
    after = position._replace(holes=position.holes | 1 << tile)
    for penguin in cells_of(position.penguins[1 - position.turn]):
        if tile in (slides := set(position.slides(penguin))):
            behind = bits_of(slides - set(after.slides(penguin)) - {tile})
            text = tr("It reaches {fish} fish before {rival}’s penguin on {penguin} can")
            text += tr(", and blocks its way to {ice}.") if behind else "."
            return text.format(fish=ice[tile], rival=rival, penguin=name_of(penguin), ice=ice_in_words(ice, behind))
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


def ice_in_words(ice: Ice, tiles: int) -> str:
    """Such as "a1 and b2 (3 fish)", or "7 tiles (12 fish)"."""
    names, fish = [name_of(cell) for cell in cells_of(tiles)], ice.fish_on(tiles)
    if len(names) <= 5:
        return tr("{tiles} ({fish} fish)", tiles=listed(names), fish=fish)
    return tr_count("{count:,} tile ({fish:,} fish)", "{count:,} tiles ({fish:,} fish)", len(names), fish=fish)
