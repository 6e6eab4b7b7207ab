"""The holes in a board. Adding one, or finding the nearest, takes constant time, and versions share their memory.

Each tile has a bit. The bits are grouped in words, which are Python ints, and the words in pages, which are tuples.
A change copies one word, one page and the tuple of pages, and shares all the rest.
"""

from collections.abc import Collection, Iterator
from itertools import compress, count

_TILES_PER_WORD = 1024
_BYTES_PER_WORD = _TILES_PER_WORD // 8
_WORDS_PER_PAGE = 32
_PAGE_COUNT = 32
_TILES_PER_PAGE = _TILES_PER_WORD * _WORDS_PER_PAGE
_MOST_TILES = _TILES_PER_PAGE * _PAGE_COUNT  # 1,048,576

_Page = tuple[int, ...]
_EMPTY_PAGE: _Page = (0,) * _WORDS_PER_PAGE
_EMPTY_PAGES = (_EMPTY_PAGE,) * _PAGE_COUNT
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def _lowest_set_bit(bits: int) -> int:
    """Return the index of the lowest bit that is 1."""
    return (bits & -bits).bit_length() - 1


class Holes:
    """An immutable set of tiles."""

    __slots__ = ("_pages", "_size", "_used_words")

    def __init__(self, pages: tuple[_Page, ...] = _EMPTY_PAGES, used_words: int = 0, size: int = 0) -> None:
        self._pages = pages
        self._used_words = used_words  # a bit for each word that has a hole
        self._size = size

    @classmethod
    def of(cls, tiles: Collection[int]) -> "Holes":
        """Return the set that has a hole on each of `tiles`."""
        bitmap = bytearray(max(tiles, default=0) // 8 + 1)
        for tile in tiles:
            bitmap[tile // 8] |= 1 << (tile % 8)
        return cls.of_bits(int.from_bytes(bitmap, "little"))

    @classmethod
    def of_bits(cls, bits: int) -> "Holes":
        """Return the set that has a hole on tile n wherever bit n of `bits` is 1."""
        bitmap = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        word_offsets = range(0, len(bitmap), _BYTES_PER_WORD)
        words = [int.from_bytes(bitmap[offset : offset + _BYTES_PER_WORD], "little") for offset in word_offsets]
        used_words = sum(1 << word_index for word_index, word in enumerate(words) if word)
        pages = []
        for first_word in range(0, len(words), _WORDS_PER_PAGE):
            page = tuple(words[first_word : first_word + _WORDS_PER_PAGE])
            pages.append(page + _EMPTY_PAGE[len(page) :])
        return cls(tuple(pages) + _EMPTY_PAGES[len(pages) :], used_words, bits.bit_count())

    def flipped(self, tile: int, length: int = 1) -> "Holes":
        """Return a copy in which `length` tiles, from `tile` on, are holes if they were not, and the reverse."""
        word_index = tile // _TILES_PER_WORD
        first_bit = tile % _TILES_PER_WORD
        room_in_word = _TILES_PER_WORD - first_bit
        if length > room_in_word:
            return self.flipped(tile, room_in_word).flipped(tile + room_in_word, length - room_in_word)

        page_index = word_index // _WORDS_PER_PAGE
        index_in_page = word_index % _WORDS_PER_PAGE
        pages = list(self._pages)
        page = list(pages[page_index])
        old_word = page[index_in_page]
        mask = ((1 << length) - 1) << first_bit
        new_word = old_word ^ mask
        page[index_in_page] = new_word
        pages[page_index] = tuple(page)

        used_words = self._used_words
        if not old_word or not new_word:
            used_words ^= 1 << word_index
        size = self._size + new_word.bit_count() - old_word.bit_count()
        return Holes(tuple(pages), used_words, size)

    def bits(self) -> int:
        """Return the set as one number, in which bit n is 1 if tile n is a hole."""
        words = map(self._word, range(self._used_words.bit_length()))
        bitmap = b"".join(word.to_bytes(_BYTES_PER_WORD, "little") for word in words)
        return int.from_bytes(bitmap, "little")

    def flags(self, size: int = 0) -> bytes:
        """Return a byte for each tile up to the last hole, and at least `size` of them: 1 for a hole, or else 0."""
        binary_digits = f"{self.bits():0{size}b}".encode()
        return binary_digits[::-1].translate(_DIGITS_TO_FLAGS)

    def shifted(self, tile: int, by: int) -> "Holes":
        """Return a copy in which the holes from `tile` on have moved `by` tiles to the right."""
        bits = self.bits()
        staying = bits & ((1 << tile) - 1)
        moving = bits >> tile
        return self.of_bits(staying | (moving << (tile + by)))

    def nearest_before(self, tile: int) -> int:
        """Return the nearest hole to the left of `tile`, or -1 if there is none."""
        word_index = tile // _TILES_PER_WORD
        lower_bits_mask = (1 << (tile % _TILES_PER_WORD)) - 1
        bits = self._word(word_index) & lower_bits_mask
        if not bits:
            earlier_words = self._used_words & ((1 << word_index) - 1)
            if not earlier_words:
                return -1
            word_index = earlier_words.bit_length() - 1
            bits = self._word(word_index)
        return word_index * _TILES_PER_WORD + bits.bit_length() - 1

    def nearest_after(self, tile: int, end: int) -> int:
        """Return the nearest hole to the right of `tile`, or `end` if there is none."""
        word_index = tile // _TILES_PER_WORD
        later_bits = self._word(word_index) >> (tile % _TILES_PER_WORD + 1)
        if later_bits:
            return tile + 1 + _lowest_set_bit(later_bits)
        later_words = self._used_words >> (word_index + 1)
        if not later_words:
            return end
        word_index += 1 + _lowest_set_bit(later_words)
        return word_index * _TILES_PER_WORD + _lowest_set_bit(self._word(word_index))

    def _word(self, word_index: int) -> int:
        """Return the int that holds the bits of one block of _TILES_PER_WORD tiles."""
        return self._pages[word_index // _WORDS_PER_PAGE][word_index % _WORDS_PER_PAGE]

    def __contains__(self, tile: int) -> bool:
        if not 0 <= tile < _MOST_TILES:
            return False
        # This does not call _word, because it runs for every move of a long game.
        page = self._pages[tile // _TILES_PER_PAGE]
        word = page[tile // _TILES_PER_WORD % _WORDS_PER_PAGE]
        return (word >> (tile % _TILES_PER_WORD)) & 1 == 1

    def __iter__(self) -> Iterator[int]:
        return compress(count(), self.flags())

    def __len__(self) -> int:
        return self._size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holes) and self._size == other._size and self._pages == other._pages

    def __hash__(self) -> int:
        return hash((self._size, self._used_words))


NO_HOLES = Holes()
