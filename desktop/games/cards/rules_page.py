"""The rules of Cards, with pictures."""

from core.model.deal import Row
from core.translation import tr
from desktop.board.illustration import RulesPart


def parts() -> list[RulesPart]:
    return [
        RulesPart(
            tr(
                "Numbered cards lie face up in a row. Kaneki, the fox, goes first, and Touka, the rabbit, second. "
                "On your turn you take the card at either end and add its number to your sum."
            ),
            Row((4, 7, 2, 9, 5, 2)),
        ),
        RulesPart(
            tr(
                "The game ends when the cards are gone. Kaneki wins only with the greater sum: a tie goes to Touka. "
                "Numbers may repeat, and may be negative. On the CodeChef online judge this is “Game Of Greed”."
            )
        ),
        RulesPart(
            tr(
                "The larger end is not always the better one: taking the 3 here would hand Touka the 9. Under each "
                "end Floe shows how the game ends if you take it and both sides then play their best."
            ),
            Row((3, 9, 1, 2)),
            answers=True,
        ),
    ]
