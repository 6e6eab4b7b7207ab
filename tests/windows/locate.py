"""Prints where a new user's window has the waiting penguin and the sixth tile. It runs under Wine, for its fonts."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from desktop.startup.app import make_application
from desktop.window.main_window import MainWindow
from tests.support.releases import tray_and_sixth_tile
from tests.support.window.user import User

scratch = Path(tempfile.mkdtemp())
QStandardPaths.writableLocation = lambda _: str(scratch)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(scratch))
app = make_application()
size = MainWindow().size()
user = User(scratch, sys.argv[1])
for point in tray_and_sixth_tile(user, size):
    print(point.x(), point.y(), flush=True)
os._exit(0)
