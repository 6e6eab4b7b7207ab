"""Keeps a window's work in its autosave slot, and brings the work back at the next launch."""

import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.cancelling import Monitor
from core.errors import FileError
from core.files.disk import stamp_of
from core.model.game import AnyGame
from core.model.history import History
from core.translation import tr
from desktop.files.opener import QUICK_READ_BYTES
from desktop.solving.right_of_way import RIGHT_OF_WAY
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.storage import autosave_format
from desktop.storage.autosave_format import Work
from desktop.storage.slots import Slot

_BETWEEN_WRITES_MS = 300  # A change after a quiet spell is written at once.
RETRY_MS = 2000  # A write that failed is tried again after this time.


class Autosaver(QObject):
    """The keeper of one window's autosave, which writes each game's work on the disk's thread after every change."""

    restore_failed = Signal(str, str)  # An autosave could not be restored. It carries a title and a text, for the user.
    restoring_changed = Signal()
    fault_changed = Signal()  # Writing has begun to fail, or works again.

    def __init__(self, disk: Worker, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.restoring: set[Controller] = set()  # Their large autosaves are still being read.
        self._disk = disk
        self._due: set[Controller] = set()  # Their work has changed since its last write began.
        self._writing: set[Controller] = set()
        self._write_lock = threading.Lock()  # It keeps an older snapshot from landing after a flush.
        self._faults: dict[Controller, str] = {}  # It says why the last write failed, for each game where it did.
        self._is_closed = False
        self._write_timer = QTimer(self, singleShot=True)
        self._write_timer.timeout.connect(self._start_due_writes)
        self._retry_timer = QTimer(self, singleShot=True)
        self._retry_timer.timeout.connect(self._retry_failed_writes)

    # Restoring

    def attach(self, controller: Controller) -> None:
        """Restore a game's autosaved work, in the background if it is large, and from then on save each change."""
        game = controller.game
        stamp = stamp_of(self.slot.path(game.id))
        if stamp is None:
            self._finish_restoring(controller, None)
            return
        size, _ = stamp
        if size <= QUICK_READ_BYTES:
            self._finish_restoring(controller, self._load(game))
            return

        def load_in_background(monitor: Monitor) -> Iterator[Work | FileError]:
            yield self._load(game)

        self.restoring.add(controller)
        self._disk.submit((self, game), load_in_background, partial(self._finish_restoring, controller))
        self.restoring_changed.emit()

    def _load(self, game: AnyGame) -> Work | FileError:
        """Return a game's autosaved work, or the error that reading it raised."""
        try:
            return self.slot.load(game)
        except FileError as error:
            return error

    def _finish_restoring(self, controller: Controller, loaded: Work | FileError | None) -> None:
        """Give a controller the loaded work or report the error, and start to follow the controller's changes."""
        if isinstance(loaded, FileError):
            self.report_damage(loaded)
        elif loaded is not None:
            controller.load(*loaded)
        controller.work_changed.connect(partial(self._schedule_write, controller))
        if controller in self.restoring:
            self.restoring.remove(controller)
            self.restoring_changed.emit()

    def report_damage(self, error: FileError) -> None:
        """Tell the user that an autosave could not be read, and where the file has been kept."""
        text = tr("It is damaged, or from a newer Floe. It has been kept as {path}", path=error.hint)
        self.restore_failed.emit(tr("The last autosave could not be restored"), text)

    # Writing in the background

    @property
    def is_up_to_date(self) -> bool:
        """Whether no write is waiting or under way. The last one may have failed."""
        return not (self._due or self._writing)

    @property
    def fault(self) -> str:
        """The reason why the autosave is failing, or an empty text if it works."""
        return next(iter(self._faults.values()), "")

    def _schedule_write(self, controller: Controller) -> None:
        """Mark a game's work as due, and start the timer for the next write unless it is running."""
        self._due.add(controller)
        # A running timer is not restarted, or a held key would put the write off for ever.
        if not self._write_timer.isActive():
            self._write_timer.start(0)

    def _start_due_writes(self) -> None:
        """Hand the disk's thread a snapshot of each changed game that is not being written already."""
        for controller in self._due - self._writing:
            write = partial(self._write_in_background, controller.game.id, _snapshot(controller))
            self._disk.submit(controller, write, partial(self._on_written, controller))
            self._writing.add(controller)
            self._due.remove(controller)
        if self._writing:
            self._write_timer.start(_BETWEEN_WRITES_MS)

    def _write_in_background(self, game_id: str, chunks: Iterator[bytes], monitor: Monitor) -> Iterator[str]:
        """Write a snapshot into the slot, and yield why that failed, or an empty text if it worked."""
        try:
            with self._write_lock:
                self.slot.write(game_id, _until_cancelled(chunks, monitor))
        except FileError as error:
            yield str(error)
        else:
            yield ""

    def _on_written(self, controller: Controller, fault: str) -> None:
        """Note that a game's write has ended, and whether it failed."""
        self._writing.remove(controller)
        self._record_write_result(controller, fault)

    def _record_write_result(self, controller: Controller, fault: str) -> None:
        """Remember why a game's write failed and plan another try, or with an empty `fault` forget its failure."""
        was_failing = bool(self._faults)
        if fault:
            self._faults[controller] = fault
            self._retry_timer.start(RETRY_MS)
        else:
            self._faults.pop(controller, None)
        is_failing = bool(self._faults)
        if is_failing != was_failing and not self._is_closed:
            self.fault_changed.emit()

    def _retry_failed_writes(self) -> None:
        """Schedule another write of each game whose last write failed."""
        for controller in self._faults:
            self._schedule_write(controller)

    # Writing at once

    def flush(self, controller: Controller) -> bool:
        """Write a game's work at once, on this thread. Return whether the next launch will find the work."""
        self._disk.cancel(controller)
        self._writing.discard(controller)
        self._due.discard(controller)
        try:
            with self._write_lock:
                self.slot.write(controller.game.id, _snapshot(controller))
        except FileError as error:
            self._record_write_result(controller, str(error))
            return False
        self._record_write_result(controller, "")
        return True

    def close(self, discarded: Collection[Controller]) -> None:
        """Write all that is still due, drop the unsaved work of the `discarded` games, and unlock the slot.

        Call this only once the disk's worker has stopped. A second call writes nothing.
        """
        self._write_timer.stop()
        if self._is_closed:
            return
        self._is_closed = True
        for controller in discarded:
            self._drop_unsaved_work(controller)
        unwritten = self._due | self._writing | set(self._faults)
        for controller in unwritten.difference(discarded):
            self.flush(controller)
        self._retry_timer.stop()
        self.slot.unlock()

    def _drop_unsaved_work(self, controller: Controller) -> None:
        """Replace a game's autosave with its last saved version, or with nothing if no version is saved."""
        self.slot.delete_autosave(controller.game.id)
        saved_versions = [version for version in controller.history.versions if not version.unsaved]
        if not saved_versions:
            return
        with suppress(FileError):
            work = Work(History([saved_versions[-1]]))
            self.slot.write(controller.game.id, autosave_format.encode(work))


def _snapshot(controller: Controller) -> Iterator[bytes]:
    """Return a game's versions and draft as they are now, as the chunks of an autosave file."""
    return autosave_format.encode(Work(controller.history, controller.draft))


def _until_cancelled(chunks: Iterator[bytes], monitor: Monitor) -> Iterator[bytes]:
    """Yield the chunks, and raise CancelledError between two of them once the job is cancelled."""
    for chunk in chunks:
        RIGHT_OF_WAY.give_way()
        monitor.raise_if_cancelled()
        yield chunk
