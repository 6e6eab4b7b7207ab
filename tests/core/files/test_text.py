"""Rows of numbers in text files and spreadsheets, as people save them."""

import ast
import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from core.errors import FloeError
from core.files.reader import read
from core.files.text.doubts import AmbiguityError
from core.games.catalog import GAMES

FISH = GAMES["fish"]
CARDS = GAMES["cards"]
ROW = [12, 7, 31, 5, 18]
EXAMPLES = Path(__file__).with_name("text_examples.txt").read_text(encoding="utf-8").splitlines()
EXAMPLE_FORMAT = r"(.+?)(?: \((a\.csv)\)| \(--layout (\w+)\)| \((pasted)\))? -> (.+)"


def rows_in(text, name="", game=FISH, layout=None):
    data = text if isinstance(text, bytes) else text.encode()
    return [list(row.values) for row in read(data, game, name, layout).rows]


def format_rows(rows):
    """Write rows as the examples file does."""
    return ", ".join(str(list(row.values)) for row in rows)


@pytest.mark.parametrize("example", [line for line in EXAMPLES if line and not line.startswith("#")])
def test_each_line_of_the_examples_file(example):
    text, name, layout, pasted, expected = re.fullmatch(EXAMPLE_FORMAT, example).groups()
    data = ast.literal_eval(text).encode()
    try:
        reading = read(data, CARDS, name or "", layout, is_pasted=bool(pasted))
    except FloeError as error:
        if expected.startswith("error: "):
            assert expected.removeprefix("error: ") in str(error)
        else:
            assert "asks: " + " or ".join(map(format_rows, error.row_choices)) == expected
    else:
        assert format_rows(reading.rows) == expected.removesuffix(", with a notice")
        assert bool(reading.notice) == expected.endswith(", with a notice")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(encoding, newline):
    assert rows_in("Leçon trois\n\n5\n12 7 31 5 18\n\x1a".replace("\n", newline).encode(encoding)) == [ROW]


@pytest.mark.parametrize(
    ("title", "encoding"), [("예제 입력 1", "cp949"), ("Пример 1", "cp1251"), ("入力例 1", "shift-jis")]
)
def test_a_title_in_any_code_page(title, encoding):
    assert rows_in(f"{title}\n5\n12 7 31 5 18".encode(encoding)) == [ROW]


@pytest.mark.parametrize(
    "text",
    [
        "12 7 31 5 18",
        "12 7 31\n5 18",
        "5\n12\n7\n31\n5\n18",
        "12\t7\u00a031\u20035\u300018",
        "12, 7, 31, 5, 18,",
        "12,\n7,\n31,\n5,\n18",
        "5\n12,7,31,5,18",
        "5\n12,7 31;5\t18",
        "12;7;31;5;18;;\n;;;",
        "[12, 7, 31, 5, 18]",
        "[\n  12,\n  7,\n  31,\n  5,\n  18\n]",
        "[12\n7\n31\n5\n18]",
        "{12,7,31,5,18}",
        "(12 7 31 5 18)",
        "['12', '7', '31', '5', '18']",
        "const int fish[5] = {12, 7, 31, 5, 18}; // tiles",
        "row = np.array([12, 7, 31, 5, 18])",
        "n = 5\na = [12, 7, 31, 5, 18]",
        "Input: piles = [12,7,31,5,18]",
        "Fish: 12 7 31 5 18",
        "# lesson 3\n5 # tiles\n12 7 31 5 18 #done",
        "Lesson 3 (2026-01-05)\n=====\n5\n12 7 31 5 18",
        "Sample Input 1\n5\n12 7 31 5 18\nSample Output 1\n3",
        "```\n5\n12 7 31 5 18\n```",
        "+12 007 31.0 5.00 18",
        "12,00 7,00 31,00 5,00 18,00",
        "Tile Fish\n1 12\n2 7\n3 31\n4 5\n5 18",
        "\uff11\uff12\uff0c7\uff0c31\uff0c5\uff0c18",
    ],
)
def test_a_row_is_read_however_it_is_typed(text):
    assert rows_in(text) == [ROW]


