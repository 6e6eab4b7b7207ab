"""The holes in a board. Adding one, or finding the nearest, takes constant time, and versions share their memory."""

from collections.abc import Collection, Iterator
from itertools import compress, count

# A bit for each tile, in 32 pages of 32 words of 1,024 bits: room for 1,048,576 tiles.
_Pages = tuple[tuple[int, ...], ...]
_BLANK: _Pages = ((0,) * 32,) * 32


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


class Holes:
    """An immutable set of tiles. `_used` has a bit for each word that holds any."""

    __slots__ = ("_pages", "_size", "_used")

    def __init__(self, pages: _Pages = _BLANK, used: int = 0, size: int = 0) -> None:
        self._pages, self._used, self._size = pages, used, size

    @classmethod
    def of(cls, tiles: Collection[int]) -> "Holes":
        bits = bytearray(max(tiles, default=0) // 8 + 1)
        for tile in tiles:
            bits[tile >> 3] |= 1 << (tile & 7)
        return cls.of_bits(int.from_bytes(bits, "little"))

    @classmethod
    def of_bits(cls, bits: int) -> "Holes":
        data = bits.to_bytes(-(-bits.bit_length() // 8), "little")
        words = [int.from_bytes(data[first : first + 128], "little") for first in range(0, len(data), 128)]
        used = sum(1 << number for number, word in enumerate(words) if word)
        pages = [(*words[first : first + 32], *_BLANK[0])[:32] for first in range(0, len(words), 32)]
        return cls((*pages, *_BLANK)[:32], used, bits.bit_count())

    def flipped(self, tile: int, length: int = 1) -> "Holes":
        """With holes on that many tiles from there where there were none, and the reverse."""
        pages, number, in_word = list(self._pages), tile >> 10, min(length, 1024 - tile % 1024)
        words = list(pages[number >> 5])
        old = words[number & 31]
        new = words[number & 31] = old ^ (1 << in_word) - 1 << tile % 1024
        pages[number >> 5] = tuple(words)
        used = self._used if old and new else self._used ^ 1 << number
        holes = Holes(tuple(pages), used, self._size + new.bit_count() - old.bit_count())
        return holes if in_word == length else holes.flipped(tile + in_word, length - in_word)

    def bits(self) -> int:
        words = map(self._word, range(self._used.bit_length()))
        return int.from_bytes(b"".join(word.to_bytes(128, "little") for word in words), "little")

    def flags(self, size: int = 0) -> bytes:
        """For at least that many tiles, 1 for a hole and otherwise 0."""
        return f"{self.bits():0{size}b}".encode()[::-1].translate(bytes.maketrans(b"01", b"\0\1"))

    def shifted(self, tile: int, by: int) -> "Holes":
        """The holes from `tile` on move `by` places."""
        bits = self.bits()
        return self.of_bits(bits & ((1 << tile) - 1) | bits >> tile << tile + by)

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
        return compress(count(), self.flags())

    def __len__(self) -> int:
        return self._size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holes) and self._size == other._size and self._pages == other._pages

    def __hash__(self) -> int:
        return hash((self._size, self._used))


NO_HOLES = Holes()
