"""Writes licences/qt*/ from the attributions in Qt's source code, since its wheels have no licence texts.

Usage: python scripts/packaging/qt_licences.py FOLDER-OF-QTBASE [FOLDER-OF-QTSVG]
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

LICENCES = Path(__file__).parent / "licences"
# These match an attribution's Id. Any other part of a bundled module goes in both builds.
LINUX_ONLY = "forkfd|libdbus.*|xcb.*|appmenu|wayland-pointer-gestures.*"
WINDOWS_ONLY = "freetype.*|zlib|.*d3d12.*|wintab"  # Linux has its own FreeType and zlib.
# These are for other systems, for ARM, or for a plugin that Floe does not use.
NOT_BUNDLED = "android.*|cocoa.*|qeventdispatcher_cf|dejayvu|pixman|libjpeg"
BUNDLED_MODULES = ("qtcore", "qtgui", "qtwidgets", "qtdbus", "qtsvg")

Attribution = dict[str, Any]  # This is one object of a qt_attribution.json file.


def read_utf8(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write_licence(folder: str, name: str, paragraphs: list[str]) -> None:
    """Write the paragraphs to licences/FOLDER/NAME.txt."""
    (LICENCES / folder).mkdir(exist_ok=True)
    text = "\n\n".join(paragraph.strip("\n") for paragraph in paragraphs)
    (LICENCES / folder / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")


def as_list(value: Any) -> list[Any]:
    """Return a JSON value that may be one item or a list of them as a list."""
    return value if isinstance(value, list) else [value]


def licence_folder(attribution: Attribution) -> str | None:
    """Return the folder of licences/ for a part of Qt, or None if no build of Floe holds that part."""
    name = attribution["Id"]
    if re.fullmatch(LINUX_ONLY, name):
        return "qt-linux"
    if re.fullmatch(WINDOWS_ONLY, name):
        return "qt-windows"
    if attribution["QDocModule"] not in BUNDLED_MODULES or re.fullmatch(NOT_BUNDLED, name):
        return None
    return "qt"


def licence_files(attribution: Attribution, own_folder: Path, source_root: Path) -> list[Path]:
    """Return the licence files that an attribution names, or else Qt's shared text of its licence."""
    names = as_list(attribution.get("LicenseFile") or attribution.get("LicenseFiles", []))
    if names:
        return [own_folder / name for name in names]
    return [source_root / "LICENSES" / f"{attribution['LicenseId']}.txt"]


def copy_attributions(source_root: Path) -> None:
    """Write the name, copyright and licence of each third-party part of a Qt module that Floe bundles."""
    for path in [*source_root.glob("src/**/qt_attribution.json"), *source_root.glob("util/**/qt_attribution.json")]:
        for attribution in as_list(json.loads(read_utf8(path), strict=False)):
            folder = licence_folder(attribution)
            if folder is None:
                continue
            copyright_lines = "\n".join(as_list(attribution["Copyright"]))
            texts = [read_utf8(file) for file in licence_files(attribution, path.parent, source_root)]
            write_licence(folder, attribution["Id"], [attribution["Name"], copyright_lines, *texts])


def copy_wayland_protocols(qtbase: Path) -> None:
    """Write the licences that the Wayland protocols carry in their XML, since some of them have no attribution."""
    paragraphs = ["Wayland protocols"]
    for path in sorted(qtbase.glob("src/3rdparty/wayland/**/*.xml")):
        notice = re.search(r"<copyright>(.*?)</copyright>", read_utf8(path), re.DOTALL)
        if notice:
            paragraphs.append(f"{path.name}:\n{notice[1]}".rstrip())
    # Qt's own protocols only name their licence.
    paragraphs += ["BSD-3-Clause:", read_utf8(qtbase / "LICENSES/BSD-3-Clause.txt")]
    write_licence("qt-linux", "wayland-protocols", paragraphs)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        copy_attributions(Path(argument))
    copy_wayland_protocols(qtbase=Path(sys.argv[1]))
