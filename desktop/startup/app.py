"""The application around the window."""

import gc
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from core import VERSION
from desktop.startup.latin_keys import LatinKeys
from desktop.window.main_window import MainWindow

_COLLECT_MS = 10_000


def prepare(app: QApplication) -> None:
    app.setApplicationName("floe")
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("floe")
    app.setStyle("Fusion")
    if sys.platform == "linux":
        LatinKeys(app)
    sys.setswitchinterval(0.0005)  # how long the solver's Python may keep a frame waiting
    # Left to itself the collector runs on whichever thread wakes it, and Qt's objects must die on their own thread.
    gc.disable()
    collector = QTimer(app, interval=_COLLECT_MS)
    collector.timeout.connect(gc.collect)
    collector.start()


def run(path: str | None, game_id: str | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # until there is work to save
    app = QApplication(sys.argv[:1])
    prepare(app)
    window = MainWindow()
    window.show()  # the desktop places and frames it while the rest loads
    from desktop.startup import crashes
    from desktop.startup.signals import StopSignals
    from desktop.ui.paint import art_icon
    from desktop.window.workbench import Workbench

    app.setWindowIcon(art_icon("floe"))
    bench = Workbench(window, path, game_id)
    crashes.report_to(bench.alarm)
    app.aboutToQuit.connect(bench.shut_down)
    StopSignals(app, bench.shut_down)
    if sys.platform == "darwin":  # its filter sees every event, which the other systems need not pay for
        from desktop.startup.file_requests import FileRequests

        FileRequests(app, bench.open_when_ready)
    bench.start()
    gc.freeze()
    return app.exec()
