"""The manual's examples print what it says they print, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def console_examples():
    """Return each command in the pages' console blocks, followed by the lines of its output."""
    examples = []
    for page in PAGES:
        for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
            _, *commands = re.split(r"(?m)^\$ ", block)
            examples += commands
    return examples


def output_of(script, folder):
    """Run a shell script with this Python's `floe` on the path, and return both of its output streams as one."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    process = subprocess.run(
        ["bash", "-c", script], cwd=folder, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return process.stdout


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text().lower())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("example", console_examples())
def test_an_example(example, tmp_path):
    command, _, expected = example.partition("\n")
    assert output_of(command, tmp_path) == expected


def test_links():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if anchor:
                assert anchor in anchors_of(target), page
