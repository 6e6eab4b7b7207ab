"""The base of the lessons on the tree and on the table. A lesson fills the window, and goes a step at a time."""

from collections.abc import Sequence

from core.model.position import Position
from core.translation import tr
from desktop.features.lessons.pictures import TablePicture, TreePicture
from desktop.state.activity import Activity, Reveals
from desktop.state.aside import Aside
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Lesson(Aside):
    """An aside that shows a tree, a table or both, with buttons for stepping through them."""

    reveals = Reveals.NOTHING  # A lesson shows only what it has worked out so far.
    panel_name = "lesson"

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self.needs_revealed = Reveals.NOTHING

    def tree_picture(self) -> TreePicture | None:
        """Return the tree at the current step, or None if the lesson has no tree to show."""
        return None

    def table_picture(self) -> TablePicture | None:
        """Return the table at the current step, or None if the lesson has no table."""
        return None

    def picture_in_words(self) -> list[str]:
        """Describe the lesson's table and then its tree to a screen reader, in parts."""
        parts = []
        if table := self.table_picture():
            parts += table.in_words()
        if tree := self.tree_picture():
            parts += tree.in_words()
        return parts

    def _shown_with_step_buttons(
        self, picture: Picture, text: PanelText, can_go_back: bool, next_label: str, skips: Sequence[Choice] = ()
    ) -> Shown:
        """Return a `Shown` with the buttons for the next step, for going back, for any `skips`, and for exporting.

        An empty `next_label` means that there is no next step.
        """
        can_go_on = bool(next_label)
        choices = (
            Choice(next_label or tr("Next step"), self.redo, primary=True, enabled=can_go_on),
            Choice(tr("Back"), self.undo, enabled=can_go_back),
            *skips,
            self.command_choice(tr("Export…"), "print png", enabled=not text.is_pending),
        )
        shown = self._shown(picture, text._replace(choices=choices), tr("Enter goes on, and Page Up goes back."))
        return shown._replace(can_undo=can_go_back, can_redo=can_go_on)
