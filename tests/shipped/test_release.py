import json
import re
import shutil
import signal
import subprocess
import sys

import pytest

from tests.shipped.conftest import speaks_german
from tests.support.screen import OutsideWindow, eventually, virtual_display

SAMPLE = {"format": "floe", "version": 1, "game": "fish", "row": [1, 3, 2, 2, 3, 2, 1]}


def saved_moves(path):
    return json.loads(path.read_text()).get("moves")


def test_a_dragged_penguin_is_saved(release, account, display, launch):
    path = account.write("sample.floe", json.dumps(SAMPLE))
    twin = launch(path)  # the same window in this process, to ask where things are
    twin.window.resize(1280, 780)
    twin.settle()
    tray, tile = (twin.page.view.mapTo(twin.window, point) for point in (twin.tray(), twin.point(6)))
    floe = account.start(release / "floe", path)
    window = OutsideWindow(display, "sample.floe")
    window.drag(tray, tile)
    eventually(lambda: "*" in window.title)
    window.press("ctrl+s")
    assert eventually(lambda: saved_moves(path)) == ["@6"]
    window.press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")
    assert floe.returncode == 0


def test_a_killed_game_comes_back_unsaved_and_tied_to_its_file(release, account, display):
    path = account.write("sample.floe", json.dumps(SAMPLE | {"game": "cards"}))
    floe = account.start(release / "floe", path)
    OutsideWindow(display, "sample.floe").press("space")
    eventually(lambda: any('"moves"' in each.read_text() and '["' in each.read_text() for each in autosaves(account)))
    floe.kill()
    floe.wait()
    account.start(release / "floe")
    window = OutsideWindow(display, "sample.floe")
    assert "*" in window.title
    window.press("ctrl+s")
    assert eventually(lambda: saved_moves(path)) in (["L"], ["R"])


def autosaves(account):
    return account.home.glob(".local/share/floe/autosave/*/cards.autosave")


def test_quitting_in_mid_solve_is_clean(release, account, display):
    long_review = SAMPLE | {"game": "cards", "row": list(range(500_000)), "moves": ["L"] * 50_000}  # about a minute
    floe = account.start(release / "floe", account.write("long.floe", json.dumps(long_review)))
    OutsideWindow(display, "long.floe").press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")
    assert floe.returncode == 0


def test_it_solves_with_the_compiled_kernel_and_without_qt(release, account):
    assert "(compiled kernel" in account.run(release / "floe", "--version")[1]
    status, output, loaded = account.run(release / "floe", "solve", given="7\n1 3 2 2 3 2 1\n", LD_DEBUG="files")
    assert (status, output) == (0, "0\n")
    assert "placement" in loaded
    assert "libQt6" not in loaded


def test_the_window_follows_the_systems_language_and_the_command_line_does_not(release, account, display):
    assert speaks_german(account.start(release / "floe", LANGUAGE="de"), display)
    assert "is not a whole number" in account.run(release / "floe", "solve", given="1 x", LANGUAGE="de")[2]


def test_it_carries_every_language_with_qts_own_words(release):
    found = {path.name for path in release.rglob("*") if path.suffix in (".mo", ".qm")}
    assert found == {name for code in ("de", "ko", "ru") for name in (f"{code}.mo", f"qtbase_{code}.qm")}


def test_it_names_a_missing_display(release, account):
    status, _, errors = account.run(release / "floe", DISPLAY="")
    assert (status, "DISPLAY is not set" in errors) == (1, True)


def test_it_names_a_missing_library_and_its_package(release, account):
    copy = shutil.copytree(release, account.home / "floe", symlinks=True)
    # The system's own copy would stand in for a deleted library, so ask for one that no system has.
    plugin = copy / "_internal/PySide6/Qt/plugins/platforms/libqxcb.so"
    plugin.chmod(0o644)
    plugin.write_bytes(plugin.read_bytes().replace(b"libxcb-icccm.so.4", b"libxcb-icccm.so.9"))
    status, _, errors = account.run(copy / "floe")
    subprocess.run(["chmod", "-R", "u+w", copy], check=True)
    assert (status, "apt install libxcb-icccm9" in errors) == (1, True)


def test_install_and_remove(release, account):
    data, command = account.home / ".local/share", account.home / ".local/bin/floe"
    installed = [data / "applications/floe.desktop", data / "mime/packages/floe.xml", command]
    assert account.run(release / "install", PATH="/usr/bin:/bin")[0] == 0
    assert all(path.exists() for path in installed)
    assert f'Exec="{release}/floe" %f' in installed[0].read_text()
    assert account.run(command, "solve", given="7\n1 3 2 2 3 2 1\n")[1] == "0\n"
    assert account.run(release / "install", "--remove", PATH="/usr/bin:/bin")[0] == 0
    assert not any(path.exists() for path in installed)


@pytest.mark.parametrize("name", ["100% fun", "a=b", '%f $HOME `id` "it\'s" \\n (&;)', '$ \\ "\t\n.'])
def test_the_menu_entry_starts_floe_from_any_folder(release, account, name):
    folder = account.home / name
    shutil.copytree(release, folder, ignore=shutil.ignore_patterns("_internal"))
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)
    (folder / "floe").write_text('#!/bin/sh\nprintf "[%s]" "$@"\n')
    assert account.run(folder / "install", PATH="/usr/bin:/bin")[0] == 0
    entry, game = account.home / ".local/share/applications/floe.desktop", account.write("my 5%.floe", "")
    assert account.run("/usr/bin/gio", "launch", entry, game)[:2] == (0, f"[{game}]")


