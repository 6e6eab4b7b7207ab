"""The Windows zip under Wine, worked from Linux. scripts/build-windows runs these, with Wine set up for them."""

import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest

from core import VERSION
from tests.support.paths import ROOT
from tests.support.screen import virtual_display


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def restart_wine():
    """Wine's desktop keeps the display that it started with."""
    subprocess.run(["wineserver", "-k"], check=False)
    subprocess.run(["wineserver", "-w"], check=True)
    subprocess.run(["wineserver", "-p"], check=True)


@pytest.fixture(scope="session")
def display():
    assert "WINEPREFIX" in os.environ, "run these through scripts/build-windows"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with virtual_display() as name:
        restart_wine()
        subprocess.run(["wineboot"], env=os.environ | {"DISPLAY": name}, check=True, **quiet)
        yield name
        restart_wine()
    subprocess.run(["wineboot"], check=True, **quiet)


@pytest.fixture(scope="session")
def release():
    with tempfile.TemporaryDirectory() as top:
        folder = Path(top, "Spiele für 企鹅 und mehr")
        with zipfile.ZipFile(ROOT / f"dist/floe-{VERSION}-windows-x86_64.zip") as archive:
            archive.extractall(folder)
        yield folder / "floe"


class Wine:
    """Runs programs in the release's folder, with no Python on the PATH."""

    def __init__(self, folder, display):
        self.folder = folder
        ours = ("WINEPATH", "WINEQT_QPA_FONTDIR", "QT_QPA_PLATFORM")
        self.environment = {name: value for name, value in os.environ.items() if name not in ours}
        self.environment["DISPLAY"] = display
        self.processes = []

    def start(self, *command, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        options = {"cwd": self.folder, "env": self.environment, "text": True, "errors": "replace"} | pipes | options
        self.processes.append(subprocess.Popen(["wine", *command], **options))
        return self.processes[-1]

    def run(self, *command, given="", **options):
        process = self.start(*command, **options)
        output, errors = process.communicate(given, timeout=120)
        return process.returncode, output, errors

    def python(self, *arguments):
        """The build's own Python, in the clone."""
        environment = self.environment | {"WINEPATH": os.environ["WINEPATH"]}
        status, output, errors = self.run("python", "-B", *arguments, cwd=ROOT, env=environment)
        assert status == 0, errors
        return output

    def batch(self, text):
        (self.folder / "test.cmd").write_text(f"@echo off\n{text}\n", newline="\r\n")
        return self.run("cmd", "/c", "test.cmd")[1]


@pytest.fixture
def profile():
    """The folder of Wine's user."""
    (found,) = (each for each in Path(os.environ["WINEPREFIX"], "drive_c/users").iterdir() if each.name != "Public")
    return found


@pytest.fixture
def wine(release, display, profile):
    subprocess.run(["rm", "-rf", profile / "AppData/Local/floe", profile / "AppData/Roaming/floe"], check=True)
    wine = Wine(release, display)
    yield wine
    for process in wine.processes:
        with process:
            process.kill()
