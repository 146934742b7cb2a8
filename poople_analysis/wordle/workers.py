"""Search from several positions at once, on several cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType

from ..errors import PoopleError
from .game import Position, Wordle
from .search import Tree, best_tree

Task = tuple[Position, int, float | None]

_MOST_WORKERS = 4
_search: list[Callable[..., Tree]] = []


def search_all(game: Wordle, tasks: list[Task]) -> Iterator[Tree]:
    # A process may be held to some of the machine's cores.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    workers = min(cores or 1, _MOST_WORKERS)
    if workers == 1 or sum(len(task[0].rows) for task in tasks) < 500:
        yield from (best_tree(game, *task) for task in tasks)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    # Forking starts a worker at once, but only Linux does it safely.
    context = get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(active_children())
    with ProcessPoolExecutor(workers, context, _start_worker, (game,)) as pool:
        try:
            # A spawned worker would run the user's script again, and needs nothing from it.
            script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                trees = pool.map(_search_one, tasks)
            finally:
                sys.modules["__main__"] = script
            yield from trees
        except BrokenProcessPool:
            raise PoopleError(
                "A search was killed, perhaps for want of memory. Try again."
            ) from None
        except BaseException:
            # The pool would wait for each search to end, which may take minutes.
            for worker in set(active_children()) - others:
                worker.terminate()
            raise


def _start_worker(game: Wordle) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _search.append(partial(best_tree, game))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _search_one(task: Task) -> Tree:
    return _search[-1](*task)
