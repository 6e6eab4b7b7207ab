"""An unexpected exception is logged and shown, and the window carries on."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

from core import VERSION
from core.translation import tr
from desktop.state.folders import data_folder

_MOST_LOG_BYTES = 1 << 20


def report_to(show: Callable[[str, str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback  # kept off start-up

        details = "".join(traceback.format_exception(kind, error, trace))
        path = os.path.join(data_folder(), "errors.log")
        with suppress(OSError):
            os.makedirs(data_folder(), exist_ok=True)
            is_full = os.path.exists(path) and os.path.getsize(path) > _MOST_LOG_BYTES
            with open(path, "w" if is_full else "a", encoding="utf-8", errors="replace") as log:
                log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Floe {VERSION}\n{details}\n")
        print(details, file=sys.stderr)
        text = tr("Your game is still here. {error}\nThe details are in {path}")
        show(tr("Floe met an unexpected error"), text.format(error=f"{kind.__name__}: {str(error)[:200]}", path=path))

    sys.excepthook = hook
