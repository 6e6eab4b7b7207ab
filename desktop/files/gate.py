"""The one place where the user is asked about unsaved work. New, Open and Quit go through it."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from core.model.document import Document
from core.model.history import History
from core.translation import tr, tr_later
from desktop.files.saver import Saver
from desktop.state.controller import Controller
from desktop.storage.only_copy import has_changed, is_only_copy
from desktop.ui.widgets import ask


class _Decision(Enum):
    """The user's answer to a question about unsaved work."""

    SAVE = auto()
    DISCARD = auto()
    DISCARD_ALL = auto()
    RESIGN = auto()
    CANCEL = auto()


class UnsavedWorkGate:
    """The guard that has the user save or discard unsaved work before it is replaced."""

    def __init__(self, window: QWidget, saver: Saver) -> None:
        self._window = window
        self._saver = saver

    def confirm_dropping_work(self, controller: Controller, is_quitting: bool = False) -> bool:
        """Ask about a game's unsaved work. Return True once each piece is on disk, or was seen and discarded."""
        self.reconcile_with_disk(controller)
        at_stake = [] if is_quitting else controller.history.versions_at_stake()
        return self._confirm_dropping_all_but(controller, kept=(), at_stake=at_stake)

    def confirm_replacing(self, controller: Controller, document: Document) -> History | None:
        """Ask about the work that `document` would replace. Return the history to go on with, or None for Cancel."""
        self.reconcile_with_disk(controller)
        history = controller.history
        kept = history.versions_to_keep_under(document)
        at_stake = [version for version in history.versions_at_stake() if not _is_read_from_its_file(version, document)]
        if document.file.is_in_finished_games:  # Looking at an old game starts none, so these wait under it.
            kept += at_stake
            at_stake = []
        if not self._confirm_dropping_all_but(controller, kept, at_stake):
            return None
        return History([*kept, document], in_view=len(kept))

    def _confirm_dropping_all_but(
        self, controller: Controller, kept: Sequence[Document], at_stake: Sequence[Document]
    ) -> bool:
        """Ask about the editor's draft, the games that count and the unsaved versions.

        A Cancel leaves the same version in view.
        """
        with controller.own_game.computer.held():
            if not self.confirm_leaving_editor(controller):
                return False
            in_view = controller.history.document
            has_left_games = all(self._confirm_leaving_game(controller, version) for version in at_stake)
            is_confirmed = has_left_games and self._ask_about_versions(controller, kept)
            if not is_confirmed and controller.history.document is not in_view:
                controller.own_game.show_version(in_view)
            return is_confirmed

    def _confirm_leaving_game(self, controller: Controller, version: Document) -> bool:
        """Show a game of the ladder, and have the user resign it or save it for later. Return False if they play on."""
        _bring_into_view(controller, version)
        level = version.game.levels[version.match.seating.levels[0]]
        detail = tr("Your game against {level} is not over. Resigning it counts as a loss.", level=level.title)
        labels = {
            _Decision.RESIGN: tr("&Resign"),
            _Decision.SAVE: tr("&Save it for later"),
            _Decision.CANCEL: tr("&Keep playing"),
        }
        match self._decide(tr("Resign and start another?"), detail, labels, default=_Decision.CANCEL):
            case _Decision.RESIGN:
                controller.own_game.resign(version.match.people[0])
                return True
            case _Decision.SAVE:
                return not version.unsaved or self._save(controller, version)
            case _:
                return False

    def reconcile_with_disk(self, controller: Controller) -> None:
        """Mark as unsaved each version that its file no longer holds, and write changed finished games to the list."""
        for version in controller.history.versions:
            if not version.unsaved and is_only_copy(version):
                controller.note_unsaved(version)
        for version in controller.history.unsaved_versions():
            self._saver.store_finished_game(version)

    def confirm_leaving_editor(self, controller: Controller) -> bool:
        """Ask about the editor's draft, if there is one. Return False unless it was then saved or discarded."""
        if not controller.draft:
            return True
        decision = self._ask(tr("Save the position that you are editing?"), offers_discard_all=False)
        if decision is not _Decision.SAVE:
            return decision is _Decision.DISCARD
        if not controller.activity.accept_changes():
            return False
        return self._save(controller, controller.history.document)

    def _ask_about_versions(self, controller: Controller, kept: Sequence[Document]) -> bool:
        """Show each unsaved version and ask whether to save it. Return False if the user cancels or a save fails."""
        history = controller.history
        in_view = history.document
        settled = set(kept)
        while True:
            # The list is made anew each time, since saving one version can change whether another is saved.
            undecided = [version for version in history.unsaved_versions() if version not in settled]
            if not undecided:
                return True
            version = undecided[0]
            _bring_into_view(controller, version)
            question = _question_about(version, was_out_of_view=version is not in_view)
            match self._ask(question, offers_discard_all=len(undecided) > 1):
                case _Decision.SAVE:
                    if not self._save(controller, version):
                        return False
                case _Decision.DISCARD:
                    settled.add(version)
                case _Decision.DISCARD_ALL:
                    settled.update(undecided)
                case _Decision.CANCEL:
                    return False

    def _save(self, controller: Controller, version: Document) -> bool:
        """Save a version, under a new name if its file holds another version. Return whether it was saved."""
        if controller.history.would_overwrite_another(version):
            return self._saver.save_as(version)
        return self._saver.save(version)

    def _ask(self, question: str, offers_discard_all: bool) -> _Decision:
        """Put a question about unsaved work in a dialog, and return what the user decides."""
        labels = {_Decision.SAVE: tr("&Save"), _Decision.DISCARD: tr("&Don’t save")}
        if offers_discard_all:
            labels[_Decision.DISCARD_ALL] = tr("Don’t save a&ny")
        labels[_Decision.CANCEL] = tr("Cancel")
        return self._decide(question, tr("What you do not save will be lost."), labels, default=_Decision.SAVE)

    def _decide(self, question: str, detail: str, labels: dict[_Decision, str], default: _Decision) -> _Decision:
        """Show a dialog with a button for each decision, and return the chosen one. Enter chooses `default`."""
        decisions = list(labels)
        pressed = ask(self._window, question, detail, list(labels.values()), decisions.index(default))
        return decisions[pressed]


def _is_read_from_its_file(version: Document, opened: Document) -> bool:
    """Tell whether `opened` was read from the version's own file, and the version has no unsaved changes."""
    return not version.unsaved and version.file.path == opened.file.path


def _bring_into_view(controller: Controller, version: Document) -> None:
    """Close all activities and show a version on the board, unless a board shows it already outside the editor."""
    activity = controller.activity
    if version is not activity.document or controller.is_editing or not activity.shows_a_game:
        controller.back_to_game()
        controller.own_game.show_version(version)


def _question_about(version: Document, was_out_of_view: bool) -> str:
    """Return the question whether to save a version, worded for the reason why it is unsaved."""
    if version.file.is_in_finished_games and version.revisions.has_unsaved_deletion:
        text = tr_later("You have deleted moves of this finished game. Save it without them?")
    elif version.file.is_in_finished_games:
        text = tr_later("Your changes are not in the list of finished games. Save them?")
    elif has_changed(version.file):
        text = tr_later("“{name}” has been changed or removed, and does not hold this game. Save the game?")
    elif version.file.name:
        text = tr_later("Save the changes to “{name}”?")
    elif was_out_of_view:
        text = tr_later("You have not saved this other game of {game}, which is now on the board. Save it?")
    else:
        text = tr_later("Save this game of {game}?")
    return tr(text, name=version.file.name, game=tr(version.game.title))
