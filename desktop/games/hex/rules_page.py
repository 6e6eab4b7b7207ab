"""The rules of Hex Penguins, with pictures, and its tutorial."""

from core.games.hex.notation import read_board
from core.translation import tr
from desktop.board.illustration import RulesPart
from desktop.games.tutorial_step import TutorialStep

_PLACING_MOVES = "@b2 @f2 @d3 @e1"


def rules_parts() -> list[RulesPart]:
    """Return the translated paragraphs of the rules of Hex, with the positions that illustrate them."""
    ice = read_board("2132123/31221132/1231213").for_sides(2, 2)
    return [
        RulesPart(
            tr(
                "The ice is made of hexagons, each with one, two or three fish. Blue wears a scarf and Orange a hat. "
                "In turn, Blue first, they place their penguins on tiles with one fish. The whole game has 60 tiles "
                "and four penguins a side; these pictures have two."
            ),
            ice,
            _PLACING_MOVES,
        ),
        RulesPart(
            tr(
                "Then Blue moves first. A move slides one penguin in a straight line, in any of the six directions and "
                "as far as you like, but never across a penguin or water. You take the tile that it left, with its "
                "fish. Here Blue has slid from b2 to e2. The number at a penguin’s feet is the fish under it."
            ),
            ice,
            f"{_PLACING_MOVES} b2-e2",
        ),
        RulesPart(
            tr(
                "A tile is named by its place in its row, from a, and by its row, from 1 at the top. Every other row "
                "sits half a tile to the east, so slides go east, west and four slanting ways, and never straight down."
            )
        ),
        RulesPart(
            tr(
                "The gaps are your tools. Cut off some ice with your penguin on it, and you can collect it at leisure. "
                "Here Orange can no longer reach the left of the board."
            ),
            ice,
            f"{_PLACING_MOVES} b2-e2 f2-g2 e2-d1 g2-g1",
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


def tutorial_steps() -> list[TutorialStep]:
    """Return the small puzzles of the Hex tutorial in order, with their translated texts."""
    return [
        TutorialStep(
            "floe:hex 111/111./131; penguins 1; first a1; second c3",
            tr("Slide to the fish"),
            tr("You are Blue, and the most fish wins. A penguin slides in a straight line. Drag yours to the 3 fish."),
            tr("You take the tile that you leave, and it turns to water. No penguin can cross water, or a penguin."),
        ),
        TutorialStep(
            "floe:hex 111.23/1111232/111.23; penguins 1; first c1; second c3",
            tr("Cut Orange off"),
            tr("One tile joins the two floes, and the east has more fish. Keep Orange out of it."),
            tr("Orange can never get past. Ice that only you can reach is yours to collect at leisure."),
        ),
        TutorialStep(
            "floe:hex 1.12/11231/.122; penguins 1; first e2; second a1",
            tr("Trap a penguin"),
            tr("Orange’s corner has one way out. Pass up the three fish, and close it."),
            tr("A trapped penguin is out of the fight. Keep your own away from corners with one way out."),
        ),
        TutorialStep(
            "floe:hex 31111./.....33/.1111.; penguins 1; first b1; second b3",
            tr("Win the race"),
            tr("Both penguins want the six fish in the east. Make sure that you get there first."),
            tr("You are one move from the rich ice, and Orange is two. Count moves, and not tiles."),
        ),
        TutorialStep(
            "floe:hex 12...33/.13...32/..32...; penguins 1; first b2; second f1",
            tr("Mind the dead end"),
            tr("The west floe is all yours, and you need every fish on it. Which tile must come first?"),
            tr("There is no way back over water, so a dead end has to come last."),
        ),
        TutorialStep(
            "floe:hex 11..23/1111132/11..23; penguins 1",
            tr("Place your penguin"),
            tr("A game starts with placing, on tiles with one fish. Click the tile that claims the most ice."),
            tr("That cuts Orange off before it has moved. Where you start matters as much as any slide."),
        ),
    ]
