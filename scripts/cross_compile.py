"""Compiles the kernels for Windows with MinGW-w64, beside their sources. scripts/build-windows runs it.

Usage: python -m scripts.cross_compile FOLDER-OF-WINDOWS-PYTHON
"""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from core.kernels import KERNELS

recipe = runpy.run_path("setup.py")
python = Path(sys.argv[1])
(library,) = python.glob("python3?*.dll")


def compile_kernel(name: str) -> None:
    source = Path(recipe["translate"](name))
    target = Path(f"{name.replace('.', '/')}.{library.stem.replace('python', 'cp')}-win_amd64.pyd")
    if not target.exists() or target.stat().st_mtime < max(source.stat().st_mtime, os.path.getmtime("setup.py")):
        print(f"  compiling {name}", flush=True)
        flags = [*recipe["gcc_flags"](name, True), "-fwrapv", "-DMS_WIN64", "-DNDEBUG", f"-I{python}/include"]
        linking = ["-shared", "-static-libgcc", "-s"]  # Windows has no libgcc
        subprocess.run(["x86_64-w64-mingw32-gcc", *flags, *linking, source, library, "-o", target], check=True)


with ThreadPoolExecutor(os.cpu_count()) as pool:
    list(pool.map(compile_kernel, KERNELS))
