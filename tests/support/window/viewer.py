"""Reads a window as a person sees it. Cells count from 0 here."""

from PySide6.QtCore import QPointF

from core.translation import tr
from desktop.board import layers
from desktop.board.looks import Arrow, Figure, Pill, Ring
from desktop.board.row.shores import ShoreWords
from desktop.features.play.celebration import Celebration
from desktop.games.hex.looks import HexRing, Tag
from desktop.games.penguins.figures import PenguinArtist
from desktop.ui.theme import LEGAL

LIFTED_Z = 30  # A sprite at this height is in the user's hand.


class Viewer:
    """The half of `User` that only looks. `bench` is the window's workbench."""

    def __init__(self, window, bench):
        self.bench = bench
        self.window = window

    @property
    def page(self):
        return self.bench.page

    @property
    def scene(self):
        return self.page.scene

    @property
    def controller(self):
        return self.page.controller

    @property
    def record(self):
        return self.controller.activity.record

    @property
    def document(self):
        return self.controller.activity.document

    @property
    def moves(self):
        """The moves that lead to the position in view."""
        return [self.record.line.move(ply) for ply in range(1, self.record.ply + 1)]

    @property
    def deal(self):
        """The numbers on the board in view, as a list."""
        return list(self.scene.board.deal.values)

    # Around the board

    @property
    def heading(self):
        """The result panel's small title, which stands under the margin if there is one, in capitals."""
        return self.page.result.heading.text()

    @property
    def margin(self):
        """The large number in the result panel, or "" if there is none."""
        figure = self.page.result.margin
        return figure.number.text() if figure.isVisible() else ""

    @property
    def headline(self):
        return self.page.result.headline.text()

    @property
    def detail(self):
        return self.page.result.detail.text()

    @property
    def advice(self):
        return self.page.result.advice.text()

    @property
    def reason(self):
        return self.page.result.reason.text()

    def listed(self, ply):
        """Return what the move list shows of a ply."""
        return self.page.moves.model.entry(ply)

    @property
    def cards(self):
        """The players' cards beside a Hex board."""
        return self.page.page_layout.cards

    @property
    def field(self):
        return self.bench.toolbar.field

    @property
    def field_message(self):
        return self.field.message.text() if self.field.message.isVisible() else ""

    @property
    def seats(self):
        """What each side's shore, or in Hex its card, is showing."""
        if self.scene.game.id == "hex":
            return [card._seat for card in self.cards]
        words = sorted(self.sprites(ShoreWords), key=lambda sprite: sprite.x)
        return [sprite.look.seat for sprite in words]

    @property
    def prompt(self):
        return self.page.prompt.text()

    @property
    def notice(self):
        """The title and text of the notice, or "" if none is shown."""
        notice = self.bench.notice
        if not notice.isVisible():
            return ""
        return f"{notice.title.text()} {notice.text.text()}"

    @property
    def celebration(self):
        """The celebration that is running, or None."""
        running = (celebration for celebration in self.page.findChildren(Celebration) if not celebration.isHidden())
        return next(running, None)

    @property
    def is_on_play_screen(self):
        """Whether the play screen is shown, with nothing of the answers in sight."""
        buttons = [button.text() for button in self.page.result.choices.buttons if button.isVisible()]
        if tr("Resign") not in buttons:
            return False
        return not (self.margin or self.page.graph.isVisible() or self.pills or self.tags)

    # On the board

    def sprites(self, *kinds):
        """Return the sprites whose look is of one of those classes."""
        return [sprite for sprite in self.scene.stage.sprites.values() if isinstance(sprite.look, kinds)]

    def _looks_on_cells(self, sprites):
        """Return (cell, look) for each of the sprites that lies on a cell."""
        pairs = []
        for sprite in sprites:
            cell = self.scene.geometry.cell_at(sprite.top_centre + QPointF(0, sprite.look.height / 2))
            if sprite.z < LIFTED_Z and cell is not None:
                pairs.append((cell, sprite.look))
        return pairs

    @property
    def faces(self):
        """The look of each tile or card, by cell."""
        faces = [sprite for sprite in self.sprites(object) if hasattr(sprite.look, "owner")]
        return dict(self._looks_on_cells(faces))

    @property
    def penguins(self):
        """The name of each placed penguin's picture, by cell."""
        artist = self.scene.artist
        waiting = artist.tray_sprites(self.scene.picture).values() if isinstance(artist, PenguinArtist) else ()
        placed = [sprite for sprite in self.sprites(Figure) if sprite.z == layers.PIECE and sprite not in waiting]
        return {cell: look.art for cell, look in self._looks_on_cells(placed)}

    @property
    def pills(self):
        """The labels of moves on a row, as (cell, look). A cell may have two."""
        return self._looks_on_cells(self.sprites(Pill))

    @property
    def tags(self):
        """The labels of moves in Hex, each as one line of text, by cell."""
        return {cell: look.text.replace("\n", " ") for cell, look in self._looks_on_cells(self.sprites(Tag))}

    @property
    def lit(self):
        """The cells that have the green mark of a legal choice."""
        return self.ringed(LEGAL)

    def ringed(self, colour):
        return {cell for cell, look in self._looks_on_cells(self.sprites(Ring, HexRing)) if look.colour == colour}

    @property
    def has_arrow(self):
        return bool(self.sprites(Arrow))

    def assert_scene_matches_record(self):
        activity = self.controller.activity
        board = activity.show().picture.board
        assert self.scene.board == board
        if self.scene.grip.drag_point is None:
            self._assert_sprites_match(board)
        if analysis := self.scene.picture.analysis:
            assert analysis.position == activity.position
        assert self.page.moves.model.index_of(self.record.line.end).row() == self.page.moves.model.rowCount() - 1
        has_shores = self.scene.picture.sketch is None
        assert [seat.score for seat in self.seats] == (list(board.banked) if has_shores else [])

    def _assert_sprites_match(self, board):
        in_view = [cell for cell in self.scene.geometry.cells if cell in board.span]
        values = {cell: board.deal[cell] for cell in in_view if cell not in board.holes}
        if self.scene.game.id == "hex":  # A cell of Hex with no fish is water.
            values = {cell: value for cell, value in values.items() if value}
        assert {cell: look.value for cell, look in self.faces.items()} == values
        styles = self.scene.artist.styles
        assert self.penguins == {cell: styles[board.pieces[cell]].art for cell in in_view if cell in board.pieces}
