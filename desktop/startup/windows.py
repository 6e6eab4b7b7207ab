"""What only Windows needs: messages with no console, the Start menu entry and the .floe type."""

import ctypes
import io
import os
import sys
import winreg
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial

from core.cli.streams import print_message, print_results

assert sys.platform == "win32"

_CLASSES, _TYPE = r"Software\Classes", "Floe.Game"
_ASSOCIATIONS_CHANGED = 0x08000000
_FROZEN = getattr(sys, "frozen", False)


def start(main: Callable[[], int]) -> int:
    change = {"--install": _install, "--uninstall": _uninstall}.get(" ".join(sys.argv[1:]))
    task = partial(_change_desktop, change) if change else main
    if sys.stdout is None and sys.stderr is None:
        return _without_console(task)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe's code page lacks most letters
    return task()


def _without_console(task: Callable[[], int]) -> int:
    """What would have been printed is shown in a box, unless the window ran and closed as usual."""
    said, status = io.StringIO(), None
    try:
        with redirect_stdout(said), redirect_stderr(said):
            status = task()
        return status
    finally:
        if said.getvalue() and not (status == 0 and "desktop.startup.app" in sys.modules):
            ctypes.windll.user32.MessageBoxW(None, said.getvalue()[-4000:], "Floe", 0)


def own_taskbar_button() -> None:
    """Otherwise the window of a pip install is grouped with Python's, under Python's icon."""
    if not _FROZEN:
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Floe.Floe")


def _change_desktop(change: Callable[[], str]) -> int:
    try:
        report = change()
    except OSError as error:
        print_message(f"{error.strerror or error}.")
        return 1
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
    return print_results([report + "\n"])


def _install() -> str:
    from PySide6.QtCore import QFile

    folder = os.path.dirname(os.path.abspath(sys.executable if _FROZEN else sys.argv[0]))
    program = os.path.join(folder, "floe.exe" if _FROZEN else "floe-window.exe")
    if not os.path.isfile(program):
        raise OSError(f"There is no {program} for the Start menu to open")
    shortcut = _shortcut()
    os.makedirs(os.path.dirname(shortcut), exist_ok=True)
    with suppress(FileNotFoundError):
        os.unlink(shortcut)
    if not QFile.link(program, shortcut):
        raise OSError(f"Could not write {shortcut}")
    for key, value in (
        (_TYPE, "Floe game"),
        (rf"{_TYPE}\DefaultIcon", f"{program},0"),
        (rf"{_TYPE}\shell\open\command", f'"{program}" "%1"'),
        (".floe", _TYPE),
    ):
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{_CLASSES}\{key}") as opened:
            winreg.SetValueEx(opened, "", 0, winreg.REG_SZ, value)
    return "Floe is in your Start menu, and opens .floe files. If you move its folder, install again."


def _uninstall() -> str:
    with suppress(FileNotFoundError):
        os.unlink(_shortcut())
    with suppress(FileNotFoundError):
        _delete_key(rf"{_CLASSES}\{_TYPE}")
    with suppress(FileNotFoundError):
        if winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{_CLASSES}\.floe") == _TYPE:  # or another program has it now
            _delete_key(rf"{_CLASSES}\.floe")
    return "Removed Floe's Start menu entry and file type. Your games and settings are untouched."


def _shortcut() -> str:
    from PySide6.QtCore import QStandardPaths

    programs = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    return os.path.join(os.path.normpath(programs), "Floe.lnk")


def _delete_key(path: str) -> None:
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        children = [winreg.EnumKey(key, index) for index in range(winreg.QueryInfoKey(key)[0])]
    for child in children:
        _delete_key(rf"{path}\{child}")
    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)
