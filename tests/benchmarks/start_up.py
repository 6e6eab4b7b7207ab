"""From launch to a window, for Floe and Pentobi in turn, watched from outside through Xlib."""

import ctypes
import ctypes.util
import os
import shutil
import subprocess
import time
from statistics import median

from tests.benchmarks.measuring import ms, new_user_environment, print_table

LAUNCHES = 21
COLUMN_X = 100
QUIET_SECONDS = 0.3  # A window that has not changed for this long is painted in full.

# These come from X.h and Xlib.h.
SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
MAP_NOTIFY = 19
Z_PIXMAP = 2
ALL_PLANES = ctypes.c_ulong(-1)
EVENT_WORDS = 24
EVENT_TYPE_MASK = 0x7F
MAPPED_WINDOW_WORD = 5

# Xlib's own handler ends the process when a window cannot be read, and for a moment Pentobi's may not be.
IGNORE_ERROR = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda display, error: 0)


class Screen:
    """An otherwise empty X display, watched for new windows."""

    def __init__(self):
        self.xlib = ctypes.CDLL(ctypes.util.find_library("X11"))
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XGetImage.restype = ctypes.c_void_p
        self.xlib.XSetErrorHandler(IGNORE_ERROR)
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(None))
        root_window = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))
        self.xlib.XSelectInput(self.display, root_window, ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))

    def discard_events(self):
        self.xlib.XSync(self.display, True)

    def wait_for_window(self):
        """Wait until a window is mapped, and return its id."""
        event = (ctypes.c_ulong * EVENT_WORDS)()
        while event[0] & EVENT_TYPE_MASK != MAP_NOTIFY:
            self.xlib.XNextEvent(self.display, event)
        return ctypes.c_ulong(event[MAPPED_WINDOW_WORD])

    def _height(self, window):
        fields = [ctypes.c_ulong() for _ in range(7)]  # These are the root, x, y, width, height, border and depth.
        self.xlib.XGetGeometry(self.display, window, *map(ctypes.byref, fields))
        return fields[4].value

    def column(self, window):
        """Return the pixels down a window, where they cross Floe's board and its result. None if unreadable."""
        height = self._height(window)
        image = ctypes.c_void_p(self.xlib.XGetImage(self.display, window, COLUMN_X, 0, 1, height, ALL_PLANES, Z_PIXMAP))
        if not image:
            return None
        pixels = [self.xlib.XGetPixel(image, 0, y) for y in range(0, height, 4)]
        self.xlib.XDestroyImage(image)
        return pixels


def watch_launch(screen, program, folder):
    """Launch a program as a new user. Return the seconds until its window is mapped, first painted and last changed."""
    screen.discard_events()
    environment = new_user_environment(folder)
    started = time.perf_counter()
    with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
        window = screen.wait_for_window()
        mapped = time.perf_counter() - started
        changes = []
        last_column = None
        while not changes or time.perf_counter() - started < changes[-1] + QUIET_SECONDS:
            time.sleep(0.003)
            column = screen.column(window)
            if column and len(set(column)) > 1 and column != last_column:
                changes.append(time.perf_counter() - started)
                last_column = column
        process.kill()
    time.sleep(0.2)
    return mapped, changes[0], changes[-1]


def measure_start_up(floe, folder, other_floe=None):
    programs = {"Floe": floe, "Pentobi": shutil.which("pentobi", path=f"{os.environ['PATH']}:/usr/games")}
    if other_floe:
        programs["The other build"] = other_floe
    screen = Screen()
    launches = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, program in programs.items():
            launches[name].append(watch_launch(screen, program, folder))
    rows = [(name, *(ms(median(column)) for column in zip(*times, strict=True))) for name, times in launches.items()]
    print_table("Launch", ["Program", "Window mapped", "First paint", "Painted in full"], rows)
