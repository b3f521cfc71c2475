"""window TOUR FILE: launch the real app, make a tour's gestures, and print their times and longest stalls."""

import os
import sys
import time
import traceback

STARTED = time.perf_counter()


def drive(_app):
    """Stands in for the event loop, so that nothing of ours is imported before the app has started."""
    from tests.benchmarks import bench, timed_user, tours

    try:
        user = timed_user.TimedUser(STARTED)
        getattr(tours, tour)(user)
    except Exception:
        traceback.print_exc()
        os._exit(1)  # without waiting for a job that still runs
    bench.report(user.figures)


if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    from pca_desktop.__main__ import main

    tour, QApplication.exec = sys.argv.pop(1), drive
    main()
