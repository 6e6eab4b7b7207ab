"""Opens the game file that is its argument in a real window, measures the window, and prints the figures as JSON."""

import gc
import json
import os
import re
import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.solving.worker import Priority
from desktop.startup.app import make_application
from tests.benchmarks.measuring import ms
from tests.support.window.events import LEFT_BUTTON
from tests.support.window.user import User

FRAMES = 200
MOVES_TIMED = 6
FRAME_INTERVAL_MS = 25
LOAD_JOB = "load"
LOWEST_PRIORITY = 99


def run_event_loop(interval_ms, until, on_tick=None):
    """Run the real event loop with a timer, and return the time of the start followed by that of each tick.

    `on_tick` and then `until` are called at each tick with its number, from 1. The loop ends once `until` is true.
    """
    loop = QEventLoop()
    timer = QTimer(interval=interval_ms, timerType=Qt.TimerType.PreciseTimer)
    times = [time.perf_counter()]

    def handle_tick():
        tick = len(times)
        times.append(time.perf_counter())
        if on_tick:
            on_tick(tick)
        if until(tick):
            loop.quit()

    timer.timeout.connect(handle_tick)
    timer.start()
    loop.exec()
    timer.stop()
    return times


def time_action(action, is_done):
    """Run an action in the event loop until `is_done()`. Return the loop's longest stall, and the whole time."""

    def act_on_first_tick(tick):
        if tick == 1:
            action()

    times = run_event_loop(2, until=lambda tick: tick > 1 and is_done(), on_tick=act_on_first_tick)
    longest_stall = max(later - earlier for earlier, later in pairwise(times))
    return longest_stall, times[-1] - times[0]


def keep_solver_busy(user):
    controller = user.controller
    controller.resume_solving()
    if controller.game.id == "hex":
        controller.think_longer()
    elif user.record.ply == 0:
        game = controller.answers.analysis.game
        start = controller.answers.analysis.position

        def value_every_placement(monitor):  # This takes seconds.
            for move in game.rules.lazy_moves(start):
                yield game.solver.margin(start.play(move), monitor)

        user.bench.solver.submit(LOAD_JOB, value_every_placement, lambda margin: None, Priority.REVIEW)


def stop_solver(user):
    user.bench.solver.cancel(LOAD_JOB)
    user.controller.stop_solving()


def slow_frame_seconds(user, gesture, while_solving):
    """Repeat a gesture, and return the 99th percentile of the time from the gesture to its being painted."""
    times = []

    def time_frame(frame):
        if while_solving and user.bench.solver.is_idle:
            keep_solver_busy(user)
        started = time.perf_counter()
        gesture(frame)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        times.append(time.perf_counter() - started)

    run_event_loop(FRAME_INTERVAL_MS, until=lambda frame: frame >= FRAMES, on_tick=time_frame)
    return statistics.quantiles(times, n=100)[98]


def time_dragging(user, while_solving):
    stop_solver(user)
    view = user.page.view
    handle = user.window.windowHandle()

    def move_mouse(frame):
        QTest.mouseMove(handle, QPoint(200 + 3 * frame % 900, 260))

    piece = user.point(user.scene.board.span.start + 1) if user.record.ply else user.tray()
    QTest.mousePress(handle, LEFT_BUTTON, pos=view.mapTo(user.window, piece))
    seconds = slow_frame_seconds(user, move_mouse, while_solving)
    assert user.scene.grip.drag_point
    view.let_go()
    QTest.mouseRelease(handle, LEFT_BUTTON, pos=QPoint(600, 100))
    return seconds


def time_scrolling(user, while_solving):
    stop_solver(user)
    seconds = slow_frame_seconds(user, lambda frame: user.page.view.scroll_by(40), while_solving)
    assert not user.scene.grip.drag_point
    return seconds


def time_cancelling(user):
    """Return the time from cancelling a busy solver until each of its threads has taken another job."""
    solver = user.bench.solver
    keep_solver_busy(user)
    run_event_loop(50, until=lambda tick: tick >= 2)
    started = time.perf_counter()
    stop_solver(user)
    replies = []
    for lane in solver.lanes:
        solver.submit(("probe", lane), lambda monitor: iter([True]), replies.append, LOWEST_PRIORITY, lane=lane)
    run_event_loop(1, until=lambda tick: len(replies) == len(solver.lanes))
    return time.perf_counter() - started


def idle_processor_seconds():
    """Let the window rest for a second, and then return the processor time that it uses in two seconds."""
    rest_end = time.perf_counter() + 1
    run_event_loop(100, until=lambda tick: time.perf_counter() > rest_end)
    readings = []
    run_event_loop(2000, until=lambda tick: tick >= 2, on_tick=lambda tick: readings.append(time.process_time()))
    return readings[1] - readings[0]


def stall_in_move(user):
    """Return the longest stall in a move, its answers and its autosave, with the solver busy beforehand."""
    keep_solver_busy(user)
    deadline = time.perf_counter() + 1
    longest_stall, _ = time_action(lambda: user.press("Space"), lambda: time.perf_counter() > deadline)
    return longest_stall


def time_quitting(user):
    started = time.perf_counter()
    user.bench.shut_down()
    return time.perf_counter() - started


def peak_memory_mib():
    kib = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    return kib / 1024


def exit_on_error(*error):
    """End the process, since Qt would swallow an error in a timer and the measurement would wait for ever."""
    sys.__excepthook__(*error)
    os._exit(1)


def main():
    path = Path(sys.argv[1])
    make_application()
    sys.excepthook = exit_on_error
    user = User(path.parent)
    user.answering.stop()  # No dialog opens here, and the polling for one would count as Floe's work.
    user.window.resize(1280, 780)
    gc.freeze()  # A launch does this too.
    longest_stall, opening_time = time_action(
        lambda: user.bench.workspace.open_file(str(path)),
        lambda: user.document.file.source and user.controller.answers.analysis,
    )
    figures = {"Open, to the best result": ms(opening_time), "Longest stall in opening": ms(longest_stall)}
    for name, time_gesture in (("Dragging", time_dragging), ("Scrolling", time_scrolling)):
        idle = time_gesture(user, while_solving=False)
        solving = time_gesture(user, while_solving=True)
        figures[f"{name}: 99th-percentile frame, idle and solving"] = f"{ms(idle)}, {ms(solving)}"
    figures["Cancel"] = ms(time_cancelling(user))
    figures["Processor time in 2 idle seconds"] = ms(idle_processor_seconds())
    stalls = [stall_in_move(user) for _ in range(MOVES_TIMED)]
    figures["Longest stall after a move: median and worst"] = f"{ms(statistics.median(stalls))}, {ms(max(stalls))}"
    figures["Quit"] = ms(time_quitting(user))
    figures["Peak memory"] = f"{peak_memory_mib():.0f} MiB"
    print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
