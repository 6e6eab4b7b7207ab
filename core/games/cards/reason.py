"""The reason for a move in Cards: the peaks fused, and then the larger end taken each time."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from core.games.cards.faults import PeakFault
from core.games.cards.fusion import FusedRow
from core.games.cards.groups import Fusion, Group, Groups
from core.games.cards.rules import LEFT, CardPosition
from core.model.evaluation import BestLine
from core.model.position import FIRST, SECOND, lead, margin_of, rival
from core.model.reason import Fault, Principle, Reason, SumLine
from core.model.rules import RowRules
from core.model.sums import alternating_sum_text, figure_text, lead_with_banked_text
from core.model.words import Words
from core.translation import join_sentences, tr, tr_count, tr_later

_MOST_CARDS_FUSED_IN_STEPS = 200
_MOST_TERMS = 12  # A longer sum is cut short.
_FEWEST_CARDS_FOR_PLACES = 4  # With fewer, the odd and even places say nothing that is not plain.


class _Places(NamedTuple):
    """The sums of the cards in odd and in even places, and the side that can choose between them."""

    chooser: int
    odd_sum: int
    even_sum: int


class PeakReason(Reason):
    """The fused row. For a move that is not the suggested one, its card is taken first and the rest is fused."""

    position: CardPosition

    def __init__(self, rules: RowRules[CardPosition], position: CardPosition, move: str | None) -> None:
        """Work out the reason for `move`, or for None the reason for the suggested move."""
        self.position = position
        self._side = position.turn or FIRST
        self._rest = position  # These are the cards that are fused.
        self.card_taken_first: Group | None = None
        owners = position.board().owners()
        first_moves = ""
        fused = FusedRow(position.deal.values, position.start, position.end)
        self._groups_of_whole_row = Groups(fused, position.start)
        self.groups = self._groups_of_whole_row
        if move is not None and (move == LEFT) != fused.suggests_left():
            card = position.cell_taken_by(move)
            self.card_taken_first = Group(range(card, card + 1), position.deal[card])
            owners[card] = self._side
            first_moves = move
            self._rest = position.play(move)
            fused = FusedRow(position.deal.values, self._rest.start, self._rest.end)
            self.groups = Groups(fused, self._rest.start)

        later_moves, first_sum, second_sum = fused.play_out(self._rest.turn or FIRST, owners)
        totals = (self._rest.banked[FIRST] + first_sum, self._rest.banked[SECOND] + second_sum)
        self.line = BestLine(first_moves + later_moves, totals, bytes(owners), rules.outcome(margin_of(totals)))
        self.move = self.line.moves[0] if self.line.moves else None

    # The groups

    def groups_after(self, fusion_count: int) -> Groups:
        """Return the groups once only so many peaks have been fused, from the left."""
        rest = self._rest
        return Groups(FusedRow(rest.deal.values, rest.start, rest.end, fusion_count), rest.start)

    @cached_property
    def fusions(self) -> list[Fusion]:
        """Every step of fusing, in order. The list is empty for a row that is too long to be shown in steps."""
        if self._rest.cards_left > _MOST_CARDS_FUSED_IN_STEPS:
            return []
        fusions: list[Fusion] = []
        before = list(self.groups_after(0))
        while len(before) > len(self.groups):
            after = list(self.groups_after(len(fusions) + 1))
            index = next(index for index, group in enumerate(after) if group != before[index])
            fusions.append(Fusion(before[index : index + 3], after[index]))
            before = after
        return fusions

    def groups_as_taken(self) -> Iterator[Group]:
        """Yield the groups in the order in which the line takes them, which is by each side in turn."""
        cards_left = range(self.position.start, self.position.end)
        while cards_left:
            move = self.line.moves[self.position.cards_left - len(cards_left)]
            group = self.group_holding(cards_left[0] if move == LEFT else cards_left[-1])
            yield group
            length = len(group.cards)
            cards_left = cards_left[length:] if move == LEFT else cards_left[:-length]

    def group_holding(self, card: int) -> Group:
        """Return the group that a card is part of. A card that is taken first is a group by itself."""
        if self.card_taken_first and card in self.card_taken_first.cards:
            return self.card_taken_first
        return self.groups.holding(card)

    @property
    def key_cells(self) -> Collection[int]:
        """The card that the move takes."""
        return [self.position.cell_taken_by(self.move)] if self.move else []

    def json_fields(self) -> dict[str, Any]:
        return {"groups": self.groups.as_lists()}

    def fault_against(self, best: Reason) -> Fault:
        return PeakFault(self.line.moves[:2], best, self.position, self._groups_of_whole_row)

    # In words

    def principle(self, words: Words[Any, Any]) -> Principle:
        """Return the rule for peaks, with the plainest of the row's own as an example, or say that there is none."""
        meaning = tr("A peak is at least as large as both of its neighbours.")
        if not self.groups.fusion_count:
            return Principle(tr("With no peak left, the larger end is always the best"), meaning)
        headline = tr("Whoever uncovers a peak gives it away")
        of_three_cards = [fusion for fusion in self.fusions if len(fusion.group.cards) == 3]
        if not of_three_cards:
            rule = tr("The three play as one card, worth the neighbours less the peak.")
            return Principle(headline, join_sentences(meaning, rule))
        fusion = max(of_three_cards, key=_is_strict_peak)
        left, peak, right = (figure_text(part.worth) for part in fusion.parts)
        example = tr(
            "Taking the {left} or the {right} offers the rival the {peak}. So those three play as one card: {sum}.",
            left=left,
            peak=peak,
            right=right,
            sum=fusion.sum_text,
        )
        return Principle(headline, join_sentences(meaning, example))

    def point(self, words: Words[Any, Any]) -> str:
        """Say what the two ends are worth once the peaks are fused."""
        if self.move is None or self.position.cards_left == 1:
            return ""
        groups = self._groups_of_whole_row
        own_end, other_end = groups.at_ends(self.move)
        if len(groups) == 1:
            return tr("With the peaks fused, the row plays as one card, so either end will do.")
        if len(own_end.cards) > 1 or len(other_end.cards) > 1:
            text = tr_later("With the peaks fused, this end is worth {worth} and the other {other}.")
        else:
            text = tr_later("Neither end gives a peak away, and this one is worth {worth} against {other}.")
        return tr(text, worth=figure_text(own_end.worth), other=figure_text(other_end.worth))

    def steps(self, words: Words[Any, Any]) -> list[str]:
        """Return a sentence for any card that is taken first, one for each fusion, and one for the turns."""
        if self.move is None:
            return []
        steps = []
        if self.card_taken_first:
            deed = words.move_as_action(self.position, self.move)
            steps.append(tr("{side}: {deed}.", side=words.side_name(self._side), deed=deed))
        steps += map(_fusion_sentence, self.fusions)
        peak_count = self.groups.fusion_count
        if peak_count and not self.fusions:
            steps.append(tr_count("{count:,} peak is fused.", "{count:,} peaks are fused.", peak_count))
        first_to_choose = words.side_name(self._rest.turn or FIRST)
        turns = tr("No peak is left, so each side in turn takes the larger end. {side} begins.", side=first_to_choose)
        return [*steps, turns]

    def sum_lines(self, words: Words[Any, Any]) -> list[SumLine]:
        """Return the mover's lead on the cards that are left, and on a second line that with what was taken before."""
        name = words.side_name(self._side)
        own_banked = self.position.banked[self._side]
        rivals_banked = self.position.banked[rival(self._side)]
        final_lead = lead(self._side, margin_of(self.line.totals))
        lead_on_cards = final_lead - own_banked + rivals_banked
        lines = []
        if self.move is not None:
            sum_text = f"{_sum_of_worths(self.groups_as_taken())} = {figure_text(lead_on_cards)}"
            lines.append(tr("{sum} for {side}", sum=sum_text, side=name))
        if own_banked or rivals_banked or self.move is None:
            lines.append(lead_with_banked_text(name, lead_on_cards, own_banked, rivals_banked))
        return [SumLine(self._side, line) for line in lines]

    @cached_property
    def _places(self) -> _Places | None:
        """The sums of the odd and the even places, if taking the richer of those gives the move's result."""
        is_even = self.position.cards_left % 2 == 0
        if self.move is None or (is_even and self.card_taken_first):
            return None
        position = self.position if is_even else self.position.play(self.move)
        if position.cards_left < _FEWEST_CARDS_FOR_PLACES or position.turn is None:
            return None
        odd_sum, even_sum = _sums_of_odd_and_even_places(position)
        margin = margin_of(position.banked) + lead(position.turn, abs(odd_sum - even_sum))
        return _Places(position.turn, odd_sum, even_sum) if margin == self.line.outcome.margin else None

    def note(self, words: Words[Any, Any]) -> str:
        """Say that taking every other card gives the same result, if it does."""
        if self._places is None:
            return ""
        chooser, odd_sum, even_sum = self._places
        if chooser == self._side:
            text = tr_later("A simpler way to see it: with an even number of cards, {side} can take every other one.")
        else:
            text = tr_later("A simpler way to see it: an even number is left next, so {side} can take every other one.")
        places = tr(
            "The odd places hold {odd} and the even places {even}, which is {lead} apart.",
            odd=figure_text(odd_sum),
            even=figure_text(even_sum),
            lead=figure_text(abs(odd_sum - even_sum)),
        )
        return join_sentences(tr(text, side=words.side_name(chooser)), places)