@pytest.mark.parametrize(
    "text",
    [
        "12\n7\n31\n5\n18",
        "Fish,,\n12,,\n7,,\n,,\n31,,\n5,,\n18,,",
        "Fish,12,7,31,5,18",
        "5,,,,\n12,7,31,5,18",
        "sep=|\n12|7|31|5|18",
        "sep=;\nTile;Fish\n1;12,00\n2;7,00\n3;31,00\n4;5,00\n5;18,00",
        '"Tile","Fish","Note"\n"1","12","a, b"\n"2","7",""\n"3","31",\n"4","5"\n"5","18","x 9"',
        "Lesson 3,\n,\n#,Fish\n1,12\n2,7\n3,31\n4,5\n5,18",
        "Fish\tTile\n12\t1\n7\t2\n31\t3\n5\t4\n18\t5",
        "Name,Fish\nA,12\nB,7\nC,31\nD,5\nE,18",
        "Tile,Depth,Fish\n1,9,12\n2,9,7\n3,9,31\n4,9,5\n5,9,18",
        ",Fish\n0,12\n1,7\n2,31\n3,5\n4,18",
        ",0\n0,12\n1,7\n2,31\n3,5\n4,18",
        ",0,1,2,3,4\n0,12,7,31,5,18",
        "1,12\n2,7\n3,31\n4,5\n5,18",
        "Tile,1,2,3,4,5\nFish,12,7,31,5,18",
        "1,2,3,4,5\n12,7,31,5,18",
        "T1,T2,T3,T4,T5\n12,7,31,5,18",
        "Tile 1,Tile 2,Tile 3,Tile 4,Tile 5\n12,7,31,5,18",
        '"12,00","7,00","31,00","5,00","18,00"',
        "12,0;7,0;31,0;5,0;18,0",
        "12,00\n7,00\n31,00\n5,00\n18,00",
        "12.000,7.000,31.000,5.000,18.000",
        "Name,Amount\nAlpha,12\nBeta,7\nGamma,31\nD,5\nE,18",
        "Teacher,Smith\nWeek,3\nTile,Fish\n1,12\n2,7\n3,31\n4,5\n5,18",
        "Tile,Fish\n,12\n2,7\n3,31\n4,5\n5,18",
        "Tile,Fish\nn/a,12\n2,7\n3,31\n4,5\n5,18",
        "1.200000000000000000e+01\n7.000000000000000000e+00\n3.1E+01\n5E+00\n18",
        "1,2E+01;7;31;5;18",
    ],
)
def test_a_row_is_read_however_a_spreadsheet_exports_it(text):
    assert rows_in(text, "SHEET.CSV") == [ROW]


@pytest.mark.parametrize(
    "text",
    [
        '"1,200","3,000",5,"1,000,000"',
        "4\n1,200 3,000 5 1,000,000",
        "1,200;3,000;5;1,000,000",
        "1.200;3.000;5;1.000.000",
        "1.200,00;3.000,00;5,00;1.000.000,00",
        "1 200;3 000;5;1 000 000",
        "1 200;3000;5;1000000",
        "1\u202f200 3\u202f000 5 1\u202f000\u202f000",
        "[1_200, 3_000, 5, 1_000_000]",
        "1'200 3'000 5 1'000'000",
        'Tile,Fish\n1,"1,200"\n2,"3,000"\n3,5\n4,"1,000,000"',
    ],
)
def test_marks_that_group_thousands_are_dropped(text):
    assert rows_in(text) == [[1200, 3000, 5, 1000000]]


