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

_FILE_TYPE = "Floe.Game"
_FILE_TYPE_KEY = rf"Software\Classes\{_FILE_TYPE}"
_SUFFIX_KEY = r"Software\Classes\.floe"
_ASSOCIATIONS_CHANGED = 0x08000000  # This is SHCNE_ASSOCCHANGED.
_LONGEST_MESSAGE = 4000
_IS_BUNDLE = getattr(sys, "frozen", False)


def start(main: Callable[[], int]) -> int:
    """Run `--install`, `--uninstall` or else `main`, so that its output can be seen, and return the exit status."""
    task = _choose_task(main)
    if sys.stdout is None and sys.stderr is None:
        return _run_without_console(task)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe's code page lacks most letters.
    return task()


def _choose_task(main: Callable[[], int]) -> Callable[[], int]:
    """Return a function that installs or uninstalls if the only argument asks for that, and otherwise `main`."""
    arguments = sys.argv[1:]
    if arguments == ["--install"]:
        return partial(_change_desktop, _install)
    if arguments == ["--uninstall"]:
        return partial(_change_desktop, _uninstall)
    return main


def _run_without_console(task: Callable[[], int]) -> int:
    """Run a task, and show what it prints in a message box, unless the window ran and closed as usual."""
    output = io.StringIO()
    status = None
    try:
        with redirect_stdout(output), redirect_stderr(output):
            status = task()
        return status
    finally:
        has_window_closed_as_usual = status == 0 and "desktop.startup.app" in sys.modules
        if output.getvalue() and not has_window_closed_as_usual:
            ctypes.windll.user32.MessageBoxW(None, output.getvalue()[-_LONGEST_MESSAGE:], "Floe", 0)


def claim_own_taskbar_button() -> None:
    """Keep the window of a pip install from being grouped with Python's windows, under Python's icon."""
    if not _IS_BUNDLE:
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Floe.Floe")


def _change_desktop(change: Callable[[], str]) -> int:
    """Install or uninstall, tell Explorer, and print the change's message or its error. Return the exit status."""
    try:
        message = change()
    except OSError as error:
        print_message(f"{error.strerror or error}.")
        return 1
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
    return print_results([message + "\n"])


def _install() -> str:
    """Add the Start menu entry and the .floe type, and return a message for the user. Raise OSError on failure."""
    program = _window_program()
    if not os.path.isfile(program):
        raise OSError(f"There is no {program} for the Start menu to open")
    _make_shortcut(program)
    _set_registry_key(_FILE_TYPE_KEY, "Floe game")
    _set_registry_key(rf"{_FILE_TYPE_KEY}\DefaultIcon", f"{program},0")
    _set_registry_key(rf"{_FILE_TYPE_KEY}\shell\open\command", f'"{program}" "%1"')
    _set_registry_key(_SUFFIX_KEY, _FILE_TYPE)
    return "Floe is in your Start menu, and opens .floe files. If you move its folder, install again."


def _uninstall() -> str:
    """Remove the Start menu entry and the .floe type, and return a message for the user."""
    with suppress(FileNotFoundError):
        os.unlink(_shortcut_path())
    with suppress(FileNotFoundError):
        _delete_registry_tree(_FILE_TYPE_KEY)
    with suppress(FileNotFoundError):
        # Another program may have taken the suffix over.
        if winreg.QueryValue(winreg.HKEY_CURRENT_USER, _SUFFIX_KEY) == _FILE_TYPE:
            _delete_registry_tree(_SUFFIX_KEY)
    return "Removed Floe's Start menu entry and file type. Your games and settings are untouched."


def _window_program() -> str:
    """Return the path of the .exe that opens the window with no console."""
    if _IS_BUNDLE:
        return _path_beside(sys.executable, "floe.exe")
    return _path_beside(sys.argv[0], "floe-window.exe")


def _path_beside(path: str, name: str) -> str:
    """Return the absolute path of the file called `name` in the same folder as `path`."""
    return os.path.join(os.path.dirname(os.path.abspath(path)), name)


def _make_shortcut(program: str) -> None:
    """Put a shortcut to a program into the Start menu, in place of any old one. Raise OSError on failure."""
    from PySide6.QtCore import QFile

    shortcut = _shortcut_path()
    os.makedirs(os.path.dirname(shortcut), exist_ok=True)
    with suppress(FileNotFoundError):
        os.unlink(shortcut)
    if not QFile.link(program, shortcut):
        raise OSError(f"Could not write {shortcut}")


def _shortcut_path() -> str:
    """Return the path of Floe's shortcut in the user's Start menu."""
    from PySide6.QtCore import QStandardPaths

    start_menu = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    return os.path.join(os.path.normpath(start_menu), "Floe.lnk")


def _set_registry_key(path: str, value: str) -> None:
    """Create one of the user's registry keys if need be, and set its default value."""
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, path) as key:
        winreg.SetValueEx(key, "", 0, winreg.REG_SZ, value)


def _delete_registry_tree(path: str) -> None:
    """Delete one of the user's registry keys, with all keys under it."""
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        child_count, _, _ = winreg.QueryInfoKey(key)
        children = [winreg.EnumKey(key, index) for index in range(child_count)]
    for child in children:
        _delete_registry_tree(rf"{path}\{child}")
    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)
