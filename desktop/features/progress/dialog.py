"""The finished games, under the user's progress up the ladder."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from core.errors import FloeError
from core.model.game import AnyGame
from core.translation import tr, tr_as
from desktop.features.progress.listing import Listing, listing_of, result_titles
from desktop.storage import finished_games
from desktop.storage.finished_games import Entry
from desktop.storage.ladder import Ladder
from desktop.ui.form_dialog import FormDialog
from desktop.ui.speech import announce
from desktop.ui.widgets import combo_box, label, plain_tooltip, set_flag

Filter = Callable[[Entry], object]


class LadderView(QHBoxLayout):
    """A rung for each level, with the games won and lost on it."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self.rungs = {key: label(name="rung") for key in game.levels}
        self.setSpacing(4)
        for rung in self.rungs.values():
            rung.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.addWidget(rung, 1)

    def refresh(self, ladder: Ladder) -> None:
        for key, level in self._game.levels.items():
            rung, results = self.rungs[key], ladder.results(key)
            tally = f"{results['won']}–{results['lost']}" if results else ""
            rung.setText(f"{'★ ' * bool(results['won'])}{level.number or level.title}\n{tally}")
            record = f"{level.title}: {ladder.record(key)}"
            rung.setAccessibleName(f"{record}." if results else " ")  # a screen reader says every label as it opens
            rung.setToolTip(plain_tooltip(record))
            set_flag(rung, "beaten", bool(results["won"]))


class GamesDialog(FormDialog):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("Finished games of {game}", game=tr(game.title)), tr("Open"))
        self._game = game
        self._all = finished_games.entries(game.id)
        self._deleted: list[Entry] = []
        self._listings: dict[str, Listing] = {}
        self.entries: list[Entry] = []  # those in the list
        self.progress, self.ladder, self.note = label(bold=True, scale=1.2), LadderView(game), label(name="muted")
        self.results, self.opponents = (
            self._filter(tr("Result"), self._by_result()),
            self._filter(tr("Opponent"), self._by_opponent()),
        )
        self.games = QTreeWidget()
        self.games.setObjectName("games")
        self.games.setRootIsDecorated(False)
        self.games.setUniformRowHeights(True)
        self.games.setAccessibleName(tr("Finished games"))
        self.games.setHeaderLabels([tr("When"), tr("Score"), tr("Result")])
        self.games.header().setStretchLastSection(False)
        self.games.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.games.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.games.itemDoubleClicked.connect(self.accept)
        self.delete = self.add_button(tr("&Delete"), self._delete)
        self.undo = self.add_button(tr("&Undo delete"), self._undo)
        self.cancel.setText(tr("Close"))
        for keys, button in (
            (QKeySequence.StandardKey.Delete, self.delete),
            (QKeySequence.StandardKey.Undo, self.undo),
        ):
            QShortcut(keys, self).activated.connect(button.click)
        filters = QHBoxLayout()
        filters.setSpacing(8)
        for widget in (self.results, self.opponents, self.note):
            filters.addWidget(widget, int(widget is self.note))
        for row in (self.progress, self.ladder, filters):
            self.form.addRow(row)
        self.column.insertWidget(1, self.games, 1)
        self.setTabOrder(self.opponents, self.games)
        self.resize(min(760, parent.width() - 24), min(520, parent.height() - 24))
        self._refresh()
        self.games.setFocus()

    def _by_result(self) -> dict[str, Filter]:
        results = result_titles()
        return {
            tr("Any result"): bool,
            **{text: partial(lambda key, entry: entry.result == key, key) for key, text in results.items()},
            tr_as("games that count towards the ladder", "Counted"): lambda entry: entry.level,
            tr_as("games with a hint or a take-back", "Helped"): lambda entry: entry.is_helped,
        }

    def _by_opponent(self) -> dict[str, Filter]:
        game = self._game

        def has(level: str, entry: Entry) -> bool:
            return level in entry.levels

        met = (key for key in game.opponents if any(has(key, entry) for entry in self._all))
        return {
            tr("Any opponent"): bool,
            **{game.opponents[key].title: partial(has, key) for key in met},
            tr("Other people"): lambda entry: len(entry.people) > 1,
        }

    def _filter(self, name: str, filters: dict[str, Filter]) -> QComboBox:
        box = combo_box(name, len(filters))
        for text, admits in filters.items():
            box.addItem(text, admits)
        box.currentIndexChanged.connect(self._on_filter)
        return box

    def _on_filter(self) -> None:
        self._refresh()

    @property
    def chosen(self) -> Entry | None:
        return self.entries[self.games.currentIndex().row()] if self.entries else None

    def _refresh(self, row: int = 0) -> None:
        kept = [entry for entry in self._all if entry not in self._deleted]
        ladder = Ladder(self._game, kept)
        self.ladder.refresh(ladder)
        if best := ladder.highest_beaten:
            self.progress.setText(tr("You have beaten {level}", level=self._game.levels[best].title))
        else:
            self.progress.setText(tr("Beat the computer with no help to start up the ladder"))
        filters = self.results.currentData(), self.opponents.currentData()
        self.entries = [entry for entry in kept if all(admits(entry) for admits in filters)]
        self.games.clear()
        self.games.addTopLevelItems([self._item(entry) for entry in self.entries])
        if item := self.games.topLevelItem(min(row, len(self.entries) - 1)):
            self.games.setCurrentItem(item)
        empty = tr("No game fits.") if kept else tr("Games that you finish will be kept here.")
        self.note.setText("" if self.entries else empty)
        if self.focusWidget() in (self.delete, self.undo):  # which may be about to be disabled
            self.games.setFocus()
        for button, is_enabled in (
            (self.confirm, self.entries),
            (self.delete, self.entries),
            (self.undo, self._deleted),
        ):
            button.setEnabled(bool(is_enabled))

    def _item(self, entry: Entry) -> QTreeWidgetItem:
        if entry.name not in self._listings:
            self._listings[entry.name] = listing_of(self._game, entry)
        item = QTreeWidgetItem(list(self._listings[entry.name]))
        item.setToolTip(1, plain_tooltip(item.text(1)))
        return item

    def _delete(self) -> None:
        if (entry := self.chosen) and self._change(finished_games.delete, entry):
            self._deleted.append(entry)
            self._refresh(self.games.currentIndex().row())
            self._tell(tr("Deleted."))

    def _undo(self) -> None:
        if self._change(finished_games.restore, entry := self._deleted[-1]):
            self._deleted.pop()
            self._refresh()
            if entry in self.entries:
                self._refresh(self.entries.index(entry))
            self._tell(tr("It is back."))

    def _change(self, change: Callable[[str], None], entry: Entry) -> bool:
        with suppress(OSError, FloeError):
            change(entry.name)
            return True
        self._tell(tr("Its file could not be moved."))
        return False

    def _tell(self, news: str) -> None:
        self.note.setText(news)
        announce(news)
