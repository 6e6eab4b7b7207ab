import gc

from PySide6.QtCore import QObject

from desktop.startup.garbage import GarbageCollector


def collections_for(new_object_counts, monkeypatch):
    """Return what each check collects, if so many objects are new at it: "young", "all" or nothing."""
    parent = QObject()
    collector = GarbageCollector(parent)
    collections = []
    monkeypatch.setattr(gc, "collect", lambda generation=2: collections.append("all" if generation == 2 else "young"))
    for count in new_object_counts:
        monkeypatch.setattr(gc, "get_count", lambda count=count: (count, 0, 0))
        collector.collect_if_due()
    monkeypatch.undo()
    return collections


def test_a_full_collection_waits_for_a_lull_and_an_idle_window_has_none(floe_app, monkeypatch):
    assert collections_for([5000, 5000, 3, 3, 3], monkeypatch) == ["young", "young", "all"]


def test_a_window_that_never_rests_gets_a_full_collection_in_the_end(floe_app, monkeypatch):
    assert collections_for([5000] * 8, monkeypatch) == [*["young"] * 6, "all", "young"]
