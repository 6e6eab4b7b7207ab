"""Adds the desktop files and licence notices to dist/floe, and makes the release archive."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

from core import VERSION
from scripts.notices import PACKAGING, add_notices

BUNDLE = Path("dist/floe")
OTHER_SOFTWARE = """\
ICU, as shipped with Qt
    Copyright (C) Unicode, Inc. and others. Used under the Unicode licence: https://www.unicode.org/license.txt

XCB, xkbcommon and other system libraries
    See the file for each in licences/.
"""


def add_licences() -> None:
    licences = add_notices(BUNDLE, OTHER_SOFTWARE)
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
    if sys.platform != "linux" or not shutil.which("dpkg"):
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
