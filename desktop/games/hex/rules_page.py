"""The rules of Hex Penguins, with pictures."""

from core.games.hex.notation import read_board
from core.translation import tr
from desktop.board.illustration import RulesPart

_PLACED = "@b2 @f2 @d3 @e1"


def parts() -> list[RulesPart]:
    ice = read_board("2132123/31221132/1231213").for_sides(2, 2)
    return [
        RulesPart(
            tr(
                "The ice is made of hexagons, each with one, two or three fish. Blue wears a scarf and Orange a hat. "
                "In turn, Blue first, they place their penguins on tiles with one fish. The whole game has 60 tiles "
                "and four penguins a side; these pictures have two."
            ),
            ice,
            _PLACED,
        ),
        RulesPart(
            tr(
                "Then Blue moves first. A move slides one penguin in a straight line, in any of the six directions and "
                "as far as you like, but never across a penguin or water. You take the tile that it left, with its "
                "fish. Here Blue has slid from b2 to e2. The number at a penguin’s feet is the fish under it."
            ),
            ice,
            f"{_PLACED} b2-e2",
        ),
        RulesPart(
            tr(
                "The gaps are your tools. Cut off some ice with your penguin on it, and you can collect it at leisure. "
                "Here Orange can no longer reach the left of the board."
            ),
            ice,
            f"{_PLACED} b2-e2 f2-g2 e2-d1 g2-g1",
        ),
        RulesPart(
            tr(
                "If you can move, you must. If you cannot, you take the tiles under your penguins and are out, and the "
                "other side plays on alone. More fish wins. On level fish, more tiles wins."
            )
        ),
        RulesPart(
            tr(
                "Three can play with three penguins each, or four with two. Green wears dark glasses and Violet a top "
                "hat. A side that is stuck drops out, and the others go on."
            )
        ),
        RulesPart(
            tr(
                "Early in a game Floe can only estimate the result, and then says “about”. From about halfway it can "
                "prove it. The three best moves have labels; point at a tile, or pick a penguin up, to see the others."
            )
        ),
    ]
