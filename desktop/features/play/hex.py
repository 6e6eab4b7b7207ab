"""New game of Hex: the boxed tiles, a small quick board, or a typed one."""

from PySide6.QtWidgets import QSpinBox

from core.files.comments import without_comments
from core.files.decoding import tidy
from core.games.hex import deals
from core.games.hex.grid import MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.games.hex.notation import read_board
from core.translation import tr, tr_count
from desktop.features.play.new_game_dialog import NewGameDialog

_WHOLE, _QUICK = "whole", "quick"


class NewHexDialog(NewGameDialog):
    def kinds_of_board(self) -> dict[str, str]:
        return {
            _WHOLE: tr_count("Whole ({count} tile)", "Whole ({count} tiles)", deals.BOXED_TILES),
            _QUICK: tr_count("Quick ({count} tile)", "Quick ({count} tiles)", deals.QUICK_TILES),
        }

    def add_choices(self) -> None:
        self.penguins = QSpinBox(maximum=MOST_PENGUINS)
        self.penguins.setSpecialValueText(tr("As usual"))
        self.own.setPlaceholderText("1213/21.31/1131")
        self.extra_rows.addRow(tr("Your own tiles"), self.own)
        self.extra_rows.addRow(tr("Penguins each"), self.penguins)

    def restore(self, last: dict[str, str]) -> bool:
        self.penguins.setValue(next((n for n in range(MOST_PENGUINS + 1) if str(n) == last.get("penguins")), 0))
        return self.penguins.value() > 0

    @property
    def choices(self) -> dict[str, str]:
        return super().choices | {"penguins": str(self.penguins.value())}

    def _seated(self, ice: Ice, most: int) -> Ice:
        sides = int(self.sides.value)
        return ice.for_sides(sides, self.penguins.value() or max(1, min(most, USUAL_PENGUINS[sides])))

    def deal(self, seed: int) -> Ice:
        if self.board.value == _QUICK:
            return self._seated(deals.shuffled(seed, deals.QUICK_TILES), deals.QUICK_PENGUINS)
        return self._seated(deals.shuffled(seed), MOST_PENGUINS)

    def own_deal(self, text: str) -> Ice:
        ice = read_board(without_comments(tidy(text[:200_000])))
        return self._seated(ice, ice.singles.bit_count() // int(self.sides.value))
