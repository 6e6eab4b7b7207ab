"""Where on the screen each tile or card lies, at some zoom and scroll. Only the visible ones get a place."""

import math

EDGE = 24  # pixels kept free at each end
SMALLEST_PITCH = 44
READABLE_PITCH = 66
_TIGHTEST_FIT = 52  # a row that would be tighter scrolls


class Strip:
    """A straight row, centred if it fits. `pitch` is the distance between neighbours and `offset` the scroll."""

    def __init__(self) -> None:
        self.span = range(0)
        self.width = 0
        self.pitch = READABLE_PITCH
        self.offset = 0.0
        self.wanted_pitch: float | None = None  # once the user has zoomed

    def fit(self, span: range, width: int, largest_pitch: int) -> None:
        """A scrolled row keeps the same place in the middle."""
        pitch = self.pitch_for(len(span), width, largest_pitch, self.wanted_pitch)
        if self.offset and (pitch, width) != (self.pitch, self.width):
            self.offset = (self.offset + self.width / 2 - EDGE) / self.pitch * pitch + EDGE - width / 2
        self.span, self.width, self.pitch = span, width, pitch
        self.scroll(0)

    def pitch_for(self, count: int, width: int, largest: int, wanted: float | None) -> int:
        snug = (width - 2 * EDGE) // max(1, count)
        natural = snug if snug >= _TIGHTEST_FIT else READABLE_PITCH + 12
        return round(max(SMALLEST_PITCH, min(wanted or natural, largest)))

    @property
    def overflow(self) -> float:
        return max(0, len(self.span) * self.pitch + 2 * EDGE - self.width)

    def scroll(self, pixels: float) -> None:
        self.offset = max(0.0, min(self.offset + pixels, self.overflow))

    def x_of(self, index: int) -> float:
        """The middle of that place, even if it is off the screen."""
        left = EDGE - self.offset if self.overflow else (self.width - len(self.span) * self.pitch) / 2
        return left + (index - self.span.start + 0.5) * self.pitch

    def window(self) -> range:
        """The part that scrolling has brought into view."""
        first = self.span.start + math.floor(0.5 - self.x_of(self.span.start) / self.pitch)
        return range(max(self.span.start, first), min(self.span.stop, first + self.width // self.pitch + 2))

    def places(self) -> dict[int, float]:
        return {index: self.x_of(index) for index in self.window()}

    def index_at(self, x: float) -> int | None:
        return next((index for index, middle in self.places().items() if abs(x - middle) <= self.pitch / 2), None)

    def centre_on(self, index: float) -> None:
        self.offset = 0
        self.scroll(EDGE + (index - self.span.start + 0.5) * self.pitch - self.width / 2)

    def reveal(self, index: int) -> None:
        """Scroll as little as will do, or, from afar, to the middle."""
        x, room = self.x_of(index), EDGE + self.pitch / 2
        if -self.pitch < x < self.width + self.pitch:
            self.scroll(min(0, x - room) + max(0, x + room - self.width))
        else:
            self.centre_on(index)
