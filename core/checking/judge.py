"""A judge's format: how its input is laid out, and what it wants printed."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.checking.inputs import Cases, Values
from core.games.catalog import ROW_GAMES
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.study.answer_text import NEEDS_TOTALS, PRINTS, answer_text


class Judge(NamedTuple):
    game: AnyRowGame
    has_cases: bool  # an input starts with their count
    wanted: str  # the value of --print

    @property
    def is_single(self) -> bool:
        return self.game.notation.has_cases and not self.has_cases

    def input_of(self, rows: Cases) -> str:
        return "".join(self.game.notation.judge_lines(map(Row, rows), len(rows) if self.has_cases else None))

    def answer(self, row: Values) -> str:
        game, monitor = self.game, Monitor()
        start = game.rules.start(Row(row))
        totals = game.solver.best_line(start, monitor).totals if self.wanted in NEEDS_TOTALS else ()
        return answer_text(game, self.wanted, game.solver.outcome(start, monitor), totals)

    def output_of(self, rows: Cases) -> str:
        return "\n".join(map(self.answer, rows))


def judges_by_input() -> Iterator[list[Judge]]:
    """All that Floe knows. Those in one list give a program the same input."""
    for game in ROW_GAMES.values():
        for has_cases in dict.fromkeys((game.notation.has_cases, False)):
            yield [Judge(game, has_cases, wanted) for wanted in PRINTS]
