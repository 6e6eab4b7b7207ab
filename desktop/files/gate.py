"""The one place where the user is asked about unsaved work. It stands before New, Open and Paste."""

from PySide6.QtWidgets import QWidget

from core.model.document import Document
from core.translation import tr, tr_later
from desktop.files.saver import Saver
from desktop.state.controller import Controller
from desktop.storage.only_copy import has_changed, is_only_copy
from desktop.ui.widgets import ask

_SAVE, _DISCARD, _DISCARD_ALL, _CANCEL = range(4)


class Gate:
    def __init__(self, window: QWidget, saver: Saver) -> None:
        self._window = window
        self._saver = saver

    def may_drop(self, controller: Controller) -> bool:
        """True once each piece of its work is on disk, or the user has looked at it and said to discard it."""
        with controller.own_game.computer.held():
            self.take_stock(controller)
            return self.may_leave_editor(controller) and self._settle(controller)

    def take_stock(self, controller: Controller) -> None:
        """Find the games that their files no longer hold, and put changes to a finished game into the list."""
        for version in controller.history.versions:
            if not version.unsaved and is_only_copy(version):
                controller.note_unsaved(version)
        for version in controller.history.unsaved_versions():
            self._saver.keep(version)

    def may_leave_editor(self, controller: Controller) -> bool:
        if not controller.draft:
            return True
        answer = self._ask(tr("Save the position that you are editing?"), several=False)
        if answer == _SAVE:
            return controller.activity.accept_changes() and self._save(controller, controller.history.document)
        return answer == _DISCARD

    def _settle(self, controller: Controller) -> bool:
        history, discarded = controller.history, set[Document]()
        while versions := [version for version in history.unsaved_versions() if version not in discarded]:
            version = versions[0]
            if version is not controller.activity.document or controller.is_editing:
                controller.back_to_game()
                controller.own_game.show_version(version)
            answer = self._ask(_question(version, len(history.versions) > 1), several=len(versions) > 1)
            if answer == _CANCEL or (answer == _SAVE and not self._save(controller, version)):
                return False
            if answer != _SAVE:
                discarded.update(versions if answer == _DISCARD_ALL else [version])
        return True

    def _save(self, controller: Controller, version: Document) -> bool:
        if controller.history.would_overwrite_another(version):
            return self._saver.save_as(version)
        return self._saver.save(version)

    def _ask(self, question: str, several: bool) -> int:
        answers = {_SAVE: tr("&Save"), _DISCARD: tr("&Don’t save")}
        answers |= {_DISCARD_ALL: tr("Don’t save a&ny")} if several else {}
        answers |= {_CANCEL: tr("Cancel")}
        warning = tr("What you do not save will be lost.")
        return list(answers)[ask(self._window, question, warning, list(answers.values()))]


def _question(version: Document, is_one_of_several: bool) -> str:
    if is_one_of_several:
        text = tr_later("You have edited this game of {game}. Save the version that is on the board now?")
    elif version.file.is_kept and version.revisions.has_unsaved_deletion:
        text = tr_later("You have deleted moves of this finished game. Save it without them?")
    elif version.file.is_kept:
        text = tr_later("Your changes are not in the list of finished games. Save them?")
    elif has_changed(version.file):
        text = tr_later("“{name}” has been changed or removed, and does not hold this game. Save the game?")
    else:
        text = tr_later("Save the changes to “{name}”?") if version.file.name else tr_later("Save this game of {game}?")
    return tr(text, name=version.file.name, game=tr(version.game.title))
