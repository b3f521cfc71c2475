"""A pandas and scikit-learn script that reproduces the scores, and the cleaned data that it reads."""

import filecmp
from collections.abc import Iterator
from itertools import count
from os.path import lexists
from pathlib import Path

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError, tr
from pca_desktop.core.version import __version__
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.model.preparation import Prepared
from pca_desktop.model.transforms.transform import Block
from pca_desktop.results.descriptions import notes
from pca_desktop.results.fields import Field, free_name, printable
from pca_desktop.writing import script_groups
from pca_desktop.writing.delimited import defused, write_csv
from pca_desktop.writing.files import replacing

TIED = 1e-7  # eigenvalues this close leave their axes to rounding
SCALES = {
    Scaling.STANDARD: " / data.std()",
    Scaling.PARETO: " / np.sqrt(data.std())",
    Scaling.RANGE: " / (data.max() - data.min())",
}
OPENING = """
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
"""


def save_script(analysis: Analysis, document: Document, path: Path) -> Path:
    """Returns the data file. That never replaces a file, but one with the same content serves again."""
    if obstacle := ROWS.obstacle(analysis):
        raise UserError("There are no scores to write a script for. {reason}", reason=obstacle)
    cleaned, headers = _cleaned(analysis)
    names = (path.with_name(f"{path.stem}_data{f'_{n}' if n > 1 else ''}.csv") for n in count(1))
    earlier = []
    while lexists(fresh := next(names)):
        earlier.append(fresh)
    try:
        with replacing(path, document) as script:
            with replacing(fresh, document) as file:
                write_csv(cleaned, file)
            twins = (old for old in earlier if old.is_file() and filecmp.cmp(old, fresh, shallow=False))
            if (data := next(twins, fresh)) != fresh:
                fresh.unlink()
            script.write(_script(analysis, data.name, headers).encode())
    except BaseException:
        if lexists(fresh):
            fresh.unlink()
        raise
    return data


def _cleaned(analysis: Analysis) -> tuple[list[Field], dict[str, str]]:
    """The used rows in source units with their gaps filled, and each feature's header in that file."""
    table, prepared = analysis.table, analysis.prepared
    rows = np.flatnonzero(prepared.complete.used)
    others = _other_columns(analysis)
    taken: set[str] = set()
    names = dict.fromkeys([*prepared.cells.names, *others])
    headers = {name: free_name(defused(name.replace("\0", " ")), taken, "{}_") for name in names}
    fields = [Field(free_name("row", taken, "{}_"), rows + 1.0)]
    fields += map(Field, headers.values(), prepared.cleaned(rows), strict=False)
    for name in list(names)[len(prepared.cells.names) :]:
        fields.append(Field(headers[name], table.by_name[name].numbers, table.by_name[name].texts).take(rows))
    return fields, headers


def _other_columns(analysis: Analysis) -> list[str]:
    """What the analysis reads besides its numeric features."""
    names = [feature.name for feature in analysis.encoding.categorical]
    names += [name for transform in analysis.recipe.transforms for name in transform.columns]
    names += script_groups.columns(analysis)
    return [*names, analysis.recipe.weight] if analysis.recipe.weight else names


def _script(analysis: Analysis, data_name: str, headers: dict[str, str]) -> str:
    """The user's text enters only through `repr` or `_comment`, so it can never become code."""
    lines = [
        _comment(tr("Principal component analysis, as in PCA Desktop {version}.", version=__version__)),
        _comment(tr("The data file holds the rows and features used, indexed by their source row.")),
        *map(_comment, notes(analysis)),
        OPENING,
        f"path = Path(__file__).with_name({data_name!r})",
        *_reading(analysis, headers),
        *_preparation(analysis, headers),
        *_fit(analysis),
        *_presentation(analysis),
        "",
        f"scores = pd.DataFrame(values, index=data.index, columns={list(analysis.components.names)!r})",
        f"print({tr('Share of variance')!r}, pca.explained_variance_ratio_)",
        "print(scores)",
        *script_groups.lines(analysis, headers),
    ]
    return "\n".join(lines) + "\n"


def _reading(analysis: Analysis, headers: dict[str, str]) -> list[str]:
    if not _other_columns(analysis):
        return ['data = pd.read_csv(path, index_col=0, encoding="utf-8-sig").astype(float)']
    return [
        'samples = pd.read_csv(path, index_col=0, encoding="utf-8-sig", dtype=str, keep_default_na=False)',
        "samples.index = samples.index.astype(int)",
        f"data = samples.iloc[:, :{len(analysis.prepared.cells.names)}].astype(float)",
    ]


def _preparation(analysis: Analysis, headers: dict[str, str]) -> list[str]:
    prepared, lines = analysis.prepared, [""]
    for (transform, learnt), lost in zip(prepared.chain.steps, _rows_lost(prepared), strict=True):
        lines += transform.script(headers, learnt)
        if lost:
            lines.append(f"data = data.drop(index={lost})")
            lines += ["samples = samples.loc[data.index]"] if _other_columns(analysis) else []
    if constant := [headers[name] for name in analysis.constant if name in prepared.cells.line_by_name]:
        lines.append(f"data = data.drop(columns={constant!r})")
    return [*lines, *_scaling(analysis, headers)]


