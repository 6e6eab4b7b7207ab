"""Choosing who sits in each seat: for a new game, or in the middle of one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from core.model.document import Document
from core.model.game import AnyGame
from core.model.seating import HUMAN, LONGEST_NAME, Seating
from core.translation import tr
from desktop.state.seats import player_title
from desktop.ui.form_dialog import FormDialog
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import art_label, combo_box


class SeatRows(QGridLayout):
    """A row for each seat of `seating`. Those that are not in use keep what they hold."""

    def __init__(self, game: AnyGame, styles: Sequence[SideStyle], seating: Seating) -> None:
        super().__init__()
        self.names: list[QLineEdit] = []
        self.players: list[QComboBox] = []
        self._game, self._count = game, len(seating.players)
        self._rows: list[tuple[QWidget, ...]] = []
        players = dict.fromkeys([HUMAN, *game.levels, *seating.players])
        for side in range(self._count):
            name = QLineEdit(placeholderText=game.words.side(side))
            player = combo_box(tr("Who plays {side}", side=game.words.side(side)), len(players))
            name.setMaxLength(max(LONGEST_NAME, 2 * len(seating.names[side])))  # a file may hold a longer one
            name.setAccessibleName(tr("Name for {side}", side=game.words.side(side)))
            for key in players:
                player.addItem(player_title(game, key), key)
            player.currentIndexChanged.connect(self._enable_names)
            self.names.append(name)
            self.players.append(player)
            self._rows.append((art_label(styles[side].art, 38), name, player))
            for column, widget in enumerate(self._rows[-1]):
                self.addWidget(widget, side, column, Qt.AlignmentFlag.AlignVCenter)
        self.setVerticalSpacing(4)
        self.setHorizontalSpacing(10)
        self.setColumnStretch(1, 1)
        self._fill(seating)

    def _fill(self, seating: Seating) -> None:
        for side, (player, name) in enumerate(zip(*seating, strict=True)):
            self.players[side].setCurrentIndex(self.players[side].findData(player))
            self.names[side].setText(name)

    def _enable_names(self) -> None:
        for name, player in zip(self.names, self.players, strict=True):
            name.setEnabled(player.currentData() == HUMAN)

    def use(self, count: int) -> None:
        self._count = count
        for side, row in enumerate(self._rows):
            for widget in row:
                widget.setVisible(side < count)

    def move_round(self) -> None:
        self._fill(self.seating.moved_round())

    @property
    def seating(self) -> Seating:
        players = tuple(player.currentData() for player in self.players[: self._count])
        names = (name.text() if player == HUMAN else "" for name, player in zip(self.names, players, strict=False))
        return Seating(players, tuple(names))


class PlayersDialog(FormDialog):
    def __init__(self, parent: QWidget, document: Document, styles: Sequence[SideStyle]) -> None:
        super().__init__(parent, tr("Players"), tr("Play on"))
        seating = document.match.seating._replace(players=tuple(map(document.match.player, document.sides)))
        self.seats = SeatRows(document.game, styles, seating)
        self.form.addRow(self.seats)
        for name in self.seats.names:
            name.setReadOnly("names" in document.extras)  # its file has a use of its own for that key
        self.setMinimumWidth(420)
        self.seats.players[-1].setFocus()
