"""The notices that every packaged Floe carries."""

import platform
import shutil
from importlib import metadata
from pathlib import Path

PACKAGING = Path(__file__).parent / "packaging"


def add_notices(bundle: Path, others: str) -> Path:
    """`others` names what only this system's build holds. Returns the folder for their licences."""
    notice = (PACKAGING / "NOTICE.txt").read_text()
    versions = {"qt": metadata.version("PySide6-Essentials"), "soup": metadata.version("beautifulsoup4")}
    (bundle / "NOTICE.txt").write_text(notice.format(others=others, python=platform.python_version(), **versions))
    shutil.copytree(PACKAGING / "licences", bundle / "licences", dirs_exist_ok=True)  # Qt's wheels have no texts
    for package in ("beautifulsoup4", "soupsieve", "typing_extensions"):
        licence = next(file for file in metadata.files(package) or [] if file.name.startswith("LICENSE"))
        shutil.copyfile(str(licence.locate()), bundle / "licences" / f"{package}.txt")
    return bundle / "licences"
