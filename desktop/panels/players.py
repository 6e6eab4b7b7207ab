"""A side's card at the top of the board: who plays it, and its score."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup, QResizeEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu

import resources
from core.model.document import HUMAN
from core.model.level import GREEDY, GREEDY_ID
from core.translation import tr
from desktop.board.geometry import PLAYER_WIDTH
from desktop.state.controller import Controller
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.theme import magnification
from desktop.ui.widgets import Button, label, set_flag


class PlayerCard(QFrame):
    def __init__(self, controller: Controller, side: int, style: SideStyle) -> None:
        super().__init__()
        self.setObjectName("player")
        self._controller, self._side = controller, side
        self._name = controller.game.words.side(side)
        self._full_size = QSize(PLAYER_WIDTH, 72) * magnification()
        self.setFixedSize(self._full_size)
        portrait = QSvgWidget(resources.path("art", f"{style.art}.svg"))
        portrait.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        portrait.setFixedSize(QSize(44, 58) * magnification())
        self.score = label(scale=1.8, bold=True)
        self.chooser = Button()
        menu, group = QMenu(self.chooser), QActionGroup(self)
        levels = {**controller.game.levels, GREEDY_ID: GREEDY}
        names = {key: tr("Computer: {level}", level=level.title) for key, level in levels.items()}
        self.choices = {key: menu.addAction(name) for key, name in {HUMAN: tr("Person"), **names}.items()}
        for key, action in self.choices.items():
            action.setIconText(levels[key].title if key != HUMAN else action.text())
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, key))
            group.addAction(action)
        self.chooser.setMenu(menu)
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 3, 8, 5)
        grid.setVerticalSpacing(0)
        grid.addWidget(portrait, 0, 0, 2, 1)
        grid.addWidget(label(self._name, scale=1.2, bold=True), 0, 1)
        grid.addWidget(self.score, 0, 2, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(self.chooser, 1, 1, 1, 2, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(1, 1)

    def _choose(self, player: str, *_: object) -> None:
        self._controller.home.set_player(self._side, player)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_player()

    def _name_player(self) -> None:
        document = self._controller.history.document
        choice = self.choices[document.game.current_id(document.players[self._side])]
        choice.setChecked(True)
        self.chooser.setText(f"{choice.iconText() if self.width() < self._full_size.width() else choice.text()} ▾")
        self.chooser.setAccessibleName(tr("{side} is played by: {player}", side=self._name, player=choice.text()))

    def refresh(self, score: int, to_move: bool) -> None:
        self._name_player()
        self.chooser.setVisible(self._controller.playing is not None)
        self.score.setText(paint.short(score))
        told = tr("{side} has {score:,}", side=self._name, score=score)
        self.score.setToolTip(told)
        self.score.setAccessibleName(told)
        set_flag(self, "active", to_move)
