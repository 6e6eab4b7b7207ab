"""What the menus and the toolbar do to the game in view. Each loads its own modules, to keep start-up short."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from core.cli.arguments import version
from core.files.judge import judge_lines
from core.model.document import Document
from core.model.game import FIRST, SECOND
from core.model.record import Record
from core.model.row import Row
from core.study.opponent import HUMAN
from core.translation import tr
from desktop.state.activities.activity import Choice
from desktop.state.controller import Controller
from desktop.storage.file_dialogs import ask_to_open
from desktop.ui.widgets import ask

if TYPE_CHECKING:
    from desktop.window.workbench import Workbench


class Commands:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        self.window = bench.window

    @property
    def controller(self) -> Controller:
        return self.bench.page.controller

    def new(self) -> None:
        from desktop.dialogs.new_game import NewGameDialog

        dialog, before = NewGameDialog(self.window, self.controller.game), self.controller.document
        if not dialog.run():
            return
        if dialog.document:
            self.bench.offer(dialog.document)
        else:
            text = dialog.typed.text()
            self.bench.opener.open_text(text, dialog.game, layout="bare")
        if self.controller.document is not before:
            for side, player in enumerate(before.players):
                self.controller.home.set_player(side, player)

    def open(self) -> None:
        if path := ask_to_open(self.window, self.bench.preferences.folder):
            self.open_file(path)

    def open_file(self, path: str) -> None:
        self.bench.opener.open_file(path, self.controller.game)

    def open_sample(self) -> None:
        game = self.controller.game
        document = Document(game, Record(game.start(Row(game.sample))))
        document.extras["title"] = tr("The judge’s sample")
        self.bench.offer(document)

    def undo(self) -> None:
        self.bench.page.view.let_go()
        self.controller.activity.undo()

    def redo(self) -> None:
        self.controller.activity.redo()

    def copy(self) -> None:
        from core.files import position_line

        QGuiApplication.clipboard().setText(position_line.write(self.controller.game, self.controller.activity.record))
        self.bench.status.showMessage(tr("The position is copied, as one line of text."), 3000)

    def paste(self) -> None:
        self.bench.open_mime_data(QGuiApplication.clipboard().mimeData())

    def export_row(self) -> None:
        lines = judge_lines(
            [self.controller.activity.record.start.row], 1 if self.controller.game.judge_has_cases else None
        )
        self.bench.saver.export(self.controller.document, ".txt", tr("Judge’s input"), "".join(lines).encode())

    def export_png(self) -> None:
        from desktop.board import export

        data = export.png_of(self.bench.page.scene, self._caption())
        self.bench.saver.export(self.controller.document, ".png", tr("PNG pictures"), data)

    def export_svg(self) -> None:
        from desktop.board import export

        data = export.svg_of(self.bench.page.scene, self._caption())
        self.bench.saver.export(self.controller.document, ".svg", tr("SVG pictures"), data)

    def _caption(self) -> str:
        page, game = self.bench.page, self.controller.game
        turn = page.scene.board.turn
        state = tr("Game over") if turn is None else tr("{side} to move", side=game.side_name(turn))
        return f"{self.controller.document.title[:60]}\n{page.scores_text()} · {state}".strip()

    def edit(self) -> None:
        from desktop.state.activities.edit import Edit

        self.controller.begin(Edit(self.controller))

    def play_suggestion(self) -> None:
        self.controller.play_suggestion()

    def step(self, plies: int) -> None:
        self.controller.activity.step(plies)

    def comment(self) -> None:
        self.bench.page.moves.comment.setFocus()

    def switch_line(self, step: int) -> None:
        """To another move that was tried in place of the one at the cursor."""
        activity = self.controller.activity
        line, ply = activity.record.line, activity.record.ply
        if ply:
            lines = line.continuations(ply - 1)
            activity.go(ply, lines[(lines.index(line.owner(ply)) + step) % len(lines)])

    def delete_moves(self) -> None:
        record, home = self.controller.activity.record, self.controller.home
        line, ply = record.line, record.ply
        question = tr("Delete move {ply:,}, {move}, and all that follows it?", ply=ply, move=line.move(ply))
        is_slight = ply == line.owner(ply).end and not line.comment(ply)
        if is_slight or ask(self.window, question, tr("This cannot be undone."), [tr("&Delete"), tr("Cancel")], 1) == 0:
            home.go(ply, line)  # the computer may have moved meanwhile
            home.delete()

    def play_computer(self, side: int) -> None:
        self.controller.home.set_player(side, HUMAN)
        self.controller.home.set_player(1 - side, "casual")

    def offer_a_game(self, title: str = "") -> None:
        game = self.controller.game
        sides = [
            Choice(tr("Play as {side}", side=game.side_name(side)), partial(self.play_computer, side), side == FIRST)
            for side in (FIRST, SECOND)
        ]
        text = tr(
            "Would you like a game against the computer? Or just move for both sides, and see what is best.\n\n"
            "The button under each side’s name sets the level. For a fair game, untick “Show answers”."
        )

        def show_rules() -> None:
            self.offer_a_game(title)  # the offer still stands afterwards
            self.rules()

        rules = Choice(tr("How to play"), show_rules)
        self.bench.notice.say(title or tr("Play the computer"), text, [*sides, rules], passing=True)

    def next_puzzle(self) -> None:
        from desktop.state.activities import puzzle

        puzzle.begin_next(self.controller)

    def choose_puzzle(self) -> None:
        from desktop.dialogs.puzzles import PuzzleDialog

        PuzzleDialog(self.window, self.controller).run()

    def rules(self) -> None:
        from desktop.dialogs import help as help_pages

        help_pages.show_rules(
            self.window, self.controller.game, Choice(tr("Open the judge’s sample"), self.open_sample)
        )

    def keys(self) -> None:
        from desktop.dialogs import help as help_pages

        help_pages.show_keys(self.window, self.bench.menus.by_title())

    def about(self) -> None:
        text = tr(
            "Plays and exactly solves two games on a row.\nBuilt on Qt and PySide6, used under the LGPL, version 3."
        )
        ask(self.window, version(), text, [tr("Close")])
