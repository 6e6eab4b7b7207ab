"""Floe as users get it. These need scripts/build, Xvfb and xdotool, so scripts/test leaves them to .ci/run."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from core import VERSION
from tests.desktop.conftest import floe_app, launch  # noqa: F401
from tests.support.paths import ROOT
from tests.support.screen import OutsideWindow, virtual_display

NOBODY = 65534


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="session")
def release():
    """The archive, unpacked read-only under an awkward path."""
    with tempfile.TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        folder = Path(top, "Spiele für 企鹅 & co")
        folder.mkdir()
        (archive,) = ROOT.glob(f"dist/floe-{VERSION}-*.tar.gz")
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
        subprocess.run(["chmod", "-R", "a-w", folder], check=True)
        yield folder / "floe"
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)


def speaks_german(process, display):
    """Floe's words are in the title, and Qt maps the file of its own."""
    OutsideWindow(display, "Pinguine")
    return "qtbase_de.qm" in Path(f"/proc/{process.pid}/maps").read_text()


class Account:
    """A new user with no Python on the PATH. Never root, who may write anywhere."""

    def __init__(self, home, display):
        self.home = home
        self.environment = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8", "DISPLAY": display}
        self._identity = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
        self.processes = []
        if self._identity:
            shutil.chown(home, NOBODY, NOBODY)

    def start(self, *command, **environment):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = self.environment | environment
        self.processes.append(
            subprocess.Popen(command, cwd=self.home, env=environment, encoding="utf-8", **pipes, **self._identity)
        )
        return self.processes[-1]

    def run(self, *command, given="", **environment):
        process = self.start(*command, **environment)
        output, errors = process.communicate(given, timeout=60)
        return process.returncode, output, errors

    def write(self, name, text):
        path = self.home / name
        path.write_text(text)
        if self._identity:
            shutil.chown(path, NOBODY, NOBODY)
        return path


@pytest.fixture
def account(display):
    with tempfile.TemporaryDirectory() as home:
        account = Account(Path(home), display)
        yield account
        for process in account.processes:
            with process:
                process.kill()