def _rows_lost(prepared: Prepared) -> Iterator[list[int]]:
    """For each transform, the numbers of the rows for which it has no result."""
    rows = np.flatnonzero(prepared.untransformable)
    block = Block(prepared.cleaned(rows), prepared.cells.names, prepared.cells.table, rows)
    for step in prepared.chain.steps:
        values = step.on_block(block) if len(rows) else block.values
        is_lost = np.isnan(values).any(axis=0)
        yield (rows[is_lost] + 1).tolist()
        rows = rows[~is_lost]
        block = Block(values[:, ~is_lost], step.outputs(block.features), block.table, rows)


def _scaling(analysis: Analysis, headers: dict[str, str]) -> list[str]:
    recipe, by_n = analysis.recipe, _standardises_by_n(analysis)
    categories = [headers[feature.name] for feature in analysis.encoding.categorical]
    if not categories and recipe.weight is None:
        scale = " / data.std(ddof=0)" if by_n else SCALES.get(recipe.scaling)
        return [f"scaled = (data - data.mean()){scale}" if scale else "scaled = data - data.mean()"]

    weights = f"samples[{headers[recipe.weight]!r}].astype(float)" if recipe.weight else "np.ones(len(data))"
    divisor = "len(data)" if by_n else "(len(data) - 1)"
    lines = [f"weights = np.array({weights})", "weights = weights / weights.mean()"]
    if categories:
        lines.append(f"indicators = pd.get_dummies(samples[{categories!r}], dtype=float)")
        lines.append("data = pd.concat([data, indicators], axis=1)")
    lines += [
        "centred = data - np.average(data, axis=0, weights=weights)",
        f"deviation = np.sqrt(weights @ centred.to_numpy() ** 2 / {divisor})",
    ]
    if categories:
        lines.append(_comment(tr("A category held by a share q of the rows gets the variance 1 − q.")))
        lines.append("shares = np.average(indicators, axis=0, weights=weights)")
        lines.append("deviation[-len(shares) :] /= np.sqrt(1 - shares)")
    return [*lines, f"scaled = centred{SCALES.get(recipe.scaling, '').replace('data.std()', 'deviation')}"]


def _fit(analysis: Analysis) -> list[str]:
    k, eigenvalues = analysis.components.count, analysis.spectrum.eigenvalues(analysis.components.count + 1)
    pca = f'pca = PCA(n_components={k}, svd_solver="full")'
    lines = ["", f"{pca}.fit(scaled.to_numpy())"]
    if analysis.recipe.weight:
        lines = [
            "",
            _comment(tr("PCA() takes no weights, so it gets each weighted row and its mirror image.")),
            "weighted = scaled.to_numpy() * np.sqrt(weights * (len(data) - 0.5) / (len(data) - 1))[:, None]",
            f"{pca}.fit(np.vstack([weighted, -weighted]))",
        ]
    if (-np.diff(eigenvalues[: k + 1]) < TIED * eigenvalues[1 : k + 1]).any():
        lines.append(
            _comment(tr("Equal eigenvalues leave the axes open to choice; these are the ones shown."))
        )
        lines.append(f"pca.components_ = {_matrix(analysis.components.eigenvectors)}")
    else:
        vectors = analysis.components.eigenvectors
        anchors = np.abs(vectors).argmax(axis=1)
        signs = np.sign(vectors[range(k), anchors]).astype(int)
        lines += [
            _comment(
                tr("Signs are arbitrary, so each is set as shown, by the component's strongest feature.")
            ),
            f"strongest, signs = {anchors.tolist()}, {signs.tolist()}",
            f"pca.components_ *= (signs * np.sign(pca.components_[range({k}), strongest]))[:, None]",
        ]
    return [*lines, "values = pca.transform(scaled.to_numpy())"]


def _presentation(analysis: Analysis) -> list[str]:
    shown, recipe = analysis.components, analysis.recipe
    unit_variance = TOOL_STYLES[recipe.convention].unit_variance_scores
    lines = ["values /= np.sqrt(pca.explained_variance_)"] if unit_variance or shown.rotated else []
    if not shown.rotated:
        return lines
    back = (
        shown.score_coefficients @ shown.eigenvectors.T * np.sqrt(analysis.spectrum.eigenvalues(shown.count))
    )
    lines += [
        "",
        _comment(tr("The {method} rotation that was found for these data.", method=recipe.rotation.value)),
        f"rotation = {_matrix(back.T)}",
        "values = values @ rotation",
    ]
    if not unit_variance:
        lines.append(_comment(tr("Each score has the variance that its rotated component accounts for.")))
        lines.append(
            "values *= np.sqrt(np.abs(np.linalg.inv(rotation) * rotation.T @ pca.explained_variance_))"
        )
    return lines


def _standardises_by_n(analysis: Analysis) -> bool:
    recipe = analysis.recipe
    return recipe.scaling is Scaling.STANDARD and TOOL_STYLES[recipe.convention].standardises_by_n


def _matrix(values: Floats) -> str:
    return "np.array([\n" + "".join(f"    {line},\n" for line in values.tolist()) + "])"


def _comment(text: object) -> str:
    return f"# {printable(text)}"
