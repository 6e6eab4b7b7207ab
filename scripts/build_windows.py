"""Builds dist/floe-VERSION-windows-x86_64.zip on Windows. In a clone, run: py -m scripts.build_windows

It makes an environment in build/windows and installs what it needs there. The kernels need Microsoft's C++ Build Tools.
On Linux, scripts/build-windows runs this under Wine.
"""

import argparse
import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from core import VERSION
from scripts.notices import PACKAGING, Part, add_notices, kept

MOST_BYTES = 100 << 20
# The libraries that come with Python, by their conda packages.
LIBRARIES = {
    "libffi": ("libffi", r"(lib)?ffi-\d+\.dll"),
    "libzlib": ("zlib, which is also inside the bootloader", r"zlib1?\.dll"),
    "vc14_runtime": (
        "The Microsoft Visual C++ runtime, Copyright (C) Microsoft Corporation, as it comes with Python and PySide6",
        r"(vcruntime|msvcp)140\w*\.dll",
    ),
}


def run(*command: str | Path) -> None:
    if status := subprocess.call(command):
        sys.exit(status)


def conda_licences(name: str) -> dict[str, Path]:
    return {
        f"{name}{text.suffix.lower() or '.txt'}": text
        for record in Path(sys.base_prefix).glob(f"conda-meta/{name}-*.json")
        for text in sorted(Path(json.loads(record.read_bytes())["extracted_package_dir"]).glob("info/licenses/*"))
        if text.suffix != ".RTF"  # Microsoft's only points to the .DOCX
    }


def add_licences(bundle: Path, runtimes: list[Path]) -> None:
    python = next(Path(sys.base_prefix).glob("LICENSE*.txt"))
    # python.org's licence files cover its libraries, but conda's libraries come as separate packages.
    covered = {"Python.txt": python} | kept("Python-parts.txt")
    parts = [Part(title, files, conda_licences(name) or covered) for name, (title, files) in LIBRARIES.items()]
    for path in runtimes:
        name = path.parent.name
        parts.append(Part(f"Inside Floe's kernels: the compiler's runtime, from {name}", "", {f"{name}.txt": path}))
    add_notices(bundle, python, parts)


def package(work: Path, licences: list[Path]) -> None:
    print("Running PyInstaller", flush=True)
    folders = "--distpath", work / "dist", "--workpath", work / "pyinstaller"
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, "build.spec")
    bundle = work / "dist" / "floe"
    (bundle / "floe-console.exe").rename(bundle / "floe.com")
    for script in (PACKAGING / "windows").glob("*.cmd"):
        (bundle / script.name).write_text(script.read_text(), newline="\r\n")
    add_licences(bundle, licences)
    size = sum(path.stat().st_size for path in bundle.rglob("*") if path.is_file())
    if size > MOST_BYTES:
        sys.exit(f"{bundle} takes {size >> 20} MiB, and the limit is {MOST_BYTES >> 20}.")
    archive = shutil.make_archive(f"dist/floe-{VERSION}-windows-x86_64", "zip", bundle.parent, bundle.name)
    print(f"Built {archive}, which unpacks to {size >> 20} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/windows"), help="the folder to build in")
    parser.add_argument("--ready", action="store_true", help="this Python has the tools, and the kernels are compiled")
    parser.add_argument("--licence", type=Path, action="append", default=[], help="a compiler runtime's licence")
    options = parser.parse_args()
    if sysconfig.get_platform() != "win-amd64":
        sys.exit("This needs Python for 64-bit x86 Windows. On Debian or Ubuntu, run scripts/build-windows.")
    if options.ready:
        package(options.work, options.licence)
        return
    environment = options.work / "venv"
    python = environment / "Scripts" / "python.exe"
    print(f"Installing Floe's tools into {environment}, and compiling the kernels", flush=True)
    if not python.exists():
        run(sys.executable, "-m", "venv", environment)
    run(python, "-m", "pip", "install", "--quiet", "--editable", ".[dev]")
    run(python, "-m", "scripts.build_windows", "--ready", *sys.argv[1:])


if __name__ == "__main__":
    main()
