"""calls ours|theirs|project FILE: work timed within one process, each the best of a few tries."""

import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from .bench import report, seconds

COMPONENTS, FRAME = 5, (600, 400)


def best(work, *arguments, tries=5):
    return min(seconds(work, *arguments) for _ in range(tries))


def ours(path, folder):
    import pca_desktop.core.single_threaded_blas  # before numpy, as in the app

    # isort: split
    import numpy as np
    import pandas as pd

    from pca_desktop.exports import Export, export
    from pca_desktop.model.analysis import analyse
    from pca_desktop.plotting.chart import Cloud
    from pca_desktop.plotting.frame import Box, Frame
    from pca_desktop.plotting.raster import PixelGrid, shade
    from pca_desktop.project.opening import open_document

    document = open_document(path)[0]
    table, recipe = document.table, replace(document.recipe, components=COMPONENTS)
    analysis, sites = analyse(table, recipe), table.by_name["site"].categories
    x, y = analysis.scores([0, 1])
    frame = Frame(Box(left=x.min(), right=x.max(), bottom=y.min(), top=y.max()), *FRAME)
    colours = np.random.default_rng(0).integers(256, size=(len(sites.levels), 3))

    def draw():
        cloud = Cloud(x, y, range(len(colours)), sites.codes)
        shade(PixelGrid(cloud, frame, 1).count(), colours, np.zeros(3), spread=1)

    return {
        "fit": best(lambda: analyse(table, recipe).scores()),
        "frame": best(draw),
        "frame analysed": best(partial(pca_desktop.analyse, components=COMPONENTS), pd.read_csv(path)),
        "export": best(export, Export(document, analysis), folder / "scores.csv", tries=2),
    }


def theirs(path, folder):
    import datashader
    import pandas as pd
    from datashader import transfer_functions
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import StandardScaler

    table = pd.read_csv(path, dtype={"site": "category"})
    values = table.select_dtypes("number").to_numpy()

    def fit():
        return PCA(COMPONENTS).fit_transform(StandardScaler().fit_transform(values))

    table = table.join(pd.DataFrame(fit()).add_prefix("PC"))

    def draw():
        transfer_functions.shade(datashader.Canvas(*FRAME).points(table, "PC0", "PC1", datashader.by("site")))

    export = seconds(lambda: table.to_csv(folder / "scores.csv", index=False))
    return {"fit": best(fit), "frame": best(draw), "export": export}


def project(path, folder):
    import pca_desktop.core.single_threaded_blas  # noqa: F401

    # isort: split
    from pca_desktop.project.archive import save_project
    from pca_desktop.project.opening import open_document

    saved = folder / "work.pcaproj"
    figures = {"open": best(open_document, path), "save": best(save_project, *open_document(path), saved)}
    return figures | {"reopen": best(open_document, saved)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measured = globals()[sys.argv[1]](Path(sys.argv[2]), Path(scratch))
    report(measured)
