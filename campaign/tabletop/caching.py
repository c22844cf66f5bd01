"""Caching Shapely's objects, which must never be shared between threads.

GEOS builds a geometry's indexes on first use, without a lock, while Shapely has released the GIL.
Two threads doing so crash the process. Not calling `prepare` is no cure, since `contains_xy` and
`intersects_xy` prepare their argument themselves.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import get_ident
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def cache_per_thread(function: Callable[P, R]) -> Callable[P, R]:
    @lru_cache(maxsize=512)
    def cached(thread: int, *args: Any, **kwargs: Any) -> R:
        return function(*args, **kwargs)

    @wraps(function)
    def in_this_thread(*args: P.args, **kwargs: P.kwargs) -> R:
        return cached(get_ident(), *args, **kwargs)  # type: ignore[arg-type]

    return in_this_thread
