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

    def options(self, asked: "Judge | None" = None) -> list[str]:
        """Those of `floe check` that choose it, in place of the one that was asked for, or else of the default."""
        game, usual_print = self.game, self.game.notation.default_print
        other_game = asked.game if asked else next(iter(ROW_GAMES.values()))
        asked_print = asked is not None and asked.wanted != other_game.notation.default_print
        return [
            *(["--game", game.id] if game is not other_game else []),
            *(["--single"] if self.is_single else []),
            *(["--print", self.wanted] if self.wanted != usual_print or asked_print else []),
        ]


def agree(expected: str, got: str) -> bool:
    """Word by word, as judges compare."""
    return expected.split() == got.split()


def judges_by_input() -> Iterator[list[Judge]]:
    """All that Floe knows. Those in one list give a program the same input."""
    for game in ROW_GAMES.values():
        for has_cases in dict.fromkeys((game.notation.has_cases, False)):
            yield [Judge(game, has_cases, wanted) for wanted in PRINTS]
