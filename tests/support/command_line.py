"""Runs the `floe` command as a program would."""

import subprocess
import sys

import pytest

from tests.support.paths import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, /dev/full and names of any bytes")


def floe(*arguments, text="", cwd=ROOT, python=()):
    command = [sys.executable, *python, "-m", "desktop", *arguments]
    return subprocess.run(command, input=text, text=True, capture_output=True, cwd=cwd, check=False)
