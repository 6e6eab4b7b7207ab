"""Stepping through the best line on a record of its own, which leaves the game as it is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.cancelling import Monitor
from core.model.game import Position
from core.model.record import Record
from core.translation import tr
from desktop.state.activities.activity import Activity, Choice, Report

if TYPE_CHECKING:
    from desktop.state.controller import Controller

_PRIORITY = 5


class Preview(Activity):
    def __init__(self, controller: "Controller", position: Position) -> None:
        super().__init__(controller, Record(position))
        self._ready = False

    @property
    def reveals(self) -> bool:
        return True

    @property
    def takes_moves(self) -> bool:
        return self._ready and super().takes_moves

    def enter(self) -> None:
        game, start = self.game, self.record.start

        def lay_out(monitor: Monitor) -> Iterator[Record | None]:
            record, position = Record(start), start
            moves = game.best_line(start, monitor).moves
            for first in range(0, len(moves), 2000):
                position = record.main.extend(position, moves[first : first + 2000])
                yield None
            yield record

        self.controller.solver.submit(self, lay_out, self._show, _PRIORITY)

    def leave(self) -> None:
        self.controller.solver.cancel(self)

    def _show(self, record: Record) -> None:
        self.record, self._ready = record, True
        self.controller.refresh()

    def prompt(self) -> str:
        if not self._ready:
            return tr("Laying out the best line…")
        text = tr("Preview of the best line: move {ply:,} of {end:,}. Your game is unchanged.")
        return text.format(ply=self.record.ply, end=self.record.line.end)

    def report(self) -> Report:
        choices = (
            Choice(tr("‹ Back"), self.undo),
            Choice(tr("Next ›"), self.redo, primary=True),
            Choice(tr("Close preview (Esc)"), self.escape),
        )
        return super().report()._replace(heading=tr("Best line"), choices=choices)
