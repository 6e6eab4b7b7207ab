"""Finds the examples' inputs in text copied from a judge's page, and leaves out their answers and the prose."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from core.files.text.headings import is_heading
from core.files.text.rows import Numbers, counted_length
from core.model.scanner import word_offset

# These settle which block is which. Labels in any other words are told apart by `_inputs_by_shape`.
_INPUT = r"input|stdin|вход|ввод|입력|入力|输入|輸入"
_OUTPUT = r"output|stdout|выход|вывод|출력|出力|输出|輸出"
_LONGEST_LABEL = 40
_MOST_WORD_LINES = 5000
_MOST_PADDING = 64 << 20  # each input keeps the line breaks above it
_FENCE = r"\s*(```|~~~)"


class Page(NamedTuple):
    inputs: list[bytes]  # each on its original lines
    title: str
    guessed_line: int  # the first line of numbers that only its place showed to be no input, or 0


class _Block(NamedTuple):
    """A run of lines of numbers, with the lines of words since the run before. The last block has no numbers."""

    labels: list[str]
    top: int  # where the labels start, or the fence that opens the block
    start: int
    end: int


def read_page(text: bytes, spreadsheet: bool) -> Page | None:
    """None if the text is no such page. In a spreadsheet, words among the numbers are more likely faults."""
    blocks = _blocks(text)
    if len(blocks) < 2 or _is_one_labelled_row(text, blocks):
        return None
    spans, guessed = list(_labelled_inputs(text, blocks)), None
    if spans:
        guessed = blocks[0] if blocks[0].end <= spans[0][0] else None
    elif not spreadsheet:
        spans, guessed = _inputs_by_shape(text, blocks)
    if not spans or len(spans) * text.count(b"\n") > _MOST_PADDING:
        return None
    inputs = [b"\n" * text.count(b"\n", 0, start) + text[start:end] for start, end in spans]
    title = next(iter(_words(blocks[0].labels)), "")
    return Page(inputs, title, text.count(b"\n", 0, guessed.start) + 1 if guessed else 0)


def _is_one_labelled_row(text: bytes, blocks: list[_Block]) -> bool:
    r"""A row under a label or two, perhaps with its count under another, is left to `headings`.

    "Input size: 3\nInput values: 5 7 9" -> [5, 7, 9]
    """
    first, *middle, last = blocks
    if last.labels or len(first.labels) > 2 or _role(first.labels) == "inout":
        return False
    is_count = text[first.start : first.end].strip().isdigit()
    return not middle or (len(middle) == 1 and is_count and not _is_output_next(middle[0]))


def _blocks(text: bytes) -> list[_Block]:
    blocks, labels = [], list[str]()
    top = after = 0
    lines = list(islice(_lines_of_words(text), _MOST_WORD_LINES))
    if len(lines) == _MOST_WORD_LINES:
        return []
    for start, end, words in [*lines, (len(text), len(text), "")]:
        if re.compile(rb"\d").search(text, after, start):
            first = start - len(text[after:start].lstrip())
            blocks.append(_Block(labels, top, first, start))
            labels, top = [], start
        top = end if re.match(_FENCE, words) else top
        labels += [words] if words else []
        after = end
    return [*blocks, _Block(labels, top, len(text), len(text))]


def _lines_of_words(text: bytes) -> Iterator[tuple[int, int, str]]:
    r"""Words fill a line, or stand before a colon, or follow a list. A line of numbers with a typo is not words.

    "输入\uff1anums = [5,7,9] 输出\uff1atrue" -> [5, 7, 9]
    "Input\n5 7 9x\nOutput\n3" -> error: Line 2: "9x" is not a whole number
    """
    for match in islice(re.finditer(rb"(?:[A-Za-z\x80-\xff`~]|---|===)[^\n]*", text), _MOST_WORD_LINES):
        start, end = text.rfind(b"\n", 0, match.start()) + 1, match.end()
        line = text[start : min(end, start + 1000)].decode(errors="ignore")
        if label := re.match(r"(?=\W*[^\W\d])[^:=\[{,;\t]{1,60}:[*_]*", line):
            yield start, start + len(label[0].encode()), label[0].strip()
            start, line = start + len(label[0].encode()), line[label.end() :]
        if tail := re.search(r"(?<=\d[\]}])[ ,;]*[^\W\d]+ ?:", line):
            yield start + len(line[: tail.start()].encode()), end, tail[0].strip(" ,;")
        elif re.match(_FENCE, line) or is_heading(line) or re.search(r"[<≤]", line):
            yield start, end, line.strip()


def _words(labels: list[str]) -> list[str]:
    return [label for label in labels if re.search(r"\w", label) and not re.match(_FENCE, label)]


def _role(labels: list[str]) -> str:
    r"""The nearest label that names the input or the output decides. A button's text may stand under it.

    "Input\nCopy\n5 7 9\nOutput\nCopy\n3" -> [5, 7, 9]
    """
    roles = []
    for label in reversed(_words(labels)[-3:]):
        if len(label) > _LONGEST_LABEL or re.search(r"\w[,;]\w", label):  # prose, or a table's header
            break
        roles.append("in" * bool(re.search(_INPUT, label.lower())) + "out" * bool(re.search(_OUTPUT, label.lower())))
    return "inout" if roles[:2] == ["out", "in"] else next(filter(None, roles), "")


def _is_output_next(block: _Block) -> bool:
    return any(_role([label]) == "out" for label in _words(block.labels)[:1])


def _labelled_inputs(text: bytes, blocks: list[_Block]) -> Iterator[tuple[int, int]]:
    r"""An input runs from its label to the output's. With no output, it ends where its count or its bracket says.

    "Input: a = [5,7]\nOutput: 2\nWhy: take 7.\nInput: a = [9]\nOutput: 9" -> [5, 7], [9]
    "Input\nn: 2\ncards: 7 9\nOutput\n2" -> [7, 9]
    "Input\n2\n7 9\nNote\nTake 9." -> [7, 9]
    "Input\n5 7\nabc\n9" -> error: "abc" is not a whole number
    """
    named = [at for at, block in enumerate(blocks[:-1]) if _role(block.labels) or _is_output_next(block)]
    for at, stop in pairwise([*named, len(blocks) - 1]):
        block = blocks[at]
        if _role(block.labels) == "inout":
            yield from _inputs_beside_outputs(text, block)
        elif _role(block.labels) == "in":
            last = block if _is_whole(text, block) and not _is_output_next(blocks[stop]) else blocks[stop - 1]
            is_open = last.end < len(text) and not _is_whole(text, last) and stop == len(blocks) - 1
            ends_at_label = _is_output_next(blocks[stop]) or re.match(_FENCE, "".join(blocks[stop].labels))
            yield _with_header(text, block), len(text) if is_open and not ends_at_label else last.end


def _with_header(text: bytes, block: _Block) -> int:
    r"""Where the block starts, or the line above if that may head a table's columns.

    "Input\nTile Fish\n1 5\n2 7\nOutput\n2" -> [5, 7]
    """
    above = block.labels[-1].encode()
    is_header = re.search(rb"\w[ ,;\t]+\w", above) and not _role(block.labels[-1:])
    return max(block.top, text.rfind(above, 0, block.start)) if is_header else block.start


def _inputs_beside_outputs(text: bytes, block: _Block) -> Iterator[tuple[int, int]]:
    r"""Under both labels at once, an input is a table's cell, or else ends where its count says.

    "No\tInput\tOutput\n1\t2\n7 9\t2\n2\t1\n5\t5" -> [7, 9], [5]
    "Input\nOutput\n2\n7 9\n2" -> [7, 9]
    """
    if block.labels[-1].count("\t") == 2:
        cells = re.compile(rb"(?m)^ *\d+ *\t([^\t]*+)\t").finditer(text, block.start)
        yield from (cell.span(1) for cell in islice(cells, _MOST_WORD_LINES))
        return
    numbers = Numbers(text[block.start : block.end].replace(b"\t", b"\n"))
    yield block.start, block.start + word_offset(numbers.text, counted_length(numbers) or -1)[0]


def _inputs_by_shape(text: bytes, blocks: list[_Block]) -> tuple[list[tuple[int, int]], _Block | None]:
    r"""The first block is an input if it plainly ends there. So is each block like it, under the same label.

    Also returns the first block that was left out by its shape alone.

    "Eingabe 1\n2\n7 9\nAusgabe 1\n2\nEingabe 2\n1\n5\nAusgabe 2\n5" -> [7, 9], [5], with a notice
    "Dane wejściowe\n5 7 9\nDane wyjściowe\n3" -> [5, 7, 9], with a notice
    "Girdi\n2 7 9\n1 5\n0\nSonuç\n2" -> [7, 9], [5], with a notice
    "a = [5,7]\nWhy: take 7." -> [5, 7]
    "5 7 9\nOutput: 3" -> [5, 7, 9]
    "Fish\n5 7 9\nfour\n3" -> error: "four" is not a whole number
    """
    first, second = blocks[:2]
    label, next_label = _names(first.labels), _names(second.labels)
    is_whole = _is_whole(text, first)
    is_fenced = all(re.match(_FENCE, "".join(lines)) for lines in (first.labels[-1:], second.labels[:1]))
    is_paired = any(_are_a_pair(one, other) for one in label[-2:] for other in next_label[:1])
    has_labels = bool(label) or "".join(second.labels[:1]).endswith(":")
    if not (second.labels and (_is_output_next(second) or is_fenced or is_paired or (has_labels and is_whole))):
        return [], None
    # A button's text may end every label, so a block that has no count or bracket must match the line above too.
    depth = 2 if label[-1:] == next_label[-1:] and len(next_label) > 1 else 1
    inputs, skipped = [first], list[_Block]()
    for block in blocks[1:-1]:
        lines = 1 if is_whole else depth
        has_label = _names(block.labels)[-lines:] == label[-lines:] or (is_whole and not label)
        is_alike = has_label and _is_whole(text, block) >= is_whole
        if not _role(block.labels):
            (inputs if is_alike else skipped).append(block)
    spans = [(block.top if block is first else block.start, block.end) for block in inputs]
    return spans, next(iter(skipped), None)


def _names(labels: list[str]) -> list[str]:
    """The labels without their numbers and punctuation."""
    return [re.sub(r"[\W\d_]+", "", label).lower() for label in _words(labels)]


def _are_a_pair(one: str, other: str) -> bool:
    """Labels for input and output tend to start or end alike, for at least half their length."""
    half = (min(len(one), len(other)) + 1) // 2
    return half > 1 and one != other and (one[:half] == other[:half] or one[-half:] == other[-half:])


def _is_whole(text: bytes, block: _Block) -> bool:
    """A closed list, or numbers that agree with their counts. A column may do so by chance."""
    words = text[block.start : block.end]
    if words.rstrip(b" \n;,.`").endswith((b"]", b"}")):
        return True
    numbers = Numbers(words.replace(b"\t", b" ").replace(b"\x1f", b" "))
    return numbers.all_whole and counted_length(numbers) == len(numbers) and (len(numbers) < 3 or not numbers.is_column)
