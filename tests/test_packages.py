"""Every folder of source is a package. Otherwise import-linter would skip it, and a pip install would leave it out."""

from tests.support.paths import ROOT


def test_every_folder_of_source_has_an_init_file():
    folders = {path.parent for top in ("core", "desktop") for path in (ROOT / top).rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
