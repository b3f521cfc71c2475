"""What a comparison or a clustering means, and what was done, in plain words."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle, untested
from pca_desktop.diagnostics.groups.permanova import PERMUTATIONS
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.segments.segments import Segments

SIGNIFICANCE = 0.05


def p_text(p: float) -> str:
    return "p\xa0<\xa00.001" if p < 0.0005 else f"p\xa0=\xa0{p:.3f}"


def f_text(f: float, df: tuple[int, int]) -> str:
    return f"F({df[0]},\xa0{df[1]})\xa0=\xa0{f:.2f}".replace("inf", "∞")


def permanova_line(analysis: Analysis, name: str) -> str:
    """For a plot. It is empty where the groups cannot be compared."""
    if name not in analysis.columns or obstacle(analysis, name):
        return ""
    test = comparison(analysis, name).overall
    r2 = f"R²\xa0=\xa0{test.r2:.3f}"
    return r2 if np.isnan(test.p) else tr("PERMANOVA: {r2}, {p}", r2=r2, p=p_text(test.p))


def verdict(analysis: Analysis, name: str) -> Iterator[str]:
    """What the tests say, for a column that has no `obstacle`."""
    found = comparison(analysis, name)
    test = found.overall
    if np.isnan(test.r2):
        yield tr("The rows that have a group in “{name}” are all alike.", name=name)
        return
    if reason := untested(analysis, name):
        yield tr("The groups of “{name}” explain {r2:.1%} of the variance.", name=name, r2=test.r2)
        yield str(reason)
        return
    values = {"name": name, "r2": test.r2, "f": f_text(test.f, test.df), "p": p_text(test.p)}
    if test.p <= SIGNIFICANCE:
        yield tr("The groups of “{name}” differ: they explain {r2:.1%} of the variance ({f}, {p}).", **values)
    else:
        yield tr(
            "The groups of “{name}” do not clearly differ: they explain {r2:.1%} of the variance ({f}, {p}).",
            **values,
        )
        if found.is_too_small(SIGNIFICANCE):
            yield tr("With so few rows, no difference at all could reach p = 0.05.")
    if found.spread.p > SIGNIFICANCE:
        yield tr("Their spreads do not clearly differ ({p}).", p=p_text(found.spread.p))
    elif found.spread.p <= SIGNIFICANCE:
        yield tr("Their spreads are unequal ({p}), which can sway that test.", p=p_text(found.spread.p))


def comparison_method(analysis: Analysis, name: str) -> Iterator[str]:
    found = comparison(analysis, name)
    rows = found.partition.row_count
    if found.is_tested:
        yield tr(
            "PERMANOVA of {rows} rows, taken as independent, on all {features} features as analysed "
            "(Euclidean distances, {n} permutations).",
            rows=rows,
            features=len(analysis.encoding.sources),
            n=PERMUTATIONS,
        )
        if found.permuted_rows < rows:
            yield tr(
                "R² and F use every row, and the permutations a random sample of {n}.", n=found.permuted_rows
            )
        if any(name in transform.columns for transform in analysis.recipe.transforms):
            yield tr("These groups were protected while batches were removed, which can make p too small.")
    if left_out := analysis.used_count - rows:
        yield tr("Rows with no group are left out (n = {n}).", n=left_out)
    yield from weighting(analysis)


def weighting(analysis: Analysis) -> Iterator[str]:
    if Trait.WEIGHTS in analysis.traits:
        yield tr(
            "Means, shares and η² use the row weights; tests, box plots and clustering count each row once."
        )


def segment_verdict(segments: Segments) -> Iterator[str]:
    """Whether the segments are real."""
    separation, advice = segments.separation, segments.clustering.advice
    if segments.clustering.fit.has_categories:
        yield tr(
            "Categories part the rows in any case, so there is no telling whether these segments are real "
            "clusters."
        )
    elif segments.clustering.is_coarse:
        yield tr("The rows take too few different values to tell whether these segments are real clusters.")
    elif separation.is_complete:
        yield tr("The data show {n} real clusters, with few rows between them.", n=len(separation.judged))
    elif not separation.is_one_cloud:
        pairs = [
            tr("{a} and {b}", a=segments.titles[a], b=segments.titles[b]) for a, b in separation.touching
        ]
        yield tr("Only some segments are real clusters. These run into each other: {pairs}.", pairs=pairs)
    elif advice.has_clusters:
        yield tr(
            "These {n} segments do not stand apart: try {best}.",
            n=segments.count,
            best=advice.count,
        )
    else:
        yield tr(
            "The data show no real clusters: these {n} segments are slices of one cloud, with no gap "
            "between them.",
            n=segments.count,
        )
    if small := [title for code, title in enumerate(segments.titles) if code not in separation.judged]:
        yield tr("Too few rows to judge, and perhaps outliers: {names}.", names=small)


def segment_share(analysis: Analysis, name: str) -> str:
    return tr("The segments explain {r2:.1%} of the variance.", r2=comparison(analysis, name).overall.r2)


def segment_method(analysis: Analysis) -> Iterator[str]:
    segments = analysis.segments
    assert segments
    values = {"k": analysis.components.count, "silhouette": segments.silhouette}
    if segments.clustering.by_ward:
        yield tr(
            "Ward's method on the scores of {k} {k:component|components}; mean silhouette {silhouette:.2f}.",
            **values,
        )
    else:
        yield tr(
            "Seeded k-means on the scores of {k} {k:component|components}, learnt from a sample of the rows; "
            "mean silhouette {silhouette:.2f}.",
            **values,
        )
    if segments.wanted > segments.count:
        yield tr("The rows are too few, or too alike, for {n} segments.", n=segments.wanted)
    if segments.waiting:
        yield tr(
            "No segment now matches these names: {names}.", names=[each.name for each in segments.waiting]
        )
    yield str(untested(analysis, segments.column_name))
    yield from weighting(analysis)
