"""Compiles the kernels. Where that fails, the same sources are installed and run uncompiled."""

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNELS = ["core.model.scanner", "core.games.fish.claims", "core.games.fish.placement", "core.games.cards.fusion"]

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
    },
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this over

setup(ext_modules=extensions)
