"""The New game dialog for a game on a row: a row that can be won, a random one, or the one in view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QSpinBox

from core.files.reader import read_cell_value
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.translation import tr
from desktop.features.play.new_game_dialog import IN_VIEW, NewGameDialog
from desktop.ui.widgets import label

_FAIR = "fair"
_RANDOM = "random"
_MOST_NUMBERS_SHOWN = 200  # This is more than ever fit.
_MOST_DIGITS_IN_LENGTH = 8  # A longer number from the settings could overflow the spin box.


class NewRowDialog(NewGameDialog):
    game: AnyRowGame

    def kinds_of_board(self) -> dict[str, str]:
        """Return the labels of a fair row, a random one and the one in view."""
        return {_FAIR: tr("A row you can win"), _RANDOM: tr("A random row"), IN_VIEW: tr("The row in view")}

    def add_board_fields(self, more_form: QFormLayout) -> None:
        """Add a line that explains the kind of row, and under More the length and the values."""
        limits = self.game.rules.limits
        self.length_box = QSpinBox(minimum=limits.fewest_cells, maximum=limits.most_cells)
        self._least_field = QLineEdit()
        self._most_field = QLineEdit()
        self._least_field.setAccessibleName(tr("The smallest value"))
        self._most_field.setAccessibleName(tr("The largest value"))
        value_range = QHBoxLayout()
        value_range.setSpacing(8)
        for widget in (self._least_field, label("–"), self._most_field):
            value_range.addWidget(widget)
        self._explanation = label(name="muted", wrap=True)
        self.form.addRow("", self._explanation)
        more_form.addRow(tr("Length"), self.length_box)
        more_form.addRow(tr("Values"), value_range)

    @property
    def _row_settings(self) -> dict[str, str]:
        """The length and the range of values that are in the fields, in the form in which they are remembered."""
        return {
            "size": str(self.length_box.value()),
            "least": self._least_field.text(),
            "most": self._most_field.text(),
        }

    @property
    def _usual_row_settings(self) -> dict[str, str]:
        """The game's default length and range of values, in the form in which they are remembered."""
        least, most = self.game.dealer.usual_values
        return {"size": str(self.game.dealer.usual_size), "least": str(least), "most": str(most)}

    def restore_board_fields(self, last_settings: dict[str, str]) -> bool:
        """Fill in the last length and values of a random row, or else the usual ones. Return True if unusual."""
        settings = self._usual_row_settings
        if self.board_kind.value == _RANDOM:  # A fair row always has the usual length and values.
            settings |= last_settings
        length = settings["size"]
        self.length_box.setValue(
            int(length[:_MOST_DIGITS_IN_LENGTH]) if length.isdecimal() else self.game.dealer.usual_size
        )
        self._least_field.setText(settings["least"])
        self._most_field.setText(settings["most"])
        self._connect_fields()  # Any sooner, and filling the fields would choose a random row.
        self._explain_kind_of_row()
        is_unusual = self._row_settings != self._usual_row_settings
        if is_unusual:
            self.length_box.setFocus()
            self.length_box.selectAll()
        return is_unusual

    def _connect_fields(self) -> None:
        """Make a change of length, values or seed choose a random row, and keep the explanation up to date."""
        for signal in (
            self.length_box.valueChanged,
            self._least_field.textChanged,
            self._most_field.textChanged,
            self.seed_field.textChanged,
        ):
            signal.connect(self._choose_random_row)
        self.board_kind.chosen.connect(self._explain_kind_of_row)

    def _choose_random_row(self) -> None:
        self.board_kind.choose(_RANDOM)

    def _explain_kind_of_row(self) -> None:
        """Show a sentence on what the chosen kind of row is like, or the start of the row in view."""
        if self.wants_deal_in_view:
            self._explanation.setText(self._start_of_row_in_view())
        elif self.wants_fair_deal:
            self._explanation.setText(tr("Good play beats the computer on it, and grabbing the most does not."))
        else:
            self._explanation.setText(tr("Either side may be the one ahead."))
        # The form would guess the height of wrapped text wrongly, and squeeze the seats to make up for it.
        self._explanation.setFixedHeight(self._explanation.heightForWidth(self.board_kind.sizeHint().width()))

    def _start_of_row_in_view(self) -> str:
        """Return as many of the numbers in view as fit under the buttons, which are the widest part of the dialog."""
        numbers = " ".join(map(str, self.deal_in_view.values[:_MOST_NUMBERS_SHOWN]))
        return self.fontMetrics().elidedText(numbers, Qt.TextElideMode.ElideRight, self.board_kind.sizeHint().width())

    @property
    def wants_fair_deal(self) -> bool:
        return self.board_kind.value == _FAIR

    @property
    def settings_to_remember(self) -> dict[str, str]:
        """The usual settings, and the row's length and range of values."""
        return super().settings_to_remember | self._row_settings

    def random_deal(self, seed: int) -> Row:
        """Deal a row of the length and values in the fields, or a usual row if a fair one is chosen."""
        if self.wants_fair_deal:  # No computer is faced here, so a usual row will do.
            return self.game.dealer.random_deal(seed)
        least = read_cell_value(self._least_field.text(), self.game)
        most = read_cell_value(self._most_field.text(), self.game)
        return next(self.game.dealer.random_rows(self.length_box.value(), least, most, seed))

    def copy_deal_in_view(self) -> Row:
        """Return a copy of the row in view. Raise FloeError if the editor has made it one that is not allowed."""
        row = Row(self.deal_in_view.values)
        self.game.rules.check_deal(row)
        return row
