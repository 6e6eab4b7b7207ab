"""An unexpected exception is logged and shown, and the window carries on."""

import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from types import TracebackType

from core import VERSION
from core.translation import tr
from desktop.storage.folders import data_folder

_LARGEST_LOG_BYTES = 1 << 20
_LONGEST_SHOWN_MESSAGE = 200


def install_exception_hook(show: Callable[[str, str], object]) -> None:
    """Have each uncaught exception printed, added to the error log, and passed to `show` as a title and a text."""

    def handle_exception(error_type: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(error_type, error, trace)
        path = os.path.join(data_folder(), "errors.log")
        with suppress(OSError):
            _append_to_log(path, error, trace)
        cause = f"{error_type.__name__}: {str(error)[:_LONGEST_SHOWN_MESSAGE]}"
        text = tr("Your game is still here. {cause}\nThe details are in {path}", cause=cause, path=path)
        show(tr("Floe met an unexpected error"), text)

    sys.excepthook = handle_exception


def _append_to_log(path: str, error: BaseException, trace: TracebackType | None) -> None:
    """Add the time, Floe's version and a traceback to the log. A full log is set aside, in place of the last one."""
    import logging.handlers  # A late import keeps the launch quick.

    os.makedirs(os.path.dirname(path), exist_ok=True)
    log = logging.handlers.RotatingFileHandler(
        path, maxBytes=_LARGEST_LOG_BYTES, backupCount=1, encoding="utf-8", errors="replace"
    )
    with closing(log):
        log.setFormatter(logging.Formatter(f"%(asctime)s Floe {VERSION}"))
        log.handle(logging.makeLogRecord({"exc_info": (type(error), error, trace)}))
