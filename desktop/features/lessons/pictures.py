"""What a lesson's two pictures show: the minimax tree, and the table over runs of cards."""

from collections.abc import Callable, Collection, Container
from typing import NamedTuple

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import Position, lead, margin_of
from core.model.run_table import RunTable
from core.study.game_tree import MOST_LEVELS, GameTree, Node, best_children, is_leaf
from core.translation import sentences, tr, with_minus
from desktop.state.shown import Picture

_MOST_CARDS_NAMED = 24


class TreeBox(NamedTuple):
    node: Node
    names: tuple[str, ...]  # the longest first
    branch_names: tuple[str, ...]  # on the line to it, likewise
    value: int | None
    is_estimate: bool
    is_best: bool  # the move to it
    is_repeat: bool
    is_chosen: bool
    has_more: bool  # under it, that is not drawn

    def in_words(self) -> str:
        if self.value is None:
            return tr("{position} has no value yet", position=self.names[0])
        value = tr("about {number}", number=with_minus(self.value)) if self.is_estimate else with_minus(self.value)
        return tr("{position} is worth {value}", position=self.names[0], value=value)


class TreePicture(NamedTuple):
    title: str
    legend: str
    rows: list[list[TreeBox]]
    shows_margins: bool  # which one side raises and the other lowers; or else each mover's own lead
    board: Picture | None  # of the chosen node, where its name does not show the position
    click: Callable[[Node], object]
    go: Callable[[int, int], object]  # across and down, by the arrow keys

    def in_words(self) -> list[str]:
        """A part for each level."""
        levels = ("; ".join(box.in_words() for box in row) for row in self.rows)
        first, *others = (
            tr("Tree level {number}. {items}.", number=at, items=each) for at, each in enumerate(levels, 1)
        )
        return [sentences(f"{self.title.rstrip('.')}.", first), *others]


class TablePicture(NamedTuple):
    title: str
    legend: str
    table: RunTable
    filled: Container[range]
    chosen: range | None
    worked: str  # the recurrence for this step
    path: Container[range]  # best play
    counts_repeats: bool
    click: Callable[[range], object]
    go: Callable[[int, int], object]

    def in_words(self) -> list[str]:
        """The cards, and then a part for each i."""
        span, parts = self.table.span, []
        for i in range(len(span)):
            runs = (span[i : j + 1] for j in range(i, len(span)))
            leads = (with_minus(self.table.lead(run)) if run in self.filled else tr("empty") for run in runs)
            parts.append(tr("Row i = {i}, from j = {i}: {items}.", i=i, items="; ".join(leads)))
        cards = "; ".join(with_minus(self.table.deal[card]) for card in span)
        return [sentences(tr("The cards: {items}.", items=cards), parts[0]), *parts[1:]]


def value_of(game: AnyGame, position: Position, outcome: Outcome) -> int:
    """As the tree shows it. With a table it is the mover's lead on the cards that are left, as there."""
    if game.run_table is None:
        return round(outcome.margin)
    return lead(position.turn or 0, round(outcome.margin) - margin_of(position.banked))


def card_names(position: Position, gap: str = "  ") -> tuple[str, ...]:
    """The cards that are left: all of them, and then fewer and fewer."""
    span = position.board().span

    def text(cards: range) -> str:
        return gap.join(with_minus(position.deal[card]) for card in cards)

    whole = [text(span)] if len(span) <= _MOST_CARDS_NAMED else []
    return *whole, *(f"{text(span[:kept])} … {text(span[-kept:])}" for kept in (3, 2, 1) if 2 * kept < len(span))


def tree_rows(tree: GameTree, values: dict[Node, Outcome], chosen: Collection[Node]) -> list[list[TreeBox]]:
    """Deep in a large tree, the top of it is left out."""
    game, repeats = tree.game, tree.repeats()
    top = tree.root if tree.is_whole or not chosen else next(iter(chosen)).ancestry()[: MOST_LEVELS - 1][-1]
    rows = top.rows()[:MOST_LEVELS]
    best = {child for row in rows for node in row if node in values for child in best_children(node, values)}

    def box(node: Node, is_lowest: bool) -> TreeBox:
        position, value = node.position, values.get(node)
        return TreeBox(
            node,
            *_names(game, node),
            value=value and value_of(game, position, value),
            is_estimate=value is not None and not value.exact,
            is_best=node in best,
            is_repeat=node in repeats,
            is_chosen=node in chosen,
            has_more=not is_leaf(game, position) and (is_lowest or not node.children),
        )

    return [[box(node, row is rows[-1]) for node in row] for row in rows]


def _names(game: AnyGame, node: Node) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Of the node, and of its branch."""
    if node.parent is None:
        return card_names(node.position) if game.run_table else (tr("Now"),), ()
    before = node.parent.position
    if game.run_table is None:
        return (game.words.list_move(before, node.move), node.move), ()
    card = with_minus(before.deal[game.rules.step(before, node.move).target])
    return card_names(node.position), (tr("take {card}", card=card), card)