def _is_strict_peak(fusion: Fusion) -> bool:
    left, peak, right = fusion.parts
    return left.worth < peak.worth > right.worth


def _fusion_sentence(fusion: Fusion) -> str:
    left, peak, right = (figure_text(part.worth) for part in fusion.parts)
    text = tr_later("The {peak} is a peak between {left} and {right}, so the three play as one card: {sum}.")
    return tr(text, left=left, peak=peak, right=right, sum=fusion.sum_text)


def _sum_of_worths(groups: Iterable[Group]) -> str:
    """Write the groups' worths with alternating signs, and an ellipsis for any beyond the first few."""
    worths = [group.worth for group in islice(groups, _MOST_TERMS + 1)]
    if len(worths) <= _MOST_TERMS:
        return alternating_sum_text(worths)
    return f"{alternating_sum_text(worths[: _MOST_TERMS // 2])} + …"


def _sums_of_odd_and_even_places(position: CardPosition) -> tuple[int, int]:
    """Return the sum of the cards left whose numbers in the deal are odd, and that of the others."""
    first_odd = position.start + position.start % 2  # The cells count from 0, and their numbers from 1.
    first_even = position.start + 1 - position.start % 2
    values = position.deal.values
    return sum(values[first_odd : position.end : 2]), sum(values[first_even : position.end : 2])
