"""An unexpected exception is logged and shown, and the window carries on."""

import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from types import TracebackType

from core import VERSION
from core.translation import tr
from desktop.storage.folders import data_folder


def report_to(show: Callable[[str, str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import logging.handlers  # kept off start-up

        sys.__excepthook__(kind, error, trace)
        path = os.path.join(data_folder(), "errors.log")
        with suppress(OSError):
            os.makedirs(data_folder(), exist_ok=True)
            with closing(logging.handlers.RotatingFileHandler(path, "a", 1 << 20, 1, "utf-8", errors="replace")) as log:
                log.setFormatter(logging.Formatter(f"%(asctime)s Floe {VERSION}"))
                log.handle(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
        cause = f"{kind.__name__}: {str(error)[:200]}"
        text = tr("Your game is still here. {cause}\nThe details are in {path}", cause=cause, path=path)
        show(tr("Floe met an unexpected error"), text)

    sys.excepthook = hook
