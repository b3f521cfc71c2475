"""A pandas and scikit-learn script that reproduces the scores, and the cleaned data that it reads."""

import filecmp
from dataclasses import replace
from itertools import compress, count
from os.path import lexists
from pathlib import Path

import numpy as np

from pca_desktop import __version__
from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.conventions import PRESENTATIONS
from pca_desktop.model.preparation import prepare
from pca_desktop.model.recipe import Rotation, Scaling, Transform
from pca_desktop.results.descriptions import notes
from pca_desktop.results.fields import Field, free_name, printable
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
    table, prepared, rows = analysis.table, analysis.prepared, np.flatnonzero(analysis.used)
    if analysis.recipe.transform is Transform.SNV:  # it comes after filling, and is the script's to do
        prepared = prepare(table, replace(analysis.recipe, transform=Transform.NONE))
    values = table.numbers[np.ix_(table.slots(prepared.features), rows)]
    if prepared.filled is not None:
        np.copyto(
            values, prepared.to_source_units(prepared.data.take(rows), rows), where=prepared.filled[:, rows]
        )
    taken: set[str] = set()
    headers = {name: free_name(defused(name.replace("\0", " ")), taken, "{}_") for name in prepared.features}
    numbering = Field(free_name("row", taken, "{}_"), rows + 1.0)
    return [numbering, *map(Field, headers.values(), values)], headers


def _script(analysis: Analysis, data_name: str, headers: dict[str, str]) -> str:
    """The user's text enters only through `repr` or `_comment`, so it can never become code."""
    lines = [
        _comment(tr("Principal component analysis, as in PCA Desktop {version}.", version=__version__)),
        _comment(tr("The data file holds the rows and features used, indexed by their source row.")),
        *map(_comment, notes(analysis)),
        OPENING,
        f"path = Path(__file__).with_name({data_name!r})",
        'data = pd.read_csv(path, index_col=0, encoding="utf-8-sig").astype(float)',
        *_preparation(analysis, headers),
        *_fit(analysis),
        *_presentation(analysis),
        "",
        f"scores = pd.DataFrame(values, index=data.index, columns={list(analysis.components.names)!r})",
        f"print({tr('Share of variance')!r}, pca.explained_variance_ratio_)",
        "print(scores)",
    ]
    return "\n".join(lines) + "\n"


def _preparation(analysis: Analysis, headers: dict[str, str]) -> list[str]:
    lines, logged = [""], analysis.prepared.logged
    if logged.all():
        lines.append("data = np.log10(data)")
    elif logged.any():
        names = [headers[name] for name in compress(analysis.features, logged)]
        lines += [f"logged = {names!r}", "data[logged] = np.log10(data[logged])"]
    elif analysis.recipe.transform is Transform.SNV:
        lines.append("data = data.sub(data.mean(axis=1), axis=0).div(data.std(axis=1), axis=0)  # SNV")
        if analysis.constant:
            lines.append(f"data = data.drop(columns={[headers[name] for name in analysis.constant]!r})")
    scale = SCALES.get(analysis.recipe.scaling)
    if _standardises_by_n(analysis):
        scale = " / data.std(ddof=0)"
    return [*lines, f"scaled = (data - data.mean()){scale}" if scale else "scaled = data - data.mean()"]


def _fit(analysis: Analysis) -> list[str]:
    k, eigenvalues = analysis.components.count, analysis.fit.eigenvalues
    lines = ["", f'pca = PCA(n_components={k}, svd_solver="full").fit(scaled.to_numpy())']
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
    unit_variance = PRESENTATIONS[recipe.convention].unit_variance_scores
    lines = ["values /= np.sqrt(pca.explained_variance_)"] if unit_variance or shown.rotated else []
    if not shown.rotated:
        return lines
    back = shown.score_coefficients @ shown.eigenvectors.T * np.sqrt(analysis.fit.eigenvalues[: shown.count])
    varimax = recipe.rotation is Rotation.VARIMAX
    lines += [
        "",
        _comment(
            tr("The varimax rotation that was found for these data.")
            if varimax
            else tr("The promax rotation that was found for these data.")
        ),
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
    return recipe.scaling is Scaling.STANDARD and PRESENTATIONS[recipe.convention].standardises_by_n


def _matrix(values: Floats) -> str:
    return "np.array([\n" + "".join(f"    {line},\n" for line in values.tolist()) + "])"


def _comment(text: object) -> str:
    return f"# {printable(text)}"
