"""A seeded random walk through the real window. FLOE_WALK_STEPS and FLOE_WALK_SEED make it longer, or another.

It has relaunches and a second window. After each step the board must match the record, no work may be gone that the
user did not discard, and the list of finished games must be true.
"""

import os
import random
from pathlib import Path

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.model.seating import HUMAN
from core.study.analysis import Analysis
from core.translation import tr
from desktop.features.play.activity import Play
from desktop.features.play.new_game_dialog import NewGameDialog
from desktop.features.progress.dialog import GamesDialog
from desktop.ui import language
from tests.desktop.match_model import MatchModel
from tests.desktop.user import LEFT_BUTTON, choose_file, wait_until
from tests.desktop.work_model import WorkModel, items_of

KEYS = (
    "Space Space Space Left Right Right Up Down Home End Return Return Esc Tab Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y PgUp PgDown "
    "Ctrl+Home Ctrl+End Alt+Down Ctrl+Up Ctrl+Del Ctrl+1 Ctrl+2 Ctrl+E Ctrl+E Del Insert 7 Shift+Left Ctrl+L Ctrl+M "
    "Ctrl+R Ctrl+U Ctrl+C Ctrl+V Ctrl+G Ctrl+= Ctrl+- Ctrl+0 Ctrl+K Ctrl+Shift+A Ctrl+Shift+W Ctrl+S Ctrl+N "
    "Ctrl+Shift+S Ctrl+3 B Ctrl+M Ctrl+T Ctrl+Shift+T Ctrl+Shift+G Ctrl+Shift+L Ctrl+Return Ctrl+PgDown F11 "
    "Ctrl+H Ctrl+H Ctrl+Shift+R Ctrl+Shift+N Ctrl+Shift+P Ctrl+N G N Ctrl+Shift+M Ctrl+B Ctrl+Shift+B Ctrl+Shift+I"
)
DISCARDING = ["&Don’t save", "Don’t save a&ny"]
EVERYTHING = {"move", "comment", "draft"}


