"""requirements.lock pins the whole development set-up."""

import tomllib
from importlib import metadata

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.support.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def locked_versions():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    pins = [line.split("==") for line in lines if not line.startswith("#")]
    return {canonicalize_name(name): version for name, version in pins}


def needed_packages():
    """Return the name of each package that the project and its extras need on this system, directly or not."""
    waiting = list(PROJECT["project"]["dependencies"])
    for extra in PROJECT["project"]["optional-dependencies"].values():
        waiting += extra
    needed = set()
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies_here = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies_here and name not in needed and name != PROJECT["project"]["name"]:
            needed.add(name)
            waiting += metadata.requires(name) or []
    return needed


def test_every_needed_package_is_installed_at_its_locked_version():
    locked = locked_versions()
    for name in sorted(needed_packages()):
        assert metadata.version(name) == locked.get(name), name


def test_every_locked_version_installs_on_the_oldest_python_that_floe_allows():
    oldest_python = PROJECT["project"]["requires-python"].removeprefix(">=")
    for name in sorted(needed_packages()):
        pythons = SpecifierSet(metadata.metadata(name).get("Requires-Python", ""))
        assert oldest_python in pythons, name


def test_a_pip_install_compiles_with_the_locked_cython():
    assert f"Cython=={locked_versions()['cython']}" in PROJECT["build-system"]["requires"]
