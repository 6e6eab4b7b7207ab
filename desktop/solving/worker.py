"""Work off the window's thread: the solver's, and the disk's."""

import itertools
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from core.cancelling import CancelledError, Monitor

T = TypeVar("T")
_turns = itertools.count()
_FINISHED = object()


class Priority(IntEnum):
    """Most urgent first. Jobs of one priority take turns, a step each."""

    REPLY = 0
    RESULT = 1
    DETAIL = 2
    REVIEW = 3


@dataclass(eq=False)
class Job:
    """`steps` runs in one of the worker's threads and should yield often; `receive` runs on the window's."""

    key: Hashable
    steps: Iterator[Any]
    receive: Callable[[Any], object]
    monitor: Monitor
    priority: int
    later_priority: int
    turn: int = field(default_factory=lambda: next(_turns))


class Worker(QObject):
    """Runs jobs in `lanes` threads. A job stays in its lane, and a new one cancels the old one with the same key."""

    def __init__(self, lanes: int = 1) -> None:
        super().__init__()
        self._wanted: dict[Hashable, Job] = {}  # only the window's thread touches this
        self._lanes = [_Lane(self) for _ in range(lanes)]
        for lane in self._lanes:
            lane.yielded.connect(self._deliver)

    @property
    def lanes(self) -> range:
        return range(len(self._lanes))

    def submit(
        self,
        key: Hashable,
        work: Callable[[Monitor], Iterator[T | None]],
        receive: Callable[[T], object],
        priority: int = Priority.REPLY,
        then: int | None = None,
        lane: int = 0,
    ) -> None:
        """Work that yields None only gives way, and is not heard of. `then` is its priority after its first result."""
        self.cancel(key)
        monitor = Monitor()
        job = self._wanted[key] = Job(
            key, work(monitor), receive, monitor, priority, priority if then is None else then
        )
        self._lanes[lane].add(job)

    def cancel(self, key: Hashable) -> None:
        if job := self._wanted.pop(key, None):
            job.monitor.cancel()

    def progress(self, key: Hashable) -> float | None:
        """None if there is no such job."""
        job = self._wanted.get(key)
        return job.monitor.progress if job else None

    @property
    def idle(self) -> bool:
        return not self._wanted

    def stop(self) -> None:
        """Cancel everything and wait. Leaving with a thread running would abort the process."""
        for key in list(self._wanted):
            self.cancel(key)
        for lane in self._lanes:
            lane.stop()

    def _deliver(self, job: Job, result: object) -> None:
        # Cancelling does not recall a signal already sent.
        if self._wanted.get(job.key) is not job:
            return
        if result is _FINISHED or isinstance(result, _Failure):
            del self._wanted[job.key]
        if isinstance(result, _Failure):
            raise result.error
        if result is not _FINISHED:
            job.receive(result)


class _Lane(QThread):
    """Runs a step at a time of its most urgent job. It starts with its first."""

    yielded = Signal(object, object)

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._queue: list[Job] = []
        self._wake = threading.Condition()
        self._stopping = False

    def add(self, job: Job) -> None:
        with self._wake:
            self._queue.append(job)
            self._wake.notify()
        if not self.isRunning() and not self._stopping:
            self.start()

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self.wait()

    def run(self) -> None:
        while job := self._next_job():
            try:
                job.monitor.check()
                result = next(job.steps, _FINISHED)
            except CancelledError:
                result = _FINISHED
            except Exception as error:
                result = _Failure(error)
            job.turn = next(_turns)
            if result is _FINISHED or isinstance(result, _Failure):
                with self._wake:
                    self._queue.remove(job)
            if result is not None:
                job.priority = job.later_priority
                self.yielded.emit(job, result)

    def _next_job(self) -> Job | None:
        with self._wake:
            self._wake.wait_for(lambda: self._queue or self._stopping)
            return None if self._stopping else min(self._queue, key=lambda job: (job.priority, job.turn))


class _Failure(NamedTuple):
    error: Exception


def in_batches(results: Iterator[T], seconds: float = 0.05) -> Iterator[list[T]]:
    """So that the window hears from a job a few times a second, however small its steps."""
    batch: list[T] = []
    due = time.monotonic() + seconds
    for result in results:
        batch.append(result)
        if time.monotonic() > due:
            yield batch
            batch, due = [], time.monotonic() + seconds
    if batch:
        yield batch
