"""PCA Desktop: open a spreadsheet and see its principal component analysis."""

import os

__version__ = "1.0.0"

# OpenBLAS's idle threads spin for 0.1 s after each call, on the cores that our own threads need.
# It reads this when numpy is first imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "12")
