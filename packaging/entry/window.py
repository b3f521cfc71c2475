"""The frozen window."""

import os
from multiprocessing import freeze_support

from pca_desktop.__main__ import main

freeze_support()
if "PCA_DESKTOP_TOUR" in os.environ:
    import tour

    tour.arrange()
main()
