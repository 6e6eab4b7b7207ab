"""A virtual X display, and a program's window on it worked from outside with xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24", "-dpi", "96"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


class OutsideWindow:
    def __init__(self, display, title, by="--name"):
        self._environment = os.environ | {"DISPLAY": display}
        self.id = eventually(lambda: self._xdotool("search", "--onlyvisible", by, title)).split()[0]
        self._xdotool("windowfocus", "--sync", self.id)
        time.sleep(0.5)  # for the first frame

    def _xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, encoding="utf-8").stdout

    @property
    def title(self):
        return self._xdotool("getwindowname", self.id).strip()

    def drag(self, origin, target):
        def to(point):
            return "mousemove", "--window", self.id, point.x(), point.y(), "sleep", 0.1

        self._xdotool(*to(origin), "mousedown", 1, *to((origin + target) / 2), *to(target), "mouseup", 1)

    def press(self, *keys):
        self._xdotool("key", "--delay", 100, *keys)
