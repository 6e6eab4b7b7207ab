"""Starting a game against the computer, the next one after it, and reopening those that are finished."""

import random
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.document import HUMAN, Document
from core.model.position import FIRST, SECOND, rival
from core.model.record import Record
from core.translation import tr
from desktop.panels.notice import Notice
from desktop.state.activities.activity import Request
from desktop.state.controller import Controller
from desktop.ui.choice import Choice
from desktop.window.file_commands import FileCommands
from desktop.window.pages import Pages


class Matches(QObject):
    def __init__(self, window: QWidget, pages: Pages, notice: Notice, files: FileCommands) -> None:
        super().__init__()
        self._window, self._pages, self._notice, self._files = window, pages, notice, files
        for controller in pages.controllers.values():
            controller.requested.connect(partial(self._play_again, controller))

    def invite(self, title: str = "", *more: Choice) -> None:
        game, key = self._pages.controller.game, self._level()
        sides = [
            Choice(tr("Play as {side}", side=game.words.side(side)), partial(self._start_as, side), side == FIRST)
            for side in (FIRST, SECOND)
        ]
        text = tr(
            "Would you like a new game against the computer, with the answers hidden? It plays at {level}; the button "
            "under its name changes that.\n\nOr just move for both sides, and see what is best."
        )
        self._notice.say(
            title or tr("Play the computer"),
            text.format(level=game.opponents[key].title),
            [*sides, *more],
            temporary=True,
        )

    def _level(self) -> str:
        controller = self._pages.controller
        known = [*controller.history.document.players, controller.home.preferences.level(controller.game.id)]
        return next((key for key in known if key in controller.game.opponents), controller.game.first_level)

    def _start_as(self, side: int) -> None:
        self._start(self._pages.controller, [HUMAN, self._level()] if side == FIRST else [self._level(), HUMAN])

    def _play_again(self, controller: Controller, request: Request) -> None:
        """A finished game that has no file goes into the list, so that there is nothing to ask about."""
        document = controller.history.document
        if document.unsaved and not document.file.path:
            controller.home.archive()
        first, *others = document.players
        is_rematch = request is Request.REMATCH
        self._start(controller, [*others, first] if is_rematch else [first, *others], same_deal=is_rematch)

    def _start(self, controller: Controller, players: list[str], same_deal: bool = False) -> None:
        """Against the computer, a row is always dealt afresh, since it is fair to one side only."""
        from core.study.fair_deal import fair_deal  # kept off start-up

        game, old, seed = controller.game, controller.history.document, random.getrandbits(40)
        person = players.index(HUMAN) if players.count(HUMAN) == 1 else None

        def deal(monitor: Monitor) -> Iterator[Deal | None]:
            fair = None
            if person is not None:
                fair = yield from fair_deal(game, person, game.opponents[players[rival(person)]], seed, monitor)
            yield fair or game.dealer.deal_again(old.record.start.deal, None if same_deal else seed)

        def begin(dealt: Deal) -> None:
            document = Document(game, Record(game.rules.start(dealt)))
            document.players, document.hides_answers = players, person is not None
            if person is not None:
                controller.home.preferences.set_level(game.id, players[rival(person)])
            if controller.history.document is old:
                self._files.opener.pass_on(document)

        controller.solver.submit((self, game), deal, begin)

    def show_finished(self) -> None:
        from desktop.dialogs.games import GamesDialog  # kept off start-up

        controller = self._pages.controller
        dialog = GamesDialog(self._window, controller.game)
        if dialog.run() and dialog.entries:
            self._files.opener.open_finished(dialog.entries[dialog.games.currentRow()].name, controller.game)
