"""The help pages: each game's rules, and the keys. They stay open beside the game."""

import html
from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from core.translation import tr
from desktop.board.export import drawing_of, image_of
from desktop.board.illustration import RulesPart, illustrate
from desktop.board.scene import BoardScene
from desktop.ui.choice import Choice
from desktop.ui.widgets import ChoiceRow, without_mnemonic
from desktop.workspace.commands import Command, Commands
from desktop.workspace.menu_layout import MENUS

_PICTURE = QSize(660, 236)


class HelpPage(QDialog):
    def __init__(self, parent: QWidget, title: str, choices: Iterable[Choice] = ()) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{title} – Floe")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title = title
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        # A screen reader follows the caret, which a page that is only for reading would lack.
        self.browser.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.browser.document().setDocumentMargin(18)
        self.choices = ChoiceRow()
        column = QVBoxLayout(self)
        column.addWidget(self.browser)
        column.addLayout(self.choices)
        self.choices.set_choices([*choices, Choice(tr("Close"), self.close)])
        self.resize(min(_PICTURE.width() + 84, parent.width()), min(720, parent.height() - 30))

    def show_html(self, body: str) -> None:
        self.browser.setHtml(f"<h2>{html.escape(self._title)}</h2>{body}")
        self.show()


def show_rules(parent: QWidget, scene: BoardScene, parts: list[RulesPart], choices: list[Choice]) -> HelpPage:
    """`scene` is a spare one, for the pictures."""
    page = HelpPage(parent, tr("How to play {game}", game=tr(scene.game.title)), choices)
    for button in page.choices.buttons[:-1]:
        button.clicked.connect(page.close)
    body = ""
    for number, part in enumerate(parts):
        body += f"<p>{html.escape(part.text)}</p>"
        if part.deal:
            illustrate(scene, part, _PICTURE)
            image = image_of(drawing_of(scene), ratio=parent.devicePixelRatioF())
            page.browser.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"part{number}"), image)
            body += f"<p><img src='part{number}' width='{_PICTURE.width()}' height='{_PICTURE.height()}'></p>"
    body += f"<h3>{html.escape(tr('Studying'))}</h3>" + "".join(f"<p>{html.escape(tip)}</p>" for tip in _study_tips())
    page.show_html(body)
    return page


def _study_tips() -> list[str]:
    return [
        tr(
            "The move list shows what each move took, in brackets. “lost 3” marks a mistake: with best play after "
            "it, the game ends 3 worse for that side. Review shows the move that decided a game and your worst "
            "ones, and lets you try them again. Learn ▸ Practise my mistakes brings them back later."
        ),
        tr("Click an earlier move and play another to start a side line. Right-click a move for more."),
        tr(
            "“Edit position” sets up any position. Open, drop or paste takes numbers from a judge’s input, a "
            "spreadsheet or a list. Save keeps the moves, side lines and comments."
        ),
    ]


def show_keys(parent: QWidget, commands: Commands) -> HelpPage:
    sections = {
        tr("On the board"): [
            (tr("Arrows, Home, End"), tr("Choose a tile or card")),
            (
                tr("Arrows"),
                tr("With a Hex penguin in hand: Up and Down follow a slanting line, and Left and Right change lines"),
            ),
            ("N", tr("Go to the next penguin or card that can move, or the next tile that it can go to")),
            (_native("Ctrl+Left", "Ctrl+Right"), tr("Go a screen along a long row")),
            (_native("Enter"), tr("Place, pick up, put down or take; or press the highlighted button")),
            (_native("Esc"), tr("Put back what is held; leave a preview or puzzle")),
            (tr("Left, Right, the wheel"), tr("In a finished game: step through the moves")),
            (_native("Tab"), tr("Go on to the buttons and panels")),
        ],
        tr("In the editor"): [
            (tr("A digit, Enter"), tr("Type a value; Tab goes on to the next")),
            (tr("0 to 9"), tr("In Hex: a tile’s fish, with 0 for water")),
            ("B, O, G, V", tr("In Hex: a Blue, Orange, Green or Violet penguin")),
            (_native("Ins", "Del"), tr("Add or remove a tile or card")),
            (_native("Shift+Left", "Shift+Right"), tr("Move it along the row")),
        ],
    }
    for menu in MENUS:
        in_menu = [command for section in menu.sections() for command in commands.in_section(section)]
        sections[without_mnemonic(tr(menu.title))] = [
            (_keys_of(command), without_mnemonic(command.label)) for command in in_menu if command.shortcuts()
        ]
    body = ""
    for title, rows in sections.items():
        cells = (
            f"<tr><td width='240'><b>{html.escape(keys)}</b></td><td>{html.escape(what)}</td></tr>"
            for keys, what in rows
        )
        body += f"<h3>{html.escape(title)}</h3><table cellpadding='2'>{''.join(cells)}</table>"
    page = HelpPage(parent, tr("Keys"))
    page.show_html(body)
    return page


def _native(*keys: QKeySequence | str) -> str:
    return ", ".join(QKeySequence(each).toString(QKeySequence.SequenceFormat.NativeText) for each in keys)


def _keys_of(command: Command) -> str:
    first, *others = command.shortcuts()
    # Not a media keyboard's own keys. The portable text has the same words on every system and in every language.
    ordinary = [keys for keys in others if keys.toString().startswith(("Ctrl+", "Alt+"))]
    return _native(first, *ordinary[:1])