class Walk:
    def __init__(self, launch, seed):
        self.launch, self.draw = launch, random.Random(seed)
        self.users = []
        self.players, self.own_row = (), ""  # for the next dialog; what is not given is drawn
        self.matches = MatchModel()
        user = self.open_window()
        self.model = WorkModel(user.folder)
        self.files = [
            user.write({"game": "fish", "row": [1, 3, 2, 2, 3, 2, 1], "moves": ["@2"]}, "short.floe"),
            user.write({"game": "cards", "row": [3, -9, 1, 2, 8]}, "cards.floe"),
            user.write(" ".join(str(self.draw.randint(0, 10**12)) for _ in range(60)), "long.txt"),
            user.write({"game": "hex", "board": ["1213", "21.31", "1131"], "penguins": 2}, "hex.floe"),
            user.write(
                {"game": "hex", "board": ["11231"] * 2, "penguins": 1, "players": ["human", "casual"]}, "old.floe"
            ),
            user.write("floe:hex 1213/21.31/1131; sides 3; penguins 1", "three.txt"),
            user.write(
                {"version": 2, "game": "hex", "board": ["11213"] * 3, "sides": 4, "penguins": 1}
                | {"players": ["human", "1", "human", "2"], "names": ["<b>{0}", "", "Ben", ""]},
                "four.floe",
            ),
            user.write("# Mixed\n\nfloe:cards 3 9 1 2\nfloe:fish 1 3 2 2 3 2 1; moves @1", "set.txt"),
            user.write("2\n1\n5\n2\n1 -2", "cases.txt"),
            user.write("9\n1 2 3 4", "miscounted.txt"),
            user.write("# " + "slow " * 30_000 + "\n5 1 4 2 3 9", "slow.txt"),
        ]
        self.steps = {
            self.press_a_key: 14,
            lambda: self.user.click(self.somewhere()): 2,
            lambda: self.user.drag(self.somewhere(), self.somewhere()): 2,
            lambda: self.user.lift(self.somewhere(), self.somewhere()): 1,
            lambda: self.user.release(self.somewhere()): 1,
            self.make_a_move: 6,
            self.press_a_button: 3,
            self.comment: 1,
            self.edit_and_accept: 0.7,
            lambda: self.user.click_move(self.draw.randrange(self.user.record.line.end + 1), self.draw.randrange(5)): 1,
            self.choose_a_player: 0.5,
            lambda: self.user.bench.commands.run("new"): 0.5,
            lambda: self.user.turn_wheel(self.draw.choice([-2, 1])): 0.5,
            lambda: self.user.hover(self.somewhere()): 0.5,
            lambda: self.user.bench.workspace.open_file(str(self.draw.choice(self.files))): 0.7,
            self.open_a_recent_one: 0.3,
            self.hold_or_let_go: 1.5,
            self.relaunch: 0.6,
            self.finish_a_game: 0.4,
            self.reopen_a_finished_game: 0.7,
            self.be_coached: 1,
            self.take_a_lesson: 0.7,
            self.choose_a_language: 0.5,
            self.switch_window: 0.6,
            self.annotate_in_both_windows: 0.3,
            self.double_click: 1,
            self.revise_and_undo: 1,
            self.lose_a_file: 0.5,
            self.give_up_and_collect: 0.4,
        }

    def step(self):
        if self.user.controller.own_game.document.revisions.redo_ply is not None:  # Redo may delete again
            self.model.may_lose |= {"move", "comment"}
        self.draw.choices(list(self.steps), list(self.steps.values()))[0]()
        QApplication.processEvents()
        self.user.assert_scene_matches_record()
        self.check()
        self.check_table()

    def check_table(self):
        """It gives nothing away, and whatever has been given away keeps the game from counting."""
        user = self.user
        document, picture = user.controller.own_game.document, user.scene.picture
        assert user.is_on_play_screen == bool(user.controller.shown.is_play_screen)
        assert not (user.is_on_play_screen and picture.arrows)
        assert len(user.page.players) == len(picture.board.sides)
        if user.controller.is_playing and (picture.analysis or picture.suggestion) and not document.match.is_finished:
            self.matches.helped.add(document.match.id)
        if user.page.full_page_panel and user.document is document and not document.match.is_finished:
            self.matches.helped.add(document.match.id)

    def check(self, active=None):
        self.model.check([user.bench for user in self.users], (active or self.user).bench)
        for user in self.users:
            self.matches.check(user.bench)

    def open_window(self, path=None):
        self.user = self.launch(path)
        self.user.answer_no_dialogs()
        self.user.bench.workspace.opener.opened.connect(lambda document, *_: self.matches.note_opened(document))
        self.users.append(self.user)
        return self.user

    def answer_dialogs(self):
        dialog = QApplication.activeModalWidget()
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog, QMessageBox):
            button = self.draw.choice(dialog.buttons())
            if any(tr(words) == button.text() for words in DISCARDING):
                self.model.may_lose |= EVERYTHING
            if button.text() == tr("&Overwrite"):
                self.model.may_lose.add("file")
            button.click()
        elif isinstance(dialog, QFileDialog) and self.draw.random() < 0.7:
            choose_file(dialog, self.user.folder / f"saved-{self.draw.getrandbits(40)}.floe")
        elif hasattr(dialog, "confirm"):
            self.fill_in(dialog)
            dialog.accept()
        elif dialog:
            dialog.reject()

    def fill_in(self, dialog):
        if isinstance(dialog, NewGameDialog):
            dialog.sides.choose(self.draw.choice("234"))
            dialog.board.choose(self.draw.choice(["quick", "random", "fair"]))
            dialog.own.setText(self.own_row)
        if seats := getattr(dialog, "seats", None):
            for side, box in enumerate(seats.players):
                wanted = (
                    self.players[side] if side < len(self.players) else self.draw.choice([HUMAN, HUMAN, self.level()])
                )
                box.setCurrentIndex(max(0, box.findData(wanted)))
                seats.names[side].setText(self.draw.choice(["", "Ann", "<i>&{x}"]))
        if isinstance(dialog, GamesDialog) and self.draw.random() < 0.3:
            dialog.delete.click()
            if self.draw.random() < 0.7:
                dialog.undo.click()

    def level(self):
        return self.draw.choice(list(self.user.scene.game.levels))

    def somewhere(self):
        cells, view = list(self.user.scene.geometry.cells), self.user.page.view
        if self.draw.random() < 0.8 and cells:
            return self.user.point(self.draw.choice(cells) + 1)
        return QPoint(self.draw.randrange(1, view.width()), self.draw.randrange(1, view.height()))

    def press_a_key(self):
        key, focus = self.draw.choice(KEYS.split()), self.user.window.focusWidget()
        if key == "Ctrl+Del":  # `revise_and_undo` checks that it all comes back
            self.model.may_lose |= {"move", "comment"}
        if focus is self.user.page.moves.comment and key != "Ctrl+U":
            self.model.may_lose.add("comment")
        if key in ("Space", "Return") and isinstance(focus, QAbstractButton):
            self.note_button(focus)
        self.user.press(key)

    def note_button(self, button):
        if button.text() == tr("Cancel"):
            self.model.may_lose.add("draft")

    def press_a_button(self):
        buttons = self.user.window.centralWidget().findChildren(QAbstractButton)
        if buttons := [button for button in buttons if button.isVisible()]:
            self.note_button(button := self.draw.choice(buttons))
            button.click()

    def make_a_move(self):
        scene = self.user.scene
        steps = [step for steps in scene.targets.values() for step in steps]
        moves = [step.move for step in steps if step.origin is None or step.origin in scene.geometry.cells]
        if moves and scene.picture.position:
            self.user.make(self.draw.choice(moves))

    def double_click(self):
        """It makes one move at most."""
        user = self.user
        home, place = user.controller.own_game, user.page.view.mapTo(user.window, self.somewhere())
        record, ply = home.record, home.record.ply
        if user.page.view.childAt(user.page.view.mapFrom(user.window, place)) is user.page.view.viewport():
            user.page.view.let_go()
            is_playing = user.controller.is_playing and not home.match.seating.levels and not home.match.resigned
            QTest.mouseDClick(user.window.windowHandle(), LEFT_BUTTON, pos=place, delay=1)
            assert not is_playing or record.ply <= ply + 1

    def revise_and_undo(self):
        user = self.user
        document = user.controller.own_game.document
        action = user.bench.menus.actions[self.draw.choice(["delete", "delete", "promote"])]
        if action.isEnabled():
            before = items_of(document), document.record.main.moves.copy(), document.match.resigned
            action.trigger()
            user.assert_scene_matches_record()
            user.bench.menus.actions["undo"].trigger()
            assert (items_of(document), document.record.main.moves, document.match.resigned) == before
            if action is user.bench.menus.actions["delete"]:
                self.matches.helped.add(document.match.id)

    def lose_a_file(self):
        """The game in view is then the only copy, and must not go with no question."""
        document = self.user.controller.own_game.document
        path = Path(document.file.path or "")
        if path.name.startswith("saved-") and path.exists():
            path.unlink()
            self.model.may_lose.add("file")

    def give_up_and_collect(self):
        """Of three sides, with nothing left to contest."""
        user = self.user
        user.let_go_of(user.bench.solver)
        user.bench.workspace.opener.open_text(
            "floe:hex 133.12/....../12; sides 3; penguins 1; moves @a1 @e1 @a3", GAMES["hex"]
        )
        self.check()
        for name in ("players", "resign", "collect"):
            user.bench.menus.actions[name].trigger()
        if len(user.scene.board.deal) < 65:
            user.settle()

    def comment(self):
        if self.user.controller.is_playing:
            self.model.may_lose.add("comment")
            self.user.press("Ctrl+K", *self.draw.choices("ABCDEFGH", k=2))

    def edit_and_accept(self):
        self.user.page.setFocus()
        self.user.press("Ctrl+E", "2")
        self.check()
        if self.user.controller.is_editing:  # the keys may have gone to the other window
            self.user.page.result.choices.buttons[0].click()

    def choose_a_player(self):
        self.user.bench.menus.actions["players"].trigger()

    def choose_a_language(self):
        """In each window, since here they share one process."""
        code = self.draw.choice(language.available())
        for user in self.users:
            user.bench.menus.actions[f"language {code}"].trigger()

    def finish_a_game(self):
        """Against the computer, and then with a note."""
        user = self.user
        user.let_go_of(user.bench.solver)
        user.bench.pages.show_game("cards")
        self.players, self.own_row = (HUMAN, self.level()), f"{self.draw.randrange(99)} 9 1"
        user.bench.commands.run("new")
        self.check()
        if pasted := self.draw.choice(["", "", "; moves L L", "; moves L L L"]):
            user.bench.workspace.opener.open_text(f"floe:cards {self.own_row}{pasted}", user.controller.game)
        self.players, self.own_row = (), ""
        if user.controller.is_playing and user.controller.game.id == "cards" and len(user.record.start.deal) == 3:
            for _ in range(2):
                self.make_a_move()
                user.settle()
            self.check()
            self.comment()

    def be_coached(self):
        """A few steps into the review, the user's own mistakes or the tutorial, waiting for each."""
        user = self.user
        user.let_go_of(user.bench.solver)
        if (action := self.draw.choice(["mistake", "mistake", "practice", "rules"])) == "rules":
            user.bench.commands.run(f"learn {user.controller.game.id}")
        else:
            user.bench.menus.actions[action].trigger()
        for _ in range(4):
            if len(user.scene.board.deal) < 50:
                user.settle()
            user.assert_scene_matches_record()
            self.check()
            self.draw.choice([self.make_a_move, self.press_a_button])()

    def take_a_lesson(self):
        """Which must be refused in a game that counts, or else keep it from counting."""
        user = self.user
        user.let_go_of(user.bench.solver)
        user.bench.menus.actions[self.draw.choice(["tree", "table"])].trigger()
        if user.controller.game.id != "hex" and len(user.scene.board.deal) < 50:
            user.settle()
        for _ in range(self.draw.randrange(14)):
            if lesson := user.page.full_page_panel:
                sheet = self.draw.choice([sheet for sheet in (lesson.tree, lesson.table) if sheet])
                if (places := list(sheet.places(sheet.room).values())) and self.draw.random() < 0.3:
                    QTest.mouseClick(sheet, LEFT_BUTTON, pos=self.draw.choice(places).center().toPoint())
                else:
                    user.page.setFocus()
                    user.press(
                        self.draw.choice(["Space", "Space", "Space", "PgUp", "Down", "Down", "Left", "Ctrl+End"])
                    )
                QApplication.processEvents()

    def reopen_a_finished_game(self):
        self.user.bench.pages.show_game("cards")
        self.user.bench.menus.actions["games"].trigger()
        self.check()
        self.comment()

    def annotate_in_both_windows(self):
        for _ in range(4):
            self.reopen_a_finished_game()
            self.check()
            self.switch_window()
            self.check()

    def open_a_recent_one(self):
        recent = self.user.bench.menus.recent
        recent.aboutToShow.emit()
        recent.actions()[-1].trigger()

    def switch_window(self):
        """To the other one, which is opened if need be."""
        self.user.page.view.let_go()
        if others := [user for user in self.users if user is not self.user]:
            self.user = others[0]
            window = self.user.window  # a late question in the other one may take the focus back
            wait_until(lambda: window.isActiveWindow() or window.activateWindow())
        else:
            self.open_window()

    def hold_or_let_go(self):
        user = self.user
        self.draw.choice([user.hold, user.let_go_of, user.let_go_of])(
            self.draw.choice([user.bench.solver, user.bench.disk])
        )

    def relaunch(self):
        """After a kill, a log-out or Quit."""
        user, way = self.user, self.draw.randrange(3)
        if way == 0:
            user.bench.workspace.opener.cancel()
            user.let_go_of(user.bench.disk)
            wait_until(lambda: user.bench.autosaver.is_up_to_date)
        elif way == 1:
            user.bench.shut_down()
        elif not user.window.close():
            return
        user.kill()
        self.users.remove(user)
        self.check(user)
        self.open_window(self.draw.choice([None, None, self.files[0], self.files[1]]))


def test_a_random_walk_keeps_the_scene_true_and_loses_no_work(launch, monkeypatch):
    play_reply = Play._play_reply

    def note_reply(play, move):
        walk.matches.note_reply(play.document, move)
        play_reply(play, move)

    monkeypatch.setattr(Play, "_play_reply", note_reply)
    walk = Walk(launch, os.environ.get("FLOE_WALK_SEED", "1"))
    answering = QTimer(interval=1)
    answering.timeout.connect(walk.answer_dialogs)
    answering.start()
    for _ in range(int(os.environ.get("FLOE_WALK_STEPS", "700"))):
        walk.step()
    user = walk.user
    for worker in (user.bench.solver, user.bench.disk):
        user.let_go_of(worker)
    user.settle()
    answering.stop()
    user.assert_scene_matches_record()
    if isinstance(analysis := user.controller.answers.analysis, Analysis) and analysis.outcome.exact:
        assert analysis.outcome == user.controller.game.solver.outcome(user.controller.activity.position, Monitor())
