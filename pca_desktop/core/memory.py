"""Whether the computer has room for some work, asked before the system would kill the app for trying."""

lazy import psutil

ALWAYS_ROOM = 200_000_000  # bytes: asking takes longer than work this small


def free_if_short(needed: int) -> int | None:
    """The free bytes, if they are fewer than needed."""
    if needed <= ALWAYS_ROOM:
        return None

    free = psutil.virtual_memory().available
    return free if free < needed else None
