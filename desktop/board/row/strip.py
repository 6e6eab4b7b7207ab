"""Where each cell of a row lies from left to right, at some zoom and scroll. Only the cells in view get a place."""

import math

EDGE = 24  # This many pixels are kept free at each end.
READABLE_PITCH = 66

_SMALLEST_PITCH = 44
_TIGHTEST_FIT = 52  # A row that fits only at a smaller pitch scrolls instead.
_SCROLLING_PITCH = READABLE_PITCH + 12


class Strip:
    """A straight row, which is centred if it fits and scrolls if it does not."""

    def __init__(self) -> None:
        self.span = range(0)
        self.width = 0
        self.pitch = READABLE_PITCH  # The distance between the centres of neighbouring cells.
        self.offset = 0.0  # How far the row has been scrolled, in pixels.
        self.wanted_pitch: float | None = None  # It is None until the user zooms.

    def fit(self, span: range, width: int, largest_pitch: int) -> None:
        """Lay the cells of `span` out in `width` pixels. A scrolled row keeps the same cell in the middle."""
        pitch = self.pitch_for(len(span), width, largest_pitch, self.wanted_pitch)
        if self.offset and (pitch != self.pitch or width != self.width):
            cells_before_middle = (self.offset + self.width / 2 - EDGE) / self.pitch
            self.offset = cells_before_middle * pitch + EDGE - width / 2
        self.span = span
        self.width = width
        self.pitch = pitch
        self.scroll(0)  # This brings the offset back within its limits.

    def pitch_for(self, cell_count: int, width: int, largest_pitch: int, wanted_pitch: float | None) -> int:
        """Return the allowed pitch nearest to `wanted_pitch`, or for None the pitch that suits the row and width."""
        filling_pitch = (width - 2 * EDGE) // max(1, cell_count)
        default_pitch = filling_pitch if filling_pitch >= _TIGHTEST_FIT else _SCROLLING_PITCH
        pitch = wanted_pitch or default_pitch
        return round(max(_SMALLEST_PITCH, min(pitch, largest_pitch)))

    @property
    def overflow(self) -> float:
        """The number of pixels by which the row can be scrolled, which is 0 if the row fits."""
        return max(0, len(self.span) * self.pitch + 2 * EDGE - self.width)

    def scroll(self, pixels: float) -> None:
        """Move the view to the right, or to the left for a negative number, but not past an end of the row."""
        self.offset = max(0.0, min(self.offset + pixels, self.overflow))

    def x_of(self, cell: int) -> float:
        """Return the x of a cell's centre, even if the cell is out of view."""
        left = EDGE - self.offset if self.overflow else (self.width - len(self.span) * self.pitch) / 2
        return left + (cell - self.span.start + 0.5) * self.pitch

    def cells_in_view(self) -> range:
        """Return the run of cells that scrolling has brought into view, with any that are partly hidden."""
        first = self.span.start + math.floor(0.5 - self.x_of(self.span.start) / self.pitch)
        most_in_view = self.width // self.pitch + 2
        return range(max(self.span.start, first), min(self.span.stop, first + most_in_view))

    def places(self) -> dict[int, float]:
        """Return the x of the centre of each cell in view."""
        return {cell: self.x_of(cell) for cell in self.cells_in_view()}

    def cell_at_x(self, x: float) -> int | None:
        """Return the cell in view whose centre is within half a pitch of x, or None if there is none."""
        for cell, centre_x in self.places().items():
            if abs(x - centre_x) <= self.pitch / 2:
                return cell
        return None

    def centre_on(self, cell: float) -> None:
        """Scroll a cell as near to the middle as it can come. A fraction stands for a point between two cells."""
        self.offset = 0
        self.scroll(EDGE + (cell - self.span.start + 0.5) * self.pitch - self.width / 2)

    def reveal(self, cell: int) -> None:
        """Scroll just enough to bring a nearby cell into view, or bring a distant cell to the middle."""
        x = self.x_of(cell)
        is_nearby = -self.pitch < x < self.width + self.pitch
        if not is_nearby:
            self.centre_on(cell)
            return
        clearance = EDGE + self.pitch / 2
        past_left = min(0, x - clearance)
        past_right = max(0, x + clearance - self.width)
        self.scroll(past_left + past_right)
