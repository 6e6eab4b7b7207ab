"""The finished games, and the record against each level."""

from PySide6.QtWidgets import QListWidget, QWidget

from core.model.document import HUMAN
from core.model.game import AnyGame
from core.model.level import GREEDY_ID
from core.translation import tr
from desktop.dialogs.form import FormDialog
from desktop.state import archive
from desktop.ui.widgets import label


class GamesDialog(FormDialog):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("Finished games of {game}", game=tr(game.title)), tr("Open"))
        self._game = game
        self.entries = archive.entries(game.id)
        if met := {game.current_id(entry.level) for entry in self.entries if entry.level}:
            self.form.addRow(label(tr("Your record"), bold=True))
        for key in filter(met.__contains__, (*game.levels, GREEDY_ID)):
            self.form.addRow(self._name(key), label(archive.record_against(game, key)))
        self.games = QListWidget()
        self.games.setMinimumWidth(480)
        self.games.setAccessibleName(tr("Finished games"))
        self.games.addItems([self._describe(entry) for entry in self.entries])
        self.games.setCurrentRow(0)
        self.games.itemDoubleClicked.connect(self.accept)
        self.form.addRow(self.games if self.entries else label(tr("Games that you finish will be kept here.")))
        self.confirm.setEnabled(bool(self.entries))

    def _name(self, player: str) -> str:
        level = self._game.opponents.get(player)
        return level.title if level else tr("You") if player == HUMAN else player

    def _describe(self, entry: archive.Entry) -> str:
        verdict = {"won": tr("Won"), "drawn": tr("Drawn"), "lost": tr("Lost")}[entry.result] if entry.level else ""
        first, second, *_ = map(self._name, entry.players) if entry.level else self._game.words.sides
        scores = f"{first} {entry.totals[0]} – {entry.totals[1]} {second}"
        return f"{entry.when[:10]} {entry.when[11:13]}:{entry.when[13:15]}    {scores}    {verdict}"
