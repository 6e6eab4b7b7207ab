"""Games that are played to win: starting one, seating its players, resigning, the next one, and those that are over."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.document import Document
from core.model.level import GREEDY_ID
from core.model.record import Record
from core.model.seating import HUMAN, Seating
from core.translation import tr
from desktop.features.play.last_seating import choices_of
from desktop.page.pages import Pages
from desktop.state.activity import Request, Reveals
from desktop.storage import finished_games as archive
from desktop.storage.ladder import Ladder
from desktop.ui.widgets import ask
from desktop.window.file_commands import FileCommands


class Matches(QObject):
    def __init__(self, window: QWidget, pages: Pages, files: FileCommands) -> None:
        super().__init__()
        self._window, self._pages, self._files = window, pages, files
        for controller in pages.controllers.values():
            controller.requested.connect(self._grant)

    def _grant(self, request: Request) -> None:
        starts = {Request.NEW_GAME: self.new, Request.REMATCH: self._rematch, Request.OFFERED_LEVEL: self._take_offer}
        if request is Request.RESIGN:
            self._resign()
        elif start := starts.get(request):
            home = self._pages.controller.home
            if home.document.unsaved and not home.document.file.path:
                home.list_if_ended()  # so that there is nothing to ask about
            start()

    # The next game

    def new(self) -> None:
        page, controller = self._pages.page, self._pages.controller
        game, preferences = controller.game, controller.home.preferences
        dialog = page.parts.new_dialog()(self._window, game, page.scene.artist.styles, preferences.last_game(game.id))
        with controller.home.computer.held():
            if not dialog.run():
                return
        preferences.set_last_game(game.id, dialog.choices)
        if dialog.document is None:
            self._start(dialog.seats.seating, game.dealer.random_deal, is_fair=True)
        elif self._files.replace_game(dialog.document) and dialog.solves:
            controller.show_answers(True)

    def _rematch(self) -> None:
        """Against the computer, a row of the usual length is dealt afresh, since it is fair to one side only."""
        home = self._pages.controller.home
        dealer, deal, seating = home.game.dealer, home.record.start.deal, home.match.seating.moved_round()
        is_fair = seating.is_duel and dealer.is_of_match_size(deal)
        is_match = home.match.is_played or home.reveals is not Reveals.ANSWERS
        self._start(seating, lambda _: dealer.deal_again(deal, None), is_fair, is_match)

    def _take_offer(self) -> None:
        home = self._pages.controller.home
        game = home.game
        seating = home.match.seating
        entry = archive.entry_of(home.match)
        if level := entry and Ladder(game, archive.entries(game.id)).offer_after(entry):
            seating = seating.against(level) if seating.is_duel else Seating.of(HUMAN, level)
            home.preferences.set_last_game(game.id, choices_of(seating))
            self._start(seating, partial(game.dealer.deal_again, home.record.start.deal), is_fair=True)

    def play_greedy(self) -> None:
        self._start(Seating.of(HUMAN, GREEDY_ID), self._pages.controller.game.dealer.random_deal, is_fair=True)

    def _start(self, seating: Seating, otherwise: Callable[[int], Deal], is_fair: bool, is_match: bool = True) -> None:
        """On a fair deal if that is wanted and the game has one, and otherwise on the one for a random seed."""
        from core.study.fair_deal import fair_deal  # kept off start-up

        controller = self._pages.controller
        game, old, seed = controller.game, controller.history.document, random.getrandbits(40)

        def deal(monitor: Monitor) -> Iterator[Deal | None]:
            fair = None
            if is_fair:
                fair = yield from fair_deal(game, seating.people[0], game.opponents[seating.levels[0]], seed, monitor)
            yield fair or otherwise(seed)

        def begin(dealt: Deal) -> None:
            document = Document(game, Record(game.rules.start(dealt)))
            if is_match:
                document.match.begin(seating)
            else:
                document.match.seat(seating)
            if controller.history.document is old:
                self._files.opener.pass_on(document)

        controller.solver.submit((self, game), deal, begin)

    # This game

    def seat_players(self) -> None:
        from desktop.features.play.seats import PlayersDialog  # kept off start-up

        home = self._pages.controller.home
        dialog = PlayersDialog(self._window, home.document, self._pages.page.scene.artist.styles)
        with home.computer.held():
            if dialog.run():
                home.set_seating(dialog.seats.seating)

    def _resign(self) -> None:
        home = self._pages.controller.home
        if (side := home.match.may_resign) is None:
            return
        question = tr("Resign for {side}?", side=home.document.words.side(side))
        is_for_two = len(home.document.sides) == 2
        detail = (
            tr("That ends the game, as a loss.") if is_for_two else tr("The computer will take the seat and play on.")
        )
        with home.computer.held():
            if ask(self._window, question, detail, [tr("&Resign"), tr("&Keep playing")]) == 0:
                home.resign(side)

    # Finished games

    def show_finished(self) -> None:
        from desktop.features.progress.dialog import GamesDialog  # kept off start-up

        controller = self._pages.controller
        dialog = GamesDialog(self._window, controller.game)
        if dialog.run() and dialog.chosen:
            self._files.opener.open_finished(dialog.chosen.name, controller.game)
        controller.refresh()  # the record that it tells may have changed
