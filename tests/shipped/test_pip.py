"""Floe as pip installs it, with and without a compiler."""

import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.releases import SAMPLE_INPUT, assert_speaks_german
from tests.support.screen import OutsideWindow


@pytest.mark.parametrize(("compiler", "kernel"), [("gcc", "(compiled"), ("no-such-compiler", "(uncompiled")])
def test_installed_from_a_git_url_it_runs_from_any_folder(tmp_path, display, compiler, kernel):
    """pip builds a wheel of the last commit, and installs that."""
    environment = os.environ | {"CC": compiler, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    install = [tmp_path / "env/bin/pip", "install", "--quiet", f"git+{ROOT.as_uri()}"]
    subprocess.run(install, env=environment, check=True)

    floe = tmp_path / "env/bin/floe"
    options = {"cwd": tmp_path, "text": True, "env": environment | {"HOME": str(tmp_path)}}
    assert kernel in subprocess.check_output([floe, "--version"], **options)
    assert subprocess.check_output([floe, "solve"], input=SAMPLE_INPUT, **options) == "0\n"
    options["env"] |= {"LANGUAGE": "de"}
    with subprocess.Popen([floe.with_name("floe-window")], stderr=subprocess.PIPE, **options) as process:
        try:
            assert_speaks_german(process, display)
            OutsideWindow(display, "Pinguine").press("ctrl+u", "ctrl+q")  # Ctrl+U opens a puzzle, from the resources.
            _, errors = process.communicate(timeout=30)
            assert errors == ""
            assert process.returncode == 0
        finally:
            process.kill()
