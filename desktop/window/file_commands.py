"""What brings a game into the window, or takes it out: Open, Paste, Save, Copy and export."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.errors import FloeError
from core.files.disk import stamp_of
from core.model.deal import Row
from core.model.document import Document, FileLink
from core.model.history import History
from core.model.match import AnswerRule
from core.model.record import Record
from core.translation import tr, tr_later
from desktop.files.file_dialogs import ask_to_open
from desktop.files.gate import Gate
from desktop.files.opener import Opener
from desktop.files.saver import Saver
from desktop.page.pages import Pages
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.activity import Request
from desktop.state.controller import Controller
from desktop.state.shown import Pager
from desktop.storage.preferences import Preferences
from desktop.ui.widgets import ask


class FileCommands(QObject):
    done = Signal(str)  # what has happened out of sight, such as a save

    def __init__(self, window: QWidget, pages: Pages, notice: Notice, disk: Worker, preferences: Preferences) -> None:
        super().__init__()
        self._window, self._pages, self._notice, self._preferences = window, pages, notice, preferences
        self.saver = Saver(window, notice, preferences)
        self.opener = Opener(window, notice, disk)
        self.gate = Gate(window, self.saver)
        self.opener.opened.connect(self._on_opened)
        self.opener.dealt.connect(self.replace_game)
        self.saver.saved.connect(self._on_saved)
        self.saver.done.connect(self.done)
        for controller in pages.controllers.values():
            controller.ended.connect(self.saver.keep)
            controller.reviewed.connect(self.saver.keep_mistakes)
            controller.requested.connect(self._grant)

    # In

    def _on_opened(self, document: Document, remark: str, pager: Pager | None) -> None:
        old = self._pages.controllers[document.game.id].history.document
        match = document.match
        is_unseated = not (match.is_played or any(match.seating.names))
        if document.file == FileLink() and is_unseated and document.sides == old.sides:
            match.seat_as_in(old.match)  # a pasted game is against the same opponent
        shows_answers = self._preferences.is_on("answers")
        is_at_stake = False
        if match.is_played and match.answers is AnswerRule.BY_PREFERENCE:
            has_begun = any(player in document.game.opponents for player in match.played_by)
            is_at_stake = has_begun and match.counts and not match.is_finished
            match.show_answers(shows_answers and not is_at_stake)
        if self.replace_game(document, remark, pager) and is_at_stake and shows_answers:
            self._offer_answers()

    def _offer_answers(self) -> None:
        """A file opens with its answers, but one look at them would cost this game its place in the record."""
        controller = self._pages.controller
        question, answers = tr("This game still counts towards your record."), [tr("&Show answers"), tr("&Play on")]
        with controller.home.computer.held():
            if ask(self._window, question, tr("It will not once you have seen the answers."), answers, default=1) == 0:
                controller.show_answers(True)

    def replace_game(self, document: Document, remark: str = "", pager: Pager | None = None) -> bool:
        """Put it in its game's place, unless the user would rather keep what is there."""
        pages, file = self._pages, document.file
        controller, in_view = pages.controllers[document.game.id], pages.controller.game.id
        pages.show_game(document.game.id)
        if not self.gate.may_drop(controller):
            pages.show_game(in_view)
            return False
        for version in controller.history.versions:
            if file.path and file.path == version.file.path and file.stamp != version.file.stamp == stamp_of(file.path):
                controller.back_to_game()  # it has been saved over the very file that was being opened
                controller.home.show_version(version)
                return True
        controller.load(History([document]), pager=pager)
        self._notice.hide()
        pages.page.setFocus()
        if file.source:
            self._preferences.add_recent_file(file.source)
        if remark:
            title = tr_later("A note on “{name}”") if file.name else tr_later("A note on the text")
            self._notice.say(tr(title, name=file.name), remark, alarm=True)
        return True

    def settle_before_quit(self, is_autosaved: Callable[[Controller], bool]) -> list[Controller] | None:
        """Ask only about what the autosave cannot hold. Gives the games to discard, or None if the user would stay."""
        pages, settled = self._pages, list[Controller]()
        in_order = sorted(pages.controllers.values(), key=lambda each: each is not pages.controller)

        def is_at_risk(controller: Controller) -> bool:
            self.gate.take_stock(controller)
            return controller.has_unsaved_work and controller not in settled and not is_autosaved(controller)

        # Saving one game over another's file makes that one unsaved, so look again each time.
        while controller := next(filter(is_at_risk, in_order), None):
            pages.show_game(controller.game.id)
            if not self.gate.may_drop(controller):
                return None
            if controller.has_unsaved_work:
                settled.append(controller)
        return settled

    def open(self) -> None:
        if path := ask_to_open(self._window, self._preferences.folder):
            self.open_file(path)

    def open_file(self, path: str) -> None:
        self.opener.open_file(path, self._pages.controller.game)

    def open_position(self, line: str) -> None:
        """From the command line, which still has it, so it is no unsaved work."""
        from core.files import position_line  # kept off start-up

        try:
            self.replace_game(position_line.load(line))
        except FloeError as error:
            self._notice.say(tr("Could not read the position"), str(error), alarm=True)

    def open_sample(self) -> None:
        game = self._pages.controller.game
        self.replace_game(Document(game, Record(game.rules.start(Row(game.dealer.sample))), tr("An example")))

    def paste(self) -> None:
        self.open_mime_data(QGuiApplication.clipboard().mimeData())

    def open_mime_data(self, data: QMimeData | None) -> None:
        if not self._pages.isEnabled():
            return
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []:
            self.open_file(paths[0])
        else:
            self.opener.open_text(data.text() if data else "", self._pages.controller.game)

    # Out

    def save(self) -> None:
        """Floe keeps a finished game anyway, so for that one this means a file of the user's own."""
        self._save_with(lambda document: (self.saver.save_as if document.file.is_kept else self.saver.save)(document))

    def save_as(self) -> None:
        self._save_with(self.saver.save_as)

    def _save_with(self, save: Callable[[Document], bool]) -> None:
        controller = self._pages.controller
        edit = controller.editing
        if not (edit and edit.has_changes) or edit.accept():
            save(controller.activity.document)

    def _on_saved(self, document: Document) -> None:
        for controller in self._pages.controllers.values():
            controller.note_save(document)

    def copy(self) -> None:
        from core.files import position_line  # kept off start-up

        activity = self._pages.controller.activity
        record, ply = activity.record, activity.record.ply
        shown = ply - (activity.position != record.position)  # a review shows the board before its mistake
        QGuiApplication.clipboard().setText(position_line.write(activity.game, record, shown))
        self.done.emit(tr("The position is copied, as one line of text."))

    def export_text(self) -> None:
        controller = self._pages.controller
        text = controller.game.notation.plain_text(controller.shown.picture.board.deal)
        self.saver.export(controller.activity.document, ".txt", tr("Text"), text.encode())

    def _grant(self, request: Request) -> None:
        if request is Request.EXPORT:
            self.export_picture("png", for_print=True)

    def export_picture(self, kind: str, for_print: bool) -> None:
        """Of the board, or of the lesson that has its place."""
        from desktop.board import export  # kept off start-up

        page, encode = self._pages.page, export.png_of if kind == "png" else export.svg_of
        if page.lesson:
            drawing, ending = page.lesson.drawing(for_print), f"-{page.lesson.file_name}.{kind}"
        else:
            drawing, ending = export.drawing_of(page.scene, None if for_print else self._caption()), f".{kind}"
        self.saver.export(page.controller.activity.document, ending, tr("Pictures"), encode(drawing))

    def _caption(self) -> str:
        shown, words = self._pages.controller.shown, self._pages.controller.activity.document.words
        board = shown.picture.board
        return f"{shown.title[:60]}\n{words.scores(board.banked)} · {words.turn(board.turn)}".strip()
