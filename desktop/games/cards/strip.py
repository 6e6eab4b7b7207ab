"""A row whose two ends stay in view, with the middle folded away. Scrolling leafs through the fold."""

from desktop.board.row.strip import EDGE, Strip

_FEWEST_SLOTS = 9
_SCROLLED_HEAD_SLOTS = 2  # A scrolled row begins with its first card and a fold.
_SCROLLED_TAIL_SLOTS = 2


class FoldedStrip(Strip):
    """A strip that divides its width into slots. If the row is too long, each slot holds a card or a fold."""

    def pitch_for(self, cell_count: int, width: int, largest_pitch: int, wanted_pitch: float | None) -> int:
        """Return the usual pitch, or a smaller one if the usual would leave too few slots to fold the row."""
        room = width - 2 * EDGE
        pitch = super().pitch_for(cell_count, width, largest_pitch, wanted_pitch)
        if room // pitch < min(cell_count, _FEWEST_SLOTS):
            return super().pitch_for(cell_count, width, room // _FEWEST_SLOTS, wanted_pitch)
        return pitch

    @property
    def _slot_count(self) -> int:
        """The number of cards or folds that fit side by side between the edges."""
        return (self.width - 2 * EDGE) // self.pitch

    @property
    def _cards_scrolled(self) -> int:
        """The number of cards by which the row has been scrolled."""
        return round(self.offset / self.pitch)

    @property
    def _tail_length(self) -> int:
        """The number of cards shown at the right end. In a scrolled row they give way to the middle."""
        if self._cards_scrolled:
            return _SCROLLED_TAIL_SLOTS
        return (self._slot_count - 1) // 2

    @property
    def overflow(self) -> float:
        """The number of pixels by which the row can be scrolled: one pitch for each card that has no slot."""
        return max(0, len(self.span) - self._slot_count) * self.pitch

    def _slot_contents(self) -> list[int | None]:
        """Return the card in each slot of a row that is too long, with None for a fold."""
        span = self.span
        scrolled = self._cards_scrolled
        tail_length = self._tail_length
        leading_cards = span[scrolled : scrolled + self._slot_count - tail_length]
        tail_cards = span[len(span) - tail_length :]
        contents: list[int | None] = [*leading_cards, *tail_cards]
        if scrolled:
            contents[:_SCROLLED_HEAD_SLOTS] = [span[0], None]
        is_scrolled_to_end = scrolled >= len(span) - self._slot_count
        if not is_scrolled_to_end:
            contents[-tail_length - 1] = None
        return contents

    def _slot_x(self, slot: int) -> float:
        """Return the x of a slot's centre."""
        return (self.width - self._slot_count * self.pitch) / 2 + (slot + 0.5) * self.pitch

    def places(self) -> dict[int, float]:
        """Return the x of the centre of each card that is not hidden in a fold."""
        if not self.overflow:
            return super().places()
        return {card: self._slot_x(slot) for slot, card in enumerate(self._slot_contents()) if card is not None}

    def folds(self) -> list[tuple[float, int]]:
        """Return the x of each fold's centre, with the number of cards that the fold hides."""
        if not self.overflow:
            return []
        contents = self._slot_contents()
        folds = []
        for slot in range(1, len(contents) - 1):
            card_before = contents[slot - 1]
            card_after = contents[slot + 1]
            if contents[slot] is None and card_before is not None and card_after is not None:
                folds.append((self._slot_x(slot), card_after - card_before - 1))
        return folds

    def cells_in_view(self) -> range:
        """Return the run of cards that scrolling has brought into view, without the ends that always show."""
        if not self.overflow:
            return self.span
        scrolled = self._cards_scrolled
        start = scrolled + _SCROLLED_HEAD_SLOTS if scrolled else 0
        stop = scrolled + self._slot_count - self._tail_length - 1
        return self.span[start:stop]

    def centre_on(self, cell: float) -> None:
        """Scroll so that a card comes as near to the middle slot as it can."""
        self.offset = 0
        self.scroll((cell - self.span.start - self._slot_count // 2 + 1) * self.pitch)

    def reveal(self, cell: int) -> None:
        """Bring a card to the middle if it is hidden in a fold."""
        if cell not in self.places():
            self.centre_on(cell)
