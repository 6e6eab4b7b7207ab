"""The commands that bring a game into the window or take it out: Open, Paste, Save, Copy and Quit."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction, QGuiApplication

from core.errors import FloeError
from core.model.document import Document, FileLink
from core.model.match import AnswerRule
from core.translation import tr
from desktop.files.file_dialogs import ask_to_open
from desktop.state.controller import Controller
from desktop.state.shown import Pager
from desktop.storage import finished_games
from desktop.ui.widgets import ask
from desktop.workspace.commands import Command, Key
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section
from desktop.workspace.workspace import Workspace


class FileCommands(Feature):
    """The commands for opening, saving, the clipboard and quitting, and what follows an open or a save."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        workspace.opener.opened.connect(self._on_opened)
        workspace.opener.new_game_ready.connect(workspace.replace_game)
        workspace.saver.saved.connect(self._on_saved)
        for controller in workspace.controllers:
            controller.ended.connect(workspace.saver.store_finished_game)

    def commands(self) -> list[Command]:
        return [
            Command("open", self._open, label=tr("&Open…"), section=Section.OPEN, keys=[Key.Open]),
            Command("save", self._save, label=tr("&Save"), section=Section.SAVE, keys=[Key.Save]),
            Command(
                "save as", self._save_as, label=tr("Save &as…"), section=Section.SAVE, keys=[Key.SaveAs, "Ctrl+Shift+S"]
            ),
            Command(
                "quit",
                self.workspace.window.close,
                label=tr("&Quit"),
                section=Section.QUIT,
                keys=["Ctrl+Q", Key.Quit],
                role=QAction.MenuRole.QuitRole,
            ),
            Command(
                "copy",
                self._copy,
                label=tr("&Copy position"),
                section=Section.CLIPBOARD,
                keys=[Key.Copy],
                is_enabled=lambda: self.controller.activity.position is not None,
            ),
            Command("paste", self._paste, label=tr("&Paste position"), section=Section.CLIPBOARD, keys=[Key.Paste]),
        ]

    # Bringing a game in

    def _open(self) -> None:
        """Ask for a file, and open it."""
        if path := ask_to_open(self.workspace.window, self.workspace.preferences.dialog_folder):
            self.workspace.open_file(path)

    def _paste(self) -> None:
        """Open the file or the text that is on the clipboard."""
        self.open_mime_data(QGuiApplication.clipboard().mimeData())

    def open_mime_data(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: its first local file, or else its text."""
        if not self.workspace.pages.isEnabled():  # An autosave is still being restored.
            return
        data = data or QMimeData()
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        if paths:
            self.workspace.open_file(paths[0])
        else:
            self.workspace.opener.open_text(data.text(), self.controller.game)

    def open_position(self, line: str) -> None:
        """Open a `floe:` line from the command line. The user still has that line, so it is not unsaved work."""
        from core.files import position_line

        try:
            self.workspace.replace_game(position_line.load(line))
        except FloeError as error:
            self.workspace.notice.say(tr("Could not read the position"), str(error), alarm=True)

    def _on_opened(self, document: Document, remark: str, pager: Pager | None) -> None:
        """Make a document that has been read the user's own game. A deal that was typed or pasted is shown solved.

        If seeing the answers would stop the game from counting for the ladder, hide them and ask first.
        """
        prefers_answers = self.workspace.preferences.is_on("answers")
        match = document.match
        answers_would_spoil = False
        if match.is_played_to_win and match.answer_rule is AnswerRule.BY_PREFERENCE:
            answers_would_spoil = _counts_and_is_under_way(document)
            match.show_answers(prefers_answers and not answers_would_spoil)
        is_pasted = document.file == FileLink()
        if is_pasted:
            is_in_view = self.workspace.add_game(document, remark, pager)
        else:
            is_in_view = self.workspace.replace_game(document, remark, pager)
        is_to_be_solved = is_pasted and document.is_only_a_deal and not match.is_played_to_win
        if is_in_view and is_to_be_solved:
            self.controller.show_answers(True)
        if not (is_in_view and answers_would_spoil):
            return
        if finished_games.has_ended_before(document.game.id, match.id):  # It is a copy, which cannot count again.
            self.controller.own_game.mark_helped()
            self.controller.refresh()
        elif prefers_answers:
            self._ask_before_showing_answers()

    def _ask_before_showing_answers(self) -> None:
        """Ask whether to show the answers of a game that would then stop counting towards the user's record."""
        controller = self.controller
        question = tr("This game still counts towards your record.")
        detail = tr("It will not once you have seen the answers.")
        with controller.own_game.computer.held():
            answer = ask(self.workspace.window, question, detail, [tr("&Show answers"), tr("&Play on")], default=1)
            if answer == 0:
                controller.show_answers(True)

    # Taking a game out

    def _save(self) -> None:
        """Accept any edited board, and save the document in view. For a finished game, ask for a file."""
        if not self.controller.activity.accept_changes():
            return
        document = self.controller.activity.document
        # Floe keeps a finished game anyway, so the user must want a file of their own.
        if document.file.is_in_finished_games:
            self.workspace.saver.save_as(document)
        else:
            self.workspace.saver.save(document)

    def _save_as(self) -> None:
        """Accept any edited board, and save the document in view under a name that the user gives."""
        if self.controller.activity.accept_changes():
            self.workspace.saver.save_as(self.controller.activity.document)

    def _on_saved(self, document: Document) -> None:
        """Tell every game's controller of the save, which may have overwritten the file of one of its versions."""
        for controller in self.workspace.controllers:
            controller.note_save(document)

    def _copy(self) -> None:
        """Put the position in view on the clipboard as a `floe:` line, and say so in the status bar."""
        from core.files import position_line

        activity = self.controller.activity
        line = position_line.of_record(activity.game, activity.record, activity.ply_on_board)
        QGuiApplication.clipboard().setText(line)
        self.workspace.status_wanted.emit(tr("The position is copied, as one line of text."))

    def ask_before_quit(self, autosave: Callable[[Controller], bool]) -> list[Controller] | None:
        """Ask about all unsaved work that `autosave` fails to write.

        Return the games whose work the user chose to discard, or None if the user chose not to quit.
        """
        gate = self.workspace.gate
        in_view_first = sorted(self.workspace.controllers, key=lambda controller: controller is not self.controller)
        discarded: list[Controller] = []

        def is_at_risk(controller: Controller) -> bool:
            gate.reconcile_with_disk(controller)
            return controller.has_unsaved_work and controller not in discarded and not autosave(controller)

        # Saving one game over another's file makes that one unsaved, so all are looked at again each time.
        while controller := next(filter(is_at_risk, in_view_first), None):
            self.workspace.pages.show_game(controller.game.id)
            if not gate.confirm_dropping_work(controller, is_quitting=True):
                return None
            if controller.has_unsaved_work:
                discarded.append(controller)
        return discarded


def _counts_and_is_under_way(document: Document) -> bool:
    """Tell whether a game counts for the ladder, has a move by the computer, and is not finished."""
    match = document.match
    has_computer_moved = any(player in document.game.opponents for player in match.played_by)
    return has_computer_moved and match.counts_for_ladder and not match.is_finished
