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
from scripts.notices import PACKAGING, Part, add_notices, kept_licences

BUNDLE = Path("dist/floe")
ICU = Part("ICU, as shipped with Qt", r"libicu(uc|i18n|data)\.so.*", kept_licences("ICU.txt"))


def debian_parts() -> Iterator[Part]:
    """Yield a part for each bundled library that came from a Debian package, other than Python's own."""
    for library in sorted((BUNDLE / "_internal").glob("lib*.so*")):
        if library.is_symlink() or library.name.startswith("libpython"):
            continue
        search = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True, check=False)
        package = search.stdout.partition(":")[0]
        if package:
            licence = Path("/usr/share/doc", package, "copyright")
            yield Part(package, re.escape(library.name), {f"{package}.txt": licence})


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Clear an archive entry's user and group, and return the entry."""
    entry.uid = 0
    entry.gid = 0
    entry.uname = ""
    entry.gname = ""
    return entry


def add_desktop_files() -> None:
    """Copy the menu entry, the file type, the icon and the script that installs them into the bundle."""
    (BUNDLE / "share").mkdir(exist_ok=True)
    for source in (PACKAGING / "floe.desktop", PACKAGING / "floe.xml", Path("resources/art/floe.svg")):
        shutil.copy(source, BUNDLE / "share")
    shutil.copy(PACKAGING / "install", BUNDLE)


def main() -> None:
    """Add the desktop files and the notices to dist/floe, and pack it as a .tar.gz. Exit unless dpkg is at hand."""
    if sys.platform != "linux" or not shutil.which("dpkg"):
        sys.exit("dist/floe is built. The release archive is made on Debian or Ubuntu, from their licence texts.")
    add_desktop_files()
    python_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    add_notices(BUNDLE, python_licence, [ICU, *debian_parts()])
    archive = Path("dist", f"floe-{VERSION}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(BUNDLE, "floe", filter=without_owner)
    print(f"Built {BUNDLE / 'floe'} and {archive}")


if __name__ == "__main__":
    main()
