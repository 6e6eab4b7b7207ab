"""Finds the examples' inputs in text copied from a judge's page, and leaves out their outputs and the prose."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from core.errors import FileError
from core.files.decoding import blank_lines_before, is_plain_numbers, line_number_at
from core.files.text.headings import is_heading
from core.files.text.layouts import counted_cases
from core.files.text.rows import Numbers
from core.model.rules import Limits
from core.translation import tr

# A block's role is what its labels say that it holds.
_NO_ROLE = ""
_INPUT = "input"
_OUTPUT = "output"
_INPUT_AND_OUTPUT = "input and output"

_INPUT_WORDS = r"input|stdin|вход|ввод|입력|入力|输入|輸入"
_OUTPUT_WORDS = r"output|stdout|выход|вывод|출력|出力|输出|輸出"
_FENCE = "```"
_MAY_HOLD_WORDS = r"""[^+0-9 \t\n\xa0,;."'_\[\]](?:(?<!-)|--).*"""  # This starts at a mark that no list of numbers has.
_LABEL_WITH_COLON = r"(?=\W*[^\W\d])[^:=\[{,;\t]{1,60}:[*_]*"
_LABEL_AFTER_LIST = r"(?<=\d[\]}])[ ,;]*([^\W\d]+ ?:)"
_COUNT_ABOVE_A_ROW = r"\n\d++\n++-?\d++ "  # A block with this in it holds more than outputs.
_NUMBERED_EXAMPLE = r"(?m)^ *\d+ *\t([^\t]*+)\t"  # The example's number, input and output have tabs between them.

_TOO_MANY_WORD_LINES = 5000
_CHARACTERS_EXAMINED = 1000  # This limit applies to each line.
_LONGEST_LABEL = 40  # characters
_LABELS_EXAMINED = 3
_MOST_LINES_IN_LABEL = 2  # A button's text, such as Copy, may stand under a label.

_Span = tuple[int, int]  # These are the start and the end of a stretch of the text.


class Example(NamedTuple):
    """One example of a judge's problem."""

    input: str  # The input stands on its original lines.
    output: str = ""


class Page(NamedTuple):
    """What was found in a text that may be a judge's page."""

    examples: Iterable[Example]
    title: str = ""
    notice: str = ""  # This tells of numbers that were skipped.
    has_labels: bool = True  # Without labels, the whole text is the one input.


class _Block:
    """A run of lines of numbers, with the lines of words between it and the run before.

    A page's last block has no numbers, and holds the words at the page's end.
    """

    def __init__(self, text: str, word_spans: list[_Span], start: int, end: int) -> None:
        self.numbers = text[start:end].lstrip()
        self.start = end - len(self.numbers)
        self.end = end
        self.lines_above: list[str] = []
        # The words after the last label or fence may be a spreadsheet's header, and so belong to an input.
        self.input_start = word_spans[0][0] if word_spans else start
        for line_start, line_end in word_spans:
            line = text[line_start:line_end][:_CHARACTERS_EXAMINED].strip()
            if line:
                self.lines_above.append(line)
            if line == _FENCE or _role_of_label(line):
                self.input_start = line_end
        self.first_line_above = self.lines_above[0] if self.lines_above else ""
        self.labels = [line for line in self.lines_above if re.search(r"\w", line)]
        self.label_letters = [re.sub(r"[\W\d_]+", "", label).lower() for label in self.labels]
        self.role = _role_under_labels(self.labels)
        self.starts_with_output_label = bool(self.labels) and _role_of_label(self.labels[0]) == _OUTPUT

    def is_plainly_output(self) -> bool:
        """Tell whether the block stands right under an output's label, and holds no further input."""
        if self.role != _OUTPUT or len(self.labels) > _MOST_LINES_IN_LABEL:
            return False
        return not re.search(_COUNT_ABOVE_A_ROW, self.numbers)

    def is_complete_input(self) -> bool:
        """Tell whether the block's numbers end in a closing bracket, or agree with their counts."""
        return self.numbers.rstrip(" \n;,.`").endswith(("]", "}")) or _count_cases(self.numbers) > 0

    def overlaps(self, spans: list[_Span]) -> bool:
        """Tell whether the block's numbers share a character with any of the spans."""
        return any(self.start < end and start < self.end for start, end in spans)


def is_input_label(line: str) -> bool:
    """Tell whether a line is a label such as "Sample Input 1"."""
    return _role_of_label(line) == _INPUT


def find_examples(text: str, is_spreadsheet: bool) -> Page:
    """Return the examples of a judge's page. A text that is no page is the input of its own one example.

    Raise FileError if an example would be lost, or its input cannot be told from its output.
    """
    all_blocks = _split_into_blocks(text)
    blocks = all_blocks[:-1]
    inputs = list(islice(_labelled_inputs(text, all_blocks), _TOO_MANY_WORD_LINES))
    has_labels = bool(inputs)
    # In a spreadsheet, words among the numbers are more likely faults than labels.
    if blocks and not has_labels and not is_spreadsheet:
        inputs = _inputs_by_shape(all_blocks)
    if not inputs or _is_one_input_under_headings(all_blocks):
        return Page([Example(text)], has_labels=has_labels)

    other_blocks = [block for block in blocks if not block.overlaps(inputs)]
    skipped_blocks = [block for block in other_blocks if not block.is_plainly_output()]
    output_blocks = other_blocks
    if has_labels:
        first_input_start, _ = inputs[0]
        _refuse_unlabelled_example(text, skipped_blocks, first_input_start)
        output_blocks = [block for block in other_blocks if block.is_plainly_output()]

    notice = ""
    if skipped_blocks:
        line = line_number_at(text, skipped_blocks[0].start)
        notice = tr("The numbers on line {line} do not look like an example's input, and are skipped.", line=line)
    title = blocks[0].labels[0] if blocks[0].labels else ""
    return Page(_make_examples(text, inputs, blocks, output_blocks), title, notice)


def _is_one_input_under_headings(all_blocks: list[_Block]) -> bool:
    """Tell whether a text is only a short heading and one input, perhaps with words between its count and its row."""
    *blocks, closing_block = all_blocks
    first = blocks[0]
    if closing_block.lines_above or len(first.lines_above) > _MOST_LINES_IN_LABEL or first.role == _INPUT_AND_OUTPUT:
        return False
    if len(blocks) == 2:
        return first.numbers.strip().isdigit() and not blocks[1].starts_with_output_label
    return len(blocks) == 1


def _refuse_unlabelled_example(text: str, skipped_blocks: list[_Block], first_input_start: int) -> None:
    """Raise FileError if a skipped block after the first input agrees with its counts, as an input would."""
    for block in skipped_blocks:
        if block.start > first_input_start and _count_cases(block.numbers):
            line = line_number_at(text, block.start)
            raise FileError(tr("Line {line} seems to start an example, but is not labelled as an input.", line=line))


def _make_examples(
    text: str, inputs: list[_Span], blocks: list[_Block], output_blocks: list[_Block]
) -> Iterator[Example]:
    """Yield an example for each input. They are made on demand, since each keeps all the line breaks above it."""
    for start, end in inputs:
        input_text = blank_lines_before(text, start) + text[start:end]
        yield Example(input_text, _output_after(text, end, blocks, output_blocks))


def _output_after(text: str, input_end: int, blocks: list[_Block], output_blocks: list[_Block]) -> str:
    """Return the numbers that follow an input as its output, or an empty text."""
    block = next((block for block in blocks if block.end > input_end), None)
    if block is None:
        return ""
    if block.start < input_end:  # Both labels stand above the block, so the output is the rest of it.
        return text[input_end : block.end]
    if block in output_blocks and len(block.labels) <= _MOST_LINES_IN_LABEL:
        return block.numbers
    return ""


def _count_cases(text: str) -> int:
    """Return how many cases a text holds if its numbers agree with their counts, or else 0."""
    numbers = Numbers(text.replace("\t", " ").replace("\xa0", " "))
    may_agree_by_chance = numbers.is_one_line or (numbers.is_column and len(numbers) > 2)
    if not numbers.are_all_whole or may_agree_by_chance:
        return 0
    cases = counted_cases(numbers, Limits(1, len(numbers), 0))
    if cases:
        return len(cases)
    if numbers.is_alone_on_line(0) and numbers.first_counts_the_rest:
        return 1
    return 0


# Blocks and their labels


def _split_into_blocks(text: str) -> list[_Block]:
    """Return the blocks of a text, ending with one that has no numbers. A text without words has only that one."""
    word_spans = _find_word_spans(text)
    text_end = len(text)
    if word_spans:
        word_spans.append((text_end, text_end))  # This closes the numbers after the last words.
    blocks = []
    words_above: list[_Span] = []
    previous_end = 0
    for start, end in word_spans:
        has_numbers_before = re.compile(r"\d").search(text, previous_end, start)
        if has_numbers_before:
            blocks.append(_Block(text, words_above, previous_end, start))
            words_above = []
        words_above.append((start, end))
        previous_end = end
    blocks.append(_Block(text, words_above, text_end, text_end))
    return blocks


def _find_word_spans(text: str) -> list[_Span]:
    """Return where a text has words in place of numbers. The list is empty if there are too many for a page."""
    if is_plain_numbers(text):
        return []
    matches = list(islice(re.finditer(_MAY_HOLD_WORDS, text), _TOO_MANY_WORD_LINES))
    if len(matches) == _TOO_MANY_WORD_LINES:
        return []
    spans: list[_Span] = []
    for match in matches:
        line_start = text.rfind("\n", 0, match.start()) + 1
        spans.extend(_word_spans_in_line(text, line_start, match.end()))
    return spans


def _word_spans_in_line(text: str, start: int, end: int) -> Iterator[_Span]:
    """Yield the spans of the words that fill a line, precede a colon or follow a list. A mistyped number is no word."""
    line = text[start : min(end, start + _CHARACTERS_EXAMINED)]
    label = re.match(_LABEL_WITH_COLON, line)
    if label:
        yield start, start + label.end()
        start += label.end()
        line = line[label.end() :]
    label_after_list = re.search(_LABEL_AFTER_LIST, line)
    if label_after_list:
        yield start + label_after_list.start(1), end
    elif is_heading(line):
        yield start, end


def _role_under_labels(labels: list[str]) -> str:
    """Return a block's role from the nearest label that names one. An input's label over an output's gives both."""
    roles_upward = []
    for label in reversed(labels[-_LABELS_EXAMINED:]):
        if _is_prose_or_header(label):
            break
        roles_upward.append(_role_of_label(label))
    if roles_upward[:2] == [_OUTPUT, _INPUT]:
        return _INPUT_AND_OUTPUT
    return next((role for role in roles_upward if role), _NO_ROLE)


def _role_of_label(line: str) -> str:
    """Return whether a line labels an input, an output or both. _NO_ROLE means neither."""
    if _is_prose_or_header(line):
        return _NO_ROLE
    names_input = re.search(_INPUT_WORDS, line.lower())
    names_output = re.search(_OUTPUT_WORDS, line.lower())
    if names_input and names_output:
        return _INPUT_AND_OUTPUT
    if names_input:
        return _INPUT
    if names_output:
        return _OUTPUT
    return _NO_ROLE


def _is_prose_or_header(line: str) -> bool:
    """Tell whether a line is too long for a label, or has cells as a spreadsheet's header does."""
    return len(line) > _LONGEST_LABEL or bool(re.search(r"\w[,;]\w", line))


# Inputs whose labels are in a known language


def _labelled_inputs(text: str, all_blocks: list[_Block]) -> Iterator[_Span]:
    """Yield the span of each input that has a label."""
    closing_index = len(all_blocks) - 1
    labelled_indexes = [
        index for index, block in enumerate(all_blocks[:closing_index]) if block.role or block.starts_with_output_label
    ]
    for index, next_index in pairwise([*labelled_indexes, closing_index]):
        block = all_blocks[index]
        next_labelled = all_blocks[next_index]
        if block.role == _INPUT_AND_OUTPUT:
            yield from _inputs_under_both_labels(text, block, next_labelled)
        elif block.role == _INPUT:
            yield block.input_start, _end_of_input(text, all_blocks[index:next_index], next_labelled)


def _end_of_input(text: str, blocks: list[_Block], next_labelled: _Block) -> int:
    """Return where the input ends that starts in the first of `blocks`, which run up to the next label.

    An input runs up to its output's label. With no output, it ends where its count or its bracket says.
    """
    if next_labelled.starts_with_output_label:
        return blocks[-1].end
    if len(blocks) > 1 and blocks[0].is_complete_input():
        return blocks[0].end
    has_words_after = next_labelled.first_line_above not in ("", _FENCE)
    if next_labelled.numbers or not has_words_after or blocks[-1].is_complete_input():
        return blocks[-1].end
    return len(text)  # The words at the end may be faulty values, and must be reported.


def _inputs_under_both_labels(text: str, block: _Block, next_labelled: _Block) -> Iterator[_Span]:
    """Yield the inputs in a block that is labelled as input and output at once, as columns of a page often are."""
    has_three_columns = block.lines_above[-1].count("\t") == 2
    if has_three_columns:
        for example in re.compile(_NUMBERED_EXAMPLE).finditer(text, block.start, next_labelled.start):
            yield example.span(1)
    else:
        yield block.start, block.start + _length_without_output(block.numbers.replace("\t", "\n"))


def _length_without_output(text: str) -> int:
    """Return the length of the input that starts a text, which may go on with a line of output for each case.

    Raise FileError if no such input agrees with its counts.
    """
    line_starts = [line.start() for line in re.finditer(r"\S.*", text)]
    if len(line_starts) == 1 or _count_cases(text):
        return len(text)
    possible_case_counts = [1]
    first_number = re.match(r"(\d{1,9})\s", text)
    if first_number:
        possible_case_counts.append(int(first_number[1]))
    for case_count in possible_case_counts:
        if 0 < case_count <= len(line_starts):
            input_length = line_starts[-case_count]
            if _count_cases(text[:input_length]) == case_count:
                return input_length
    raise FileError(tr("Its inputs and outputs run together."))


# Inputs whose labels are in another language


def _inputs_by_shape(all_blocks: list[_Block]) -> list[_Span]:
    """Return the spans of the first block and each later one like it, or none unless the first is plainly an input."""
    first = all_blocks[0]
    second = all_blocks[1]
    if not _plainly_ends_an_input(first, second):
        return []
    later_blocks = all_blocks[1:-1]
    if not first.label_letters and first.is_complete_input():
        alike = [block for block in later_blocks if block.is_complete_input()]
    else:
        # If a button's text ends the labels of both input and output, the line above it tells them apart.
        ends_in_button = len(first.label_letters) > 1 and second.label_letters[1:2] == first.label_letters[-1:]
        lines_compared = 2 if ends_in_button else 1
        input_label = first.label_letters[-lines_compared:]
        alike = [block for block in later_blocks if block.label_letters[-lines_compared:] == input_label]
    later_inputs = [(block.start, block.end) for block in alike if not block.role]
    return [(first.input_start, first.end), *later_inputs]


def _plainly_ends_an_input(first: _Block, second: _Block) -> bool:
    """Tell whether the words between a page's first two blocks show that the first is a whole input."""
    if re.search(r"[,;\t][-+]?\d", second.first_line_above):  # That is a spreadsheet's row with a long name.
        return False
    if second.starts_with_output_label:
        return True
    is_fenced = first.lines_above[-1:] == [_FENCE] and second.first_line_above == _FENCE
    if is_fenced:
        return True
    if second.label_letters:
        nearest_labels = first.label_letters[-_MOST_LINES_IN_LABEL:]
        if any(_look_like_a_pair(label, second.label_letters[0]) for label in nearest_labels):
            return True
    is_labelled = bool(first.labels) or second.first_line_above.endswith(":")
    return is_labelled and first.is_complete_input()


def _look_like_a_pair(label: str, other_label: str) -> bool:
    """Tell whether two different labels start or end alike for half their length, as "input" and "output" do."""
    half = (min(len(label), len(other_label)) + 1) // 2
    if half < 2 or label == other_label:
        return False
    return label[:half] == other_label[:half] or label[-half:] == other_label[-half:]
