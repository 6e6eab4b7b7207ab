"""The commands of File > Export."""

from functools import partial

from core.translation import tr
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section

_LONGEST_CAPTION_TITLE = 60  # characters


class ExportFeature(Feature):
    def commands(self) -> list[Command]:
        return [
            Command("export row", self._export_text, label=tr("The numbers as &text…"), section=Section.EXPORT),
            *self._picture_commands("png"),
            *self._picture_commands("svg"),
        ]

    def _picture_commands(self, file_type: str) -> list[Command]:
        """Return the two commands that export a picture in that format: as on the screen, and for print."""
        return [
            Command(
                f"export {file_type}",
                partial(self._export_picture, file_type, for_print=False),
                label=tr("The picture as {kind}…", kind=file_type.upper()),
                section=Section.EXPORT,
                is_enabled=self._has_picture,
            ),
            Command(
                f"print {file_type}",
                partial(self._export_picture, file_type, for_print=True),
                label=tr("The picture as {kind}, cropped and on white…", kind=file_type.upper()),
                section=Section.EXPORT,
                is_enabled=self._has_picture,
            ),
        ]

    def _has_picture(self) -> bool:
        return self.controller.activity.shows_a_game

    def _export_text(self) -> None:
        """Ask for a file, and write the deal in view to it as text that `floe solve` reads."""
        controller = self.controller
        text = controller.game.notation.plain_text(controller.shown.picture.board.deal)
        self.workspace.saver.export(controller.activity.document, ".txt", tr("Text"), text.encode())

    def _export_picture(self, file_type: str, for_print: bool) -> None:
        """Ask for a file, and write a picture of the board to it, or of the panel that fills the page."""
        from desktop.board import export

        page = self.workspace.page
        if panel := page.full_page_panel:
            drawing = panel.drawing(for_print)
            suffix = f"-{panel.file_name}.{file_type}"
        else:
            caption = None if for_print else self._caption()
            drawing = export.drawing_of(page.scene, caption)
            suffix = f".{file_type}"
        data = export.png_of(drawing) if file_type == "png" else export.svg_of(drawing)
        self.workspace.saver.export(self.controller.activity.document, suffix, tr("Pictures"), data)

    def _caption(self) -> str:
        """Return the title, the score and whose turn it is, to go with a picture of the board."""
        shown = self.controller.shown
        words = self.controller.activity.document.words
        board = shown.picture.board
        title = shown.title[:_LONGEST_CAPTION_TITLE]
        return f"{title}\n{words.scores_text(board.banked)} · {words.turn_text(board.turn)}".strip()
