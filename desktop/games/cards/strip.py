"""A row whose two ends stay in view, with the middle folded away. Scrolling leafs through the fold."""

from desktop.board.row.strip import EDGE, Strip

_FEWEST_SLOTS = 9


class FoldedStrip(Strip):
    def pitch_for(self, count: int, width: int, largest: int, wanted: float | None) -> int:
        room, pitch = width - 2 * EDGE, super().pitch_for(count, width, largest, wanted)
        is_cramped = room // pitch < min(count, _FEWEST_SLOTS)
        return super().pitch_for(count, width, room // _FEWEST_SLOTS, wanted) if is_cramped else pitch

    @property
    def _slots(self) -> int:
        return (self.width - 2 * EDGE) // self.pitch

    @property
    def _tail(self) -> int:
        """How many cards show at the right end. Scrolled, it gives way to the middle."""
        return 2 if self._skipped else (self._slots - 1) // 2

    @property
    def _skipped(self) -> int:
        return round(self.offset / self.pitch)

    @property
    def overflow(self) -> float:
        return max(0, len(self.span) - self._slots) * self.pitch

    def _lineup(self) -> list[int | None]:
        """The card in each slot, or None for a fold."""
        span, skipped = self.span, self._skipped
        lineup: list[int | None] = [
            *span[skipped : skipped + self._slots - self._tail],
            *span[len(span) - self._tail :],
        ]
        if skipped:
            lineup[:2] = span[0], None
        if skipped < len(span) - self._slots:
            lineup[-self._tail - 1] = None
        return lineup

    def _slot_x(self, slot: int) -> float:
        return (self.width - self._slots * self.pitch) / 2 + (slot + 0.5) * self.pitch

    def places(self) -> dict[int, float]:
        if not self.overflow:
            return super().places()
        return {card: self._slot_x(slot) for slot, card in enumerate(self._lineup()) if card is not None}

    def folds(self) -> list[tuple[float, int]]:
        """Where each lies, and how many cards it hides."""
        lineup = self._lineup() if self.overflow else []
        trios = zip(lineup, lineup[1:], lineup[2:], strict=False)
        return [
            (self._slot_x(slot), after - before - 1)
            for slot, (before, card, after) in enumerate(trios, 1)
            if card is None and before is not None and after is not None
        ]

    def window(self) -> range:
        if not self.overflow:
            return self.span
        return self.span[self._skipped + 2 if self._skipped else 0 : self._skipped + self._slots - self._tail - 1]

    def centre_on(self, index: float) -> None:
        self.offset = 0
        self.scroll((index - self.span.start - self._slots // 2 + 1) * self.pitch)

    def reveal(self, index: int) -> None:
        if index not in self.places():
            self.centre_on(index)
