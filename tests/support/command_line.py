"""Ways to run the `floe` command. Each returns a CompletedProcess with the exit status and both outputs as text."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from core.cli.arguments import parse
from core.cli.main import run
from tests.support.paths import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, /dev/full and names of any bytes")


def floe(*arguments, text="", cwd=ROOT, python=()):
    """Run Floe in a new interpreter, as a program would. `python` holds options for the interpreter."""
    command = [sys.executable, *python, "-m", "desktop", *arguments]
    return subprocess.run(command, input=text, text=True, capture_output=True, cwd=cwd, check=False)


def floe_in_process(*arguments, text=""):
    """Run a command in this interpreter, which is much quicker. Not for `check`, which takes charge of its process."""
    stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    stdout = io.StringIO()
    stderr = io.StringIO()
    with (
        mock.patch("sys.stdin", stdin),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
        # A command must not change how the test run handles Ctrl+C or collects garbage.
        mock.patch("signal.signal"),
        mock.patch("gc.freeze"),
    ):
        try:
            status = run(parse([str(argument) for argument in arguments]))
        except SystemExit as parser_exit:
            status = parser_exit.code
    return subprocess.CompletedProcess(arguments, status, stdout.getvalue(), stderr.getvalue())
