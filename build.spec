# PyInstaller's recipe for dist/floe/. One folder, since a one-file bundle takes over a second to start.

import os
import py_compile
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

root, work = globals()["SPECPATH"], Path(globals()["workpath"])
sys.path.insert(0, root)

from core import VERSION, kernels  # noqa: E402
from scripts import branding  # noqa: E402

if missing := kernels.uncompiled():
    sys.exit(
        f"Floe cannot be packaged, because these kernels are not compiled: {', '.join(missing)}.\n"
        "Install a C compiler (on Windows, Microsoft's C++ Build Tools) and Python's headers, and then run:\n"
        "    python setup.py build_ext --inplace"
    )

UNUSED_MODULES = [
    "Cython", "cython", "setuptools", "pkg_resources", "PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL",
    "ssl", "_ssl", "_hashlib", "decimal", "_decimal", "bz2", "_bz2", "lzma", "_lzma", "readline", "unittest", "pydoc",
    "tkinter", "xml", "email", "http", "multiprocessing", "asyncio", "sqlite3", "statistics", "pdb", "doctest",
    "lxml", "html5lib", "chardet", "cchardet", "charset_normalizer",  # optional parts of bs4
]  # fmt: skip
PLUGINS = re.compile(
    r"(lib)?q(xcb|wayland|offscreen|windows|cocoa|xdgdesktopportal)\.|platforminputcontexts/lib(compose|ibus)"
    r"|libxdg-shell|wayland-decoration-client|styles/"
)
# Every Linux desktop has these, and its own must be used: they belong with its fonts, drivers and C library.
SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|fontconfig|freetype|expat|png16|brotli\w+|glib-2.0|gthread-2.0|pcre2-8|dbus-1|systemd"
    r"|cap|gcrypt|gpg-error|lz4|lzma|X11|X11-xcb|Xau|Xdmcp|bsd|md|uuid)\.so"
)
# Floe uses neither OpenGL nor the network, and Windows 10 has its own C runtime.
UNUSED_ON_WINDOWS = re.compile(r"(opengl32sw|Qt6Network|ucrtbase|api-ms-win-.*)\.dll", re.IGNORECASE)


def engine_modules():
    """PyInstaller cannot see what a compiled kernel imports."""
    for path in Path(root, "core").rglob("*.py"):
        yield ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


analysis = Analysis(
    [os.path.join(root, "desktop", "__main__.py")],
    pathex=[root],
    datas=[
        (entry.path, f"resources/{entry.name}")
        for entry in os.scandir(os.path.join(root, "resources"))
        if entry.is_dir() and entry.name.isalpha()
    ],
    hiddenimports=sorted(engine_modules()),
    excludes=UNUSED_MODULES,
    optimize=2,
    noarchive=True,  # loose bytecode loads sooner than compressed
)


def needed_binaries(binaries):
    """Python's own, the chosen plugins, and what they link to."""
    from PyInstaller.depend.bindepend import get_imports

    kept = [
        entry
        for entry in binaries
        if "plugins" not in entry[0].replace("\\", "/").split("/") or PLUGINS.search(entry[0].replace("\\", "/"))
    ]
    if sys.platform != "linux":
        return [entry for entry in kept if not UNUSED_ON_WINDOWS.fullmatch(os.path.basename(entry[0]))]
    libraries = {
        os.path.basename(entry[0]): entry for entry in kept if entry[2] == "BINARY" and "/plugins/" not in entry[0]
    }
    needed = [entry for entry in kept if entry not in libraries.values() or "libpython" in entry[0]]
    for entry in needed:
        for name, _ in get_imports(entry[1]) if entry[2] != "SYMLINK" else ():
            if name in libraries and libraries[name] not in needed and not SYSTEM_LIBRARIES.match(name):
                needed.append(libraries[name])
    return needed


def shiboken_bytecode():
    """Shiboken compiles its embedded Python at every start, unless it finds the same modules in files.dir."""
    copy = work / "shiboken"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(Path(find_spec("shiboken6").origin).parent, copy / "shiboken6")
    subprocess.run(
        [sys.executable, "-c", "import shiboken6"], cwd=copy, env=os.environ | {"SBK_EMBED": "0"}, check=True
    )
    for source in copy.glob("shiboken6/files.dir/**/*.py"):
        name = source.with_suffix(".pyc").relative_to(copy)
        yield str(name), py_compile.compile(source, str(copy / name), source.name, doraise=True), "DATA"


binaries = needed_binaries(analysis.binaries)
names = {entry[0] for entry in binaries}
# Of Qt's own words, only those of its dialogs and keys, in the languages that Floe has.
languages = [path.stem for path in Path(root, "resources", "translations").glob("*.mo")]
catalogues = {name for code in languages for name in (f"{code}.mo", f"qtbase_{code}.qm")}
datas = [
    entry
    for entry in analysis.datas
    if ("translations" not in entry[0] or os.path.basename(entry[0]) in catalogues)
    and (entry[2] != "SYMLINK" or entry[1] in names or sys.platform != "linux")
]
# The runtime hooks import Qt and inspect before main(), which would triple a headless command's start-up.
scripts = [entry for entry in analysis.scripts if not entry[0].startswith("pyi_rth_")]
strip = sys.platform == "linux"
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, scripts, exclude_binaries=True, name=name, strip=strip, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always has a console or never has one. scripts/build_windows.py renames the second to
    # floe.com, which a terminal prefers to floe.exe.
    looks = {"icon": branding.write_ico(work), "version": branding.version_resource()}
    programs = [program("floe", console=False, **looks), program("floe-console", **looks)]
else:
    programs = [program("floe", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, list(shiboken_bytecode()), name="floe", strip=strip, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Floe.app",
        icon=branding.write_icns(work),
        bundle_identifier=branding.MAC_IDENTIFIER,
        version=VERSION,
        info_plist=branding.MAC_PROPERTIES,
    )
