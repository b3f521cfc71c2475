"""Keeps freed memory from lying idle on Linux, where it would add a fifth to a large table's peak."""

import os
import sys
from ctypes import CDLL

M_ARENA_MAX = -8  # of glibc's malloc.h


def share_one_heap() -> None:
    """Otherwise pyarrow, and each thread, keeps what it has freed for itself. So call it first."""
    if sys.platform == "linux":
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
        if mallopt := getattr(CDLL(None), "mallopt", None):
            mallopt(M_ARENA_MAX, 1)
