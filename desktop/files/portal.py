"""The desktop portal, through which Linux desktops offer their own file dialog and their dark setting."""

import os
import sys
from ctypes import CDLL, byref, c_char_p, c_void_p

_THEME = "xdgdesktopportal"
_PATIENCE_MS = 500
_SESSION_BUS, _END, _STRING = 0, 0, ord("s")  # libdbus's constants


def use_portal() -> None:
    """Before Qt starts. Qt would wait 25 seconds for a portal that is stuck, so it is asked here first."""
    if sys.platform == "linux" and not os.environ.get("QT_QPA_PLATFORMTHEME") and _has_bus() and _offers_dialogs():
        os.environ["QT_QPA_PLATFORMTHEME"] = _THEME


def is_portal_lost() -> bool:
    """Qt would then show no file dialog, as if the user had cancelled it."""
    return os.environ.get("QT_QPA_PLATFORMTHEME") == _THEME and not (_has_bus() and _offers_dialogs())


def _has_bus() -> bool:
    """Asked for a bus where there is none, libdbus tries to start one."""
    folder = os.environ.get("XDG_RUNTIME_DIR")
    return bool(os.environ.get("DBUS_SESSION_BUS_ADDRESS") or (folder and os.path.exists(f"{folder}/bus")))


def _offers_dialogs() -> bool:
    try:
        dbus = CDLL("libdbus-1.so.3")  # QtDBus needs an application, which fixes the platform theme
    except OSError:
        return False
    connect, new_call = dbus.dbus_bus_get_private, dbus.dbus_message_new_method_call
    send = dbus.dbus_connection_send_with_reply_and_block
    connect.restype = new_call.restype = send.restype = c_void_p
    if not (bus := c_void_p(connect(_SESSION_BUS, None))):
        return False
    dbus.dbus_connection_set_exit_on_disconnect(bus, False)
    portal = b"org.freedesktop.portal.Desktop", b"/org/freedesktop/portal/desktop"
    question = c_void_p(new_call(*portal, b"org.freedesktop.DBus.Properties", b"Get"))
    words = (byref(c_char_p(word)) for word in (b"org.freedesktop.portal.FileChooser", b"version"))
    dbus.dbus_message_append_args(question, _STRING, next(words), _STRING, next(words), _END)
    reply = c_void_p(send(bus, question, _PATIENCE_MS, None))
    for message in filter(None, (question, reply)):
        dbus.dbus_message_unref(message)
    dbus.dbus_connection_close(bus)
    dbus.dbus_connection_unref(bus)
    return bool(reply)
