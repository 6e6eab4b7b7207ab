"""A visit to every screen, by keys and actions that are the same in every language."""

from PySide6.QtWidgets import QApplication

from core.games.catalog import GAMES
from core.model.seating import HUMAN
from desktop.features.help.pages import HelpPage

BOARD = ["21312", "112311", "12131", "311211"]
GAMES_WITH_A_MISTAKE = {
    "fish": {"row": [2, 2, 2, 1, 1, 2, 1, 3, 3, 2, 2], "moves": ["@1"]},
    "cards": {"row": [3, 9, 1, 2], "moves": ["L"]},
    "hex": {"board": BOARD, "penguins": 1, "moves": ["@a2"]},
}


class Tour:
    """`look` is called with each screen's name and its window."""

    def __init__(self, user, game, look):
        self.user, self.game, self._look = user, game, look

    def look(self, name):
        for _ in range(3):
            self.user.settle()
        self._look(name, self.user.window)

    def do(self, *actions):
        for action in actions:
            self.user.bench.menus.actions[action].trigger()
            self.user.settle()

    def choose(self, number):
        self.user.page.result.choices.buttons[number].click()
        self.user.settle()

    def in_dialog(self, name, action, before=None):
        def visit(dialog):
            if before:
                before(dialog)
            QApplication.processEvents()
            self._look(name, dialog)
            dialog.reject()

        self.user.will(visit)
        self.do(action)

    def leave(self):
        self.user.controller.back_to_game()

    def play_out(self):
        while (position := self.user.controller.activity.position).turn is not None:
            self.user.make(next(iter(position.moves())))
            self.user.settle()

    def run(self):
        self.look("welcome")
        self.user.bench.notice.hide()
        self.look("start")
        self.dialogs()
        self.user.open({"game": self.game} | GAMES_WITH_A_MISTAKE[self.game])
        self.studies()
        self.editor("editor")
        self.ending()
        self.puzzles()
        self.table(2)
        if self.game == "hex":
            self.user.open({"version": 2, "game": "hex", "board": BOARD, "penguins": 1, "sides": 4, "moves": ["@b1"]})
            self.look("four sides")
            self.editor("editor for four")
            self.table(4)

    def dialogs(self):
        self.in_dialog("new game", "new")
        self.in_dialog("new game and more", "new", lambda dialog: dialog.more.click())
        for action in ("players", "puzzles", "make set", "about"):
            self.in_dialog(action, action)
        for action in ("rules", "keys"):
            self.do(action)
            page = next(page for page in self.user.window.findChildren(HelpPage) if page.isVisible())
            self._look(action, page)
            page.close()
        self.do("worksheet")
        self.look("notice")
        self.user.bench.notice.hide()

    def studies(self):
        self.look("after a mistake")
        for action in ("preview", "why not", "greed", "tree", *["table"] * (self.game == "cards")):
            self.do(action)
            self.look(action)
            if self.user.page.full_page_panel:
                self.do("forward", "forward", "forward")
                self.look(f"{action}, later")
            self.leave()

    def editor(self, name):
        self.do("edit")
        self.look(name)
        self.choose(1)  # Cancel

    def ending(self):
        self.play_out()
        self.look("game over")
        self.do("mistake")
        self.look("review")
        self.choose(2)
        self.look("two endings")
        self.leave()
        self.do("mistake")
        self.choose(0)
        self.look("retry")
        self.leave()

    def puzzles(self):
        self.do("puzzle")
        self.look("puzzle")
        self.choose(0)
        self.look("puzzle with a hint")
        analysis = self.user.controller.answers.analysis
        moves = self.user.controller.activity.position.moves()
        self.user.make(next(move for move in reversed(list(moves)) if move != analysis.best_move))
        self.look("puzzle after a move")
        self.leave()
        self.user.bench.commands.run(f"learn {GAMES[self.game].id}")
        self.look("tutorial")
        self.leave()

    def table(self, sides):
        self.do("save")
        level = next(iter(GAMES[self.game].levels))
        self.user.new_game(HUMAN, *[level] * (sides - 1), board="quick" if self.game == "hex" else None, seed="1")
        self.do("hint")
        self.look(f"table for {sides}")
        self.play_out()
        self.look(f"end of the table for {sides}")
        self.in_dialog("finished games", "games")
        self.user.press("Ctrl+Shift+A")
