"""The commands of the Help menu."""

from PySide6.QtGui import QAction

from core.model.deal import Row
from core.model.document import Document
from core.model.record import Record
from core.translation import tr
from desktop.ui.choice import Choice
from desktop.ui.widgets import ask
from desktop.workspace.commands import Command, Key
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section


class HelpFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                "rules", self._show_rules, label=tr("&How to play"), section=Section.HELP, keys=["F1", Key.HelpContents]
            ),
            Command(
                "sample",
                self._open_example,
                label=tr("Open an e&xample"),
                section=Section.HELP,
                is_enabled=self._has_example,
            ),
            Command("keys", self._show_keys, label=tr("&Keys"), section=Section.HELP, keys=["Ctrl+/"]),
            Command(
                "about",
                self._show_about,
                label=tr("&About Floe"),
                section=Section.HELP,
                role=QAction.MenuRole.AboutRole,
            ),
        ]

    def _show_rules(self) -> None:
        """Open the rules of the game in view, with buttons for the tutorial and for any example."""
        from desktop.features.help.pages import show_rules

        game = self.controller.game
        parts = self.workspace.page.parts
        choices = self.workspace.command_choices({f"learn {game.id}": tr("Learn it in five minutes")})
        if self._has_example():
            choices.append(Choice(tr("Open an example"), self._open_example))
        show_rules(self.workspace.window, parts.new_scene(game), parts.rules_parts(), choices)

    def _has_example(self) -> bool:
        return bool(self.controller.game.dealer.sample)

    def _open_example(self) -> None:
        """Replace the user's own game by a new one on the game's sample row, after asking about unsaved work."""
        game = self.controller.game
        start = game.rules.start(Row(game.dealer.sample))
        self.workspace.replace_game(Document(game, Record(start), tr("An example")))

    def _show_keys(self) -> None:
        from desktop.features.help.pages import show_keys

        show_keys(self.workspace.window, self.workspace.commands)

    def _show_about(self) -> None:
        from core.cli.arguments import version_text  # A late import keeps the launch quick.

        text = tr(
            "Play, study and solve Penguins, Cards and Hex Penguins.\n"
            "Built on Qt and PySide6, used under the LGPL, version 3."
        )
        ask(self.workspace.window, version_text(), text, [tr("Close")])
