"""One game's board and panels, kept equal to its controller's state."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.translation import tr
from desktop.board.hands import PlayingHand
from desktop.board.portrait_handle import PortraitHandle
from desktop.board.row.geometry import RowGeometry
from desktop.board.row.overview import Overview
from desktop.board.view import BoardView
from desktop.features.editor.panel import EditorPanel
from desktop.games.catalog import parts_of
from desktop.page.layout import PageLayout, PageParts
from desktop.page.narrator import Narrator
from desktop.panels.graph import GraphPanel
from desktop.panels.moves import MovesPanel
from desktop.panels.play_bar import TableBar
from desktop.panels.players import PlayerCard
from desktop.panels.prompt import Prompt
from desktop.panels.result import ResultPanel
from desktop.state.activity import Activity
from desktop.state.controller import Controller
from desktop.state.panel_texts import stuck_note
from desktop.state.seats import Seat, seats_at
from desktop.ui.widgets import Button, ToolPanel

if TYPE_CHECKING:
    from desktop.features.lessons.panel import LessonPanel
    from desktop.features.play.celebration import Celebration


class GamePage(QWidget):
    refreshed = Signal()

    def __init__(self, controller: Controller, line_actions: list[QAction]) -> None:
        super().__init__()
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
        self.moves = MovesPanel(controller, styles, line_actions)
        self.graph = GraphPanel(controller, styles)
        self.bar = TableBar(self.view, partial(controller.show_answers, True))
        self.editor: EditorPanel | None = None
        self.lesson: LessonPanel | None = None
        self.celebration: Celebration | None = None
        self._are_muted = False
        self._activity: Activity | None = None
        self._shown_position: object = None
        self.narrator = Narrator(controller, self, self.view, self.moves.table)
        self.result.top.addWidget(self.find_suggestion)
        parts = PageParts(self.view, self.overview, self.prompt, self.result, self.moves, self.graph, self.bar)
        self.arrangement = PageLayout(self, parts)
        controller.changed.connect(self.refresh)
        controller.refused.connect(self.prompt.refuse)
        controller.decided.connect(self.celebrate)
        controller.answers.moves_valued.connect(self._redraw)
        scene.redrawn.connect(self._ask_about_view)
        scene.redrawn.connect(controller.reviewer.postpone_update)
        self.prompt.reworded.connect(self._show_picture)
        self.view.touched.connect(self._end_celebration)
        self.moves.comment.returnPressed.connect(self.view.setFocus)
        self.setFocusProxy(self.view)

    @property
    def players(self) -> list[PlayerCard]:
        return self._cards[: len(self.controller.shown.picture.board.sides)]

    @property
    def _seats(self) -> list[Seat]:
        shown = self.controller.shown
        return seats_at(self.controller.activity.document, shown.picture.board, shown.winners)

    def _choose_tools(self) -> None:
        """Some activities have a panel in place of the moves and the graph, and a lesson has the whole page."""
        activity, edit = self.controller.activity, self.controller.editing
        if activity is self._activity and not (edit and self.editor and self.editor.sides != edit.board.sides):
            return
        self.scene.grip.shows_focus = False  # so that Enter is for the new activity's highlighted button
        self._activity, had_tool = activity, bool(self.arrangement.tool or self.lesson)
        if self.editor:
            self.scene.redrawn.disconnect(self.editor.refresh)
        is_narrow = self.overview is None
        self.editor = EditorPanel(self.parts.editing_hand(self.scene, edit, self.view), is_narrow) if edit else None
        self.view.use(self.editor.hand if self.editor else self._playing_hand)
        tool: ToolPanel | None = self.editor
        self.lesson = None
        if not (edit or self.controller.playing):
            from desktop.window import tools  # kept off start-up

            tool = tools.panel_for(self.controller, self.scene, is_narrow)
            self.lesson = tools.lesson_for(activity, self.parts, self.prompt)
        self.arrangement.set_tool(tool, self.lesson)
        self.setFocusProxy(self.lesson or self.view)
        self.mute_buttons(self._are_muted)
        if tool or self.lesson or had_tool:
            self.setFocus()

    def mute_buttons(self, are_muted: bool) -> None:
        self._are_muted = are_muted
        self.result.mute(are_muted)
        self.bar.choices.mute(are_muted)
        if self.lesson:
            self.lesson.choices.mute(are_muted)
        self.narrator.note_change()

    def _arrange(self) -> None:
        shown, seats, had_focus = self.controller.shown, self._seats, self.focusWidget()
        for side in range(len(self._cards), len(seats)):
            self._cards.append(PlayerCard(self.scene.artist.styles[side]))
            PortraitHandle(self._cards[side].portrait, side, self.view)
        for card, seat in zip(self.players, seats, strict=True):
            card.refresh(seat)
        self.arrangement.arrange(self.players, bool(shown.table), any(shown.picture.unplaced))
        self.scene.geometry.has_cards = not self.arrangement.is_beside
        if had_focus and not had_focus.isVisibleTo(self):
            self.setFocus()

    def _show_picture(self) -> None:
        """Unless all cells show their names, those do that are named in the text around the board."""
        activity, shown, named = self.controller.activity, self.controller.shown, None
        if not (self.editor or activity.preferences.is_on("tile-names")):
            record, report = activity.record, shown.report
            texts = [report.headline, report.detail, report.advice, report.reason, report.others, self.prompt.text()]
            if record.ply and not shown.picture.is_diagram:
                texts += record.line.move(record.ply), record.line.comment(record.ply)[:2000]
            named = frozenset(re.findall(r"\w+", " ".join(texts).lower()))
        self.view.show_picture(shown.picture._replace(named=named))

    def refresh(self) -> None:
        self._choose_tools()
        self._arrange()
        activity, shown = self.controller.activity, self.controller.shown
        self.scene.words = activity.document.words
        self.scene.animated = activity.preferences.is_on("animations") and self.isVisible()
        has_moved, self._shown_position = activity.position != self._shown_position, activity.position
        if has_moved:
            self.prompt.forget_refusal()
        if not (self.controller.playing and activity.document.match.is_over):
            self._end_celebration()
        is_new_hint = shown.table and shown.picture.suggestion != self.scene.picture.suggestion
        self._show_picture()
        if is_new_hint and shown.picture.suggestion and self.scene.geometry.scrolls:
            self.view.reveal(shown.picture.suggestion.target)
        if shown.table:
            self.bar.refresh(shown.report, shown.table)
        else:
            self.result.refresh(shown.report)
        self.moves.refresh()
        self.graph.refresh()
        if self.arrangement.tool:
            self.arrangement.tool.refresh()
        prompt, last = shown.prompt or self.view.hand.instruction(), activity.record.last_move
        if last and shown.picture.last_move and not self.controller.playing:
            prompt = f"{stuck_note(activity.document, *last)}\n{prompt}".strip()
        self.prompt.set_prompt(prompt)
        if self.lesson:
            self.lesson.refresh(shown.report)
        self.prompt.setAccessibleName(shown.prompt or self.view.hand.spoken_instruction())
        if has_moved:
            self._follow_move()
        self.narrator.note_change()
        self.refreshed.emit()

    def celebrate(self) -> None:
        from desktop.features.play.celebration import Celebration  # kept off start-up

        self._end_celebration()
        if self.scene.animated and self.controller.playing:
            headline = self.controller.shown.report.headline
            self.celebration = Celebration(self, self.scene.artist, self._seats, headline)
            if self.controller.home.record.position.turn is not None:  # after a resignation the scores decide nothing
                self.celebration.skip_count()

    def _end_celebration(self) -> None:
        if self.celebration:
            self.celebration.hide()
            self.celebration.deleteLater()
            self.celebration = None

    @property
    def highlighted(self) -> Button | None:
        """The button that Enter presses. In the user's own game, and once the arrows are used, it is for moves."""
        if self.lesson:
            return self.lesson.choices.highlighted
        shown, grip = self.controller.shown, self.scene.grip
        is_on_board = shown.picture.position and (self.controller.playing or grip.shows_focus or grip.piece is not None)
        return None if is_on_board or self.editor or shown.is_busy or shown.table else self.result.choices.highlighted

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
