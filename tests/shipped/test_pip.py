import os
import subprocess
import sys

import pytest

from tests.shipped.conftest import ROOT, speaks_german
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
    assert subprocess.check_output([floe, "solve"], input="7\n1 3 2 2 3 2 1\n", **options) == "0\n"
    options["env"] |= {"LANGUAGE": "de"}
    with subprocess.Popen([floe.with_name("floe-window")], stderr=subprocess.PIPE, **options) as process:
        try:
            assert speaks_german(process, display)
            OutsideWindow(display, "Pinguine").press("ctrl+u", "ctrl+q")  # a puzzle needs the resources
            assert process.communicate(timeout=30)[1] == ""
            assert process.returncode == 0
        finally:
            process.kill()
