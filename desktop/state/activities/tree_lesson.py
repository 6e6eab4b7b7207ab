"""How any game is solved: the minimax tree, opened branch by branch."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from core.cancelling import Monitor
from core.model.evaluation import Outcome
from core.model.position import FIRST, Position
from core.model.record import Record
from core.study.analysis import Analysis, analyse
from core.translation import tr
from desktop.solving import answers
from desktop.state.activities.activity import Activity, Aside
from desktop.state.shown import Report, Shown
from desktop.ui.choice import Choice

MOST_BRANCHES = 64  # of one node. A long row has far more, and its richest stand for them


@dataclass(eq=False)
class Node:
    position: Position
    parent: "Node | None" = None
    move: str = ""
    outcome: Outcome | None = None
    is_chosen: bool = False  # by the side that moves to it
    children: "list[Node] | None" = None  # None until it is opened

    @property
    def moves(self) -> list[str]:
        return [*self.parent.moves, self.move] if self.parent else []


class TreeLesson(Aside):
    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self.root = self.chosen = Node(position)
        self._wanted: str | None = None  # a move made on the board before its node was opened

    def enter(self) -> None:
        self.expand(self.chosen)

    def choose(self, node: Node) -> None:
        self.chosen, self._record = node, Record.of_moves(self.root.position, node.moves)
        self._record.go(self._record.main.end)
        self.changed.emit()

    def expand(self, node: Node) -> None:
        game, budget = self.game, answers.LINE_THINKING._replace(all_moves=True)

        def value(monitor: Monitor) -> Iterator[Analysis | None]:
            analysis = analyse(game, node.position, monitor, budget)
            for move in game.rules.richest_moves(node.position, MOST_BRANCHES):
                analysis.outcome_after(move, monitor, budget)
                yield None
            yield analysis

        if node.children is None and node.position.turn is not None:
            self.solver.submit((self, node), value, partial(self._grow, node))

    def _grow(self, node: Node, analysis: Analysis) -> None:
        moves = [analysis.best_move or "", *analysis.runners_up(MOST_BRANCHES)]
        node.outcome = analysis.outcome
        node.children = [
            Node(node.position.play(move), node, move, analysis.outcomes[move], move == analysis.best_move)
            for move in moves
        ]
        if node is self.chosen and (move := self._wanted):
            self._wanted = None
            self.play(move)
        self.changed.emit()

    def play(self, move: str) -> None:
        move, node = self.chosen.position.read(move), self.chosen
        if node.children is None:
            self._wanted = move
            self.expand(node)
            return
        if all(child.move != move for child in node.children):
            node.children.append(Node(node.position.play(move), node, move))
        self.choose(next(child for child in node.children if child.move == move))
        self.expand(self.chosen)

    def step(self, plies: int) -> None:
        if plies < 0:
            self.choose(self.chosen.parent if plies == -1 and self.chosen.parent else self.root)
        elif self.chosen.children:
            self.play(self.chosen.children[0].move)
        else:
            self.expand(self.chosen)

    def show(self) -> Shown:
        node, words, turn = self.chosen, self.game.words, self.chosen.position.turn
        onward = Choice(tr("Follow the choice") if node.children else tr("Open this branch"), self.redo, True)
        choices = onward._replace(enabled=turn is not None), Choice(tr("Up"), self.undo, enabled=bool(node.parent))
        reason = tr("The game is over here, so this value is only counted. Every value above comes from such ends.")
        if turn is not None:
            highest = tr("{side} moves here, and picks the highest value.")
            text = highest if turn == FIRST else tr("{side} moves here, and picks the lowest value.")
            meaning = tr("A value is {first}’s total less {second}’s.", first=words.side(0), second=words.side(1))
            reason = f"{text.format(side=words.side(turn))} {meaning}"
        report = Report(tr("How it is solved"), tr("Solving…"), reason=reason, choices=choices, is_pending=True)
        if node.outcome:
            told = words.result if turn is None else words.forecast
            report = report._replace(headline=told(node.outcome), side=node.outcome.winner, is_pending=False)
        if move := node.children[0].move if node.children else None:
            report = report._replace(advice=tr("The choice: {move}", move=words.describe(node.position, move)))
        prompt = tr("Choose a branch to see it here, or make its move on the board")
        shown = self._shown(self._picture(move)._replace(analysis=None), report, prompt)
        return shown._replace(can_redo=turn is not None, can_tint=True)
