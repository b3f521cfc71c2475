"""One timed call, ours or a peer's: group_calls.py CALL ROWS [CLUSTERS SEPARATION]"""

import json
import sys
import time

if sys.argv[1].startswith("our_"):  # a peer keeps all its threads
    import pca_desktop.core.single_threaded_blas  # noqa: F401 (as the app does, before numpy loads)

import numpy as np

COMPONENTS = 5


def timed(work):
    """The least wall and processor time of three runs, so that imports do not count, and the last result."""
    walls, processors = [], []
    for _ in range(3):
        wall, processor = time.perf_counter(), time.process_time()
        result = work()
        walls.append(time.perf_counter() - wall)
        processors.append(time.process_time() - processor)
    return {"seconds": min(walls), "processor": min(processors)}, result


def clustered(rows, features, clusters, separation):
    """[feature][row] values in five true dimensions, and each row's cluster."""
    random = np.random.default_rng(1)
    labels = random.integers(clusters, size=rows)
    latent = separation * random.normal(size=(COMPONENTS, clusters))[:, labels]
    latent += random.normal(size=latent.shape)
    values = random.normal(size=(features, COMPONENTS)) @ latent + random.normal(size=(features, rows))
    return values, labels


def standardised(values):
    return (values.T - values.mean(axis=1)) / values.std(axis=1, ddof=1)


def mixed(rows):
    """Ten numbers, and ten categories of five levels."""
    values, _ = clustered(rows, 20, 3, 1)
    return values[:10], np.digitize(standardised(values[10:]).T, [-1, -0.3, 0.3, 1])


def table_of(numbers, codes=()):
    from pca_desktop.table.editing import put_columns
    from pca_desktop.table.table import Categories, Column, Role, Table

    levels = np.array(list("abcde"), object)
    texts = [Column.of_texts(f"g{at}", Categories(line, levels), Role.GROUP) for at, line in enumerate(codes)]
    return put_columns(Table.of_numbers([f"x{at}" for at in range(len(numbers))], numbers), texts)


def fitted(table, **settings):
    from pca_desktop.model.analysis import analyse
    from pca_desktop.model.recipe import Recipe

    return analyse(table, Recipe(**{"features": tuple(table.slot_by_name)} | settings, components=COMPONENTS))


def our_permanova(rows):
    from pca_desktop.diagnostics.groups import permanova
    from pca_desktop.diagnostics.groups.comparison import comparison

    values, labels = clustered(rows, 50, 4, 0.05)
    table = table_of(values, [labels])

    def work():
        permanova._orders.cache_clear()
        return comparison(fitted(table), "g0").overall

    figures, test = timed(work)
    return figures | {"quality": test.f}


def their_permanova(rows):
    from scipy.spatial.distance import pdist
    from skbio.stats.distance import DistanceMatrix, permanova

    values, labels = clustered(rows, 50, 4, 0.05)
    figures, test = timed(
        lambda: permanova(DistanceMatrix(pdist(standardised(values))), labels, permutations=999)
    )
    return figures | {"quality": float(test["test statistic"])}


def inertia(scores, labels):
    return float(
        sum(scores[labels == label].var(axis=0).sum() * (labels == label).sum() for label in set(labels))
    )


def our_kmeans(rows, clusters, separation):
    from dataclasses import replace

    from pca_desktop.model.analysis import analyse
    from pca_desktop.model.segments.settings import Segmentation

    before = fitted(table_of(clustered(rows, 20, clusters, separation)[0]))
    recipe = replace(before.recipe, segments=Segmentation(clusters))
    figures, after = timed(lambda: analyse(before.table, recipe, before))
    return figures | {"quality": inertia(before.scores().T, after.segments.codes)}


def their_kmeans(rows, clusters, separation):
    from sklearn.cluster import KMeans
    from sklearn.decomposition import PCA

    scores = PCA(COMPONENTS).fit_transform(standardised(clustered(rows, 20, clusters, separation)[0]))
    figures, model = timed(lambda: KMeans(clusters, random_state=0).fit(scores))
    return figures | {"quality": inertia(scores, model.labels_)}


def our_famd(rows):
    table = table_of(*mixed(rows))

    def work():
        analysis = fitted(table, features=tuple(table.by_name))
        return analysis, analysis.scores()

    figures, (analysis, _) = timed(work)
    return figures | {"quality": float(analysis.components.eigenvalues(1)[0])}


def their_famd(rows):
    import pandas as pd
    import prince

    numbers, codes = mixed(rows)
    frame = pd.DataFrame({f"x{at}": line for at, line in enumerate(numbers)})
    frame = frame.assign(
        **{f"g{at}": pd.Categorical.from_codes(line, list("abcde")) for at, line in enumerate(codes)}
    )

    def work():
        model = prince.FAMD(n_components=COMPONENTS).fit(frame)
        return model, model.row_coordinates(frame)

    figures, (model, _) = timed(work)
    return figures | {"quality": float(model.eigenvalues_[0])}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*map(int, sys.argv[2:]))))