def test_shortcuts_work_with_only_a_russian_layout(release, account):
    control_s = "37+39"  # by number, since the layout has no s
    path = account.write("sample.floe", json.dumps(SAMPLE | {"game": "cards"}))
    with virtual_display() as display:
        subprocess.run(["setxkbmap", "-display", display, "ru"], check=True)
        account.start(release / "floe", path, DISPLAY=display)
        OutsideWindow(display, "sample.floe").press("Home", "Return", control_s)
        assert eventually(lambda: saved_moves(path)) == ["L"]


def test_it_is_small(release):
    assert sum(path.lstat().st_size for path in release.rglob("*")) <= 130 << 20


def notices(release, label):
    """What NOTICE.txt lists after a label, in the entries that name a licence."""
    entries = (release / "NOTICE.txt").read_text(encoding="utf-8").replace(",\n        ", ", ").split("\n\n")
    lists = re.findall(f"    {label}: (.+)", "\n".join(each for each in entries if "Licence: licences/" in each))
    return {name for names in lists for name in names.split(", ")}


def binaries(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {path: data for path in files if (data := path.read_bytes()).startswith((b"\x7fELF", b"MZ"))}


def test_every_library_and_python_package_has_a_notice(release):
    internal = release / "_internal"
    modules = [*internal.glob("*.pyc"), *(path.parent for path in internal.glob("*/__init__.pyc"))]
    foreign = [path for path in modules if path.stem not in {*sys.stdlib_module_names, "core", "desktop", "resources"}]
    bundled = {path.relative_to(internal).as_posix() for path in [*binaries(internal), *foreign]}
    assert len(bundled) > 40
    assert bundled == notices(release, "Files")


def test_the_notice_names_exactly_the_licences_and_each_has_its_terms(release):
    texts = {path.relative_to(release).as_posix(): path for path in release.glob("licences/**/*.*")}
    assert notices(release, "Licence") == set(texts) >= {"licences/LGPL-3.txt", "licences/GPL-3.txt"}
    grant = "permission (is|to)|redistribution and use|you may|may be (freely|copied)|public domain|waives"
    plain = {name: path.read_text(encoding="utf-8") for name, path in texts.items() if path.suffix == ".txt"}
    assert [name for name, text in plain.items() if not re.search(grant, " ".join(text.lower().split()))] == []


# A string that gives compiled-in code away, the code's name in the notice, and an author whom its licence must credit.
COMPILED_IN = [
    (b"this version of PCRE2", "PCRE2", "University of Cambridge"),
    (b"libpng warning", "LibPNG", "PNG Reference Library Authors"),
    (b"mity/md4c", "MD4C", "Martin Mitáš"),
    (b"HB_SHAPER_LIST", "HarfBuzz", "Behdad Esfahbod"),
    (b"VmaBlockMetadata", "Vulkan Memory Allocator", "Advanced Micro Devices"),
    (b"ucnv_open_", "ICU", "Unicode, Inc."),
    (b"XInputExtension", "XCB-XInput", "Peter Hutterer"),
    (b"xdg_wm_base", "Wayland protocols", "Kristian Høgsberg"),
    (b"FREETYPE_PROPERTIES", "Freetype 2", "David Turner"),
    (b"incorrect header check", "(zlib)", "Mark Adler"),
    (b"D3D12MA", "D3D12 Memory Allocator", "Advanced Micro Devices"),
    (b"WTInfoW", "Wintab", "LCS/Telegraphics"),
    (b"Mingw-w64 runtime", "mingw-w64-common", "the mingw-w64 project"),
]


def test_code_compiled_into_the_libraries_is_credited(release):
    contents = binaries(release).values()
    found = [(name, author) for mark, name, author in COMPILED_IN if any(mark in data for data in contents)]
    assert len(found) >= 8
    notice = (release / "NOTICE.txt").read_text(encoding="utf-8")
    for name, author in found:
        files = re.findall(rf"{re.escape(name)}.*\n(?:    .*\n)*?    Licence: (.+)", notice)
        assert any(author in (release / file).read_text(encoding="utf-8") for file in files), name


def test_a_move_just_before_logging_out_is_kept(release, account, display):
    floe = account.start(release / "floe", account.write("sample.floe", json.dumps(SAMPLE | {"game": "cards"})))
    window = OutsideWindow(display, "sample.floe")
    window.press("Home", "Return", "Return")  # the second move falls in the autosave's rest
    floe.terminate()
    assert floe.wait(timeout=30) == -signal.SIGTERM
    assert ['["L", "L"]' in each.read_text() for each in autosaves(account)] == [True]


def test_it_checks_a_program_in_the_users_own_environment(release, account):
    script = 'echo "${LD_LIBRARY_PATH-none}"'
    status, output, _ = account.run(release / "floe", "check", "--json", "--", "/bin/sh", "-c", script)
    assert (status, json.loads(output)["got"]) == (1, "none")
    assert account.run(release / "floe", "check", "--runs", "5", "--", release / "floe", "solve")[0] == 0
