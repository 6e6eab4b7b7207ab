"""Compiles the kernels. Where that fails, the same sources are installed and run uncompiled."""

import os
import sysconfig

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HEX = "core.games.hex.engine."
KERNELS = ["core.model.scanner", "core.games.fish.claims", "core.games.fish.placement", "core.games.cards.fusion"]
KERNELS += [HEX + name for name in ("meter", "moves", "table", "walk", "evaluation", "search", "proof")]


class BuildKernels(build_ext):
    def build_extension(self, extension):
        if extension.name.startswith(HEX) and self.compiler.compiler_type != "msvc":
            # Without the flag, counting bits is a library call. x86-64 processors have had the instruction since 2008.
            is_x86_64 = sysconfig.get_platform().endswith(("x86_64", "amd64"))
            extension.extra_compile_args = ["-O3", "-g0", *["-mpopcnt"] * is_x86_64]
        super().build_extension(extension)


extensions = cythonize(
    [Extension(name, [name.replace(".", "/") + ".py"]) for name in KERNELS],
    build_dir="build/cython",
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,  # the annotations are mypy's; the C types are in the .pxd files
        "infer_types": True,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "auto_pickle": False,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this over

setup(ext_modules=extensions, cmdclass={"build_ext": BuildKernels}, options={"build_ext": {"parallel": os.cpu_count()}})
