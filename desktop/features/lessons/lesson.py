"""The bases of the lessons. A lesson fills the window, and goes a step at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from core.model.position import Position
from core.translation import tr
from desktop.features.lessons.pictures import BoardPicture, GridPicture, TablePicture, TreePicture
from desktop.state.activity import Activity, Reveals
from desktop.state.aside import Aside
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Question(NamedTuple):
    """The value that the next step shows, which a class may give first."""

    text: str
    value: int


class Lesson(Aside):
    """An aside that shows one or two pictures, with buttons for stepping through them."""

    reveals = Reveals.NOTHING  # A lesson shows only what it has worked out so far.
    panel_name = "lesson"

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self.needs_revealed = Reveals.NOTHING

    @property
    def follows_answers_switch(self) -> bool:
        """Whether the switch for the answers changes what is in view, which in a lesson it never does."""
        return False

    def tree_picture(self) -> TreePicture | None:
        """Return the tree at the current step, or None if the lesson has no tree to show."""
        return None

    def table_picture(self) -> TablePicture | None:
        """Return the table at the current step, or None if the lesson has no table."""
        return None

    def board_picture(self) -> BoardPicture | None:
        """Return the board at the current step, or None if the lesson has no sheet for one."""
        return None

    def grid_picture(self) -> GridPicture | None:
        """Return the grid of texts at the current step, or None if the lesson has none."""
        return None

    def question(self) -> Question | None:
        """Return what a class can be asked before the next step, or None if that step shows no single value."""
        return None

    def picture_in_words(self) -> list[str]:
        """Describe the lesson's table or grid, and then its tree, to a screen reader, in parts."""
        pictures = (self.table_picture(), self.grid_picture(), self.tree_picture())
        return [part for picture in pictures if picture for part in picture.in_words()]

    def escape(self) -> None:
        """Close this lesson, and also any lesson that it followed."""
        super().escape()
        if isinstance(self._under, Lesson):
            self._under.escape()

    def _shown_with_step_buttons(
        self, picture: Picture, text: PanelText, can_go_back: bool, can_go_on: bool, skips: Sequence[Choice] = ()
    ) -> Shown:
        """Return a `Shown` with the buttons for the next step, for going back, for any `skips` and for exporting."""
        choices = (
            Choice(tr("Next step"), self.redo, primary=True, enabled=can_go_on),
            Choice(tr("Back"), self.undo, enabled=can_go_back),
            *skips,
            self.command_choice(tr("Export…"), "print png", enabled=not text.is_pending),
        )
        shown = self._shown(picture, text._replace(choices=choices), tr("Enter goes on, and Page Up goes back."))
        return shown._replace(can_undo=can_go_back, can_redo=can_go_on)


class StepLesson(Lesson):
    """A lesson that follows another, and whose steps count from 0. A step back from there returns to the other."""

    def __init__(self, under: Activity, position: Position, last_step: int) -> None:
        super().__init__(under, position)
        self._step = 0
        self._last_step = last_step

    def go_past_end(self) -> None:
        """Begin the lesson that follows this one, if there is one."""

    def step(self, plies: int) -> None:
        if self._step + plies < 0:
            self.close()
            if plies < -1:  # A jump to the start goes on through the lessons before.
                self._under.step(plies)
        elif plies == 1 and self._step == self._last_step:
            self.go_past_end()
        else:
            self._step = min(self._step + plies, self._last_step)
            self.changed.emit()
