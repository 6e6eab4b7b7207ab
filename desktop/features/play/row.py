"""New game on a row: a fair one, a random one, or a typed one."""

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSpinBox

from core.errors import FloeError
from core.files.reader import read, read_number
from core.files.text.doubts import DoubtError
from core.files.text.inputs import Reading
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.translation import sentences, tr
from desktop.features.play.new_game_dialog import NewGameDialog
from desktop.ui.widgets import label

_FAIR, _RANDOM = "fair", "random"


class NewRowDialog(NewGameDialog):
    game: AnyRowGame

    def kinds_of_board(self) -> dict[str, str]:
        return {_FAIR: tr("A fair row"), _RANDOM: tr("A random row")}

    def add_choices(self) -> None:
        limits = self.game.rules.limits
        self.count, self.least, self.most = (
            QSpinBox(minimum=limits.fewest, maximum=limits.most),
            QLineEdit(),
            QLineEdit(),
        )
        self.least.setAccessibleName(tr("The smallest value"))
        self.most.setAccessibleName(tr("The largest value"))
        self.own.setPlaceholderText(" ".join(map(str, self.game.dealer.sample)))
        values = QHBoxLayout()
        values.setSpacing(8)
        for widget in (self.least, label("–"), self.most):
            values.addWidget(widget)
        self._about = label(name="muted")
        self.form.addRow("", self._about)
        self.extra_rows.addRow(tr("Your own row"), self.own)
        self.extra_rows.addRow(tr("Length"), self.count)
        self.extra_rows.addRow(tr("Values"), values)

    @property
    def _sizes(self) -> dict[str, str]:
        return {"size": str(self.count.value()), "least": self.least.text(), "most": self.most.text()}

    def restore(self, last: dict[str, str]) -> bool:
        dealer = self.game.dealer
        usual = dict(zip(self._sizes, map(str, (dealer.usual_size, *dealer.usual_values)), strict=True))
        size, least, most = (
            last.get(key, value) if self.board.value == _RANDOM else value for key, value in usual.items()
        )
        self.count.setValue(int(size[:8]) if size.isdecimal() else dealer.usual_size)
        self.least.setText(least)
        self.most.setText(most)
        for signal in (self.count.valueChanged, self.least.textChanged, self.most.textChanged, self.seed.textChanged):
            signal.connect(self._choose_random)
        for signal in (self.board.chosen, self.own.textChanged):
            signal.connect(self._explain)
        self._explain()
        if is_unusual := self._sizes != usual:
            self.count.setFocus()
            self.count.selectAll()
        return is_unusual

    def _choose_random(self) -> None:
        self.board.choose(_RANDOM)

    def _explain(self) -> None:
        fair, any_row = (
            tr("Against the computer you can win it, but not by greed."),
            tr("Either side may be the one ahead."),
        )
        self._about.setText("" if self.own.text().strip() else fair if self.wants_fair_deal else any_row)

    @property
    def wants_fair_deal(self) -> bool:
        return self.board.value == _FAIR

    @property
    def choices(self) -> dict[str, str]:
        return super().choices | self._sizes

    def deal(self, seed: int) -> Row:
        if self.wants_fair_deal:  # with nobody to be fair to, it is a usual one
            return self.game.dealer.random_deal(seed)
        least, most = (read_number(field.text(), self.game) for field in (self.least, self.most))
        return next(self.game.dealer.random_rows(self.count.value(), least, most, seed))

    def own_deal(self, text: str) -> Row:
        try:
            reading = read(text.encode(errors="replace"), self.game, layout="bare")
        except DoubtError as doubt:
            raise FloeError(sentences(str(doubt), tr("Write it with spaces between the numbers."))) from None
        if not isinstance(reading, Reading) or len(reading.rows) != 1:
            raise FloeError(tr("Only one row of numbers goes here. Paste anything else into the window itself."))
        return reading.rows[0]