@pytest.mark.parametrize(
    ("text", "name", "layout", "expected"),
    [
        ("2\n2\n5 5\n1\n\u22123", "", None, [[5, 5], [-3]]),
        ("2\n1\n5", "", None, [[1, 5]]),
        ("1\n1\n5", "", None, [[5]]),
        ("2\n1\n5\n2\n6\n7", "", None, [[5], [6, 7]]),
        ("4\n-3\n1 2 3", "", None, [[-3, 1, 2, 3]]),
        ("4\n2\n1 2 3", "", None, [[2, 1, 2, 3]]),
        ("2 1 5 2 6 7", "", "counted", [[5], [6, 7]]),
        ("3\n1 2", "", "bare", [[3, 1, 2]]),
        ("2\n1\n5", "a.csv", None, [[2, 1, 5]]),
        ("Card;Value\n1;4\n2;1 200\n3;7,00\n4;2", "", None, [[4, 1200, 7, 2]]),
        ("Value,Tile\n1,1\n2,2\n3,3\n9,4", "", None, [[1, 2, 3, 9]]),
        ("3\n7,00\n2", "a.csv", None, [[3, 7, 2]]),
        ("2,1,5", "a.csv", "counted", [[1, 5]]),
        ("2, 1, 5", "", None, [[2, 1, 5]]),
        ("100,200,300", "", None, [[100, 200, 300]]),
        ("4\n1,200 3,400", "", None, [[1, 200, 3, 400]]),
        ("2\n1,200 3,400", "", None, [[1200, 3400]]),
    ],
)
def test_the_layout_shows_whether_the_first_number_is_a_count(text, name, layout, expected):
    assert rows_in(text, name, CARDS, layout) == expected


def test_a_reading_that_is_too_short_for_the_game_is_no_reason_to_ask():
    assert rows_in("3 9 1 2") == [[3, 9, 1, 2]]


def test_a_question_is_not_dodged_by_taking_the_text_for_another_game():
    with pytest.raises(AmbiguityError) as caught:
        read(b"3 9 1 2", CARDS, any_game=True)
    assert caught.value.game is CARDS
    assert "--game" not in caught.value.hint


def test_the_only_game_that_can_read_a_text_still_asks_about_it():
    with pytest.raises(AmbiguityError) as caught:
        read(b"4 1 -2 3 4", FISH, any_game=True)
    assert caught.value.game is CARDS


@settings(max_examples=400)
@example(lines=[[0], [0, 0]], separator=",", game=CARDS)
@given(
    lines=st.lists(st.lists(st.integers(0, 5), min_size=1, max_size=6), min_size=1, max_size=5),
    separator=st.sampled_from([" ", "\t", ","]),
    game=st.sampled_from([FISH, CARDS]),
)
def test_each_option_that_is_advised_gives_the_reading_that_was_offered(lines, separator, game):
    text = "\n".join(separator.join(map(str, line)) for line in lines)
    try:
        rows_in(text, game=game)
    except FloeError as error:
        choices = error.interpretations if isinstance(error, AmbiguityError) else []
        offered = {choice.layout: choice.rows for choice in choices if choice.layout}
        assert set(re.findall(r"--layout (\w+)", error.hint)) == set(offered)
        for layout, rows in offered.items():
            assert rows_in(text, game=game, layout=layout) == [list(row.values) for row in rows]


@given(
    cases=st.lists(st.lists(st.integers(-3, 9), min_size=2, max_size=5), min_size=2, max_size=5),
    ending=st.sampled_from(["", "0\n"]),
)
def test_counted_cases_that_run_to_the_end_come_back(cases, ending):
    text = "".join(f"{len(row)}\n{' '.join(map(str, row))}\n" for row in cases)
    assert rows_in(text + ending, game=CARDS) == cases


