"""Keeps a window's games in its slot, and brings them back at the next launch."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from core.cancelling import Monitor
from core.errors import FileError
from core.files.disk import stamp_of
from core.model.document import Document
from core.translation import tr
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.storage.opener import QUICK_BYTES
from desktop.storage.slots import claim_slot

DELAY_MS = 300


class Autosaver(QObject):
    troubled = Signal(str, str)  # a title, and what is wrong
    restoring = Signal(object, bool)  # a controller, and whether its game is still being read

    def __init__(self, disk: Worker, opening: str | None) -> None:
        super().__init__()
        self.slot = claim_slot(opening)
        self._disk = disk
        self._due: set[Controller] = set()
        self._writing: set[Controller] = set()
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write_due)

    def look_after(self, controller: Controller) -> None:
        """Restore its game, then save each change."""
        game_id = controller.game.id

        def load(monitor: Monitor) -> Iterator[Document | FileError]:
            try:
                yield self.slot.load(game_id)
            except FileError as error:
                yield error

        restore = partial(self._restore, controller, controller.document)
        stamp = stamp_of(self.slot.path(game_id))
        if stamp and stamp[0] > QUICK_BYTES:
            self.restoring.emit(controller, True)
            self._disk.submit((self, game_id, Document), load, restore, priority=-1)
        else:
            restore(next(load(Monitor())) if stamp else None)

    def _restore(self, controller: Controller, placeholder: Document, found: Document | FileError | None) -> None:
        if isinstance(found, FileError):
            text = tr("It is damaged, or from a newer Floe. It has been kept as {path}", path=found.hint)
            self.troubled.emit(tr("The last autosave could not be restored"), text)
        elif found and controller.document is placeholder:
            controller.load(found)
        controller.touched.connect(partial(self._touch, controller))
        self.restoring.emit(controller, False)

    def _touch(self, controller: Controller) -> None:
        self._due.add(controller)
        if not self._timer.isActive():  # not restarted, or a held key would put it off for ever
            self._timer.start()

    def _write_due(self) -> None:
        for controller in self._due - self._writing:
            chunks = self.slot.snapshot(controller.document)
            self._disk.submit(
                controller, partial(self._write, controller.game.id, chunks), partial(self._written, controller)
            )
            self._writing.add(controller)
            self._due.remove(controller)

    def _write(self, game_id: str, chunks: Iterator[bytes], monitor: Monitor) -> Iterator[str]:
        try:
            self.slot.write(game_id, _until_cancelled(chunks, monitor))
        except FileError as error:
            yield str(error)
        else:
            yield ""

    def _written(self, controller: Controller, fault: str) -> None:
        self._writing.remove(controller)
        if fault and not self._failing:
            self.troubled.emit(tr("Autosave is failing"), tr("{error} Save your game yourself.", error=fault))
        self._failing = bool(fault)
        if self._due:
            self._timer.start()

    def close(self, discarded: list[Controller]) -> None:
        """Call it once the disk's worker has stopped."""
        self._timer.stop()
        for controller in discarded:
            self.slot.forget(controller.game.id)
        for controller in (self._due | self._writing).difference(discarded):
            with suppress(FileError):
                self.slot.write(controller.game.id, self.slot.snapshot(controller.document))
        self._due.clear()
        self._writing.clear()
        self.slot.unlock()


def _until_cancelled(chunks: Iterator[bytes], monitor: Monitor) -> Iterator[bytes]:
    for chunk in chunks:
        monitor.check()
        yield chunk
