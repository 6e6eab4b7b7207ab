"""Opens the window, or says truly why it cannot. Left to itself, Qt blames libxcb-cursor0 for everything."""

import ctypes
import gc
import os
import re
import sys

from desktop.files.portal import use_portal

# A library's name, without its version, and the Debian package that has it.
_PACKAGES = {
    "libEGL.so": "libegl1",
    "libGL.so": "libgl1",
    "libglib-2.0.so": "libglib2.0-0",
    "libgthread-2.0.so": "libglib2.0-0",
}
_NO_DISPLAY = "Run it on a desktop, or connect with ssh -X. Commands such as floe solve need no display."


def launch(path: str | None, game_id: str | None) -> int:
    gc.disable()  # nothing that start-up makes is garbage; app.prepare takes over
    if bundle := getattr(sys, "_MEIPASS", None):  # in place of PyInstaller's hook, which build.spec leaves out
        qt = os.path.join(bundle, "PySide6", "" if sys.platform == "win32" else "Qt")
        os.environ["QT_PLUGIN_PATH"] = os.path.join(qt, "plugins")
    try:
        fault = display_fault()
        if not fault:
            use_portal()
            # Qt's other title bar has fixed colours. This one takes the theme's.
            os.environ.setdefault("QT_WAYLAND_DECORATION", "bradient")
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
    package = _PACKAGES.get(missing[1]) or (f"{stem}-{missing[2]}" if stem[-1].isdigit() else stem + missing[2])
    return (
        f"The window needs the library {missing[1]}.{missing[2]}, which is not installed. "
        f"On Debian or Ubuntu, run: sudo apt install {package}"
    )


def display_fault() -> str:
    """Empty unless Qt is about to fail. Where only Wayland would, Qt is sent to X11."""
    if sys.platform != "linux":
        return ""
    has_wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    platforms = os.environ.get("QT_QPA_PLATFORM") or ("wayland;xcb" if has_wayland else "xcb")
    faults: list[str] = []
    for platform in platforms.split(";"):
        probe = {"wayland": _wayland_fault, "xcb": _x11_fault}.get(platform)
        try:
            fault = probe() if probe else ""
        except OSError as error:
            fault = library_fault(str(error.__cause__ or error))  # a bundle wraps the loader's message in its own
        if not fault:
            if faults:
                os.environ["QT_QPA_PLATFORM"] = platform
            return ""
        faults.append(fault)
    # A missing library's message ends in the command to run.
    return "\n".join(faults if any("apt install" in fault for fault in faults) else [*faults, _NO_DISPLAY])


def _client_library(plugin: str, name: str) -> ctypes.CDLL:
    """Raises OSError if it is missing, or anything else that Qt's plugin needs."""
    from PySide6.QtCore import QLibraryInfo

    # A bundle's library path leads to Qt; in a wheel, the plugin's own does.
    path = os.path.join(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", plugin)
    ctypes.CDLL(path)
    return ctypes.CDLL(name)


def _wayland_fault() -> str:
    if os.environ.get("WAYLAND_SOCKET"):  # a connection that is handed down can be used only once
        return ""
    display = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
    if not os.path.isabs(display) and not os.environ.get("XDG_RUNTIME_DIR"):
        return f"The Wayland display {display} cannot be found: XDG_RUNTIME_DIR is not set."
    wayland = _client_library("libqwayland.so", "libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    if not (connection := ctypes.c_void_p(wayland.wl_display_connect(None))):
        return f"The Wayland display {display} (WAYLAND_DISPLAY) does not answer, or refuses this user."
    wayland.wl_display_disconnect(connection)
    return ""


def _x11_fault() -> str:
    display = os.environ.get("DISPLAY")
    if not display:
        return "There is no X11 display to open the window on: DISPLAY is not set."
    xcb = _client_library("libqxcb.so", "libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open: an X server that loses its last client resets, and would turn Qt away.
    if xcb.xcb_connection_has_error(connection):
        return f"The display {display} does not answer, or refuses this user."
    return ""
