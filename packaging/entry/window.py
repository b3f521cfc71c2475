"""The frozen window."""

import os

from pca_desktop.__main__ import main

if "PCA_DESKTOP_TOUR" in os.environ:
    import tour

    tour.arrange()
main()
