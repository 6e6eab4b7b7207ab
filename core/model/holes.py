"""The holes in a row. Adding one, or finding the nearest, takes constant time, and versions share their memory."""

from collections.abc import Iterable, Iterator, Mapping

from core.model.position import HOLE, Marks

# A bit for each tile, in 32 pages of 32 words of 1,024 bits: room for 1,048,576 tiles.
_Pages = tuple[tuple[int, ...], ...]
_BLANK: _Pages = ((0,) * 32,) * 32
_BYTES = 1 << 17


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _ones(bits: int) -> Iterator[int]:
    return (place for place, bit in enumerate(reversed(f"{bits:b}")) if bit == "1")


class Holes:
    """An immutable set of tiles. `_used` has a bit for each word that holds any."""

    __slots__ = ("_count", "_pages", "_used")

    def __init__(self, pages: _Pages = _BLANK, used: int = 0, count: int = 0) -> None:
        self._pages, self._used, self._count = pages, used, count

    @classmethod
    def of(cls, tiles: Iterable[int]) -> "Holes":
        bits = bytearray(_BYTES)
        for tile in tiles:
            bits[tile >> 3] |= 1 << (tile & 7)
        return cls._of_bytes(bytes(bits))

    @classmethod
    def _of_bytes(cls, bits: bytes) -> "Holes":
        words = [int.from_bytes(bits[first : first + 128], "little") for first in range(0, _BYTES, 128)]
        pages = tuple(tuple(words[first : first + 32]) for first in range(0, 1024, 32))
        used = sum(1 << number for number, word in enumerate(words) if word)
        return cls(pages, used, sum(word.bit_count() for word in words))

    def flipped(self, tile: int) -> "Holes":
        """With a hole there if there was none, and the reverse."""
        pages, number = list(self._pages), tile >> 10
        words = list(pages[number >> 5])
        old = words[number & 31]
        new = words[number & 31] = old ^ 1 << (tile & 1023)
        pages[number >> 5] = tuple(words)
        used = self._used if old and new else self._used ^ 1 << number
        return Holes(tuple(pages), used, self._count + (1 if new > old else -1))

    def bits(self) -> int:
        return int.from_bytes(b"".join(word.to_bytes(128, "little") for page in self._pages for word in page), "little")

    def shifted(self, tile: int, by: int) -> "Holes":
        """The holes from `tile` on move `by` places."""
        bits = self.bits()
        bits = bits & ((1 << tile) - 1) | bits >> tile << tile + by
        return self._of_bytes(bits.to_bytes(_BYTES + 1, "little"))

    def _word(self, number: int) -> int:
        return self._pages[number >> 5][number & 31]

    def before(self, tile: int) -> int:
        """The nearest hole to the left, or -1."""
        number = tile >> 10
        if not (bits := self._word(number) & ((1 << (tile & 1023)) - 1)):
            number = (self._used & ((1 << number) - 1)).bit_length() - 1
            if number < 0:
                return -1
            bits = self._word(number)
        return (number << 10) + bits.bit_length() - 1

    def after(self, tile: int, end: int) -> int:
        """The nearest hole to the right, or `end`."""
        number = tile >> 10
        if bits := self._word(number) >> (tile & 1023) + 1:
            return tile + 1 + _lowest(bits)
        if not (later := self._used >> number + 1):
            return end
        number += 1 + _lowest(later)
        return (number << 10) + _lowest(self._word(number))

    def __contains__(self, tile: int) -> bool:
        return 0 <= tile < 1 << 20 and self._pages[tile >> 15][tile >> 10 & 31] >> (tile & 1023) & 1 == 1

    def __iter__(self) -> Iterator[int]:
        return ((number << 10) + bit for number in _ones(self._used) for bit in _ones(self._word(number)))

    def __len__(self) -> int:
        return self._count

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holes) and self._count == other._count and self._pages == other._pages

    def __hash__(self) -> int:
        return hash((self._count, self._used))


class IceMarks(Marks):
    """A position's marks, looked up on demand."""

    def __init__(self, pieces: Mapping[int, str], holes: Holes) -> None:
        self.pieces, self.holes = pieces, holes

    def __getitem__(self, tile: int) -> str:
        return HOLE if tile in self.holes else self.pieces[tile]

    def __iter__(self) -> Iterator[int]:
        yield from self.holes
        yield from self.pieces

    def __len__(self) -> int:
        return len(self.holes) + len(self.pieces)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, IceMarks):
            return (self.pieces, self.holes) == (other.pieces, other.holes)
        return isinstance(other, Mapping) and len(self) == len(other) and super().__eq__(other)

    def ice(self, size: int) -> bytes:
        return f"{self.holes.bits():0{size}b}".encode()[::-1].translate(bytes.maketrans(b"01", b"\1\0"))

    def with_marks(self, changes: Mapping[int, str | None]) -> "IceMarks":
        pieces = {tile: mark for tile, mark in {**self.pieces, **changes}.items() if mark and mark != HOLE}
        holes = self.holes
        for tile, mark in changes.items():
            if (mark == HOLE) != (tile in holes):
                holes = holes.flipped(tile)
        return IceMarks(pieces, holes)

    def shifted(self, tile: int, by: int) -> "IceMarks":
        pieces = {place + by * (place >= tile): mark for place, mark in self.pieces.items()}
        return IceMarks(pieces, self.holes.shifted(tile, by))
