"""The scene of any game. It has the game's artist draw a picture, and animates what has changed."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import QColor, QLinearGradient
from PySide6.QtWidgets import QGraphicsScene

from core.model.deal import Deal
from core.model.evaluation import Outcome
from core.model.position import NOBODY, Board, Step
from core.study.analysis import Analysis
from core.translation import capitalised, join_sentences, tr
from desktop.board import motion
from desktop.board.artist import Artist, Grip
from desktop.board.geometry import Geometry
from desktop.board.motion import Route
from desktop.board.stage import Sprites, Stage
from desktop.state.shown import Picture
from desktop.ui import paint

_MOST_MOVES_DESCRIBED = 2  # With no piece in hand, more moves to one tile would be too much to hear.


class BoardScene(QGraphicsScene):
    """A scene that shows one `Picture` as sprites, and describes its cells in words."""

    redrawn = Signal()

    def __init__(self, artist: Artist[Any]) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.artist = artist
        self.game = artist.game
        self.words = artist.game.words  # The page replaces these with words that have the players' names.
        self.geometry: Geometry = artist.geometry
        self.picture = Picture(Board(Deal(()), range(0)))
        self.grip = Grip()
        self.stage = Stage(self)
        self.is_animated = False
        self.targets: dict[int, list[Step]] = {}  # The legal moves in view; with a piece in hand, only its own.
        self.draw_grip: Callable[[Sprites], object] = lambda sprites: None  # The view sets this to its hand's `draw`.
        self._pixel_ratio = 1.0

    @property
    def board(self) -> Board:
        return self.picture.board

    def resize(self, size: QSize, pixel_ratio: float) -> None:
        """Redraw the scene in a new size, with `pixel_ratio` device pixels for each of the scene's own."""
        self.geometry.size = size
        self._pixel_ratio = pixel_ratio
        self.setSceneRect(0, 0, size.width(), size.height())
        top_colour, bottom_colour = self.artist.background_colours
        sky = QLinearGradient(0, 0, 0, size.height())
        sky.setStops([(0.0, QColor(top_colour)), (1.0, QColor(bottom_colour))])
        self.setBackgroundBrush(sky)
        self.redraw()

    def show_picture(self, picture: Picture) -> None:
        """Draw a new picture. A change within one deal is animated, and an unrelated deal resets scroll and zoom."""
        previous = self.picture
        self.picture = picture
        is_same_deal = previous.board.deal is picture.board.deal
        is_made_from_same_deal = picture.made_from is not None and picture.made_from is previous.made_from
        has_board_changed = previous.board != picture.board
        if has_board_changed and (previous.played_out or not is_same_deal):
            self.stage.finish_motion()
        if not is_same_deal and not is_made_from_same_deal:
            self.geometry.reset_scroll_and_zoom()
            self.grip.focus = 0
        self.redraw(before=previous if is_same_deal and has_board_changed else None)

    def redraw(self, before: Picture | None = None, origins: Mapping[Hashable, QPointF] | None = None) -> None:
        """Lay the picture out again and show it.

        If the scene is animated, the change from the picture `before` is played, and each sprite whose key is in
        `origins` glides to its place from the point given there.
        """
        if not self.board.deal:  # There is no picture yet.
            return
        self.geometry.has_sketch = self.picture.sketch is not None
        self.geometry.fit(self.board)
        self._keep_focus_on_board()
        self.targets = self._legal_moves_by_target()

        sprites: Sprites = {}
        self.artist.draw_board(self.picture, sprites)
        self.artist.draw_legal_marks(self.picture, self.targets, self.grip, sprites)
        self.artist.draw_answers(self.picture, self.targets, self.grip, sprites)
        self.draw_grip(sprites)

        arrivals: dict[Hashable, Route] = {}
        if self.is_animated:
            for key, origin in (origins or {}).items():
                if key in sprites:
                    arrivals[key] = motion.glide(origin, sprites[key].top_centre)
            if before:
                arrivals |= self._play_transition(before, sprites)
        self.stage.show(sprites, self._pixel_ratio, arrivals)
        self.redrawn.emit()

    def _play_transition(self, before: Picture, sprites: Sprites) -> dict[Hashable, Route]:
        """Send away what leaves the board, and return the routes of the sprites that move or appear."""
        as_played = self.picture.as_played
        transition = self.artist.transition(before.as_played, as_played, self.stage.sprites, sprites)
        for sprite, route in transition.departures:
            self.stage.send_away(sprite, route)
        if self.picture.played_out is None:
            return transition.arrivals
        # The cells that are put back to show who took them wait until the last move has been seen.
        delay = max((route[-1].seconds for _, route in transition.departures), default=0)
        board = as_played.board
        taken_cells = [cell for cell in self.geometry.cells if cell in board.holes or cell not in board.span]
        keys = sprites.keys() & [("cell", cell) for cell in taken_cells]
        return transition.arrivals | {key: motion.fade_in(sprites[key].top_centre, delay) for key in keys}

    def set_focus_cell(self, cell: int) -> None:
        """Put the focus on a cell, or on the nearer end of the board if the cell lies past it. Nothing is redrawn."""
        span = self.board.span
        if span:
            self.grip.focus = max(span.start, min(cell, span.stop - 1))

    def _keep_focus_on_board(self) -> None:
        """Bring the focus within the board's ends, or to the first cell if it is in a gap of an unscrolled board."""
        self.set_focus_cell(self.grip.focus)
        if not self.geometry.scrolls and self.grip.focus not in self.geometry.cells:
            self.grip.focus = min(self.geometry.cells, default=0)

    def _legal_moves_by_target(self) -> dict[int, list[Step]]:
        """Return the moves to each cell in view, if moves can be made or are labelled. A piece in hand limits them."""
        picture = self.picture
        if picture.position:
            position = picture.position
            held = self.grip.piece
        elif picture.analysis:
            position = picture.analysis.position
            held = None
        else:
            return {}
        targets: dict[int, list[Step]] = {}
        for step in self.game.rules.steps_to(position, self.geometry.cells):
            if held is None or step.origin in (None, held):
                targets.setdefault(step.target, []).append(step)
        return targets

    def description_at(self, point: QPointF) -> str:
        """Return the text of a tooltip for the cell or the shore at a point, or an empty text if there is neither."""
        cell = self.geometry.cell_at(point)
        if cell is not None:
            return self.cell_description(cell)
        for side, seat in enumerate(self.picture.seats):
            shore = self.stage.sprites.get(("shore", side))
            if shore and shore.box.contains(point):
                return seat.description()
        return ""

    def cell_description(self, cell: int) -> str:
        """Return lines for a tooltip or a screen reader: a cell's whole value, and the outcome of each move to it."""
        lines = [self.words.describe_cell(self.board, cell), self._describe_tint(cell)]
        steps = self._moves_to_describe(cell)
        analysis = self.picture.analysis
        if analysis:
            lines.extend(self._describe_move(analysis, step.move) for step in steps)
        elif steps and self.grip.piece is not None:
            lines.append(tr("It can go here."))
        return "\n".join(line for line in lines if line)

    def _moves_to_describe(self, cell: int) -> list[Step]:
        """Return the moves to a cell, but leave out the slides if there are many and no piece is in hand."""
        steps = self.targets.get(cell, [])
        if self.grip.piece is not None or len(steps) <= _MOST_MOVES_DESCRIBED:
            return steps
        return [step for step in steps if step.origin in (None, cell)]

    def _describe_tint(self, cell: int) -> str:
        """Return a sentence on what a cell's tint means, or "" if the cell has no tint or a piece stands on it."""
        owners = self.picture.owners
        sure_owners = self.picture.sure_owners
        if not owners or owners[cell] == NOBODY or cell in self.board.pieces:
            return ""
        if self.picture.is_diagram:
            return tr("It is shaded.")
        sure_owner = owners[cell] if sure_owners is None else sure_owners[cell]
        if sure_owner != NOBODY:
            return tr("{side} gets it.", side=self.words.side_name(sure_owner))
        return tr("{side} is likely to get it.", side=self.words.side_name(owners[cell]))

    def _describe_move(self, analysis: Analysis, move: str) -> str:
        """Return sentences that say what a move does, how the game then ends, and whether the move is best."""
        move_text = capitalised(self.words.move_as_action(analysis.position, move))
        outcome_text = self._describe_outcome(analysis.outcomes.get(move))
        verdict = tr("That is best.") if analysis.is_best(move) else ""
        return join_sentences(f"{move_text}: {outcome_text}.", verdict)

    def _describe_outcome(self, outcome: Outcome | None) -> str:
        """Return a phrase for the outcome of a move. None stands for a move that has not been valued yet."""
        if outcome is None:
            return tr("not known yet")
        if not outcome.has_totals:
            return self.words.forecast_text(outcome)
        if outcome.mover_lead is None:
            return self.words.expected_totals_text(outcome)
        return tr("a lead of about {lead} on the rivals", lead=paint.signed_number(round(outcome.mover_lead)))
