"""From launch to a window, for Floe and Pentobi in turn, watched from outside through Xlib."""

import ctypes
import ctypes.util
import os
import shutil
import statistics
import subprocess
import time

from tests.benchmarks.measuring import ms, table
from tests.benchmarks.window import fresh_home

SUBSTRUCTURE_NOTIFY, MAP_NOTIFY, Z_PIXMAP = 1 << 19, 19, 2
# Xlib's own handler ends the process when a window cannot be read, and for a moment Pentobi's may not be.
IGNORE_ERROR = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda display, error: 0)


class Screen:
    """An otherwise empty display."""

    def __init__(self):
        self.x = x = ctypes.CDLL(ctypes.util.find_library("X11"))
        x.XOpenDisplay.restype = x.XGetImage.restype = ctypes.c_void_p
        x.XSetErrorHandler(IGNORE_ERROR)
        self.display = ctypes.c_void_p(x.XOpenDisplay(None))
        x.XSelectInput(
            self.display, ctypes.c_ulong(x.XDefaultRootWindow(self.display)), ctypes.c_long(SUBSTRUCTURE_NOTIFY)
        )

    def forget_events(self):
        self.x.XSync(self.display, True)

    def wait_for_window(self):
        event = (ctypes.c_ulong * 24)()
        while event[0] & 0x7F != MAP_NOTIFY:
            self.x.XNextEvent(self.display, event)
        return ctypes.c_ulong(event[5])

    def is_painted(self, window):
        """Whether a column of its pixels has more than one colour."""
        image = ctypes.c_void_p(self.x.XGetImage(self.display, window, 100, 0, 1, 200, ctypes.c_ulong(-1), Z_PIXMAP))
        if not image:
            return False
        colours = {self.x.XGetPixel(image, 0, y) for y in range(0, 200, 4)}
        self.x.XDestroyImage(image)
        return len(colours) > 1


def start_up(floe, folder):
    programs = {"Floe": floe, "Pentobi": shutil.which("pentobi", path=f"{os.environ['PATH']}:/usr/games")}
    screen, times = Screen(), {name: [] for name in programs}
    for _ in range(21):
        for name, program in programs.items():
            screen.forget_events()
            environment, started = fresh_home(folder), time.perf_counter()
            with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
                window = screen.wait_for_window()
                mapped = time.perf_counter() - started
                while not screen.is_painted(window):
                    time.sleep(0.003)
                times[name].append((mapped, time.perf_counter() - started))
                process.kill()
            time.sleep(0.2)
    rows = ((name, *(ms(statistics.median(each)) for each in zip(*runs, strict=True))) for name, runs in times.items())
    table("Launch", ["Program", "Window mapped", "Window painted"], rows)
