"""Compiles the kernels for Windows with MinGW-w64, beside their sources. scripts/build-windows runs it.

Usage: python -m scripts.cross_compile FOLDER-OF-WINDOWS-PYTHON
"""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from core.kernels import KERNELS


def compile_kernel(setup: dict[str, Any], python_folder: Path, module: str) -> None:
    """Compile one kernel to a .pyd file, unless that file is up to date. `setup` holds the globals of setup.py."""
    (python_dll,) = python_folder.glob("python3?*.dll")
    python_tag = python_dll.stem.replace("python", "cp")
    c_source = Path(setup["translate"](module))
    target = Path(f"{module.replace('.', '/')}.{python_tag}-win_amd64.pyd")
    last_change = max(os.path.getmtime(c_source), os.path.getmtime("setup.py"))
    if target.exists() and os.path.getmtime(target) >= last_change:
        return
    print(f"  compiling {module}", flush=True)
    flags = [*setup["gcc_flags"](module, True), "-fwrapv", "-DMS_WIN64", "-DNDEBUG", f"-I{python_folder}/include"]
    link_flags = ["-shared", "-static-libgcc", "-s"]  # Windows has no libgcc.
    subprocess.run(["x86_64-w64-mingw32-gcc", *flags, *link_flags, c_source, python_dll, "-o", target], check=True)


def main() -> None:
    """Compile every kernel in parallel, for the Windows Python whose folder is the first argument."""
    setup = runpy.run_path("setup.py")
    python_folder = Path(sys.argv[1])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(partial(compile_kernel, setup, python_folder), KERNELS))  # Reading the results raises any error.


if __name__ == "__main__":
    main()
