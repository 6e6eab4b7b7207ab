"""The command that lists the finished games."""

from core.translation import tr
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section


class ProgressFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "games",
                self._show_finished_games,
                label=tr("&Finished games…"),
                section=Section.PLAYERS,
                keys=["Ctrl+Shift+F"],
            )
        ]

    def _show_finished_games(self) -> None:
        """Show the dialog of finished games for the game in view, and open the one that the user chooses."""
        from desktop.features.progress.dialog import GamesDialog

        controller = self.controller
        dialog = GamesDialog(self.workspace.window, controller.game)
        if dialog.run() and dialog.chosen_entry:
            self.workspace.opener.open_finished(dialog.chosen_entry.name, controller.game)
        controller.activity.catch_up()  # Deleting a game changes the user's record.
