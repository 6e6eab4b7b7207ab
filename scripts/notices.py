"""The notices that every packaged Floe carries. packaging/licences/README.md says where the kept texts come from."""

import platform
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

PACKAGING = Path(__file__).parent / "packaging"
# Each module is named, because another would bring more third-party code than packaging/qt_licences.py collects.
QT_FILES = (
    r"(lib)?Qt6?(Core|Gui|Widgets|Svg|SvgWidgets|DBus|XcbQpa|WaylandClient)\..*"
    r"|(lib)?q(xcb|wayland|offscreen|windows|modernwindowsstyle|xdgdesktopportal)\.(so|dll)"
    r"|lib(xdg-shell|adwaita|bradient|(compose|ibus)platforminputcontextplugin)\.so"
    r"|(lib)?(pyside6|shiboken6?)(\.abi3.*|\.pyd)?"
)
PYTHON_FILES = rf"(lib)?python3.*\.(so.*|dll)|({'|'.join(sys.stdlib_module_names)})\.(cpython.*\.so|pyd)"


class Part(NamedTuple):
    title: str
    files: str  # matches the ends of its paths in _internal/, and is empty for code inside another part's files
    licences: dict[str, Path]  # each text's name in licences/, and where it is now


def kept(*names: str) -> dict[str, Path]:
    return {name: PACKAGING / "licences" / name for name in names}


def _from_wheel(title: str, package: str, files: str) -> Part:
    text = next(file for file in metadata.files(package) or [] if file.name.startswith(("LICENSE", "COPYING")))
    return Part(f"{title} {metadata.version(package)}", files, {f"{package}.txt": Path(text.locate())})


def _common_parts(python_licence: Path) -> Iterator[Part]:
    python = {"Python.txt": python_licence}
    qt = f"Qt, PySide6 and Shiboken6 {metadata.version('PySide6-Essentials')}"
    yield Part(qt, QT_FILES, kept("LGPL-3.txt", "GPL-3.txt"))
    yield Part("Inside Shiboken6: code adapted from Python", "", python)
    yield Part(f"Python {platform.python_version()}, with its standard library", PYTHON_FILES, python)
    yield Part("Inside Python: Mersenne Twister, SipHash, dtoa, cfuhash and others", "", kept("Python-parts.txt"))
    yield Part("Inside Python: tiny_sha3", "", kept("Python-sha3.txt"))
    yield Part("Inside Python: BLAKE2", "", kept("qt/blake2.txt"))
    yield Part("Inside Python: the Unicode Character Database", "", kept("qt/unicode-character-database.txt"))
    cython = f"Cython {metadata.version('Cython')}, whose support code is in Floe's kernels"
    yield Part(cython, r"core/.*\.(so|pyd)", kept("Cython.txt"))
    yield _from_wheel("The bootloader and run-time modules of PyInstaller", "pyinstaller", "_pyi_rth_utils")
    yield _from_wheel("Beautiful Soup", "beautifulsoup4", "bs4")
    yield _from_wheel("Soup Sieve", "soupsieve", "soupsieve")
    yield _from_wheel("typing_extensions", "typing_extensions", r"typing_extensions\.pyc")


def _inside_qt() -> Iterator[Part]:
    for folder in ("qt", f"qt-{platform.system().lower()}"):
        for path in sorted((PACKAGING / "licences" / folder).glob("*.txt")):
            name = path.read_text(encoding="utf-8").partition("\n")[0]
            yield Part(f"Inside Qt: {name}", "", kept(f"{folder}/{path.name}"))


def _listing(label: str, names: list[str]) -> list[str]:
    text = f"    {label}: {', '.join(names)}"
    return textwrap.wrap(text, 120, subsequent_indent=" " * 8, break_on_hyphens=False) if names else []


def add_notices(bundle: Path, python_licence: Path, others: list[Part]) -> None:
    """Writes NOTICE.txt and licences/. `others` are what only this system's build holds."""
    internal = bundle / "_internal"
    paths = sorted(path.relative_to(internal).as_posix() for path in internal.rglob("*") if not path.is_symlink())
    lines = (PACKAGING / "NOTICE.txt").read_text(encoding="utf-8").splitlines()
    for part in (*_common_parts(python_licence), *others, *_inside_qt()):
        pattern = re.compile(f"(.*/)?({part.files})", re.IGNORECASE)
        lines += ["", part.title, *_listing("Files", list(filter(pattern.fullmatch, paths)))]
        lines += _listing("Licence", [f"licences/{name}" for name in part.licences])
        for name, source in part.licences.items():
            target = bundle / "licences" / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (bundle / "NOTICE.txt").write_text("\n".join([*lines, ""]), encoding="utf-8")
