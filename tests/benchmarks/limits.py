"""The largest and most awkward files, each of which must be read or refused within 5 s and 1 GiB."""

import json
import subprocess
import time
from typing import NamedTuple

from core.files import floe_format, position_line
from core.games.catalog import GAMES
from core.model.document import Document
from core.model.record import Record
from tests.benchmarks.measuring import ms, print_table

HEX = GAMES["hex"]
FILE_BYTES = 60 << 20
START_OF_FLOE_FILE = b'{"format": "floe", "version": 1, "game": "cards", "row": '
BAD_POSITION = b"floe:cards 1; moves X\n"
EMOJI = "\U0001f427\n".encode()
EMOJI_COMMENT = b"# " + EMOJI


class Measurement(NamedTuple):
    seconds: float
    peak_mib: int
    file: str
    result: str


def repeated(unit, head=b"", tail=b""):
    """Return a function that makes a file of 60 MiB of `unit`, between a head and a tail."""
    return lambda: head + unit * (FILE_BYTES // len(unit)) + tail


def million_lines(template, head=b""):
    """Return a function that makes a file by filling a template with each number to a million, and a large value."""
    return lambda: head + "".join(template.format(index + 1, 10**12 - index) for index in range(10**6)).encode()


def long_game():
    return b"floe:cards" + b" 1" * 10**6 + b"; moves" + b" L" * 10**6 + b"\n"


def hex_record(most_plies):
    record = Record(HEX.rules.start(HEX.dealer.random_deal(1)))
    while record.ply < most_plies and record.position.turn is not None:
        record.play(str(record.position.moves()[0]))
    return record


def hex_game():
    return f"{position_line.of_record(HEX, hex_record(99))}\n".encode()


def hex_side_lines():
    """Return a Hex game with 50,000 side lines, of which the last has a bad move."""
    record = hex_record(99)
    side_lines = []
    for number in range(49_999):
        fork = 8 + number % 40
        side_lines.append({"fork": fork, "moves": record.main.moves[fork : fork + 20]})
    side_lines.append({"fork": 0, "moves": ["X"]})
    fields = floe_format.fields_of(Document(HEX, record))
    return json.dumps({**fields, "variations": side_lines}).encode()


def nested_side_lines(count):
    """Return a game of a million cards in which each side line leaves the one before it after one move."""
    side_lines = [{"parent": number, "fork": number, "moves": ["R", "L"]} for number in range(count)]
    row = json.dumps([1] * 10**6).encode()
    return START_OF_FLOE_FILE + row + b', "moves": ["L"], "variations": %b}' % json.dumps(side_lines).encode()


def hex_position():
    return f"{position_line.of_position(HEX, hex_record(40).position)}\n".encode()


REPEATED_UNITS = [
    b"1 ", b"1\n", b"1,", b"1;", b"1\t", b"1\r\n", b"1.0 ", b"1,0 ", b"1,200 ", b"1 200;", b'"1",', b'"1,200",',
    b"1_000 ", b"1.000 ", b"1e+03 ", b"+1 ", b"1,2\n", b"1,2,3,x\n", b"9", b"0", b"a", b"a\n", b"a 1\n", b"#\n",
    b"\n", b",", b" ", b'"', b"'", b"[", b"(", b"//", b" //\n", b"-", b".", b"\xff", b"1\x1a", b"\r", b" \t", b"1\t\t",
    "1\u00a0".encode(), "\u22121 ".encode(), "\U0001f427".encode(), "\uff11\uff0c".encode(), b"1\x00 \x00",
]  # fmt: skip
# Each file is a function that makes its bytes, since all of them together would not fit in memory.
FILES = {
    **{f"60 MiB of {unit!r}": repeated(unit, tail=b"1") for unit in REPEATED_UNITS},
    "a huge count": lambda: b"999999999999\n1 2 3 4",
    "a 5,000-digit number": lambda: b"1 2 3 " + b"9" * 5000,
    "a list of 60 MiB": repeated(b"1, ", b"[", b"1]"),
    "a title, then 60 MiB": repeated(b"1 ", b"Sample Input\n"),
    "a header, then 60 MiB": repeated(b"1,2\n", b"Tile,Fish\n"),
    "a header, then wide lines": repeated(b"1," * 1000 + b"\n", b"Name,Value" + b",x" * 998 + b"\n"),
    "cases that stop short": repeated(b"1\n5\n", b"99999999\n"),
    "a position line of 60 MiB": repeated(b"1 ", b"floe:cards "),
    "JSON nested deeply": repeated(b"[", START_OF_FLOE_FILE),
    "JSON with a 60 MiB row": repeated(b"1,", START_OF_FLOE_FILE + b"[", b"1]}"),
    "JSON with a 60 MiB number": repeated(b"9", START_OF_FLOE_FILE + b"[", b"]}"),
    "JSON with a 60 MiB title": repeated("a\U0001f427".encode(), START_OF_FLOE_FILE + b'[1], "title": "', b'"}'),
    "JSON with 5,000,000 moves": lambda: START_OF_FLOE_FILE + b'[1], "moves": [' + b'"LL",' * 5_000_000 + b'"L"]}',
    "50,000 nested side lines": lambda: nested_side_lines(50_000),
    "900,000 side lines": lambda: nested_side_lines(900_000),
    "a million cards with a comment each": lambda: b"1000000\n" + b"5 #a card\n" * 10**6,
    "a million named cards and their total": lambda: b"Name,Value\n" + b"a,5\n" * 10**6 + b"Total,5000000\n",
    "a million cases that run to the end": lambda: b"2\n1 5\n" * 10**6 + b"2\n1\n",
    "a million cards in a table": million_lines("{},{}\n", b"Card,Value\n"),
    "a million cards with quoted thousands": million_lines('{},"{:,}"\n', b"Card,Value\n"),
    "a million cards with exponents": million_lines("{1:.18e}\n"),
    "a set of 10,000 Hex games": lambda: hex_game() * 9999 + BAD_POSITION,
    "a set of 15 million-move games": lambda: long_game() * 15 + BAD_POSITION,
    "a set of 10,000 rows of 3,000 cards": lambda: (b"floe:cards" + b" 1" * 3000 + b"\n") * 9999 + BAD_POSITION,
    "a million-move game and 1,300 Hex games": lambda: long_game() + hex_game() * 1300 + BAD_POSITION,
    "a Hex game with 50,000 side lines": hex_side_lines,
    "a set of 10,000 Hex positions": lambda: hex_position() * 9999 + BAD_POSITION,
    "a million cards with thousands": million_lines("{1:,};"),
    "60 MiB of # lines, then a position": repeated(b"#\n", tail=BAD_POSITION),
    "2,000,000 long # lines, then a position": repeated(b"# " + b"a" * 28 + b"\n", EMOJI_COMMENT, BAD_POSITION),
    "an emoji, then 60 MiB": repeated(b"1, ", EMOJI_COMMENT),
    "30 MiB with thousands, then an emoji": lambda: b"1,200,000 " * 3_000_000 + EMOJI,
    "2,000,000 lines of a table": lambda: b"Name,Value\n" + b'A,"1,200"\n' * 2_000_000,
    "a million nested brackets": lambda: b"[" * 500_000 + b"]" * 500_000 + b"1",
    "4,000 long lines of words": lambda: (b"ab 1 " * 200 + b"\n") * 4000,
    "a million lists": lambda: b"[" + b"[1, 2], " * 999_999 + b"[x]]",
    "100 examples far down a page": lambda: b"\n" * 490_000 + b"Input\n1, 2\nOutput\n3\n" * 100,
    "a million tests": lambda: b'{"tests": [' + b'{"input": "1"},' * 999_999 + b'{"input": "1"}]}',
    "both labels, then 2,000,000 lines": lambda: b"Input\nOutput\n" + b"1 2 3\n" * 2_000_000,
}


def measure_file(floe, name, path):
    """Solve a file, which Floe must answer or refuse without a traceback, and return the measurement."""
    command = ["time", "-f", "%M", floe, "solve", "--game", "cards", path]
    started = time.perf_counter()
    process = subprocess.run(command, capture_output=True, text=True, timeout=120)
    seconds = time.perf_counter() - started
    assert process.returncode in (0, 2), (name, process.stderr)
    assert "Traceback" not in process.stderr, (name, process.stderr)
    peak_kib = int(process.stderr.split()[-1])
    result = "refused" if process.returncode else "solved"
    return Measurement(seconds, peak_kib // 1024, f"{name} ({path.suffix})", result)


def measure_large_files(floe, folder):
    measurements = []
    for name, make_bytes in FILES.items():
        for path in (folder / "large.txt", folder / "large.csv"):
            path.write_bytes(make_bytes())
            measurements.append(measure_file(floe, name, path))
    slowest = sorted(measurements, key=lambda measurement: measurement.seconds)[-5:]
    largest = sorted(measurements, key=lambda measurement: measurement.peak_mib)[-3:]
    rows = [
        (measurement.file, measurement.result, ms(measurement.seconds), f"{measurement.peak_mib} MiB")
        for measurement in sorted({*slowest, *largest})
    ]
    print_table(f"The worst of {len(measurements)} large files", ["File", "Outcome", "Time", "Peak memory"], rows)
