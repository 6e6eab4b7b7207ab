"""The application around the window."""

import gc
import signal
import sys

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

import resources
from core import VERSION
from core.translation import use_translator
from desktop.window.main_window import MainWindow

_COLLECT_MS = 10_000


def prepare(app: QApplication) -> None:
    app.setApplicationName("floe")
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("floe")
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(10, font.pointSizeF()))
    app.setFont(font)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("floe", resources.path("translations"))):
        translator = QTranslator(app)
        if translator.load(QLocale(), name, "_", folder):
            app.installTranslator(translator)
    use_translator(lambda text, count=-1: QCoreApplication.translate("", text, None, count))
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
    bench.start()
    gc.freeze()
    return app.exec()
