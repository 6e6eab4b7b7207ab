"""What Floe says when it has no display to open a window on."""

import socket

from desktop.startup.launch import display_fault, library_fault
from tests.support.window.fixtures import only_on_linux


def test_a_missing_display_or_library_is_named(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    assert "DISPLAY is not set" in display_fault()
    for library, package in (
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
    ):
        assert library_fault(f"{library}: cannot open shared object file").endswith(f"apt install {package}")


@only_on_linux
def test_a_dead_wayland_display_is_named(environment, tmp_path):
    environment["WAYLAND_DISPLAY"] = "gone"
    assert "XDG_RUNTIME_DIR is not set" in display_fault()
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    assert "gone (WAYLAND_DISPLAY) does not answer" in display_fault()


@only_on_linux
def test_a_live_wayland_display_is_left_to_qt(environment, tmp_path):
    environment.update(WAYLAND_DISPLAY="live", XDG_RUNTIME_DIR=str(tmp_path))
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "live"))
        compositor.listen()
        assert display_fault() == ""
    assert "QT_QPA_PLATFORM" not in environment
