"""The frozen pca-batch."""

import sys

from pca_desktop.cli import main

sys.exit(main())
