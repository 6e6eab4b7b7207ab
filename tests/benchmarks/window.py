"""The window at the largest sizes. Run as a module, it measures one game in a process of its own."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from core.games.catalog import GAMES
from tests.benchmarks.measuring import ms, table
from tests.support.shapes import SHAPES

FRAMES = 600
CASES = {
    "5,000 tiles": ("fish", 5000, 0),
    "1,000,000 tiles": ("fish", 10**6, 0),
    "1,000,000 cards": ("cards", 10**6, 20_000),  # their review keeps the solver busy throughout
    "and 999,000 moves": ("cards", 10**6, 999_000),
    "Hex": ("hex", 0, 0),
}


def fresh_home(folder):
    shutil.rmtree(folder / "home", ignore_errors=True)
    return os.environ | {"XDG_DATA_HOME": str(folder / "home"), "XDG_CONFIG_HOME": str(folder / "home")}


def window(floe, folder):
    results = []
    for game, size, moves in CASES.values():
        path = folder / "long.floe"
        row = [value * 10**6 - 1 for value in SHAPES["random"](size)] if size else []
        deal = {"row": row} if size else GAMES[game].notation.deal_fields(GAMES[game].dealer.random_deal(1))
        path.write_text(
            json.dumps({"format": "floe", "version": 1, "game": game, **deal, "moves": ["L", "R"] * (moves // 2)})
        )
        done = subprocess.run(
            [sys.executable, "-m", __name__, path], env=fresh_home(folder), stdout=subprocess.PIPE, check=True
        )
        results.append(json.loads(done.stdout))
    table("The window", ["", *CASES], ([name, *(result[name] for result in results)] for name in results[0]))


def measure(path):
    from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from desktop.solving.worker import Priority
    from desktop.startup.app import prepare
    from tests.desktop.user import LEFT_BUTTON, User

    app = QApplication([])
    prepare(app)
    # Qt would swallow an error in a timer, and the measurement would wait for ever
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    user, results = User(path.parent), {}
    user.answering.stop()  # no dialog opens here, and its polling would count as Floe's work
    user.window.resize(1280, 780)
    solver = user.bench.solver

    def run_ticking(tick, until, interval):
        """The times at which a timer in the real event loop got to run."""
        loop, timer, ticks = (
            QEventLoop(),
            QTimer(interval=interval, timerType=Qt.TimerType.PreciseTimer),
            [time.perf_counter()],
        )
        timer.timeout.connect(
            lambda: (ticks.append(time.perf_counter()), tick(len(ticks)), until(len(ticks)) and loop.quit())
        )
        timer.start()
        loop.exec()
        timer.stop()
        return ticks

    def longest_stall(act, until):
        ticks = run_ticking(lambda count: count == 2 and act(), lambda count: count > 2 and until(), 2)
        return max(later - earlier for earlier, later in zip(ticks, ticks[1:], strict=False)), ticks[-1] - ticks[0]  # noqa: RUF007

    def frames(gesture, busy):
        """The 99th percentile of the time from a gesture to its being painted."""
        times = []

        def frame(count):
            if busy and solver.idle:
                keep_busy()
            started = time.perf_counter()
            gesture(count)
            app.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            times.append(time.perf_counter() - started)

        run_ticking(frame, lambda count: count > FRAMES, 25)
        return statistics.quantiles(times, n=100)[98]

    def keep_busy():
        controller = user.controller
        controller.resume_solving()
        if controller.game.id == "hex":
            controller.think_longer()
        elif not user.record.ply:  # every first placement's value, which takes seconds
            analysis = controller.answers.analysis
            solver.submit(
                "load",
                lambda monitor: (
                    analysis.game.solver.margin(analysis.position.play(move), monitor)
                    for move in analysis.game.rules.numbered_moves(analysis.position)
                ),
                bool,
                Priority.REVIEW,
            )

    def go_idle():
        solver.cancel("load")
        user.controller.stop_solving()

    stall, whole = longest_stall(
        lambda: user.bench.files.open_file(str(path)),
        lambda: user.document.file.source and user.controller.answers.analysis,
    )
    results["Open, to the best result"], results["Longest stall in opening"] = ms(whole), ms(stall)
    view, handle = user.page.view, user.window.windowHandle()
    for name, gesture in (
        ("Dragging", lambda count: QTest.mouseMove(handle, QPoint(200 + 3 * count % 900, 260))),
        ("Scrolling", lambda count: view.scroll_by(40)),
    ):
        figures = []
        for busy in (False, True):
            go_idle()
            if name == "Dragging":
                piece = user.point(user.scene.board.span.start + 1) if user.record.ply else user.tray()
                QTest.mousePress(handle, LEFT_BUTTON, pos=view.mapTo(user.window, piece))
            figures.append(frames(gesture, busy))
            assert bool(user.scene.grip.pointer) == (name == "Dragging")
            view.let_go()
            QTest.mouseRelease(handle, LEFT_BUTTON, pos=QPoint(600, 100))
        results[f"{name}: 99th-percentile frame, idle and solving"] = f"{ms(figures[0])}, {ms(figures[1])}"
    keep_busy()
    run_ticking(bool, lambda count: count > 2, 50)
    started = time.perf_counter()
    go_idle()
    stopped = []
    for lane in solver.lanes:
        solver.submit(("probe", lane), lambda monitor: iter([True]), stopped.append, 99, lane=lane)
    run_ticking(bool, lambda count: len(stopped) == len(solver.lanes), 1)
    results["Cancel"] = ms(time.perf_counter() - started)
    rested, used = time.perf_counter() + 1, []
    run_ticking(bool, lambda count: time.perf_counter() > rested, 100)
    run_ticking(lambda count: used.append(time.process_time()), lambda count: count > 2, 2000)
    results["Processor time in 2 idle seconds"] = ms(used[1] - used[0])
    keep_busy()
    deadline = time.perf_counter() + 1.5
    stall, _ = longest_stall(lambda: user.press("Space"), lambda: time.perf_counter() > deadline)
    results["Longest stall in a move and its autosave"] = ms(stall)
    started = time.perf_counter()
    user.bench.shut_down()
    results["Quit"] = ms(time.perf_counter() - started)
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    results["Peak memory"] = f"{peak / 1024:.0f} MiB"
    print(json.dumps(results), flush=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
