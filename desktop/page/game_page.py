"""One game's board and panels, kept equal to its controller's state."""

import re
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.translation import tr
from desktop.board.hands import PlayingHand
from desktop.board.portrait_handle import PortraitHandle
from desktop.board.row.geometry import RowGeometry
from desktop.board.row.overview import Overview
from desktop.board.view import BoardView
from desktop.games.catalog import parts_of
from desktop.page.layout import PageLayout, PageParts
from desktop.page.narrator import Narrator
from desktop.panels.activity_panels import FullPagePanel, PanelContext, PanelMaker, SidePanel
from desktop.panels.graph import GraphPanel
from desktop.panels.moves import MovesPanel
from desktop.panels.play_bar import PlayBar
from desktop.panels.players import PlayerCard
from desktop.panels.prompt import Prompt
from desktop.panels.result import ResultPanel
from desktop.state.activity import Activity
from desktop.state.controller import Controller
from desktop.state.panel_texts import stuck_note
from desktop.state.seats import Seat, seats_at
from desktop.ui.widgets import Button


class GamePage(QWidget):
    refreshed = Signal()

    def __init__(
        self, controller: Controller, move_actions: list[QAction], panel_makers: Mapping[str, PanelMaker]
    ) -> None:
        super().__init__()
        self._panel_makers = panel_makers
        self.controller = controller
        self.parts = parts_of(controller.game)
        self.scene = scene = self.parts.scene(controller.game)
        styles = scene.artist.styles
        self._playing_hand = PlayingHand(self.parts.gestures(scene), controller)
        self.view = BoardView(scene, self._playing_hand)
        self._cards: list[PlayerCard] = []  # as many as have been needed
        self.prompt = Prompt()
        self.overview = Overview(scene, scene.geometry) if isinstance(scene.geometry, RowGeometry) else None
        self.find_suggestion = Button(tr("★ Go to the suggestion"), self.go_to_suggestion, "small")
        self.result = ResultPanel(styles)
        self.moves = MovesPanel(controller, styles, move_actions)
        self.graph = GraphPanel(controller, styles)
        self.bar = PlayBar(self.view, partial(controller.show_answers, True))
        self.full_page_panel: FullPagePanel | None = None
        self._are_muted = False
        self._activity: Activity | None = None
        self._shown_position: object = None
        self.narrator = Narrator(controller, self, self.view, self.moves.table)
        self.result.top.addWidget(self.find_suggestion)
        parts = PageParts(self.view, self.overview, self.prompt, self.result, self.moves, self.graph, self.bar)
        self.arrangement = PageLayout(self, parts)
        controller.changed.connect(self.refresh)
        controller.refused.connect(self.prompt.refuse)
        controller.answers.moves_valued.connect(self._redraw)
        scene.redrawn.connect(self._ask_about_view)
        scene.redrawn.connect(controller.reviewer.postpone_update)
        self.prompt.reworded.connect(self._show_picture)
        self.moves.comment.returnPressed.connect(self.view.setFocus)
        self.setFocusProxy(self.view)

    @property
    def players(self) -> list[PlayerCard]:
        return self._cards[: len(self.controller.shown.picture.board.sides)]

    @property
    def seats(self) -> list[Seat]:
        shown = self.controller.shown
        return seats_at(self.controller.activity.document, shown.picture.board, shown.winners)

    @property
    def side_panel(self) -> SidePanel | None:
        """The activity's own panel in place of the moves and the graph, if it has one."""
        return self.arrangement.side_panel

    def _follow_activity(self) -> None:
        """Give an activity that has come into view its own panel, and with it perhaps its own use of the board."""
        activity = self.controller.activity
        is_outdated = self.side_panel is not None and self.side_panel.is_outdated
        if activity is self._activity and not is_outdated:
            return
        self._activity = activity
        self.scene.grip.shows_focus = False  # Enter is now for the new activity's highlighted button.
        had_panel = bool(self.side_panel or self.full_page_panel)
        if self.side_panel:
            self.side_panel.put_away()

        panel = self._make_panel(activity)
        side_panel = panel if isinstance(panel, SidePanel) else None
        self.full_page_panel = panel if isinstance(panel, FullPagePanel) else None
        self.view.use(side_panel.hand if side_panel and side_panel.hand else self._playing_hand)
        self.arrangement.set_panels(side_panel, self.full_page_panel)
        self.setFocusProxy(self.full_page_panel or self.view)
        self.mute_buttons(self._are_muted)
        if panel or had_panel:
            self.setFocus()

    def _make_panel(self, activity: Activity) -> SidePanel | FullPagePanel | None:
        if not activity.panel_name:
            return None
        context = PanelContext(self.controller, self.view, self.prompt, is_narrow=self.overview is None)
        return self._panel_makers[activity.panel_name](context)

    def mute_buttons(self, are_muted: bool) -> None:
        self._are_muted = are_muted
        self.result.mute(are_muted)
        self.bar.choices.mute(are_muted)
        if self.full_page_panel:
            self.full_page_panel.choices.mute(are_muted)
        self.narrator.note_change()

    def _arrange(self) -> None:
        shown, seats, had_focus = self.controller.shown, self.seats, self.focusWidget()
        for side in range(len(self._cards), len(seats)):
            self._cards.append(PlayerCard(self.scene.artist.styles[side]))
            PortraitHandle(self._cards[side].portrait, side, self.view)
        for card, seat in zip(self.players, seats, strict=True):
            card.refresh(seat)
        self.arrangement.arrange(self.players, shown.is_play_screen, any(shown.picture.unplaced))
        self.scene.geometry.has_cards = not self.arrangement.is_beside
        if had_focus and not had_focus.isVisibleTo(self):
            self.setFocus()

    def _show_picture(self) -> None:
        """Unless all cells show their names, those do that are named in the text around the board."""
        activity, shown, named = self.controller.activity, self.controller.shown, None
        if not (self.controller.is_editing or activity.preferences.is_on("tile-names")):
            record, text = activity.record, shown.text
            texts = [text.headline, text.detail, text.advice, text.reason, text.others, self.prompt.text()]
            if record.ply and not shown.picture.is_diagram:
                texts += record.line.move(record.ply), record.line.comment(record.ply)[:2000]
            named = frozenset(re.findall(r"\w+", " ".join(texts).lower()))
        self.view.show_picture(shown.picture._replace(named=named))

    def refresh(self) -> None:
        self._follow_activity()
        self._arrange()
        activity, shown = self.controller.activity, self.controller.shown
        self.scene.words = activity.document.words
        self.scene.animated = activity.preferences.is_on("animations") and self.isVisible()
        has_moved, self._shown_position = activity.position != self._shown_position, activity.position
        if has_moved:
            self.prompt.forget_refusal()
        is_new_hint = shown.is_play_screen and shown.picture.suggestion != self.scene.picture.suggestion
        self._show_picture()
        if is_new_hint and shown.picture.suggestion and self.scene.geometry.scrolls:
            self.view.reveal(shown.picture.suggestion.target)
        if shown.is_play_screen:
            self.bar.refresh(shown.text, shown.play_buttons)
        else:
            self.result.refresh(shown.text)
        self.moves.refresh()
        self.graph.refresh()
        if self.side_panel:
            self.side_panel.refresh()
        prompt, last = shown.prompt or self.view.hand.instruction(), activity.record.last_move
        if last and shown.picture.last_move and not self.controller.is_playing:
            prompt = f"{stuck_note(activity.document, *last)}\n{prompt}".strip()
        self.prompt.set_prompt(prompt)
        if self.full_page_panel:
            self.full_page_panel.refresh(shown.text)
        self.prompt.setAccessibleName(shown.prompt or self.view.hand.spoken_instruction())
        if has_moved:
            self._follow_move()
        self.narrator.note_change()
        self.refreshed.emit()

    @property
    def highlighted(self) -> Button | None:
        """The button that Enter presses. In the user's own game, and once the arrows are used, it is for moves."""
        if self.full_page_panel:
            return self.full_page_panel.choices.highlighted
        shown, grip = self.controller.shown, self.scene.grip
        is_on_board = shown.picture.position and (
            self.controller.is_playing or grip.shows_focus or grip.piece is not None
        )
        return (
            None
            if is_on_board or self.controller.is_editing or shown.is_busy or shown.is_play_screen
            else self.result.choices.highlighted
        )

    def _follow_move(self) -> None:
        """A move off the screen, such as the computer's, is brought into view."""
        if self.scene.geometry.scrolls and (last := self.controller.activity.record.last_move):
            cell = self.scene.game.rules.step(*last).target
            if cell in self.scene.board.span and cell not in self.scene.geometry.cells:
                self.view.reveal(cell)

    def go_to_suggestion(self) -> None:
        if suggestion := self.scene.picture.suggestion:
            self.view.focus_on(suggestion.target)

    def _redraw(self) -> None:
        self.scene.redraw()

    def _ask_about_view(self) -> None:
        scene, answers = self.scene, self.controller.answers
        suggestion = scene.picture.suggestion
        self.find_suggestion.setVisible(suggestion is not None and suggestion.target not in scene.geometry.cells)
        if scene.picture.analysis and scene.picture.analysis is answers.analysis:
            answers.want_outcomes([step.move for steps in scene.targets.values() for step in steps])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrangement.fit()

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.set_in_view(True)
        self.narrator.begin_again()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.let_go()
        self.controller.set_in_view(False)