@pytest.mark.parametrize("text", ["9\n1 2 3 4", "4\n6 1 9 2\n5\n5 8 3 7", "3\n2\n5 5\n1\n3"])
def test_a_miscount_is_not_advised_to_be_read_as_one_long_row(text):
    with pytest.raises(FloeError) as caught:
        rows_in(text, game=CARDS)
    assert "--layout" not in caught.value.hint


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1,200 3,400", ["1200 3400", "1 200 3 400"]),
        ("1,200\n3,400", ["1200 3400", "1 200 3 400"]),
        ("1.000 2.000 5", ["1000 2000 5", "1 2 5"]),
        ("1,000;2,000", ["1000 2000", "1 2"]),
        ("1\t9\n2\t8\n3\t7", ["9 8 7", "1 9 2 8 3 7", "1 9"]),
        ("3\n1\n2", ["3 1 2"]),
    ],
)
def test_a_doubt_offers_its_readings(text, readings):
    with pytest.raises(AmbiguityError) as caught:
        rows_in(text, game=CARDS)
    assert [rows.preview() for rows in caught.value.row_choices] == readings


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("9\n1\n2\n3\n4", FISH, ["9", "4", "--layout bare"]),
        ("l2 7 31 5\n1 2 3 4", FISH, ["Line 1", "l2"]),
        ("twelve 7 31 5\n1 2 3 4", FISH, ["Line 1", "twelve"]),
        ("abc,7,31,5,4", FISH, ["Line 1", "abc"]),
        ("4x\n1 2 3 4", FISH, ["Line 1", "4x"]),
        ("1O\n2\n3\n4\n5", FISH, ["Line 1", "1O"]),
        ("title\n\n4\n1 2 3 2.5", FISH, ["Line 4", "2.5"]),
        ("1 2 2,5 4", FISH, ["Line 1", "2,5"]),
        ("1;2;2,5;4", FISH, ["Line 1", "2,5"]),
        ("1 2 1.250 4", FISH, ["1.250"]),
        ("1 2 3-4 5", FISH, ["3-4"]),
        ("1,2,,4,5", FISH, ["empty cell"]),
        ("1,2,3,4,#N/A,6", FISH, ["#N/A"]),
        ("[1, 2, 3, 4", FISH, ["not closed"]),
        ("[[1, 2], [3, 4], [5, 6, 7, 8]]", FISH, ["Line 1", "case 1", "at least 4"]),
        ("Tile,Fish\n1,4\n2,\n3,4\n4,4\n5,4", FISH, ["Line 3", "no value"]),
        ("Tile,Fish\n1,4\n2,4\n3,4\n4,4\nTotal,17", FISH, ["Line 6", "17"]),
        ("Tile,Fish\n1,\n2,\n3,\n4,\n5,", FISH, ["Line 2", "no value"]),
        ("Tile,Fish\n1,\n2,4\n3,4\n4,4\n5,4", FISH, ["Line 2", "no value"]),
        ("Tile,Fish\n1,NaN\n2,4\n3,4\n4,4\n5,4", FISH, ["Line 2", "NaN"]),
        ("1,2,3,1.23457E+11", FISH, ["Line 1", "1.23457E+11", "rounded"]),
        ("1 2 3 1.25E+01", FISH, ["1.25E+01", "not a whole number"]),
        ("Some tile 4\n" * 60 + "1 2 3 4", FISH, ["Line 1"]),
        ("Alpha,12\nB,7\nC,31\nD,5\nE,18", FISH, ["Line 1", "Alpha"]),
        ("Tile,Fish\n1,4\n2,4 5\n3,4\n4,4", FISH, ["Line 3", "second number"]),
        ("Tile,Aa,Bb\n1,4,5\n2,4,5\n3,4,5\n4,4,5", FISH, ["several columns"]),
        ("1 2 -3 4", FISH, ["negative", "--game cards"]),
        ("1 2 3 " + "9" * 5000, FISH, ["limits", "9999..."]),
        ("9" * 5000 + "\n1 2 3 4", FISH, ["count"]),
        pytest.param("1 " * 1_000_001 + "1", FISH, ["at most 1,000,000"], id="too many tiles"),
        ("2\n2\n5 5\n1\n3", FISH, ["--game cards"]),
        ("3\n2\n5 5\n1\n3", CARDS, ["case 3"]),
        ("2\n2\n5 5\n2\n3 x", CARDS, ["Line 5", "case 2", '"x"']),
        ("2\n3\n5 5\n2\n3 4", CARDS, ["Line 2", "case 1"]),
        ("1\n2\n5 5\n7", CARDS, ["Line 4", "more numbers"]),
        ("2\n1\n5\n1\n1000000000001", CARDS, ["case 2", "limits"]),
        ("999999999999\n999999999999\n1 2", CARDS, ["case 1"]),
        ("Just words", FISH, ["no numbers"]),
        (b"1 2 3\0\0\0\0 4 5", FISH, ["not a text file"]),
        pytest.param("#\n" * 2_100_002, FISH, ["2,100,000 lines"], id="too many lines"),
        pytest.param("é" + " " * 32_000_000 + "1", FISH, ["32,000,000 characters"], id="too much that is not ASCII"),
        pytest.param("1," * 6_100_001, FISH, ["far more numbers"], id="too many marks"),
        pytest.param("Input\n1 2 3 4\nOutput\n1\n" * 101, FISH, ["at most 100"], id="too many examples"),
        pytest.param("\n" * 500_000 + "Input: 1 2 3 4\n" * 2, FISH, ["500,000"], id="too long a page"),
        (b"PK\x03\x04", FISH, ["not a text file"]),
    ],
)
def test_errors_name_their_cause(text, game, words):
    with pytest.raises(FloeError) as caught:
        rows_in(text, game=game)
    message = f"{caught.value} {caught.value.hint}"
    assert [word for word in words if word not in message] == []
    assert len(message) < 400


