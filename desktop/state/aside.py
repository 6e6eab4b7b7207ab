"""An aside studies one position of another activity, and leaves that activity as it is."""

from collections.abc import Callable

from core.errors import FloeError
from core.model.position import Position, require_two_sides
from core.model.record import Record
from core.translation import tr
from desktop.state.activity import Activity, Reveals
from desktop.state.controller import Controller
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Aside(Activity):
    """An activity that lies on another and studies one position, on a record of its own."""

    reveals = Reveals.ANSWERS
    lies_on_top = True

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under.context, under.document, Record(position))
        self.needs_revealed = under.reveals
        self._under = under
        shown_under = under.show()
        self._study_position = shown_under.study_position
        self._study_refusal = shown_under.study_refusal

    @property
    def follows_answers_switch(self) -> bool:
        """Whether hiding the answers closes the aside, as it does if the activity under it shows them by the switch."""
        return self._under.follows_answers_switch and self._under.shows_answers

    def _shown(self, picture: Picture, text: PanelText, prompt: str = "") -> Shown:
        """Return the usual `Shown` with a Close button, and with the study position of the activity under it."""
        close = Choice(tr("Close"), self.escape)
        shown = super()._shown(picture, text._replace(choices=(*text.choices, close)), prompt)
        return shown._replace(study_position=self._study_position, study_refusal=self._study_refusal)


def can_ask_for_aside(controller: Controller) -> bool:
    """Tell whether an aside can begin, or else would be refused with a reason that the user should hear."""
    shown = controller.shown
    return bool(shown.study_position or shown.study_refusal)


def activities_under_asides(controller: Controller) -> list[Activity]:
    """Return the controller's stack of activities without the asides on top."""
    return [activity for activity in controller.activities if not isinstance(activity, Aside)]


def begin_aside(
    controller: Controller, make_aside: Callable[[Activity, Position], Aside], two_sides_refusal: str = ""
) -> None:
    """Begin an aside on the position in view, in place of any other aside. Raise FloeError if it cannot begin.

    An aside that needs exactly two sides gives the sentence that says so as `two_sides_refusal`.
    """
    kept = activities_under_asides(controller)
    under = kept[-1]
    shown = under.show()
    if shown.study_position is None:
        raise FloeError(tr(shown.study_refusal))
    if two_sides_refusal:
        require_two_sides(shown.study_position, two_sides_refusal)
    aside = make_aside(under, shown.study_position)
    if aside.document is controller.own_game.document:
        # Even a game between people is marked, since it could come to count once the seats have changed.
        controller.own_game.mark_helped()
    controller.set_activities([*kept, aside])
