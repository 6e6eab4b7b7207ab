"""The rules of Cards, with pictures, and its tutorial."""

from core.model.deal import Row
from core.translation import tr
from desktop.board.illustration import RulesPart
from desktop.games.tutorial_step import TutorialStep


def rules_parts() -> list[RulesPart]:
    """Return the translated paragraphs of the rules of Cards, with the rows that illustrate them."""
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
            shows_answers=True,
        ),
    ]


def tutorial_steps() -> list[TutorialStep]:
    """Return the small puzzles of the Cards tutorial in order, with their translated texts."""
    return [
        TutorialStep(
            "floe:cards 8 2 1 3",
            tr("Take a card"),
            tr("You are Kaneki. Only the two ends can be taken. Click the better one."),
            tr("The greater sum at the end wins."),
        ),
        TutorialStep(
            "floe:cards 3 9 1 2",
            tr("Look underneath"),
            tr("Each card that you take opens the next one to Touka. Which end is better now?"),
            tr("Whichever end Touka takes, you get the 9."),
        ),
        TutorialStep(
            "floe:cards 4 9 7 3",
            tr("Give no peak away"),
            tr("The 9 is a peak: it is larger than both of its neighbours. Make Touka be the one to uncover it."),
            tr("Whoever takes the 4 gives up the 9 and gets the 7. So the three count as one card, worth 2."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:cards 6 8 7 3",
            tr("Count a peak as one card"),
            tr("Take the 6, and Touka gets the 8 and you the 7. So that end is worth 6 − 8 + 7. Click the better end."),
            tr("This peak is worth 5, which beats the 3. Count each peak as one card, and then take the larger end."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:cards 5 9 5 4 6 4",
            tr("Weigh two peaks"),
            tr("Now each end hides a peak. Work out what each three cards are worth, and take the better end."),
            tr("The left three are worth 1, and the right three 2. A peak in the middle counts in the same way."),
            draws_reason=True,
        ),
        TutorialStep(
            "floe:cards 5 8 2 7 1 4",
            tr("Count every other card"),
            tr(
                "With an even number of cards, you can have all the odd places or all the even ones. "
                "Take the richer set."
            ),
            tr("The even places hold 19 and the odd ones 8. After each reply, an even one is free again."),
        ),
    ]
