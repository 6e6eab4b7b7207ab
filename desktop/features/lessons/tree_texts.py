"""What the lesson on the minimax tree says at each step."""

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import FIRST, Position
from core.model.run_table import difference
from core.study.game_tree import GameTree, Node, best_children, is_leaf
from core.translation import capitalised, listed, sentences, tr, tr_count, tr_later, with_minus
from desktop.features.lessons.pictures import card_names, value_of
from desktop.state.shown import PanelText

LAST_CARD_RULE = tr_later("With one card left, the mover takes it, and leads by that much.")
REPEATS_LEGEND = tr_later("Violet: a position that was met before.")
_LONGEST_ROW_NAMED = 40  # characters
_MOST_TIES_NAMED = 4


def _row(node: Node) -> str:
    names = card_names(node.position, ", ")
    return next((name for name in names if len(name) <= _LONGEST_ROW_NAMED), names[-1])


def title(tree: GameTree) -> str:
    if tree.game.run_table:
        return tr("Minimax on {cards}. A value is the lead of the side to move.", cards=_row(tree.root))
    first, second = map(tree.game.words.side, range(2))
    return tr("Minimax. A value is {side}’s total less {rival}’s, at the end.", side=first, rival=second)


def legend(tree: GameTree) -> str:
    first, second = map(tree.game.words.side, range(2))
    sides = tr("▲ {side} picks the highest, ▼ {rival} the lowest.", side=first, rival=second)
    parts = [
        "" if tree.game.run_table else sides,
        tr("Gold: a best move."),
        tr(REPEATS_LEGEND) if tree.repeats() else "",
        "" if all(value.exact for value in tree.values.values()) else tr("≈ marks an estimate."),
    ]
    return sentences(*parts)


def _report(headline: str, *details: str, side: int | None = None) -> PanelText:
    return PanelText(tr("The minimax tree"), headline, side, sentences(*details))


def _value(tree: GameTree, node: Node, outcome: Outcome) -> str:
    value = value_of(tree.game, node.position, outcome)
    text = f"+{value}" if value > 0 and not tree.game.run_table else with_minus(value)
    return text if outcome.exact else tr("about {number}", number=text)


def _leaf_rule(tree: GameTree) -> str:
    if tree.game.run_table:
        return tr(LAST_CARD_RULE)
    return tr("Where the game is over, a value is simply counted.")


def leaves_text(tree: GameTree) -> PanelText:
    are_leaves = [is_leaf(tree.game, node.position) for node in tree.last_valued]
    if all(are_leaves):
        return _report(tr("The leaves need no thought"), _leaf_rule(tree))
    closed = tr("Each closed branch was searched in just this way, out of sight. Click one to look inside.")
    return _report(tr("Values come up from below"), _leaf_rule(tree) if any(are_leaves) else "", closed)


def node_text(tree: GameTree, node: Node) -> PanelText:
    values, words = tree.values, tree.game.words
    if node is tree.root and not values:
        text = tr("Each branch is a move. A position’s value comes from those under it, so we start at the bottom.")
        large = "" if tree.is_whole else tr("This tree is too large to draw whole: a click opens a branch.")
        sides = tr("Both sides want the largest value, since each is the mover’s own.") if tree.game.run_table else ""
        return _report(tr("Who wins from here?"), text, sides, large, _left_out(tree, node))
    name = _name(tree, node)
    if node not in values:
        text = tr("It needs the values under it first.") if node.children else tr("The next step brings it.")
        return _report(tr("{position} has no value yet", position=name), text, _left_out(tree, node))
    headline = tr("{position} is worth {value}", position=name, value=_value(tree, node, values[node]))
    if is_leaf(tree.game, node.position):
        score = "" if tree.game.run_table else tr("Final score: {scores}", scores=words.scores(node.position.banked))
        reason = sentences(_leaf_rule(tree), score)
    elif not node.children:
        reason = tr("This branch was searched out of sight. A click or the Down key opens it.")
    else:
        reason = _card_choice(tree, node) if tree.game.run_table else _choice(tree, node)
    if node is tree.root:
        ending = from_lead_to_result(tree.game, node.position, values[node]) if tree.game.run_table else ""
        return _report(words.forecast(values[node]), reason, ending, side=values[node].winner)
    repeat = tr("It was met before, and is worked out all over again.") if node in tree.repeats() else ""
    return _report(headline, reason, repeat, _left_out(tree, node))


def _name(tree: GameTree, node: Node) -> str:
    if tree.game.run_table:
        return tr("The row {cards}", cards=_row(node))
    if node.parent is None:
        return tr("This position")
    return capitalised(tree.game.words.name_move(node.parent.position, node.move))


def _card_choice(tree: GameTree, node: Node) -> str:
    position, values, sums = node.position, tree.values, []
    for child in node.children:
        card = position.deal[tree.game.rules.step(position, child.move).target]
        rest = value_of(tree.game, child.position, values[child])
        sums.append(f"{difference(card, rest)} = {with_minus(card - rest)}")
    text = tr_later(
        "Take a card, and subtract the value of the rest. Left: {left}. Right: {right}. The larger is {value}."
    )
    return tr(text, left=sums[0], right=sums[1], value=_value(tree, node, values[node]))


def _choice(tree: GameTree, node: Node) -> str:
    values, words, turn = tree.values, tree.game.words, node.position.turn or 0
    best = [words.name_move(node.position, child.move) for child in best_children(node, values)]
    if len(best) > _MOST_TIES_NAMED:
        best[_MOST_TIES_NAMED - 1 :] = [
            tr_count("{count} other move", "{count} other moves", len(best) - _MOST_TIES_NAMED + 1)
        ]
    highest = tr_later("{side} moves here, and picks the highest value, {value}: {moves}.")
    text = highest if turn == FIRST else tr_later("{side} moves here, and picks the lowest value, {value}: {moves}.")
    choice = tr(text, side=words.side(turn), value=_value(tree, node, values[node]), moves=listed(best))
    return sentences(choice, f"{words.forecast(values[node])}." if values[node].tie_break and node.parent else "")


def from_lead_to_result(game: AnyGame, position: Position, outcome: Outcome) -> str:
    """What decides the game besides the mover's lead on the cards that are left."""
    told = []
    if any(position.banked):
        scores = game.words.scores(position.banked)
        told.append(tr("The result also counts what was taken before: {scores}.", scores=scores))
    if outcome.margin == 0 and outcome.winner is not None:
        told.append(tr("By the rules, a tie goes to {side}.", side=game.words.side(outcome.winner)))
    return sentences(*told)


def _left_out(tree: GameTree, node: Node) -> str:
    if not (node.children and (count := tree.left_out(node))):
        return ""
    return tr_count(
        "Of its {count:,} move the tree draws {drawn}, the best among them.",
        "Of its {count:,} moves the tree draws {drawn}, the best among them.",
        len(node.children) + count,
        drawn=len(node.children),
    )
