"""What the benchmarks share: timing, compiling a baseline, and printing Markdown."""

import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path


def print_table(title, columns, rows):
    """Print a Markdown table under a heading. Each row is printed as soon as it is made."""
    print(f"\n### {title}\n")
    print(f"| {' | '.join(columns)} |")
    print("|" + " --- |" * len(columns))
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def ms(seconds):
    """Format a time in milliseconds, with a decimal if it is short."""
    decimals = 1 if seconds < 0.02 else 0
    return f"{seconds * 1000:,.{decimals}f} ms"


def median_seconds(function, *arguments, runs=5):
    """Call a function several times, and return the median time of a call."""
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        function(*arguments)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def race(input_path, *commands, runs=7):
    """Return each command's median time on an input. The commands that print anything must print the same.

    The commands are run in turn, so that all meet the same load.
    """
    times_by_command = [[] for _ in commands]
    outputs = set()
    for _ in range(runs):
        for command, times in zip(commands, times_by_command, strict=True):
            with open(input_path) as input_file:
                started = time.perf_counter()
                outputs.add(subprocess.run(command, stdin=input_file, capture_output=True, check=True).stdout)
                times.append(time.perf_counter() - started)
    assert len(outputs - {b""}) == 1, f"{commands} disagree: {outputs}"
    return [statistics.median(times) for times in times_by_command]


def compile_baseline(name, folder):
    """Compile NAME.cpp from this package into a folder, and return the program's path."""
    source = Path(__file__).with_name(f"{name}.cpp")
    subprocess.run(["g++", "-std=c++17", "-O3", "-march=native", source, "-o", folder / name], check=True)
    return folder / name


def new_user_environment(folder):
    """Return an environment in which Floe has no settings and no saved data, deleting any from an earlier call."""
    home = folder / "home"
    shutil.rmtree(home, ignore_errors=True)
    return os.environ | {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
