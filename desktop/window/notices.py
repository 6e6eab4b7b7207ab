"""The notices that are about the window as a whole, and not about one game."""

from core.translation import join_sentences, make_printable, tr
from desktop.panels.notice import Notice
from desktop.ui.choice import Choice
from desktop.workspace.workspace import Workspace

# These are the topics by which a notice is recognised later.
WELCOME = "welcome"
_AUTOSAVE = "autosave"


def welcome(workspace: Workspace) -> None:
    """Invite a new user to play a game, or to read the rules."""

    def show_rules() -> None:
        welcome(workspace)  # The invitation still stands once the rules have been read.
        workspace.commands.run("rules")

    text = tr("Play against the computer or a friend. Or just move for both sides here, and see what is best.")
    choices = workspace.command_choices({"new": tr("Play a game")})
    if "rules" in workspace.commands:
        choices.append(Choice(tr("How to play"), show_rules))
    workspace.notice.say(tr("Welcome to Floe"), text, choices, temporary=True, topic=WELCOME)


def warn_of_locked_work(notice: Notice, folder: str) -> None:
    """Warn that unsaved work lies in a folder that another computer or user has locked."""
    text = tr("It is in {folder}, which another computer or user has locked. It has been left as it is.", folder=folder)
    notice.say(tr("Some unsaved work could not be restored"), text, alarm=True)


def warn_of_damaged_settings(notice: Notice, kept_as: str) -> None:
    """Warn that the settings file was damaged, and say where it has been kept."""
    text = tr(
        "Some settings and marks of solved puzzles may be missing. The file has been kept as {path}",
        path=make_printable(kept_as),
    )
    notice.add_warning(tr("The settings file was damaged"), text)


def show_autosave_fault(notice: Notice, fault: str) -> None:
    """Warn that the autosave is failing for that reason, or take the warning away if `fault` is empty."""
    if fault:
        text = join_sentences(fault, tr("Floe keeps trying. Save your game yourself."))
        notice.say(tr("Autosave is failing"), text, alarm=True, topic=_AUTOSAVE)
    else:
        notice.withdraw(_AUTOSAVE)
