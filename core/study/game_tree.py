"""The minimax tree, as far as it has been opened, with values that rise through it a step at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from core.cancelling import Monitor
from core.model.evaluation import Budget, Outcome
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import analyse

MOST_ACROSS, MOST_LEVELS = 16, 5  # that can be read from the back of a room
MOST_BRANCHES = 12  # of one node
_FIRST_ACROSS, _FIRST_LEVELS = 8, 4  # of a tree that does not fit


@dataclass(eq=False)
class Node:
    position: Position
    outcome: Outcome  # as the solver has it
    parent: "Node | None" = None
    move: str = ""
    children: "list[Node]" = field(default_factory=list)  # none while it is closed

    def ancestry(self) -> "list[Node]":
        """Itself, and so up to the root."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes

    def walk(self) -> "Iterator[Node]":
        """In the order in which a search meets them."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def rows(self) -> "list[list[Node]]":
        rows = [[self]]
        while row := [child for node in rows[-1] for child in node.children]:
            rows.append(row)
        return rows


def is_leaf(game: AnyGame, position: Position) -> bool:
    """A last card needs no working out, so the tree stops there, as the table starts there."""
    return position.turn is None or (game.run_table is not None and len(position.board().span) == 1)


def branches(game: AnyGame, node: Node, monitor: Monitor, budget: Budget) -> list[Node]:
    """In the board's order. Where there are too many, the best move and the richest stand for all."""
    position, budget = node.position, budget._replace(all_moves=True)
    analysis = analyse(game, position, monitor, budget)
    moves = list(dict.fromkeys([analysis.best_move or "", *game.rules.richest_moves(position, MOST_BRANCHES)]))
    steps = [game.rules.step(position, move) for move in moves[:MOST_BRANCHES]]
    return [
        Node(position.play(step.move), analysis.outcome_after(step.move, monitor, budget), node, step.move)
        for step in sorted(steps, key=lambda step: (step.origin or 0, step.target))
    ]


def _width_under(game: AnyGame, row: list[Position]) -> int:
    return sum(len(game.rules.numbered_moves(position)) for position in row if not is_leaf(game, position))


def _fits_whole(game: AnyGame, position: Position) -> bool:
    row = [position]
    for _ in range(MOST_LEVELS):
        if _width_under(game, row) > MOST_ACROSS or any(_width_under(game, [each]) > MOST_BRANCHES for each in row):
            return False
        row = [each.play(move) for each in row if not is_leaf(game, each) for move in each.moves()]
    return not row


class GameTree:
    def __init__(self, game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> None:
        """A small tree is opened whole. Of a large one, the middle branch is, and others as far as they fit."""
        self.game, self.is_whole = game, _fits_whole(game, position)
        self.root = Node(position, game.solver.outcome(position, monitor, budget.share(4)))
        self._steps: list[dict[Node, Outcome]] = []  # the values that each has brought
        row = [self.root]
        for _ in range((MOST_LEVELS if self.is_whole else _FIRST_LEVELS) - 1):
            opened = [node for node in row if not is_leaf(game, node.position)]
            if not self.is_whole and _width_under(game, [node.position for node in row]) > _FIRST_ACROSS:
                opened = [opened[len(opened) // 2]]
            for node in opened:
                node.children = branches(game, node, monitor, budget)
            row = [child for node in opened for child in node.children]

    @property
    def values(self) -> dict[Node, Outcome]:
        """Those that have risen so far."""
        return {node: value for step in self._steps for node, value in step.items()}

    @property
    def last_valued(self) -> list[Node]:
        return list(self._steps[-1]) if self._steps else []

    @property
    def is_solved(self) -> bool:
        return self.root in self.values

    def advance(self) -> None:
        """All leaves and closed branches at once, and after that one node at a time, from the left."""
        values = self.values
        waiting = [node for node in self.root.walk() if node not in values]
        if ends := {node: node.outcome for node in waiting if not node.children}:
            self._steps.append(ends)
        elif ready := next((node for node in waiting if all(child in values for child in node.children)), None):
            self._steps.append({ready: self._value_from_children(ready, values)})

    def _value_from_children(self, node: Node, values: dict[Node, Outcome]) -> Outcome:
        best = values[best_children(node, values)[0]]
        is_proved = self.left_out(node) == 0 and all(values[child].exact for child in node.children)
        is_proved |= node.outcome.exact and node.outcome.margin == best.margin
        return best._replace(exact=best.exact and is_proved, bounds=None)

    def go_back(self) -> None:
        del self._steps[-1:]

    def left_out(self, node: Node) -> int:
        """How many moves of an open node have no branch."""
        return len(self.game.rules.numbered_moves(node.position)) - len(node.children)

    def open(self, node: Node, children: list[Node]) -> None:
        """Its value, and those above, have to rise again. Other branches close until the new row fits."""
        row = next(row for row in self.root.rows() if node in row)
        for other in sorted(row, key=lambda other: -abs(row.index(other) - row.index(node))):
            if other.children and sum(len(each.children) for each in row) + len(children) > MOST_ACROSS:
                self.close(other)
        node.children = children
        self._forget(node.ancestry())

    def close(self, node: Node) -> None:
        self._forget(list(node.walk())[1:])
        node.children = []

    def _forget(self, nodes: list[Node]) -> None:
        steps = ({node: value for node, value in step.items() if node not in nodes} for step in self._steps)
        self._steps = list(filter(None, steps))

    def repeats(self) -> set[Node]:
        """Those that a search has met before, in a game whose table would merge them."""
        if self.game.run_table is None:
            return set()
        firsts: dict[range, Node] = {}
        return {node for node in self.root.walk() if firsts.setdefault(node.position.board().span, node) is not node}


def best_children(node: Node, values: dict[Node, Outcome]) -> list[Node]:
    """All that tie. Each child must have its value."""
    ranks = {child: values[child].rank(node.position.turn or 0) for child in node.children}
    return [child for child, rank in ranks.items() if rank == max(ranks.values())]
