"""The notices that every packaged Floe carries."""

import platform
import shutil
from importlib import metadata
from pathlib import Path

PACKAGING = Path(__file__).parent / "packaging"


def add_notices(bundle: Path, others: str) -> Path:
    """`others` names what only this system's build holds. Returns the folder for their licences."""
    notice = (PACKAGING / "NOTICE.txt").read_text()
    versions = {"qt": metadata.version("PySide6-Essentials"), "python": platform.python_version()}
    (bundle / "NOTICE.txt").write_text(notice.format(others=others, **versions))
    shutil.copytree(PACKAGING / "licences", bundle / "licences", dirs_exist_ok=True)  # Qt's wheels have no texts
    return bundle / "licences"
