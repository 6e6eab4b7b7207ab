"""The Practise page as it is drawn: three boxes, the ladder and the puzzles, which scroll together."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.translation import tr
from desktop.features.puzzles import puzzle
from desktop.features.puzzles.page import texts
from desktop.features.puzzles.page.activity import PractisePage
from desktop.features.puzzles.page.ladder_view import LadderView
from desktop.features.puzzles.page.offer_box import TITLE_SCALE, OfferBox, WeekStrip, frame_with_column
from desktop.features.puzzles.page.puzzle_grid import PuzzleGrid
from desktop.games.catalog import parts_of
from desktop.panels.activity_panels import FullPagePanel
from desktop.state.shown import PanelText
from desktop.ui.keys import has_no_modifiers
from desktop.ui.speech import Canvas
from desktop.ui.widgets import Button, label, scroll_area_around, set_style_flag

_GAP = 10
_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class PractisePanel(FullPagePanel, Canvas):
    """The panel that fills the page. It has the focus at first, and Enter then presses the button of today's puzzle."""

    def __init__(self, page: PractisePage, lists_games: bool) -> None:
        """Build the page. `lists_games` says whether Floe has a list of finished games to link to."""
        super().__init__()
        self._page = page
        self._position_to_restore = page.scroll_position
        miniature = parts_of(page.game).new_miniature()
        self.week = WeekStrip()
        self.daily = OfferBox(miniature, self.week)
        self.mistakes = OfferBox(miniature)
        self.tutorial = OfferBox(miniature)
        self.choices = self.daily.choices
        self.ladder = LadderView(page.game, page.play_level)
        self.ladder_advice = label(name="muted")
        self.grid = PuzzleGrid(page.game, miniature)
        self.puzzles_heading = label(scale=TITLE_SCALE, bold=True)
        self.fresh_button = Button(tr("A fresh puzzle"), self._make_fresh_puzzle, name="small")
        self._refresh_offers()  # This makes their buttons, which then come in the right order for Tab.

        column = QVBoxLayout()
        column.setSpacing(_GAP)
        column.addLayout(self._make_offers())
        column.addWidget(self._make_ladder_box(lists_games))
        column.addWidget(self._make_puzzles_box())
        self._scroll_area = scroll_area_around(column)
        column.setContentsMargins(_GAP, 0, _GAP, _GAP)
        page_column = QVBoxLayout(self)
        page_column.setContentsMargins(0, 2, 0, 0)
        page_column.setSpacing(2)
        page_column.addLayout(self._make_heading())
        page_column.addWidget(self._scroll_area)

        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Practise"))
        self._connect_signals()
        self._restore_focus()

    # Building

    def _connect_signals(self) -> None:
        self.grid.chosen.connect(self._open_puzzle)
        self.grid.reached.connect(self._reveal_current_puzzle)
        self.grid.reached.connect(self._stop_restoring_position)
        bar = self._scroll_area.verticalScrollBar()
        bar.rangeChanged.connect(self._restore_scroll_position)
        bar.valueChanged.connect(self._remember_scroll_position)
        bar.actionTriggered.connect(self._stop_restoring_position)

    def _make_heading(self) -> QHBoxLayout:
        back = self._page.exit_choice()
        row = QHBoxLayout()
        row.setContentsMargins(_GAP + 4, 0, _GAP, 0)
        row.addWidget(Button(back.label, back.act, name="link"))
        row.addStretch()
        return row

    def _make_offers(self) -> QHBoxLayout:
        """Return the three boxes side by side. The tutorial comes first, with an outline, until it is done."""
        is_newcomer = not self._page.tutorial.is_done
        boxes = [self.daily, self.mistakes]
        boxes.insert(0 if is_newcomer else len(boxes), self.tutorial)
        set_style_flag(self.tutorial.frame, "inviting", is_newcomer)
        row = QHBoxLayout()
        for box in boxes:
            row.addWidget(box.frame, 1)
        return row

    def _make_ladder_box(self, lists_games: bool) -> QWidget:
        frame, column = frame_with_column()
        heading = QHBoxLayout()
        heading.setSpacing(_GAP)
        heading.addWidget(label(tr("The ladder"), scale=TITLE_SCALE, bold=True))
        self.ladder_advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        heading.addWidget(self.ladder_advice, 1)
        if lists_games:
            heading.addWidget(Button(tr("Finished games"), partial(self._page.run_command, "games"), name="link"))
        column.addLayout(heading)
        column.addLayout(self.ladder)
        return frame

    def _make_puzzles_box(self) -> QWidget:
        frame, column = frame_with_column()
        heading = QHBoxLayout()
        heading.setSpacing(6)
        heading.addWidget(self.puzzles_heading, 1)
        heading.addWidget(Button(tr("Next puzzle"), partial(puzzle.begin_unsolved_puzzle, self._page), name="small"))
        heading.addWidget(self.fresh_button)
        column.addLayout(heading)
        column.addWidget(self.grid)
        return frame

    # Opening puzzles

    def _open_puzzle(self, index: int) -> None:
        self._page.puzzle_with_focus = index if self.grid.hasFocus() else None
        self._page.open_puzzle(index)

    def _restore_focus(self) -> None:
        """Have the focus go back to the puzzle that the keys last opened, if they did."""
        if self._page.puzzle_with_focus is not None:
            self.grid.refresh(self._page.puzzles)
            self.grid.setCurrentRow(self._page.puzzle_with_focus)
            self.setFocusProxy(self.grid)
            self._page.puzzle_with_focus = None

    def _make_fresh_puzzle(self) -> None:
        """Ask for a fresh puzzle, and say so on the button, since one for Hex can take seconds."""
        self.fresh_button.setText(tr("Making one…"))
        puzzle.begin_fresh_puzzle(self._page)

    # Following the page's state

    def refresh(self, text: PanelText) -> None:
        page = self._page
        self._refresh_offers()
        if page.ladder:
            self.ladder.refresh(page.ladder, page.games_under_way)
            self.ladder_advice.setText(texts.ladder_advice(page.game, page.ladder))
        self.puzzles_heading.setText(texts.puzzles_heading(page.puzzles))
        self.grid.refresh(page.puzzles)

    def _refresh_offers(self) -> None:
        page = self._page
        self.daily.refresh(page.daily_offer)
        self.week.refresh(page.days, page.now.date())
        self.mistakes.refresh(page.mistakes_offer)
        self.tutorial.refresh(page.tutorial_offer)

    def event(self, event: QEvent) -> bool:
        """Catch up when the user comes back to the window, and keep the keys that scroll from the commands."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self._page.catch_up()
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _scrolls(event):
            event.accept()
            return True
        return super().event(event)

    # Scrolling

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _scrolls(event):
            self._scroll_area.keyPressEvent(event)
        else:
            event.ignore()

    def _reveal_current_puzzle(self) -> None:
        box = self.grid.visualItemRect(self.grid.currentItem())
        centre = self.grid.mapTo(self._scroll_area.viewport(), box.center())
        y_on_page = centre.y() + self._scroll_area.verticalScrollBar().value()
        self._scroll_area.ensureVisible(0, y_on_page, 0, box.height() // 2 + _GAP)

    def _restore_scroll_position(self) -> None:
        """Scroll to where the page was left. That may take several tries, since the page grows as it is laid out."""
        bar = self._scroll_area.verticalScrollBar()
        if self._position_to_restore:
            bar.setValue(self._position_to_restore)
        if bar.maximum() >= self._position_to_restore:
            self._stop_restoring_position()

    def _stop_restoring_position(self) -> None:
        self._position_to_restore = 0

    def _remember_scroll_position(self, position: int) -> None:
        self._page.scroll_position = position


def _scrolls(event: QKeyEvent) -> bool:
    return event.key() in _SCROLLING_KEYS and has_no_modifiers(event)
