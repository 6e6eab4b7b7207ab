"""The command that prints a puzzle set."""

from functools import cached_property
from typing import TYPE_CHECKING

from core.translation import tr
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section

if TYPE_CHECKING:
    from desktop.features.worksheets.export import WorksheetExport


class WorksheetsFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "worksheet",
                self._export_last_set,
                label=tr("Export the set as a &worksheet…"),
                section=Section.PUZZLE_SETS,
            )
        ]

    def _export_last_set(self) -> None:
        """Export the set that was last opened or added to, or else offer to make or open one."""
        workspace = self.workspace
        if workspace.last_set:
            self._export.begin(workspace.last_set.puzzles, workspace.suggested_set_path(".pdf"))
            return
        choices = workspace.command_choices({"make set": tr("Make a set…"), "open": tr("Open…")})
        workspace.notice.say(tr("A worksheet needs a puzzle set"), tr("Make or open one, and then export it."), choices)

    @cached_property
    def _export(self) -> "WorksheetExport":
        from desktop.features.worksheets.export import WorksheetExport

        workspace = self.workspace
        return WorksheetExport(workspace.window, workspace.notice, self.controller.solver, workspace.saver)
