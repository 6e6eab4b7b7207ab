"""Opens the window, or says truly why it cannot. Left to itself, Qt blames libxcb-cursor0 for everything."""

import gc
import os
import re
import sys

# A library's name, without its version, and the Debian package that has it.
_PACKAGES = {
    "libEGL.so": "libegl1",
    "libGL.so": "libgl1",
    "libglib-2.0.so": "libglib2.0-0",
    "libgthread-2.0.so": "libglib2.0-0",
}
_NO_DISPLAY = (
    "Run it on a desktop, or connect with ssh -X. The commands solve, review, generate and check need no display."
)


def launch(path: str | None, game_id: str | None) -> int:
    gc.disable()  # nothing that start-up makes is garbage; app.prepare takes over
    if bundle := getattr(sys, "_MEIPASS", None):  # in place of PyInstaller's hook, which build.spec leaves out
        qt = os.path.join(bundle, "PySide6", "" if sys.platform == "win32" else "Qt")
        os.environ["QT_PLUGIN_PATH"] = os.path.join(qt, "plugins")
    try:
        fault = display_fault()
        if not fault:
            from desktop.startup.app import run

            return run(path, game_id)
    except ImportError as error:
        fault = library_fault(str(error))
        if not fault:
            raise
    print(f"floe: {fault}", file=sys.stderr)
    return 1


def library_fault(loader_message: str) -> str:
    missing = re.search(r"(lib[\w.+-]+?\.so)\.(\d+): cannot open shared object", loader_message)
    if not missing:
        return ""
    stem = missing[1].removesuffix(".so").lower()
    package = _PACKAGES.get(missing[1]) or stem + "-" * stem[-1].isdigit() + missing[2]
    return (
        f"The window needs the library {missing[1]}.{missing[2]}, which is not installed. "
        f"On Debian or Ubuntu, run: sudo apt install {package}"
    )


def display_fault() -> str:
    """Empty unless Qt is about to fail on X11."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or platform not in ("", "xcb") or (os.environ.get("WAYLAND_DISPLAY") and not platform):
        return ""
    display = os.environ.get("DISPLAY")
    if not display:
        return f"There is no display to open the window on: DISPLAY is not set. {_NO_DISPLAY}"
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        # A bundle's library path leads to Qt; in a wheel, the plugin's own does.
        ctypes.CDLL(os.path.join(plugins, "platforms", "libqxcb.so"))
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        return library_fault(str(error.__cause__ or error))  # a bundle wraps the loader's message in its own
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open: an X server that loses its last client resets, and would turn Qt away.
    if xcb.xcb_connection_has_error(connection):
        return f"The display {display} does not answer, or refuses this user. {_NO_DISPLAY}"
    return ""
