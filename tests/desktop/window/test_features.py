"""The table of features and the table of commands."""

import re
import subprocess
import sys
import textwrap
from collections import Counter

import pytest

from desktop.features.export import feature as export_feature
from desktop.features.play.feature import PlayFeature
from desktop.ui.widgets import Button
from desktop.window import workbench
from desktop.window.features import FEATURES
from desktop.workspace.commands import Command, Commands
from tests.support.paths import ROOT

OPTIONAL_FEATURES = [feature for feature in FEATURES if feature is not PlayFeature]
# A button names its command in one of these ways.
COMMAND_ID = r'(?:command_choice\((?:tr\w*\([^()]*\)|label),|run_command\(|commands\.run\(|command=)\s*"([a-z ]+)"'


def launch_without(feature, launch, monkeypatch):
    monkeypatch.setattr(workbench, "FEATURES", [other for other in FEATURES if other is not feature])
    return launch(game="cards")


def button_labels(user):
    return [choice.label for choice in user.controller.shown.text.choices]


def assert_buttons_have_commands(user):
    for choice in user.controller.shown.text.choices:
        assert not choice.command or choice.command in user.bench.commands


@pytest.mark.parametrize("feature", OPTIONAL_FEATURES, ids=lambda feature: feature.__name__)
def test_the_window_works_without_any_one_feature(launch, monkeypatch, feature):
    user = launch_without(feature, launch, monkeypatch)
    user.start("cards", [3, 9, 1, 2])
    for move in "LLLL":
        assert_buttons_have_commands(user)
        user.make(move)
        user.settle()
    assert_buttons_have_commands(user)
    assert user.headline == "Touka wins by 7"
    its_commands = {command.id for command in feature(user.bench.workspace).commands()}
    assert its_commands
    assert its_commands.isdisjoint(user.bench.menus.actions)


def test_a_feature_takes_its_buttons_with_it(launch, monkeypatch):
    (review,) = (feature for feature in FEATURES if feature.__name__ == "ReviewFeature")
    user = launch_without(review, launch, monkeypatch)
    user.start("cards", [3, 9, 1, 2], "L L L L")
    assert button_labels(user) == ["Rematch", "New game"]
    assert "Next mistake" not in [button.text() for button in user.page.findChildren(Button) if button.isVisible()]


def test_a_notice_leaves_out_the_button_of_a_missing_feature(launch, monkeypatch):
    (puzzles,) = (feature for feature in FEATURES if feature.__name__ == "PuzzlesFeature")
    workspace = launch_without(puzzles, launch, monkeypatch).bench.workspace
    (choice,) = workspace.command_choices({"make set": "Make a set", "open": "Open"})
    assert choice.label == "Open"
    assert choice.primary


def test_every_command_that_a_button_names_exists(user):
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "desktop").rglob("*.py"))
    named = set(re.findall(COMMAND_ID, sources))
    assert {"why", "play out", "rematch", "solve"} <= named
    assert named - set(user.bench.commands.by_id) == set()


def test_no_two_commands_share_a_key(user):
    commands = user.bench.commands.by_id.values()
    uses = Counter(keys.toString() for command in commands for keys in command.shortcuts())
    assert [keys for keys, count in uses.items() if count > 1] == []


def test_each_command_with_a_section_is_in_a_menu(user):
    with_section = {command.id for command in user.bench.commands.by_id.values() if command.section}
    assert set(user.bench.menus.actions) == with_section


def test_two_commands_cannot_share_an_id():
    with pytest.raises(ValueError, match="twice"):
        Commands().replace_all([Command("twice", print), Command("twice", print)])


def test_a_launch_loads_only_what_lists_each_features_commands():
    program = "import sys, desktop.window.workbench; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    inside_features = {name for name in modules if re.fullmatch(r"desktop\.features\.\w+\.\w+", name)}
    loaded_early = {name for name in inside_features if not name.endswith(".feature")}
    assert loaded_early == {"desktop.features.play.activity", "desktop.features.play.texts"}


def test_the_manuals_first_change_passes_its_own_test(launch, monkeypatch):
    page = (ROOT / "docs/code.md").read_text(encoding="utf-8")
    change, its_test = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = dict(vars(export_feature))
    exec(textwrap.dedent(change), names)
    exec(textwrap.dedent(its_test), names)
    others = [feature for feature in FEATURES if feature is not export_feature.ExportFeature]
    monkeypatch.setattr(workbench, "FEATURES", [*others, names["ExportFeature"]])
    names["test_the_numbers_can_be_copied"](launch())
