"""The New game dialog for a game on a row: a fair row, a random one, or a typed one."""

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QSpinBox

from core.errors import FloeError
from core.files.reader import read, read_cell_value
from core.files.text.doubts import AmbiguityError
from core.files.text.inputs import Reading
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.translation import join_sentences, tr
from desktop.features.play.new_game_dialog import NewGameDialog
from desktop.ui.widgets import label

_FAIR = "fair"
_RANDOM = "random"
_MOST_DIGITS_IN_LENGTH = 8  # A longer number from the settings could overflow the spin box.


class NewRowDialog(NewGameDialog):
    game: AnyRowGame

    def kinds_of_board(self) -> dict[str, str]:
        """Return the labels of a fair row and a random one."""
        return {_FAIR: tr("A fair row"), _RANDOM: tr("A random row")}

    def add_board_fields(self, more_form: QFormLayout) -> None:
        """Add a line that explains the kind of row, and under More the user's own row, the length and the values."""
        limits = self.game.rules.limits
        self.length_box = QSpinBox(minimum=limits.fewest_cells, maximum=limits.most_cells)
        self._least_field = QLineEdit()
        self._most_field = QLineEdit()
        self._least_field.setAccessibleName(tr("The smallest value"))
        self._most_field.setAccessibleName(tr("The largest value"))
        self.own_board_field.setPlaceholderText(" ".join(map(str, self.game.dealer.sample)))
        value_range = QHBoxLayout()
        value_range.setSpacing(8)
        for widget in (self._least_field, label("–"), self._most_field):
            value_range.addWidget(widget)
        self._explanation = label(name="muted")
        self.form.addRow("", self._explanation)
        more_form.addRow(tr("Your own row"), self.own_board_field)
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
        for signal in (self.board_kind.chosen, self.own_board_field.textChanged):
            signal.connect(self._explain_kind_of_row)

    def _choose_random_row(self) -> None:
        self.board_kind.choose(_RANDOM)

    def _explain_kind_of_row(self) -> None:
        """Show a sentence on what the chosen kind of row is like, or nothing if the user has typed a row."""
        if self.own_board_text:
            self._explanation.setText("")
        elif self.wants_fair_deal:
            self._explanation.setText(tr("Against the computer you can win it, but not by greed."))
        else:
            self._explanation.setText(tr("Either side may be the one ahead."))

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

    def read_own_deal(self, text: str) -> Row:
        """Read the text as exactly one row of numbers. Raise FloeError if it is ambiguous or anything else."""
        try:
            reading = read(text.encode(errors="replace"), self.game, layout="bare")
        except AmbiguityError as doubt:
            raise FloeError(join_sentences(str(doubt), tr("Write it with spaces between the numbers."))) from None
        if not isinstance(reading, Reading) or len(reading.rows) != 1:
            raise FloeError(tr("Only one row of numbers goes here. Paste anything else into the window itself."))
        return reading.rows[0]
