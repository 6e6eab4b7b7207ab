"""One game's board and panels, kept equal to its controller's state."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.model.game import FIRST, SECOND
from core.translation import tr
from desktop.board.hands import PlayingHand
from desktop.board.row.overview import Overview
from desktop.board.scene import Picture
from desktop.board.view import BoardView
from desktop.games.catalog import SCENES
from desktop.panels.graph import GraphPanel
from desktop.panels.moves import MovesPanel
from desktop.panels.players import PlayerCard
from desktop.panels.prompt import Prompt
from desktop.panels.result import ResultPanel
from desktop.state.controller import Controller
from desktop.ui.widgets import Button, announce, panel_height

if TYPE_CHECKING:
    from desktop.panels.editor import EditorPanel
    from desktop.state.activities.edit import Edit


class GamePage(QWidget):
    refreshed = Signal()

    def __init__(self, controller: Controller, line_actions: list[QAction]) -> None:
        super().__init__()
        self.controller = controller
        self.scene = scene = SCENES[controller.game.id](controller.game)
        self._playing_hand = PlayingHand(scene, controller)
        self.view = BoardView(scene, self._playing_hand)
        self.players = [PlayerCard(controller, side, scene.styles[side]) for side in (FIRST, SECOND)]
        self.prompt = Prompt()
        self.overview = Overview(scene)
        self.find_suggestion = Button(tr("★ Go to the suggestion"), self.go_to_suggestion, "small")
        self.result = ResultPanel(scene.styles)
        self.moves = MovesPanel(controller, scene.styles, line_actions)
        self.graph = GraphPanel(controller, scene.styles)
        self.editor: EditorPanel | None = None
        self._shown_position: object = None
        self._announced: tuple[str, ...] = ()
        self._lay_out()
        controller.changed.connect(self.refresh)
        controller.refused.connect(self.prompt.refuse)
        controller.answers.margins_found.connect(self._redraw)
        scene.redrawn.connect(self._ask_about_view)
        scene.redrawn.connect(controller.reviewer.put_off_showing)
        self.moves.comment.returnPressed.connect(self.view.setFocus)
        self.setFocusProxy(self.view)

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        header.setSpacing(self.scene.tray_room)
        header.addWidget(self.players[FIRST])
        header.addWidget(self.prompt, 1)
        header.addWidget(self.players[SECOND])
        over_board = QVBoxLayout(self.view)
        over_board.setContentsMargins(12, 12, 12, 12)
        over_board.addLayout(header)
        over_board.addStretch()
        self.result.top.addWidget(self.find_suggestion)
        panels = self._foot = QWidget()
        self._panels = QHBoxLayout(panels)
        self._panels.setSpacing(10)
        self._panels.setContentsMargins(12, 10, 12, 4)
        for panel, share in ((self.result, 43), (self.moves, 30), (self.graph, 27)):
            self._add_panel(panel, share)
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view, 1)
        column.addWidget(self.overview)
        column.addWidget(panels)

    def _add_panel(self, panel: QWidget, share: int) -> None:
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # so that no text moves its edges
        self._panels.addWidget(panel, share)

    def use_playing_tools(self) -> None:
        self.view.use(self._playing_hand)
        if self.editor:
            self.scene.redrawn.disconnect(self.editor.refresh)
            self.editor.hide()
            self.editor.deleteLater()
            self.editor = None
            self.moves.show()
            self.graph.show()
            self.view.setFocus()

    def use_editing_tools(self, edit: "Edit") -> None:
        from desktop.board.editing_hand import EditingHand  # kept off start-up
        from desktop.panels.editor import EditorPanel

        if self.editor is None or self.editor.hand.edit is not edit:
            self.use_playing_tools()
            self.editor = EditorPanel(EditingHand(self.scene, edit, self.view))
            self.view.use(self.editor.hand)
            self.moves.hide()
            self.graph.hide()
            self._add_panel(self.editor, 57)
            self.editor.show()
            self.view.setFocus()

    def refresh(self) -> None:
        controller, activity = self.controller, self.controller.activity
        activity.furnish(self)
        board, position, analysis = activity.board, activity.position, controller.shown_analysis
        line = None
        if analysis and controller.preferences.is_on("owners"):
            controller.answers.want_best_line()
            line = controller.answers.best_line
        self.scene.animated = controller.preferences.is_on("animations") and self.isVisible()
        playable = position if activity.takes_moves else None
        self.view.show_picture(Picture(board, playable, analysis, line.owners if line else None, bool(self.editor)))
        for side, card in enumerate(self.players):
            card.refresh(board.banked[side], board.turn == side)
        report = activity.report()
        self.result.refresh(report)
        self.moves.refresh()
        self.graph.refresh()
        self.prompt.tell(self.prompt_text())
        if position != self._shown_position:
            self._shown_position = position
            self.prompt.forget_refusal()
            self._follow_move()
        self.view.setAccessibleDescription(self._position_in_words())
        told = (controller.tell_move(activity.record.ply), self.prompt_text(), report.headline, report.advice)
        announce(self.view, " ".join(text for text in told if text not in self._announced))
        self._announced = told
        self.refreshed.emit()

    def prompt_text(self) -> str:
        board, game = self.scene.board, self.controller.game
        if own_words := self.controller.activity.prompt():
            return own_words
        if board.turn is None:
            return tr("Game over. {result}.", result=game.result(board.banked[FIRST] - board.banked[SECOND]))
        return f"{self.scene.remark()}\n{self.scene.instruction()}".strip()

    def scores_text(self) -> str:
        game, banked = self.controller.game, self.scene.board.banked
        return ", ".join(f"{game.side_name(side)} {banked[side]:,}" for side in (FIRST, SECOND))

    def _position_in_words(self) -> str:
        cells = " ".join(
            self.scene.cell_in_words(index) for index in self.scene.places if index in self.scene.board.span
        )
        return f"{self.prompt_text()} {self.scores_text()}. {cells}"

    def _follow_move(self) -> None:
        """A move off the screen, such as the computer's, is brought into view."""
        record = self.controller.activity.record
        if record.ply and self.scene.strip.overflow:
            index = self.scene.index_of(record.line.position(record.ply - 1), record.line.move(record.ply))
            if index in self.scene.board.span and index not in self.scene.places:
                self.view.reveal(index)

    def go_to_suggestion(self) -> None:
        if (index := self.scene.suggested_index()) is not None:
            self.view.focus_on(index)

    def _redraw(self) -> None:
        self.scene.redraw()

    def _ask_about_view(self) -> None:
        scene = self.scene
        suggestion = scene.suggested_index()
        self.find_suggestion.setVisible(suggestion is not None and suggestion not in scene.places)
        if scene.picture.analysis and scene.picture.analysis is self.controller.answers.analysis:
            self.controller.answers.want_margins([offer.move for offers in scene.offers.values() for offer in offers])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._foot.setFixedHeight(panel_height(self) + 14)

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.let_go()
        self.controller.reviewer.pause()