def test_a_judges_input_may_have_any_number_of_lines():
    assert len(read(b"1100000\r\n" + b"1\r\n5\r\n" * 1_100_000, CARDS).rows) == 1_100_000


def test_a_minus_sign_in_windows_1252_is_kept():
    assert rows_in("7 –9".encode("cp1252"), game=CARDS) == [[7, -9]]


def test_a_byte_order_mark_alone_logs_nothing(caplog):
    with pytest.raises(FloeError, match="no numbers"):
        rows_in("\ufeff")
    assert not caplog.records


def test_the_window_takes_the_only_game_that_can_read_a_text():
    assert read(b"1 -2 3 4", FISH, any_game=True).game is CARDS


@given(
    row=st.lists(st.integers(-(10**12), 10**12), min_size=2, max_size=12),
    separator=st.sampled_from([" ", "\t", ", ", ";", "\n", "\r\n", "\u2003"]),
    form=st.sampled_from(["{}", "{:+}", "{}.0", '"{:,}"']),
    title=st.sampled_from(["", "Sample Input 1\n", "# note\n\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_counted_row_comes_back(row, separator, form, title, encoding):
    text = f"{title}{len(row)}\n" + separator.join(form.format(value) for value in row)
    assert rows_in(text.encode(encoding), game=CARDS) == [row]


@settings(max_examples=400)
@given(st.text("0123456789 \n\t,;.\"'-[]{}#=aO\u00a0", max_size=30), st.sampled_from(["", "a.csv"]))
def test_any_text_gives_playable_rows_or_our_own_error(text, name):
    try:
        rows = read(text.encode(), CARDS, name).rows
    except FloeError as error:
        assert str(error)
    else:
        for row in rows:
            assert len(row) >= 1
            assert max(map(abs, row.values)) <= 10**12


# Each locale has a delimiter, a thousands mark and a decimal point.
LOCALES = {
    "English": (",", ",", "."),
    "German": (";", ".", ","),
    "French": (";", "\u202f", ","),
    "pasted": ("\t", ",", "."),
}


@settings(max_examples=300)
@given(
    row=st.lists(st.integers(0, 9) | st.integers(-5000, 5000) | st.integers(0, 10**12), min_size=4, max_size=7),
    locale=st.sampled_from(list(LOCALES.values())),
    form=st.sampled_from(["{}", "{:,}", "{}.0", "{}.00", "{:,}.00"]),
    layout=st.sampled_from(
        ["row", "column", "headed column", "indexed", "indexed, value first", "indexed on its side"]
    ),
    title=st.sampled_from([[], [["Lesson 3"], []]]),
    padding=st.integers(0, 2),
)
def test_a_spreadsheet_is_read_rightly_or_else_asked_about(row, locale, form, layout, title, padding):
    delimiter, thousands, point = locale
    looks_like_fractions = thousands == "." and form == "{:,}" and "column" in layout
    assume(not looks_like_fractions)  # A lone 2.313 is refused as a fraction.
    cells = [form.format(value).translate({ord(","): thousands, ord("."): point}) for value in row]
    numbered = [["Tile", "Value"], *map(list, enumerate(cells, 1))]
    lines = {
        "row": [cells],
        "column": [[cell] for cell in cells],
        "headed column": [line[1:] for line in numbered],
        "indexed": numbered,
        "indexed, value first": [line[::-1] for line in numbered],
        "indexed on its side": [list(line) for line in zip(*numbered, strict=True)],
    }[layout]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(line + [""] * padding for line in title + lines)
    try:
        assert rows_in(text.getvalue(), "sheet.csv", CARDS) == [row]
    except AmbiguityError as doubt:
        assert row in [list(rows[0].values) for rows in doubt.row_choices]
