"""Compiles the kernels. Where that fails, the same sources are installed and run uncompiled."""

import os
import runpy
import sysconfig
from threading import Lock

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

KERNELS = runpy.run_path("core/kernels.py")["KERNELS"]
HEX_ENGINE_PREFIX = "core.games.hex.engine."
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy. The C types are in the .pxd files.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
    "binding": False,  # Plain built-in functions take a fifth less time to compile.
}

# Cython is not thread-safe, but it can translate one kernel while the C compiler works on others.
_cython_lock = Lock()


def kernel_extension(name: str) -> Extension:
    """Return the extension for a kernel. It is optional, so that a failure to compile does not stop an install."""
    return Extension(name, [name.replace(".", "/") + ".py"], optional=True)


def translate(name: str) -> str:
    """Translate a kernel to C unless its C file is up to date, and return the path of that file."""
    with _cython_lock:
        (extension,) = cythonize(
            [kernel_extension(name)], build_dir="build/cython", quiet=True, compiler_directives=DIRECTIVES
        )
    return extension.sources[0]


def gcc_flags(name: str, is_x86_64: bool) -> list[str]:
    """Return the options with which GCC or Clang compiles a kernel."""
    flags = ["-O3", "-g0"]
    if is_x86_64 and name.startswith(HEX_ENGINE_PREFIX):
        # Without this, counting bits is a library call. x86-64 processors have had the instruction since 2008.
        flags.append("-mpopcnt")
    return flags


class BuildKernels(build_ext):
    """The build command, which translates each kernel just before compiling it, and reports its progress."""

    def build_extension(self, extension: Extension) -> None:
        number = KERNELS.index(extension.name) + 1
        # The line break is part of the one write, so that threads do not mix their lines.
        print(f"  compiling kernel {number} of {len(KERNELS)}: {extension.name}\n", end="", flush=True)
        extension.sources = [translate(extension.name)]
        if self.compiler.compiler_type != "msvc":
            is_x86_64 = sysconfig.get_platform().endswith(("x86_64", "amd64"))
            extension.extra_compile_args = gcc_flags(extension.name, is_x86_64)
        super().build_extension(extension)


def extensions_to_build() -> list[Extension]:
    """Return an extension for every kernel, or none if FLOE_SKIP_KERNELS is set."""
    # scripts/setup compiles the kernels itself, and pip would start again in a folder of its own.
    if os.environ.get("FLOE_SKIP_KERNELS"):
        return []
    return [kernel_extension(name) for name in KERNELS]


if __name__ == "__main__":
    thread_count = (os.cpu_count() or 1) + 1  # One thread is often waiting for Cython.
    setup(
        ext_modules=extensions_to_build(),
        cmdclass={"build_ext": BuildKernels},
        options={"build_ext": {"parallel": thread_count}},
    )
