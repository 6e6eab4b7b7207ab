"""The New game dialog for Hex: the boxed tiles, a small quick board, or the one in view."""

from PySide6.QtWidgets import QFormLayout, QSpinBox

from core.games.hex import dealing
from core.games.hex.grid import MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.translation import tr, tr_count
from desktop.features.play.new_game_dialog import IN_VIEW, NewGameDialog

_WHOLE = "whole"
_QUICK = "quick"
_AS_USUAL = 0  # This value of the spin box leaves the number of penguins to Floe.


class NewHexDialog(NewGameDialog):
    def kinds_of_board(self) -> dict[str, str]:
        """Return the labels of the whole board and the quick one, with their numbers of tiles, and the one in view."""
        return {
            _WHOLE: tr_count("Whole ({count} tile)", "Whole ({count} tiles)", dealing.BOXED_TILES),
            _QUICK: tr_count("Quick ({count} tile)", "Quick ({count} tiles)", dealing.QUICK_TILES),
            IN_VIEW: tr("The board in view"),
        }

    def add_board_fields(self, more_form: QFormLayout) -> None:
        """Add the row for the number of penguins."""
        self._penguin_box = QSpinBox(maximum=MOST_PENGUINS)
        self._penguin_box.setSpecialValueText(tr("As usual"))
        more_form.addRow(tr("Penguins each"), self._penguin_box)

    def restore_board_fields(self, last_settings: dict[str, str]) -> bool:
        """Set the number of penguins as it last was. Return True unless that is "As usual"."""
        counts_by_text = {str(count): count for count in range(1, MOST_PENGUINS + 1)}
        penguins = counts_by_text.get(last_settings.get("penguins", ""), _AS_USUAL)
        self._penguin_box.setValue(penguins)
        return penguins != _AS_USUAL

    @property
    def settings_to_remember(self) -> dict[str, str]:
        """The usual settings, and the number of penguins."""
        return super().settings_to_remember | {"penguins": str(self._penguin_box.value())}

    def random_deal(self, seed: int) -> Ice:
        """Shuffle a whole or a quick board, for the chosen numbers of sides and penguins."""
        if self.board_kind.value == _QUICK:
            return self._with_sides_and_penguins(
                dealing.shuffled_board(seed, dealing.QUICK_TILES), dealing.QUICK_PENGUINS
            )
        return self._with_sides_and_penguins(dealing.shuffled_board(seed), MOST_PENGUINS)

    def copy_deal_in_view(self) -> Ice:
        """Return the tiles in view for the chosen sides, with by default no more penguins than can be placed."""
        ice = self.deal_in_view
        assert isinstance(ice, Ice)
        starting_tiles_per_side = ice.one_fish_tiles.bit_count() // self.side_count
        return self._with_sides_and_penguins(ice, starting_tiles_per_side)

    def _with_sides_and_penguins(self, ice: Ice, most_usual_penguins: int) -> Ice:
        """Return `ice` for the chosen numbers of sides and penguins. "As usual" is capped by `most_usual_penguins`."""
        penguins = self._penguin_box.value()
        if penguins == _AS_USUAL:
            penguins = max(1, min(most_usual_penguins, USUAL_PENGUINS[self.side_count]))
        return ice.for_sides(self.side_count, penguins)
