"""New: the boxed tiles, or a small quick board."""

from PySide6.QtWidgets import QRadioButton, QWidget

from core.games.hex import deals
from core.games.hex.grid import Ice
from core.model.game import AnyGame
from core.translation import tr
from desktop.dialogs.new_game import NewGameDialog


class NewHexDialog(NewGameDialog):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, game)
        self.boxed = QRadioButton(tr("The whole game: {tiles} tiles, four penguins a side", tiles=deals.BOXED_TILES))
        self.quick = QRadioButton(tr("A quick game: {tiles} tiles, two penguins a side", tiles=deals.QUICK_TILES))
        self.boxed.setChecked(True)
        self.seed.setMinimumWidth(300)
        self.form.addRow(self.boxed)
        self.form.addRow(self.quick)
        self.form.addRow(tr("Seed"), self.seed)
        self.form.addRow(self.fault)

    def deal(self, seed: int) -> Ice:
        return (
            deals.shuffled(seed, deals.QUICK_TILES, deals.QUICK_PENGUINS)
            if self.quick.isChecked()
            else deals.shuffled(seed)
        )
