"""The help pages: each game's rules, and the keys. They stay open beside the game."""

import html
from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QAction, QImage, QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from core.cancelling import Monitor
from core.games.catalog import AnyGame
from core.model.record import Record
from core.model.row import Row
from core.study.analysis import Analysis
from core.translation import tr
from desktop.board.export import image_of
from desktop.board.scene import Picture, RulesPart
from desktop.games.catalog import SCENES
from desktop.state.activities.activity import Choice
from desktop.ui.widgets import ChoiceRow

_PICTURE = QSize(660, 236)


class HelpPage(QDialog):
    def __init__(self, parent: QWidget, title: str, choices: Iterable[Choice] = ()) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{title} – Floe")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title = title
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.document().setDocumentMargin(18)
        self.choices = ChoiceRow()
        column = QVBoxLayout(self)
        column.addWidget(self.browser)
        column.addLayout(self.choices)
        self.choices.offer([*choices, Choice(tr("Close"), self.close)])
        self.resize(_PICTURE.width() + 84, min(720, parent.height() - 30))

    def show_html(self, body: str) -> None:
        self.browser.setHtml(f"<h2>{html.escape(self._title)}</h2>{body}")
        self.show()


def show_rules(parent: QWidget, game: AnyGame, try_sample: Choice) -> HelpPage:
    page = HelpPage(parent, tr("How to play {game}", game=tr(game.title)), [try_sample])
    page.choices.buttons[0].clicked.connect(page.close)
    body = ""
    for number, part in enumerate(SCENES[game.id].rules()):
        body += f"<p>{html.escape(part.text)}</p>"
        if part.row:
            image = _illustration(game, part, parent.devicePixelRatioF())
            page.browser.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"part{number}"), image)
            body += f"<p><img src='part{number}' width='{_PICTURE.width()}' height='{_PICTURE.height()}'></p>"
    body += f"<h3>{html.escape(tr('Studying'))}</h3>" + "".join(f"<p>{html.escape(tip)}</p>" for tip in _study_tips())
    page.show_html(body)
    return page


def _study_tips() -> list[str]:
    return [
        tr(
            "The move list shows what each move took, in brackets. “? lost 3” marks a mistake: with best play after "
            "it, the game ends 3 worse for that side. “Next mistake” goes to one, and lets you retry it."
        ),
        tr("Click an earlier move and play another to start a side line. Right-click a move for more."),
        tr(
            "“Edit position” sets up any position. Open, drop or paste takes numbers from a judge’s input, a "
            "spreadsheet or a list. Save keeps the moves, side lines and comments."
        ),
    ]


def _illustration(game: AnyGame, part: RulesPart, ratio: float) -> QImage:
    line = Record.of_moves(game.start(Row(part.row)), part.moves.split()).main
    position = line.position(line.end)
    analysis = Analysis(game, position, Monitor()) if part.answers else None
    if analysis:
        analysis.best_moves(Monitor())
    scene = SCENES[game.id](game)
    scene.header, scene.shows_players = 8, False
    scene.resize(_PICTURE, 1)
    scene.show_picture(Picture(position.board(), analysis=analysis))
    return image_of(scene, ratio=ratio)


def show_keys(parent: QWidget, menus: dict[str, list[QAction]]) -> HelpPage:
    sections = {
        tr("On the board"): [
            (tr("Left, Right, Home, End"), tr("Choose a tile or card")),
            (tr("Ctrl+Left, Ctrl+Right"), tr("Go a screen along a long row")),
            (tr("Enter"), tr("Place, pick up, put down or take")),
            (tr("Esc"), tr("Put back what is held; leave a preview or puzzle")),
            (tr("Tab"), tr("Go on to the buttons and panels")),
        ],
        tr("In the editor"): [
            (tr("A digit, Enter"), tr("Type a value; Tab goes on to the next")),
            (tr("Insert, Delete"), tr("Add or remove a tile or card")),
            (tr("Shift+Left, Shift+Right"), tr("Move it along the row")),
        ],
    }
    for title, actions in menus.items():
        sections[title] = [
            (_keys_of(action), action.text().replace("&", "")) for action in actions if action.shortcuts()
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


def _keys_of(action: QAction) -> str:
    names = [keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()]
    ordinary = [name for name in names[1:] if "Ctrl+" in name or "Alt+" in name]  # not a media keyboard's own keys
    return ", ".join([names[0], *ordinary[:1]])
