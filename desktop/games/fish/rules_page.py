"""The rules of Penguins, with pictures, and its tutorial."""

from core.model.deal import Row
from core.translation import tr
from desktop.board.illustration import RulesPart
from desktop.games.tutorial_step import TutorialStep

_EXAMPLE_ROW = Row((1, 3, 2, 2, 3, 2, 1, 2))


def rules_parts() -> list[RulesPart]:
    """Return the translated paragraphs of the rules of Penguins, with the positions that illustrate them."""
    return [
        RulesPart(
            tr(
                "Tiles of ice lie in a row, each with some fish. Blue wears a scarf and Orange a hat, and each has two "
                "penguins. They place them on free tiles in turn: Blue, Orange, Blue, Orange."
            ),
            _EXAMPLE_ROW,
            "@2 @5 @8 @7",
        ),
        RulesPart(
            tr(
                "Then Blue moves first. A move slides one penguin left or right, as far as you like, but never across "
                "a penguin or a hole. You take the tile that it started on, which leaves a hole. Here Blue has slid "
                "from tile 2 to tile 4 and taken 3 fish."
            ),
            _EXAMPLE_ROW,
            "@2 @5 @8 @7 2-4",
        ),
        RulesPart(
            tr(
                "If you can move, you must. If you cannot, you take the tiles under your penguins and are out, and the "
                "other side plays on alone. Tiles that nobody reaches go to nobody. More fish wins."
            )
        ),
        RulesPart(
            tr(
                "Under each tile Floe shows how the game ends if you move there and both sides then play their best. "
                "A star marks the best moves. Best play draws this row, the sample of problem 29686 on the Baekjoon "
                "online judge."
            ),
            Row((1, 3, 2, 2, 3, 2, 1)),
            shows_answers=True,
        ),
    ]


def tutorial_steps() -> list[TutorialStep]:
    """Return the small puzzles of the Penguins tutorial in order, with their translated texts."""
    return [
        TutorialStep(
            "floe:fish 1 1 2 1 3 1 1 2; moves @1 @6 @8 @7",
            tr("Slide to the fish"),
            tr("You are Blue, and the most fish wins. A penguin slides left or right. Drag one to the 3 fish."),
            tr("You take the tile that you leave. Orange has no move left, so it takes its own tiles and is out."),
        ),
        TutorialStep(
            "floe:fish 3 1 1 2 2 1 3 1 1; moves @2 @6 @9 @8",
            tr("Choose a side"),
            tr(
                "The hole that you leave cannot be crossed, so one side is lost. "
                "Slide all the way along the richer one."
            ),
            tr("Sliding all the way shuts Orange out, and you can collect the rest on the way back."),
        ),
        TutorialStep(
            "floe:fish 3 3 1 1 1 2 2 1; moves @3 @4 @5 @8",
            tr("Win the shared stretch"),
            tr("The ice on the left is safe, but Orange can reach the ice on the right. Claim all of that first."),
            tr("Each penguin gets its own tile and one stretch beside it. Shared ice goes to whoever claims it first."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:fish 1 2 2 1 3 3 1 1; moves @4 @1 @7 @8",
            tr("Give each penguin a stretch"),
            tr("Both of your penguins can reach the threes, and one is enough. Send the other to stop Orange."),
            tr("Add up each penguin’s tile and stretch, and you know how the game ends."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:fish 1 1 1 1 3 3 1; moves @1 @2 @3",
            tr("Block the rival"),
            tr("A game starts with placing, and this time you are Orange. Put your last penguin down as a wall."),
            tr("Blue cannot get past, so all the ice behind the wall is yours. That beats standing on 3 fish."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:fish 2 3 3 1 1 1 1; moves @7 @5",
            tr("Place a penguin"),
            tr(
                "You are Blue again, and Orange places after you. "
                "Click the tile that claims the most, wherever Orange goes."
            ),
            tr("From the middle of the rich ice, you keep one side whichever Orange blocks."),
        ),
    ]
