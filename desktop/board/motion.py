"""The routes along which sprites move and fade."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF

GLIDE_SECONDS = 0.26
_FADE_SECONDS = 0.2
_FLIGHT_SECONDS = 0.4
_OPAQUE_SHARE_OF_FLIGHT = 0.85


class Stop(NamedTuple):
    """Where the middle of a sprite's top edge is at one moment of an animation."""

    seconds: float
    point: QPointF
    opacity: float = 1


Route = list[Stop]  # A sprite waits at the first stop until that stop's time.


def glide(start: QPointF, end: QPointF) -> Route:
    return [Stop(0, start), Stop(GLIDE_SECONDS, end)]


def fade_in(point: QPointF, delay: float) -> Route:
    return [Stop(delay, point, opacity=0), Stop(delay + _FADE_SECONDS, point)]


def flight(start: QPointF, end: QPointF, delay: float = 0) -> Route:
    """Return the route of something that flies to `end` after a delay, and fades there."""
    arrival = delay + _FLIGHT_SECONDS * _OPAQUE_SHARE_OF_FLIGHT
    return [Stop(delay, start), Stop(arrival, end), Stop(delay + _FLIGHT_SECONDS, end, opacity=0)]


def place_on(route: Route, seconds: float) -> Stop:
    """Return the point and the opacity at a moment. Each leg of the route slows down towards its end."""
    if seconds <= route[0].seconds:
        return route[0]
    for start, end in pairwise(route):
        if seconds < end.seconds:
            share_of_time = (seconds - start.seconds) / (end.seconds - start.seconds)
            share_of_way = 1 - (1 - share_of_time) ** 2
            point = start.point + (end.point - start.point) * share_of_way
            return Stop(seconds, point, start.opacity + (end.opacity - start.opacity) * share_of_time)
    return route[-1]
