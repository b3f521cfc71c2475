"""Share a stream of work between the cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import partial
from itertools import islice

from pca_desktop.core.progress import checkpoint

CORES = min(os.cpu_count() or 1, 8)
AHEAD = 2 * CORES  # no further, or a slow reader of the results would let them fill the memory

# All jobs share these, since more busy threads than cores would crowd out the window's own.
_helpers = ThreadPoolExecutor(max(CORES - 1, 1), "helper")

# glibc gives freed memory back to the system, only to fault it in again for the next item, unless it has
# seen a larger block freed. This one is never touched, so it costs nothing.
bytes(2**23)


def in_order[Item, Result](work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`. Neither the order of the results nor the first fault depends on the threads' timing."""
    items, tasks = iter(items), deque[_Task[Result]]()
    try:
        while True:
            tasks.extend(_Task(partial(work, item)) for item in islice(items, AHEAD - len(tasks)))
            if not tasks:
                return
            # Rather than wait for the helpers, who may be busy with another job, take work back from them.
            for task in tasks:
                checkpoint()
                if tasks[0].future.done():
                    break
                task.take_back()
            yield tasks.popleft().future.result()
    finally:
        wait([task.future for task in tasks if not task.future.cancel()])


class _Task[Result]:
    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self.future = _helpers.submit(
            copy_context().run, work
        )  # in the job's context, so it can be cancelled

    def take_back(self) -> None:
        """Do it on this thread, unless a helper has begun."""
        if self.future.cancel():
            self.future = Future()
            try:
                self.future.set_result(self._work())
            except Exception as fault:
                self.future.set_exception(fault)
