import re
import shutil
import subprocess
import sys
from pathlib import Path

from core.games.hex.engine import bits
from core.kernels import KERNELS
from tests.support.paths import ROOT


def test_every_module_with_c_types_is_a_kernel():
    typed = {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in ROOT.glob("core/**/*.pxd")}
    assert typed - set(KERNELS) == {"core.games.hex.engine.bits", "core.model.buffers"}  # the others inline them


def test_one_uncompiled_kernel_shows_in_the_version_and_stops_packaging(tmp_path):
    for package in ("core", "desktop", "resources", "scripts"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("prover.*.*"))
    shutil.copy(ROOT / "build.spec", tmp_path)

    def python(*arguments):
        return subprocess.run([sys.executable, "-m", *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert "uncompiled" in python("desktop", "--version").stdout
    packaging = python("PyInstaller", "build.spec")
    assert (packaging.returncode, "core.games.hex.engine.prover" in packaging.stderr) == (1, True)
    assert not (tmp_path / "dist/floe").exists()


def test_the_compiled_constants_are_those_of_the_plain_python():
    compiled = re.findall(r"(?m)^    ([A-Z_]+) = (\d+)$", Path(bits.__file__).with_suffix(".pxd").read_text())
    plain = {name: value for name, value in vars(bits).items() if name.isupper() and name[0] != "_"}
    assert {name: int(value) for name, value in compiled} == plain
