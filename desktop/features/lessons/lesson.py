"""What the lessons on the tree and on the table share. They fill the window, and go a step at a time."""

from core.model.position import Position
from core.translation import tr
from desktop.features.lessons.pictures import TablePicture, TreePicture
from desktop.state.activity import Activity, Reveals
from desktop.state.aside import Aside
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Lesson(Aside):
    reveals = Reveals.NOTHING  # but for what it has worked out so far
    panel_name = "lesson"

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self.needs_revealed = Reveals.NOTHING

    def tree_picture(self) -> TreePicture | None:
        return None

    def table_picture(self) -> TablePicture | None:
        return None

    def picture_in_words(self) -> list[str]:
        table, tree = self.table_picture(), self.tree_picture()
        return (table.in_words() if table else []) + (tree.in_words() if tree else [])

    def _step_shown(self, picture: Picture, report: PanelText, can_go_back: bool, onward: str, *more: Choice) -> Shown:
        """`onward` names the next step, and is empty at the end."""
        choices = (
            Choice(onward or tr("Next step"), self.redo, primary=True, enabled=bool(onward)),
            Choice(tr("Back"), self.undo, enabled=can_go_back),
            *more,
            self.command_choice(tr("Export…"), "print png", enabled=not report.is_pending),
        )
        shown = self._shown(picture, report._replace(choices=choices), tr("Enter goes on, and Page Up goes back."))
        return shown._replace(can_undo=can_go_back, can_redo=bool(onward))
