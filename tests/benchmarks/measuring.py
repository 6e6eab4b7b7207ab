"""Timing, and tables in Markdown."""

import statistics
import subprocess
import time


def table(title, columns, rows):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{' --- |' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.1f} ms" if seconds < 0.02 else f"{seconds * 1000:,.0f} ms"


def timed(work, runs=5):
    """The median time of a call."""
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def race(path, *commands, runs=7):
    """Each command's median time on that input, run in turn so that all meet the same load. They must agree."""
    times, outputs = [[] for _ in commands], set()
    for _ in range(runs):
        for command, own_times in zip(commands, times, strict=True):
            with open(path) as given:
                started = time.perf_counter()
                outputs.add(subprocess.run(command, stdin=given, capture_output=True, check=True).stdout)
                own_times.append(time.perf_counter() - started)
    assert len(outputs - {b""}) == 1, f"{commands} disagree: {outputs}"
    return [statistics.median(own_times) for own_times in times]
