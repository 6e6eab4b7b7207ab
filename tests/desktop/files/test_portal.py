"""The desktop's own file dialogs, through the XDG portal."""

import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from desktop.files.portal import is_portal_lost, use_portal
from tests.support.window.fixtures import only_on_linux

BUS_CONFIGURATION = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


FAKE_PORTAL = """
from PySide6.QtCore import ClassInfo, Property, QCoreApplication, QObject
from PySide6.QtDBus import QDBusConnection

@ClassInfo({"D-Bus Interface": "org.freedesktop.portal.FileChooser"})
class Portal(QObject):
    version = Property(int, lambda self: 3)

app, portal, bus = QCoreApplication([]), Portal(), QDBusConnection.sessionBus()
bus.registerObject("/org/freedesktop/portal/desktop", portal, QDBusConnection.RegisterOption.ExportAllProperties)
print(bus.registerService("org.freedesktop.portal.Desktop"), flush=True)
app.exec()
"""


@only_on_linux
@pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")
def test_the_portal_is_used_only_if_it_answers(environment, tmp_path):
    def chosen_theme():
        use_portal()
        return environment.pop("QT_QPA_PLATFORMTHEME", None)

    def start(*command):
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(process.kill)
        assert process.stdout.readline()
        return process

    assert chosen_theme() is None
    (tmp_path / "bus.conf").write_text(BUS_CONFIGURATION.format(tmp_path / "bus"))
    with ExitStack() as stack:
        start("dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={tmp_path / 'bus'}"
        assert chosen_theme() is None
        portal = start(sys.executable, "-c", FAKE_PORTAL)
        assert chosen_theme() == "xdgdesktopportal"
        use_portal()
        assert not is_portal_lost()
        environment["QT_QPA_PLATFORMTHEME"] = "gtk3"
        assert chosen_theme() == "gtk3"
        portal.send_signal(signal.SIGSTOP)
        began = time.monotonic()
        assert chosen_theme() is None
        assert time.monotonic() - began < 5


@only_on_linux
def test_qts_own_dialog_stands_in_for_a_lost_portal(user, environment):
    def look(dialog):
        options.append(dialog.testOption(dialog.Option.DontUseNativeDialog))
        dialog.reject()

    options = []
    environment["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"
    user.will(look, look)
    user.press("Ctrl+O", "Ctrl+Shift+S")
    assert options == [True, True]
