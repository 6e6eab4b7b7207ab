"""The desktop portal, through which Linux desktops offer their own file dialog and their dark setting."""

import os
import sys
import threading

_THEME_VARIABLE = "QT_QPA_PLATFORMTHEME"
_PORTAL_THEME = "xdgdesktopportal"
_TIMEOUT_SECONDS = 0.5


def use_portal() -> None:
    """Make Qt use the portal, if one answers and the user has chosen no platform theme. Call this before Qt starts.

    Qt would wait 25 seconds for a portal that is stuck, so the portal is asked here first.
    """
    if sys.platform != "linux" or os.environ.get(_THEME_VARIABLE):
        return
    if _portal_answers():
        os.environ[_THEME_VARIABLE] = _PORTAL_THEME


def is_portal_lost() -> bool:
    """Tell whether Qt uses a portal that no longer answers. Qt would then act as if each file dialog was cancelled."""
    return os.environ.get(_THEME_VARIABLE) == _PORTAL_THEME and not _portal_answers()


def _portal_answers() -> bool:
    """Tell whether a portal with a file dialog answers within half a second."""
    bus_address = _session_bus_address()
    if bus_address is None:
        return False
    answered = threading.Event()

    def ask() -> None:
        if _has_file_chooser(bus_address):
            answered.set()

    # jeepney greets the bus with no time limit, so only a thread can limit the whole wait.
    thread = threading.Thread(target=ask, daemon=True)
    thread.start()
    thread.join(_TIMEOUT_SECONDS)
    return answered.is_set()


def _session_bus_address() -> str | None:
    """Return the D-Bus address of the user's session, or None if there is no bus."""
    if address := os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return address
    runtime_folder = os.environ.get("XDG_RUNTIME_DIR")
    if runtime_folder and os.path.exists(f"{runtime_folder}/bus"):
        return f"unix:path={runtime_folder}/bus"
    return None


def _has_file_chooser(bus_address: str) -> bool:
    """Ask the portal for the version of its file dialog, and tell whether it gave one."""
    # QtDBus cannot do this: it needs an application, and making one fixes the platform theme.
    from jeepney import DBusAddress, DBusErrorResponse, MessageType, Properties
    from jeepney.io.blocking import open_dbus_connection

    file_chooser = DBusAddress(
        "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Desktop", "org.freedesktop.portal.FileChooser"
    )
    try:
        with open_dbus_connection(bus_address) as bus:
            reply = bus.send_and_get_reply(Properties(file_chooser).get("version"), timeout=_TIMEOUT_SECONDS)
    except (OSError, ValueError, RuntimeError, DBusErrorResponse):  # The bus is dead or refuses, or its address is bad.
        return False
    return reply.header.message_type is MessageType.method_return
