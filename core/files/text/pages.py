"""Finds the examples' inputs in text copied from a judge's page, and leaves out their answers and the prose."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import is_plain
from core.files.text.headings import is_heading
from core.files.text.layouts import counted_cases
from core.files.text.rows import Numbers
from core.model.rules import Limits
from core.translation import tr

_ROLES = {"in": r"input|stdin|вход|ввод|입력|入力|输入|輸入", "out": r"output|stdout|выход|вывод|출력|出力|输出|輸出"}
_MAY_HOLD_WORDS = r"""[^+0-9 \t\n\xa0,;."'_\[\]](?:(?<!-)|--).*"""  # from a mark that no list of numbers has
_FURTHER_COUNT = r"\n\d++\n++-?\d++ "  # a lone number above a row, so more than answers
_NUMBERED_EXAMPLE = r"(?m)^ *\d+ *\t([^\t]*+)\t"  # a table's row: its number, the input, the output
_MOST_WORD_LINES = 5000


class Example(NamedTuple):
    input: str  # on its original lines
    output: str = ""


class Page(NamedTuple):
    examples: Iterable[Example]
    title: str = ""
    notice: str = ""  # on numbers that were skipped
    has_labels: bool = True  # or else the whole text is its one input


class _Block:
    """A run of lines of numbers, under the lines of words since the run before. The last block has no numbers."""

    def __init__(self, text: str, words: list[tuple[int, int]], start: int, end: int) -> None:
        self.numbers = text[start:end].lstrip()
        self.start, self.end = end - len(self.numbers), end
        lines = [(text[begin:stop][:1000].strip(), stop) for begin, stop in words]
        self.above = [line for line, _ in lines if line]
        openings = [stop for line, stop in lines if line == "```" or _role([line])]
        self.top = max(openings, default=words[0][0] if words else start)  # what follows may be a table's header
        self.labels = [line for line in self.above if re.search(r"\w", line)]
        self.names = [re.sub(r"[\W\d_]+", "", label).lower() for label in self.labels]
        self.role = _role(self.labels)
        self.ends_input = _role(self.labels[:1]) == "out"
        self.is_answer = self.role == "out" and len(self.labels) <= 2 and not re.search(_FURTHER_COUNT, self.numbers)

    def is_whole(self) -> bool:
        return self.numbers.rstrip(" \n;,.`").endswith(("]", "}")) or _cases_in(self.numbers) > 0


def is_input_label(line: str) -> bool:
    return _role([line]) == "in"


def find_examples(text: str, spreadsheet: bool) -> Page:
    """Return the examples of a page. A text that is no page is its own input."""
    *blocks, last = every = _blocks(text)
    is_under_count = len(blocks) == 2 and blocks[0].numbers.strip().isdigit() and not blocks[1].ends_input
    is_one_row = (len(blocks) == 1 or is_under_count) and not last.above and len(blocks[0].above) <= 2
    labelled = list(islice(_labelled_inputs(text, every), _MOST_WORD_LINES))
    # In a spreadsheet, words among the numbers are more likely faults than labels.
    spans = labelled or ([] if spreadsheet or not blocks else _inputs_by_shape(every))
    if not spans or (is_one_row and blocks[0].role != "inout"):
        return Page([Example(text)], has_labels=bool(labelled))
    others = [block for block in blocks if not any(block.start < end and start < block.end for start, end in spans)]
    skipped = [block for block in others if not block.is_answer]
    lost = [block for block in skipped if labelled and block.start > spans[0][0] and _cases_in(block.numbers)]
    line = text.count("\n", 0, (lost or skipped or blocks)[0].start) + 1
    if lost:
        raise FileError(tr("Line {line} seems to start an example, but is not labelled as an input.", line=line))
    notice = tr("The numbers on line {line} do not look like an example's input, and are skipped.", line=line)
    answers = [block for block in others if block.is_answer or not labelled]

    def examples() -> Iterator[Example]:
        for start, end in spans:
            lines_above = "\n" * text.count("\n", 0, start)
            yield Example(lines_above + text[start:end], _output_after(text, end, blocks, answers))

    return Page(examples(), "".join(blocks[0].labels[:1]), notice if skipped else "")


def _output_after(text: str, input_end: int, blocks: list[_Block], answers: list[_Block]) -> str:
    """Return the numbers that follow an input as its output, or an empty text."""
    block = next((block for block in blocks if block.end > input_end), None)
    if block is None:
        return ""
    if block.start < input_end:  # both labels stand above the block, so the output is the rest of it
        return text[input_end : block.end]
    return block.numbers if block in answers and len(block.labels) <= 2 else ""


def _blocks(text: str) -> list[_Block]:
    lines = [] if is_plain(text) else list(islice(re.finditer(_MAY_HOLD_WORDS, text), _MOST_WORD_LINES))
    words = [span for line in lines for span in _words_in(text, line)] if len(lines) < _MOST_WORD_LINES else []
    blocks, above, after = [], list[tuple[int, int]](), 0
    for start, end in [*words, (len(text), len(text))] if words else []:
        if re.compile(r"\d").search(text, after, start):
            blocks.append(_Block(text, above, after, start))
            above = []
        above.append((start, end))
        after = end
    return [*blocks, _Block(text, above, len(text), len(text))]


def _words_in(text: str, found: re.Match[str]) -> Iterator[tuple[int, int]]:
    """Words fill a line, or stand before a colon, or follow a list. A line of numbers with a typo is not words."""
    start, end = text.rfind("\n", 0, found.start()) + 1, found.end()
    line = text[start : min(end, start + 1000)]
    if label := re.match(r"(?=\W*[^\W\d])[^:=\[{,;\t]{1,60}:[*_]*", line):
        yield start, start + label.end()
        start, line = start + label.end(), line[label.end() :]
    if tail := re.search(r"(?<=\d[\]}])[ ,;]*([^\W\d]+ ?:)", line):
        yield start + tail.start(1), end
    elif is_heading(line):
        yield start, end


def _role(labels: list[str]) -> str:
    """Which of input and output the nearest such label names, or both. A button's text may stand under it."""
    roles = []
    for label in reversed(labels[-3:]):
        if len(label) > 40 or re.search(r"\w[,;]\w", label):  # prose, or a table's header
            break
        roles.append("".join(role for role, words in _ROLES.items() if re.search(words, label.lower())))
    return "inout" if roles[:2] == ["out", "in"] else next(filter(None, roles), "")


def _cases_in(words: str) -> int:
    """How many, if the numbers agree with their counts. A column or a single line may do so by chance."""
    numbers = Numbers(words.replace("\t", " ").replace("\xa0", " "))
    if not numbers.all_whole or numbers.is_one_line or (numbers.is_column and len(numbers) > 2):
        return 0
    cases = counted_cases(numbers, Limits(1, len(numbers), 0))
    return len(cases) if cases else int(numbers.is_alone(0) and numbers.first_counts_the_rest)


def _labelled_inputs(text: str, blocks: list[_Block]) -> Iterator[tuple[int, int]]:
    """An input runs from its label to the output's. With no output, it ends where its count or its bracket says."""
    named = [at for at, block in enumerate(blocks[:-1]) if block.role or block.ends_input]
    for at, stop in pairwise([*named, len(blocks) - 1]):
        block, after = blocks[at], blocks[stop]
        if block.role == "inout" and block.above[-1].count("\t") == 2:
            yield from (row.span(1) for row in re.compile(_NUMBERED_EXAMPLE).finditer(text, block.start, after.start))
        elif block.role == "inout":
            yield block.start, block.start + _length_without_answers(block.numbers.replace("\t", "\n"))
        elif block.role == "in":
            last = block if stop > at + 1 and not after.ends_input and block.is_whole() else blocks[stop - 1]
            is_closed = after.numbers or after.ends_input or after.above[:1] in ([], ["```"]) or last.is_whole()
            yield block.top, last.end if is_closed else len(text)


def _length_without_answers(words: str) -> int:
    """Under both labels at once, an input agrees with its counts, and may be followed by a line for each case."""
    starts = [*(line.start() for line in re.finditer(r"\S.*", words)), len(words)]
    for answers in (0, 1, int(words.split(None, 1)[0]) if re.match(r"\d{1,9}\s", words) else 0):
        cases = _cases_in(words[: starts[-1 - answers]]) if answers < len(starts) else 0
        if len(starts) == 2 or (cases and answers in (0, cases)):
            return starts[-1 - answers]
    raise FileError(tr("Its inputs and outputs run together."))


def _inputs_by_shape(blocks: list[_Block]) -> list[tuple[int, int]]:
    """In other languages, the first block is an input if it plainly ends there. So is each like it, with its label."""
    first, second = blocks[:2]
    if re.search(r"[,;\t][-+]?\d", "".join(second.above[:1])):  # that is a table's row with a long name, and no label
        return []
    is_fenced = first.above[-1:] == second.above[:1] == ["```"]
    is_paired = any(_are_a_pair(one, other) for one in first.names[-2:] for other in second.names[:1])
    is_labelled = first.names or "".join(second.above[:1]).endswith(":")
    if not (second.ends_input or is_fenced or is_paired or (is_labelled and first.is_whole())):
        return []
    depth = 2 if len(first.names) > 1 and second.names[1:2] == first.names[-1:] else 1  # a button's text ends both
    alike = [each for each in blocks[1:-1] if each.names[-depth:] == first.names[-depth:]]
    if first.is_whole() and not first.names:
        alike = [each for each in blocks[1:-1] if each.is_whole()]
    return [(first.top, first.end), *((each.start, each.end) for each in alike if not each.role)]


def _are_a_pair(one: str, other: str) -> bool:
    """Labels for input and output tend to start or end alike, for at least half their length."""
    half = (min(len(one), len(other)) + 1) // 2
    return half > 1 and one != other and (one[:half] == other[:half] or one[-half:] == other[-half:])
