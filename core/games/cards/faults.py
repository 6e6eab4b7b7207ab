"""The idea that a mistake in Cards misses."""

from collections.abc import Sequence
from typing import Any

from core.games.cards.groups import Groups
from core.games.cards.rules import CardPosition
from core.model.pattern import PatternTexts
from core.model.position import FIRST, rival
from core.model.reason import Fault, Reason
from core.model.sums import figure_text
from core.model.words import Words
from core.translation import capitalised, tr, tr_later

THEMES = {"peak": tr_later("Give no peak away"), "smaller_end": tr_later("Take the larger end")}


class PeakFault(Fault):
    """Taking the end whose group is worth less. It may hand the rival a peak, or just be the smaller end."""

    def __init__(self, move_and_reply: Sequence[str], best: Reason, position: CardPosition, groups: Groups) -> None:
        """Judge a move by the `groups` of the whole row, which the best move's reason draws."""
        self.reason_to_draw = best
        self._position = position
        self._move, reply = move_and_reply
        self._own_end, self._other_end = groups.at_ends(self._move)
        takes_what_is_uncovered = len(self._own_end.cards) > 1 and reply == self._move
        self.name = "peak" if takes_what_is_uncovered else "smaller_end"

    def texts(self, words: Words[Any, Any]) -> PatternTexts:
        position = self._position
        fields = {
            "move": words.move_as_noun(position, self._move),
            "rival": words.side_name(rival(position.turn or FIRST)),
            "card": figure_text(position.value_taken_by(self._move)),
            "worth": figure_text(self._own_end.worth),
            "other": figure_text(self._other_end.worth),
        }
        if self.name == "peak":
            do_both_ends = len(self._other_end.cards) > 1
            text = tr_later("{move} uncovers the costlier peak") if do_both_ends else tr_later("{move} uncovers a peak")
            headline = capitalised(tr(text, **fields))
            task = tr("A peak is a card as large as both neighbours, or larger. Count the three as one card")
        else:
            headline = tr("The other end was worth more")
            task = tr("Count each peak and its two neighbours as one card, and then take the larger end")
        theme = tr(THEMES[self.name])
        sentence = tr("With the peaks fused, this end is worth only {worth}, and the other {other}.", **fields)
        claim = tr("After the {card}, the rest is fused afresh, and {rival} chooses first.", **fields)
        return PatternTexts(
            headline, brief=headline, name=theme, sentence=sentence, lead_in="", claim=claim, task=task, theme=theme
        )
