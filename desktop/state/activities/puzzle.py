"""The bundled puzzles, then endless fresh ones."""

import random
import zlib
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

import resources
from core.cancelling import Monitor
from core.files import position_line
from core.model.game import Position
from core.study.puzzles import HARDEST, make_puzzle
from core.translation import tr
from desktop.state.activities.activity import Choice
from desktop.state.activities.challenge import Challenge

if TYPE_CHECKING:
    from desktop.state.controller import Controller


@cache
def bundled(game_id: str) -> dict[str, bytes]:
    """Easiest first, by an id made from the position, so that progress outlives a reordering."""
    with open(resources.path("puzzles", f"{game_id}.txt"), "rb") as file:
        return {f"{zlib.crc32(line):08x}": line for line in file.read().splitlines()}


def begin_next(controller: "Controller", after: int = 0) -> None:
    """The first unsolved puzzle after number `after`, going round; with none left, a fresh one."""
    solved = controller.preferences.solved_puzzles(controller.game.id)
    numbers = [number for number, key in enumerate(bundled(controller.game.id), 1) if key not in solved]
    if numbers:
        controller.begin(BundledPuzzle(controller, min(numbers, key=lambda number: (number <= after, number))))
    else:
        begin_fresh(controller, random.randrange(1, 100_000), HARDEST)


def begin_fresh(controller: "Controller", seed: int, difficulty: int) -> None:
    game, asked_from = controller.game, controller.activity

    def make(monitor: Monitor) -> Iterator[Position]:
        yield make_puzzle(game, seed, difficulty, monitor)

    def begin(start: Position) -> None:
        if controller.activity is asked_from:
            controller.begin(FreshPuzzle(controller, start, seed, difficulty))

    controller.solver.submit((controller, FreshPuzzle), make, begin)


class BundledPuzzle(Challenge):
    def __init__(self, controller: "Controller", number: int) -> None:
        puzzles = list(bundled(controller.game.id).items())
        self._number = number
        self._id, line = puzzles[number - 1]
        heading = tr("Puzzle {number} of {count}", number=number, count=len(puzzles))
        super().__init__(controller, position_line.load(line).record.position, heading)

    def won(self) -> None:
        self.controller.preferences.add_solved_puzzle(self.game.id, self._id)

    def onward(self) -> tuple[Choice, ...]:
        return (Choice(tr("Next puzzle"), lambda: begin_next(self.controller, self._number), primary=True),)


class FreshPuzzle(Challenge):
    def __init__(self, controller: "Controller", start: Position, seed: int, difficulty: int) -> None:
        super().__init__(controller, start, tr("Fresh puzzle: seed {seed}, level {level}", seed=seed, level=difficulty))
        self._next = seed + 1, difficulty

    def onward(self) -> tuple[Choice, ...]:
        return (Choice(tr("Next puzzle"), lambda: begin_fresh(self.controller, *self._next), primary=True),)
