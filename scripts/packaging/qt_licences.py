"""Writes licences/qt*/ from the attributions in Qt's source code, since its wheels have no licence texts.

Usage: python scripts/packaging/qt_licences.py FOLDER-OF-QTBASE [FOLDER-OF-QTSVG]
"""

import json
import re
import sys
from pathlib import Path

LICENCES = Path(__file__).parent / "licences"
# These match an attribution's Id. Any other part of a bundled module goes in both builds.
ELSEWHERE = "android.*|cocoa.*|qeventdispatcher_cf|dejayvu|pixman|libjpeg"  # other systems, ARM, and an unused plugin
LINUX = "forkfd|libdbus.*|xcb.*|appmenu|wayland-pointer-gestures.*"
WINDOWS = "freetype.*|zlib|.*d3d12.*|wintab"  # Linux has its own FreeType and zlib
MODULES = ("qtcore", "qtgui", "qtwidgets", "qtdbus", "qtsvg")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write(folder: str, name: str, *paragraphs: str) -> None:
    (LICENCES / folder).mkdir(exist_ok=True)
    text = "\n\n".join(each.strip("\n") for each in paragraphs)
    (LICENCES / folder / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def copy_attributions(source: Path) -> None:
    for path in [*source.glob("src/**/qt_attribution.json"), *source.glob("util/**/qt_attribution.json")]:
        parts = json.loads(read(path), strict=False)
        for part in parts if isinstance(parts, list) else [parts]:
            name = part["Id"]
            folder = "qt-linux" if re.fullmatch(LINUX, name) else "qt-windows" if re.fullmatch(WINDOWS, name) else "qt"
            if folder == "qt" and (part["QDocModule"] not in MODULES or re.fullmatch(ELSEWHERE, name)):
                continue
            files = [path.parent / file for file in as_list(part.get("LicenseFile") or part.get("LicenseFiles", []))]
            files = files or [source / "LICENSES" / f"{part['LicenseId']}.txt"]
            write(folder, name, part["Name"], "\n".join(as_list(part["Copyright"])), *map(read, files))


def copy_wayland_protocols(qtbase: Path) -> None:
    """Some have no attribution, but nearly all carry their own licence."""
    texts = [
        f"{path.name}:\n{found[1]}".rstrip()
        for path in sorted(qtbase.glob("src/3rdparty/wayland/**/*.xml"))
        if (found := re.search(r"<copyright>(.*?)</copyright>", read(path), re.DOTALL))
    ]
    bsd = read(qtbase / "LICENSES/BSD-3-Clause.txt")  # Qt's own protocols only name it
    write("qt-linux", "wayland-protocols", "Wayland protocols", *texts, "BSD-3-Clause:", bsd)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        copy_attributions(Path(argument))
    copy_wayland_protocols(Path(sys.argv[1]))
