"""The Qt application around the window."""

import gc
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from core import VERSION
from desktop.startup.latin_keys import LatinKeys
from desktop.window.main_window import MainWindow

_GARBAGE_COLLECTION_MS = 10_000
_THREAD_SWITCH_SECONDS = 0.0005  # The solver's Python code may keep a frame waiting for this long.


def prepare(app: QApplication) -> None:
    """Name and style the application, make shortcuts work in non-Latin layouts, and tune Python for solver threads."""
    app.setApplicationName("floe")
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("floe")
    app.setStyle("Fusion")
    if sys.platform == "linux":
        LatinKeys(app)
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    _collect_garbage_on_window_thread(app)


def _collect_garbage_on_window_thread(app: QApplication) -> None:
    """Turn automatic garbage collection off, and collect every few seconds from a timer instead."""
    # Left to itself the collector runs on whichever thread wakes it, and Qt's objects must die on their own thread.
    gc.disable()
    timer = QTimer(app, interval=_GARBAGE_COLLECTION_MS)
    timer.timeout.connect(gc.collect)
    timer.start()


def run(path: str | None, game_id: str | None) -> int:
    """Open the window, on any file or game that is given, and return the exit status once it is closed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Until there is work to save, Ctrl+C ends the process at once.
    app = QApplication(sys.argv[:1])
    prepare(app)
    window = MainWindow()
    window.show()

    # The desktop places and frames the empty window while the rest is imported.
    from desktop.startup import crashes
    from desktop.startup.signals import StopSignals
    from desktop.ui.paint import art_icon
    from desktop.window.workbench import Workbench

    app.setWindowIcon(art_icon("floe"))
    workbench = Workbench(window, path, game_id)
    crashes.install_exception_hook(workbench.alarm)
    app.aboutToQuit.connect(workbench.shut_down)
    StopSignals(app, workbench.shut_down)
    if sys.platform == "darwin":  # This filter sees every event, which the other systems need not pay for.
        from desktop.startup.file_requests import FileRequests

        FileRequests(app, workbench.open_when_ready)
    workbench.start()
    gc.freeze()
    return app.exec()
