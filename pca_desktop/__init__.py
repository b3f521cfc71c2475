"""PCA Desktop: open a spreadsheet and see its principal component analysis."""

import os

__version__ = "1.0.0"

# We share work between threads ourselves (model/parallel.py), and OpenBLAS's own would fight them for the
# cores. It reads this when numpy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
