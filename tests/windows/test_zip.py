import json
import struct

import pytest
from PySide6.QtCore import QPoint

from core import VERSION
from tests.shipped.test_release import (  # noqa: F401 (here they run on the zip)
    test_code_compiled_into_the_libraries_is_credited,
    test_every_library_and_python_package_has_a_notice,
    test_it_carries_every_language_with_qts_own_words,
    test_the_notice_names_exactly_the_licences_and_each_has_its_terms,
)
from tests.support.screen import OutsideWindow, eventually
from tests.windows.conftest import windows_path

SAMPLE = {"format": "floe", "version": 1, "game": "fish", "row": [1, 3, 2, 2, 3, 2, 1]}
ROW = "7\n1 3 2 2 3 2 1\n"
WINDOWED, CONSOLE = 2, 3


def subsystem(program):
    data = program.read_bytes()
    return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0]


def test_a_dragged_penguin_is_saved(wine, release, display, profile):
    path = release.parent / "sample Leçon 企鹅.floe"
    path.write_text(json.dumps(SAMPLE))
    places = wine.python("-m", "tests.windows.locate", windows_path(path))
    tray, tile = (QPoint(*map(int, line.split())) for line in places.splitlines())
    floe = wine.start("floe.exe", windows_path(path))
    window = OutsideWindow(display, "sample Le")
    window.drag(tray, tile)
    eventually(lambda: "*" in window.title)
    eventually(lambda: list(profile.glob("AppData/Local/floe/autosave/*/fish.autosave")))
    window.press("ctrl+s")
    assert eventually(lambda: json.loads(path.read_bytes()).get("moves")) == ["@6"]
    eventually(lambda: "*" not in window.title)
    window.press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")
    assert floe.returncode == 0
    assert (profile / "AppData/Roaming/floe/floe.ini").exists()


def test_it_opens_in_the_chosen_language(wine, display, profile):
    (settings := profile / "AppData/Roaming/floe").mkdir()
    (settings / "floe.ini").write_text("[General]\nlanguage=de\n")
    floe = wine.start("floe.exe")
    OutsideWindow(display, "Pinguine").press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")


@pytest.mark.parametrize("program", ["floe.com", "floe.exe"])
def test_it_solves_through_pipes_with_compiled_kernels(wine, program):
    assert "(compiled kernels" in wine.run(program, "--version")[1]
    assert wine.run(program, "solve", given=ROW) == (0, "0\n", "")


def test_it_solves_hex(wine):
    table = wine.run("floe.com", "generate", "--game", "hex", "--seed", "1")[1]
    assert wine.run("floe.com", "solve", "--game", "hex", "--nodes", "5000", given=table)[0] == 0


def test_floe_typed_in_cmd_prints_waits_and_gives_its_status(wine, release):
    (release / "row.txt").write_text(ROW)
    lines = wine.batch("floe solve row.txt\necho status %errorlevel%\nfloe solve absent\necho status %errorlevel%")
    assert lines.splitlines() == ["0", "status 0", "status 2"]


def test_it_checks_a_program(wine, release):
    status, output, _ = wine.run(
        "floe.com", "check", "--runs", "3", "--time-limit", "30", "--", windows_path(release / "floe.com"), "solve"
    )
    assert status == 0, output
    status, output, _ = wine.run("floe.com", "check", "--json", "--time-limit", "30", "--", "cmd", "/c", "echo 99")
    assert (status, json.loads(output)["got"]) == (1, "99")


def test_a_closed_pipe_is_quiet(wine):
    floe = wine.start("floe.com", "generate", "--game", "cards", "--size", "500000")
    floe.stdout.read(1)
    floe.stdout.close()
    assert (floe.stderr.read(), floe.wait(timeout=60)) == ("", 1)


def test_with_no_console_a_bad_option_is_shown_in_a_box(wine, display):
    explorer = wine.start("start", "/wait", "floe.exe", "--bad")  # as from a double click, it gets no streams
    OutsideWindow(display, "^Floe$").press("Return")
    assert explorer.wait(timeout=30) == 2


def test_install_and_uninstall(wine, release, profile):
    shortcut = profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Floe.lnk"
    assert "Start menu" in wine.run("cmd", "/c", "install.cmd", given="\n")[1]
    link = shortcut.read_bytes()  # Wine writes the target in its code page, and only the working folder in Unicode
    assert (b"floe.exe" in link, windows_path(release).encode("utf-16-le") in link) == (True, True)
    query = "import winreg; print(ascii(winreg.QueryValue(winreg.HKEY_CURRENT_USER, r'Software\\Classes\\{}')))"
    assert wine.python("-c", query.format(".floe")) == "'Floe.Game'\n"
    command = wine.python("-c", query.format(r"Floe.Game\shell\open\command"))
    assert command.strip() == ascii(f'"{windows_path(release / "floe.exe")}" "%1"')
    assert "Removed" in wine.run("cmd", "/c", "uninstall.cmd", given="\n")[1]
    assert not shortcut.exists()
    assert [wine.run("reg", "query", rf"HKCU\Software\Classes\{key}")[0] for key in (".floe", "Floe.Game")] == [1, 1]


def test_only_the_twin_has_a_console_and_both_have_the_icon_and_version(release):
    assert (subsystem(release / "floe.exe"), subsystem(release / "floe.com")) == (WINDOWED, CONSOLE)
    for name in ("floe.exe", "floe.com"):
        data = (release / name).read_bytes()
        assert f"ProductVersion\0{VERSION}".encode("utf-16-le") in data
        assert data.count(b"\x89PNG") >= 8


def test_it_is_small(release):
    assert sum(path.stat().st_size for path in release.rglob("*")) <= 100 << 20
    assert not {path.name for path in release.rglob("*")} & {"opengl32sw.dll", "Qt6Network.dll"}
