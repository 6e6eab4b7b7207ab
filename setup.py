"""Compiles the kernels. Where that fails, the same sources are installed and run uncompiled."""

import os
import runpy
import sysconfig
from threading import Lock

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

_listed = runpy.run_path("core/kernels.py")
KERNELS, HEX = _listed["KERNELS"], _listed["HEX"]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are mypy's; the C types are in the .pxd files
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
    "binding": False,  # plain built-in functions, which take a fifth less time to compile
}
_one_cython = Lock()  # Cython is not thread-safe, but it can translate one kernel while others are compiled


def kernel(name):
    return Extension(name, [name.replace(".", "/") + ".py"], optional=True)


def translate(name):
    """The path of the kernel's C, which is written if it is out of date."""
    with _one_cython:
        (translated,) = cythonize([kernel(name)], build_dir="build/cython", quiet=True, compiler_directives=DIRECTIVES)
    return translated.sources[0]


def gcc_flags(name, is_x86_64):
    # Without -mpopcnt, counting bits is a library call. x86-64 processors have had the instruction since 2008.
    return ["-O3", "-g0", *["-mpopcnt"] * (is_x86_64 and name.startswith(HEX))]


class BuildKernels(build_ext):
    def build_extension(self, extension):
        news = f"  compiling kernel {KERNELS.index(extension.name) + 1} of {len(KERNELS)}: {extension.name}\n"
        print(news, end="", flush=True)  # in one write, so that threads do not mix their lines
        extension.sources = [translate(extension.name)]
        if self.compiler.compiler_type != "msvc":
            is_x86_64 = sysconfig.get_platform().endswith(("x86_64", "amd64"))
            extension.extra_compile_args = gcc_flags(extension.name, is_x86_64)
        super().build_extension(extension)


if __name__ == "__main__":
    setup(
        # scripts/setup has compiled them before it calls pip, which would start again in a folder of its own.
        ext_modules=[] if os.environ.get("FLOE_SKIP_KERNELS") else [kernel(name) for name in KERNELS],
        cmdclass={"build_ext": BuildKernels},
        options={"build_ext": {"parallel": (os.cpu_count() or 1) + 1}},  # one is often waiting for Cython
    )
