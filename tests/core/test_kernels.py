import re
import shutil
import subprocess
import sys

import pytest

from core.games.hex.engine import bits
from core.kernels import KERNELS
from tests.support.paths import ROOT

PXD_FILES = sorted(ROOT.glob("core/**/*.pxd"))
INLINED_MODULES = {"core.games.hex.engine.bits", "core.model.buffers"}  # The kernels have these compiled into them.
HEX_ENGINE = ROOT / "core/games/hex/engine"
HEX_PXD_FILES_WITH_ENUMS = [path for path in sorted(HEX_ENGINE.rglob("*.pxd")) if "cdef enum:" in path.read_text()]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def indented_constants(path):
    """Return the whole-number constants that a file sets in a block: a `cdef enum`, or `if not cython.compiled`."""
    assignments = re.findall(r"(?m)^    ([A-Z_]+) = (-?\d+)\b", path.read_text())
    return {name: int(value) for name, value in assignments}


def run_module(folder, *arguments):
    return subprocess.run([sys.executable, "-m", *arguments], cwd=folder, capture_output=True, text=True)


def test_every_module_with_c_types_is_a_kernel():
    typed_modules = {module_name(path) for path in PXD_FILES}
    assert typed_modules - set(KERNELS) == INLINED_MODULES


def test_one_uncompiled_kernel_shows_in_the_version_and_stops_packaging(tmp_path):
    without_compiled_prover = shutil.ignore_patterns("prover.*.*")
    for package in ("core", "desktop", "resources", "scripts"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=without_compiled_prover)
    shutil.copy(ROOT / "build.spec", tmp_path)

    assert "uncompiled" in run_module(tmp_path, "desktop", "--version").stdout
    packaging = run_module(tmp_path, "PyInstaller", "build.spec")
    assert packaging.returncode == 1
    assert "core.games.hex.engine.prover" in packaging.stderr
    assert not (tmp_path / "dist/floe").exists()


@pytest.mark.parametrize("pxd_file", HEX_PXD_FILES_WITH_ENUMS, ids=module_name)
def test_the_compiled_constants_are_those_of_the_plain_python(pxd_file):
    if module_name(pxd_file) == bits.__name__:
        plain = {name: value for name, value in vars(bits).items() if name.isupper() and not name.startswith("_")}
    else:
        plain = indented_constants(pxd_file.with_suffix(".py"))
    assert plain
    assert indented_constants(pxd_file) == plain
