"""The end of the script: its segments, its comparison of groups, and its scales."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle
from pca_desktop.diagnostics.scales import rated_scales
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.fields import printable

PERMANOVA = """\
z, codes = scaled.to_numpy()[groups != ""], pd.factorize(groups[groups != ""])[0]
z, sizes = z - z.mean(axis=0), np.bincount(codes)


def between(codes):
    return (pd.DataFrame(z).groupby(codes).mean().to_numpy() ** 2).sum(axis=1) @ sizes


r2 = between(codes) / (z**2).sum()
f = r2 / (len(sizes) - 1) / ((1 - r2) / (len(z) - len(sizes)))
print("R2", r2, "F", f)"""
PERMUTATIONS = """\
random = np.random.default_rng(0)
by_chance = np.array([between(random.permutation(codes)) for _ in range(999)])
p = ((by_chance >= between(codes) * (1 - 1e-9)).sum() + 1) / 1000
print("p", p)"""
SCALES = """\
answers = pd.read_csv(path, index_col=0, encoding="utf-8-sig").loc[data.index]
alphas, scale_means = {{}}, pd.DataFrame(index=data.index)
for name, (keys, ends) in scales.items():
    keyed = answers[list(keys)] * list(keys.values()) + [ends * (key < 0) for key in keys.values()]
    covariance = np.cov(keyed, rowvar=False{weights})
    alphas[name] = len(keys) / (len(keys) - 1) * (1 - covariance.trace() / covariance.sum())
    scale_means[name] = keyed.mean(axis=1)
print("Cronbach's alpha", alphas)"""


def columns(analysis: Analysis) -> list[str]:
    """What these lines read, besides the features."""
    name = analysis.recipe.compared
    return [name] if name and name in analysis.table.by_name and not obstacle(analysis, name) else []


def lines(analysis: Analysis, headers: dict[str, str]) -> Iterator[str]:
    """They come after `scores`, and may use `path`, `samples`, `data`, `weights`, `scaled` and `pca`."""
    if analysis.segments:
        yield from _segments(analysis)
    for name in columns(analysis):
        yield from _heading(
            tr("PERMANOVA of “{name}”. Its p varies a little with the random numbers.", name=name)
        )
        yield f"groups = samples[{headers[name]!r}].to_numpy()"
        yield PERMANOVA
        if comparison(analysis, name).is_tested:
            yield PERMUTATIONS
    yield from _scales(analysis, headers)


def _segments(analysis: Analysis) -> Iterator[str]:
    segments = analysis.segments
    assert segments
    if segments.clustering.by_ward:
        yield from _heading(tr("Segments by Ward's method. Equal distances can put a row in another one."))
        yield "from scipy.cluster.hierarchy import fcluster, linkage\n"
        yield 'tree = linkage(pca.transform(scaled.to_numpy()), "ward")'
        yield f'labels = fcluster(tree, {segments.count}, "maxclust")'
        codes = segments.codes[analysis.used]
        firsts = [int((codes == code).argmax()) for code in range(segments.count)]
        yield f"numbers = dict(zip(labels[{firsts}], range(1, {segments.count + 1})))"
        yield 'clusters = pd.Series(labels, data.index, name="Cluster").map(numbers)'
    else:
        # The script's scores differ from the clustered ones in their signs, and in the convention's divisor.
        shown = analysis.components
        signs = np.sign(np.vecdot(shown.eigenvectors, analysis.spectrum.eigenvectors(shown.count)))
        centres = segments.centres() * signs / np.sqrt(analysis.spectrum.eigenvalues(1)[0])
        yield from _heading(
            tr("Segments by k-means: each row goes to the nearest of the centres that were found.")
        )
        yield "from sklearn.metrics import pairwise_distances_argmin\n"
        yield f"centres = np.array({centres.tolist()}) * np.sqrt(pca.explained_variance_[0])"
        yield "labels = pairwise_distances_argmin(pca.transform(scaled.to_numpy()), centres)"
        yield 'clusters = pd.Series(labels + 1, data.index, name="Cluster")'
    yield f"cluster_names = {dict(enumerate(segments.titles, 1))!r}"
    yield "print(clusters.map(cluster_names).value_counts())"


def _scales(analysis: Analysis, headers: dict[str, str]) -> Iterator[str]:
    keyed = {
        analysis.components.names[scale.component]: (
            dict(zip(map(headers.__getitem__, scale.items), scale.keys.tolist(), strict=True)),
            sum(ends),
        )
        for scale, ends in rated_scales(analysis)
    }
    if not keyed:
        return
    yield from _heading(
        tr("Each scale's items, with −1 for a reversed one, and its lowest plus highest answer.")
    )
    if analysis.prepared.incomplete_count:
        yield "# " + tr(
            "The data file has no gaps, so these differ a little from the results on the answers given."
        )
    yield from ("scales = {", *(f"    {name!r}: {scale!r}," for name, scale in keyed.items()), "}")
    yield SCALES.format(weights=", aweights=weights" if analysis.recipe.weight else "")


def _heading(text: str) -> tuple[str, str]:
    return "", f"# {printable(text)}"
