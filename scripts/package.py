"""Adds the desktop files and licence notices to dist/floe, and makes the release archive."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterator
from pathlib import Path

from core import VERSION
from scripts.notices import PACKAGING, Part, add_notices, kept

BUNDLE = Path("dist/floe")
ICU = Part("ICU, as shipped with Qt", r"libicu(uc|i18n|data)\.so.*", kept("ICU.txt"))


def debian_libraries() -> Iterator[Part]:
    for library in sorted((BUNDLE / "_internal").glob("lib*.so*")):
        if not library.is_symlink() and not library.name.startswith("libpython"):
            found = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True, check=False)
            if package := found.stdout.partition(":")[0]:
                licence = Path("/usr/share/doc", package, "copyright")
                yield Part(package, re.escape(library.name), {f"{package}.txt": licence})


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
    add_notices(BUNDLE, Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), [ICU, *debian_libraries()])
    archive = Path("dist", f"floe-{VERSION}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(BUNDLE, "floe", filter=without_owner)
    print(f"Built {BUNDLE / 'floe'} and {archive}")


main()
