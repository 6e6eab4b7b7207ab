"""Adds the desktop files and licence notices to dist/floe, and makes the release archive."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

from core import VERSION

BUNDLE, PACKAGING = Path("dist/floe"), Path("scripts/packaging")
COMMON_LICENCES = Path("/usr/share/common-licenses")


def add_licences() -> None:
    licences = BUNDLE / "licences"
    licences.mkdir(exist_ok=True)
    notice = (PACKAGING / "NOTICE.txt").read_text()
    versions = {"qt": metadata.version("PySide6-Essentials"), "python": platform.python_version()}
    (BUNDLE / "NOTICE.txt").write_text(notice.format(**versions))
    for name in ("LGPL-3", "GPL-3"):  # the Qt wheels ship no licence texts
        shutil.copy(COMMON_LICENCES / name, licences / f"{name}.txt")
    shutil.copy(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), licences / "Python.txt")
    for library in (BUNDLE / "_internal").glob("lib*.so*"):
        if not library.is_symlink() and not library.name.startswith("libpython"):
            found = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True, check=False)
            if package := found.stdout.partition(":")[0]:
                shutil.copy(Path("/usr/share/doc", package, "copyright"), licences / f"{package}.txt")


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def main() -> None:
    if sys.platform != "linux" or not COMMON_LICENCES.exists():
        sys.exit("dist/floe is built. The release archive is made on Debian or Ubuntu, from their licence texts.")
    (BUNDLE / "share").mkdir(exist_ok=True)
    for source in (PACKAGING / "floe.desktop", PACKAGING / "floe.xml", Path("resources/art/floe.svg")):
        shutil.copy(source, BUNDLE / "share")
    shutil.copy(PACKAGING / "install", BUNDLE)
    add_licences()
    archive = Path("dist", f"floe-{VERSION}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(BUNDLE, "floe", filter=without_owner)
    print(f"Built {BUNDLE / 'floe'} and {archive}")


main()
