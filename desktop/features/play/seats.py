"""Choosing who sits in each seat: for a new game, or in the middle of one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from core.model.document import Document
from core.model.game import AnyGame
from core.model.seating import HUMAN, LONGEST_NAME, Seating
from core.translation import tr
from desktop.state.seats import player_title
from desktop.storage.ladder import current_ladder
from desktop.ui.form_dialog import FormDialog
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import art_label, combo_box

_ART_SIZE = 38
_NAME_COLUMN = 1


class SeatRows(QGridLayout):
    """A row for each seat: the side's picture, a field for a name, and a box for who plays."""

    def __init__(self, game: AnyGame, styles: Sequence[SideStyle], seating: Seating) -> None:
        super().__init__()
        self._game = game
        self._ladder = current_ladder(game)
        self._side_count = len(seating.players)
        self.name_fields: list[QLineEdit] = []
        self.player_boxes: list[QComboBox] = []
        self._rows: list[tuple[QWidget, ...]] = []
        offered_players = list(dict.fromkeys([HUMAN, *game.levels, *seating.players]))
        for side, name in enumerate(seating.names):
            self._add_row(side, styles[side], name, offered_players)
        self.setVerticalSpacing(4)
        self.setHorizontalSpacing(10)
        self.setColumnStretch(_NAME_COLUMN, 1)
        self._show_seating(seating)

    def _add_row(self, side: int, style: SideStyle, name: str, offered_players: list[str]) -> None:
        """Add the empty widgets for one seat, with a field that is long enough for `name`."""
        side_name = self._game.words.side_name(side)
        name_field = QLineEdit(placeholderText=side_name)
        name_field.setMaxLength(max(LONGEST_NAME, 2 * len(name)))  # A file may hold a longer name than can be typed.
        name_field.setAccessibleName(tr("Name for {side}", side=side_name))
        player_box = combo_box(tr("Who plays {side}", side=side_name), len(offered_players))
        for player in offered_players:
            self._offer_player(player_box, player)
        player_box.currentIndexChanged.connect(self._enable_names_of_people)
        row = (art_label(style.art, _ART_SIZE), name_field, player_box)
        for column, widget in enumerate(row):
            self.addWidget(widget, side, column, Qt.AlignmentFlag.AlignVCenter)
        self.name_fields.append(name_field)
        self.player_boxes.append(player_box)
        self._rows.append(row)

    def _offer_player(self, player_box: QComboBox, player: str) -> None:
        """Add a player to a box, with a mark if that is a level which the user has beaten."""
        title = player_title(self._game, player)
        if self._ladder.is_beaten(player):
            title = tr("{player} ✓ beaten", player=title)
        player_box.addItem(title, player)

    def _show_seating(self, seating: Seating) -> None:
        """Put each side's player and name into its row."""
        for side, player in enumerate(seating.players):
            player_box = self.player_boxes[side]
            player_box.setCurrentIndex(player_box.findData(player))
            self.name_fields[side].setText(seating.names[side])

    def _enable_names_of_people(self) -> None:
        """Enable the name field of each seat that a person has, and disable the computer's."""
        for name_field, player_box in zip(self.name_fields, self.player_boxes, strict=True):
            name_field.setEnabled(player_box.currentData() == HUMAN)

    def set_side_count(self, count: int) -> None:
        """Use only the first `count` rows. The others are hidden, and keep what they hold."""
        self._side_count = count
        for side, row in enumerate(self._rows):
            for widget in row:
                widget.setVisible(side < count)

    def rotate(self) -> None:
        """Move everybody up one seat, so that whoever went first goes last."""
        self._show_seating(self.seating.rotated())

    @property
    def seating(self) -> Seating:
        """The seating in the rows that are in use. Only people have names."""
        players = []
        names = []
        for side in range(self._side_count):
            player = self.player_boxes[side].currentData()
            players.append(player)
            names.append(self.name_fields[side].text() if player == HUMAN else "")
        return Seating(tuple(players), tuple(names))


class PlayersDialog(FormDialog):
    """The dialog that changes who plays a game that is under way."""

    def __init__(self, parent: QWidget, document: Document, styles: Sequence[SideStyle]) -> None:
        super().__init__(parent, tr("Players"), tr("Play on"))
        current_players = tuple(document.match.player(side) for side in document.sides)
        self.seats = SeatRows(document.game, styles, document.match.seating._replace(players=current_players))
        self.form.addRow(self.seats)
        is_names_key_taken = "names" in document.extras  # The game's file has a use of its own for that key.
        for name_field in self.seats.name_fields:
            name_field.setReadOnly(is_names_key_taken)
        self.setMinimumWidth(420)
        self.seats.player_boxes[-1].setFocus()
