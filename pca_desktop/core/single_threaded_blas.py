"""Imported first by the programs that own their process, and never by the Python functions.

We share work between threads ourselves (parallel.py), and OpenBLAS's own would fight them for the cores.
It reads this setting when numpy is first imported.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
