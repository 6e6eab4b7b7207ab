"""Keeps a window's work in its slot, and brings it back at the next launch."""

import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.cancelling import Monitor
from core.errors import FileError
from core.files.disk import stamp_of
from core.model.history import History
from core.translation import tr
from desktop.files.opener import QUICK_BYTES
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.storage import autosave_format
from desktop.storage.autosave_format import Work
from desktop.storage.slots import Slot

REST_MS = 300  # between writes. A change after a quiet spell is written at once
RETRY_MS = 2000  # after a write that failed


class Autosaver(QObject):
    troubled = Signal(str, str)  # a title, and what is wrong
    restoring_changed = Signal()
    fault_changed = Signal()

    def __init__(self, disk: Worker, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.restoring: set[Controller] = set()  # whose large autosave is still being read
        self._disk = disk
        self._due: set[Controller] = set()
        self._writing: set[Controller] = set()
        self._one_writer = threading.Lock()  # so that an older snapshot cannot land after a flush
        self._faults: dict[Controller, str] = {}  # why the last write failed, where it did
        self._closed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write_due)
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._try_again)

    def attach(self, controller: Controller) -> None:
        """Restore its work, then save each change."""
        game = controller.game

        def load(monitor: Monitor) -> Iterator[Work | FileError]:
            try:
                yield self.slot.load(game)
            except FileError as error:
                yield error

        stamp = stamp_of(self.slot.path(game.id))
        if stamp and stamp[0] > QUICK_BYTES:
            self.restoring.add(controller)
            self._disk.submit((self, game), load, partial(self._restore, controller))
            self.restoring_changed.emit()
        else:
            self._restore(controller, next(load(Monitor())) if stamp else None)

    def _restore(self, controller: Controller, found: Work | FileError | None) -> None:
        if isinstance(found, FileError):
            self.report_damage(found)
        elif found:
            controller.load(*found)
        controller.work_changed.connect(partial(self._note_change, controller))
        if controller in self.restoring:
            self.restoring.remove(controller)
            self.restoring_changed.emit()

    def report_damage(self, error: FileError) -> None:
        text = tr("It is damaged, or from a newer Floe. It has been kept as {path}", path=error.hint)
        self.troubled.emit(tr("The last autosave could not be restored"), text)

    @property
    def is_up_to_date(self) -> bool:
        """Whether no write is waiting or under way. The last one may have failed."""
        return not (self._due or self._writing)

    @property
    def fault(self) -> str:
        """Why the autosave is behind, or an empty text if it is not."""
        return next(iter(self._faults.values()), "")

    def _note_change(self, controller: Controller) -> None:
        self._due.add(controller)
        if not self._timer.isActive():  # not restarted, or a held key would put it off for ever
            self._timer.start(0)

    def _write_due(self) -> None:
        for controller in self._due - self._writing:
            write = partial(self._write, controller.game.id, _snapshot(controller))
            self._disk.submit(controller, write, partial(self._written, controller))
            self._writing.add(controller)
            self._due.remove(controller)
        if self._writing:
            self._timer.start(REST_MS)

    def _write(self, game_id: str, chunks: Iterator[bytes], monitor: Monitor) -> Iterator[str]:
        try:
            with self._one_writer:
                self.slot.write(game_id, _until_cancelled(chunks, monitor))
        except FileError as error:
            yield str(error)
        else:
            yield ""

    def _written(self, controller: Controller, fault: str) -> None:
        self._writing.remove(controller)
        self._note_result(controller, fault)

    def _note_result(self, controller: Controller, fault: str) -> None:
        was_failing = bool(self._faults)
        if fault:
            self._faults[controller] = fault
            self._retry.start(RETRY_MS)
        else:
            self._faults.pop(controller, None)
        if bool(self._faults) != was_failing and not self._closed:
            self.fault_changed.emit()

    def _try_again(self) -> None:
        for controller in self._faults:
            self._note_change(controller)

    def flush(self, controller: Controller) -> bool:
        """Write its work here and now. True if the next launch will find it."""
        self._disk.cancel(controller)
        self._writing.discard(controller)
        self._due.discard(controller)
        try:
            with self._one_writer:
                self.slot.write(controller.game.id, _snapshot(controller))
        except FileError as error:
            self._note_result(controller, str(error))
            return False
        self._note_result(controller, "")
        return True

    def close(self, discarded: Collection[Controller]) -> None:
        """Write what is still due. Call it once the disk's worker has stopped."""
        self._timer.stop()
        if self._closed:
            return
        self._closed = True
        for controller in discarded:
            self._keep_only_saved(controller)
        for controller in (self._due | self._writing | set(self._faults)).difference(discarded):
            self.flush(controller)
        self._retry.stop()
        self.slot.unlock()

    def _keep_only_saved(self, controller: Controller) -> None:
        self.slot.forget(controller.game.id)
        if saved := [version for version in controller.history.versions if not version.unsaved]:
            with suppress(FileError):
                self.slot.write(controller.game.id, autosave_format.encode(Work(History(saved[-1:]))))


def _snapshot(controller: Controller) -> Iterator[bytes]:
    return autosave_format.encode(Work(controller.history, controller.draft))


def _until_cancelled(chunks: Iterator[bytes], monitor: Monitor) -> Iterator[bytes]:
    for chunk in chunks:
        monitor.check()
        yield chunk
