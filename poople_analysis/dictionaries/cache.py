"""The one cache of readings. Its readers are pure, so it changes nothing but the time taken."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from .files import File

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Readings = dict[tuple[Hashable, ...], Any]

_MOST_READINGS = 64
_readings: Readings = {}


def _key_of(argument: Any) -> Hashable:
    """A file is known by its content too, so a changed one is read afresh."""
    return (str(argument), argument.digest) if isinstance(argument, File) else argument


def cached(read: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """Keep a pure reader's results, under the whole of its arguments."""

    @wraps(read)
    def recall(*arguments: *Arguments) -> Result:
        key = read.__module__, read.__name__, *map(_key_of, arguments)
        result: Result = _readings.pop(key) if key in _readings else read(*arguments)
        remember({key: result})
        return result

    return recall


def readings() -> Readings:
    return dict(_readings)


def remember(more: Readings) -> None:
    _readings.update(more)
    for oldest in list(_readings)[:-_MOST_READINGS]:
        del _readings[oldest]
