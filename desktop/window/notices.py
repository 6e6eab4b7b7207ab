"""The notices that are about the window as a whole, and not about one game."""

from core.translation import join_sentences, make_printable, tr
from desktop.panels.notice import Notice

_AUTOSAVE = "autosave"  # By this topic, the notice is recognised later.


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
