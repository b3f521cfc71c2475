"""The numbers and the moving cloud of the step-by-step lesson."""

from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.core.text import decimals_for, number
from pca_desktop.diagnostics.correlations import feature_correlations
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.model.choices import Scaling
from pca_desktop.model.pca import Fit, fit
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Spot
from pca_desktop.results.fields import SIGNIFICANT, Sheet
from pca_desktop.ui.learn.subject import TUTORIAL_DECIMALS, Subject

MOST_SHOWN = 30
MOST_TERMS = 4
RAW, CENTRED, TURNED = 0.0, 1.0, 2.0  # how far the cloud has moved


@dataclass(frozen=True, eq=False)
class Worked:
    """The PCA on screen, with its scaling and signs; or the same recipe on just the subject's pair."""

    subject: Subject
    features: list[int]
    fit: Fit
    eigenvalues: Floats  # the leading ones
    eigenvectors: Floats
    scale: Floats  # of the pair
    scores: Floats  # [PC1, PC2][source row]
    arrows: Floats  # [x, y][PC1, PC2], among the pair's analysed values

    @classmethod
    def of(cls, subject: Subject, all_features: bool) -> Worked:
        analysis, pair = subject.analysis, subject.pair
        scale = analysis.fit.scale[pair]
        if all_features:
            features = list(range(len(analysis.features)))
            model = analysis.fit
            count = min(model.spectrum.affordable(2), MOST_SHOWN)
            later = model.spectrum.eigenvectors(count)[analysis.components.count :]
            vectors = np.vstack([analysis.components.eigenvectors[:count], later])
            scores = analysis.weighted_sums(vectors[:2])
            in_plane = vectors[:2, pair]
        else:
            features = pair
            moments = analysis.fit.moments.subset(np.array(pair))
            model = fit(moments, analysis.recipe.scaling, analysis.encoding.indicators[pair])
            vectors = in_plane = model.spectrum.eigenvectors()
            scores = vectors / scale @ subject.centred
        eigenvalues = model.spectrum.eigenvalues(len(vectors))
        arrows = in_plane * np.sqrt(eigenvalues[:2, None])
        absent = ((0, 2 - len(scores)), (0, 0))
        return cls(
            subject,
            features,
            model,
            eigenvalues,
            vectors,
            scale,
            np.pad(scores, absent),
            np.pad(arrows, absent).T,
        )

    @property
    def is_scaled(self) -> bool:
        return self.subject.analysis.recipe.scaling is not Scaling.NONE

    def values(self, row: int) -> Floats:
        return self.subject.analysis.prepared.data.take(slice(row, row + 1))[self.features, 0]

    def analysed(self, row: int) -> Floats:
        return self.fit.to_analysed(self.values(row)[:, None])[:, 0]

    def sheet(self, step: int, row: int, kept: int) -> Sheet:
        """What the step adds to the calculation."""
        shown = slice(MOST_SHOWN)
        names = [self.subject.analysis.feature_term(feature) for feature in self.features[shown]]
        symbols = [f"PC{index + 1}" for index in range(len(self.eigenvalues))]
        corner = f"{len(names)} / {len(self.features)}" if len(names) < len(self.features) else ""
        analysed = {tr("Scaled") if self.is_scaled else tr("Centred"): self.analysed(row)}
        columns = {tr("Row {n:d}", n=row + 1): self.values(row), tr("Mean"): self.fit.mean}
        if step == 1:
            columns |= ({tr("Divided by"): self.fit.scale} if self.is_scaled else {}) | analysed
        elif step == 2:
            deviation = (self.fit.moments.deviation / self.fit.scale)[shown]
            correlations = feature_correlations(self.subject.analysis, np.array(self.features[shown]))
            return self._sheet(
                corner, names, names, correlations * np.outer(deviation, deviation), shaded=True
            )
        elif step == 3:
            table = np.column_stack([self.eigenvalues, self.eigenvectors[:, shown]])
            return self._sheet(corner, [tr("Eigenvalue"), *names], symbols, table)
        elif step == 4:
            table = np.array([self.eigenvalues, self.eigenvalues.cumsum() / self.fit.spectrum.total])
            rows = [symbol + "  ✓" * (index < kept) for index, symbol in enumerate(symbols)]
            return self._sheet("", rows, [tr("Eigenvalue"), tr("Cumulative")], table)
        elif step == 5:
            columns = analysed | dict(zip(symbols[:kept], self.eigenvectors, strict=False))
        return self._sheet(corner, names, list(columns), np.array(list(columns.values()))[:, shown])

    def dot_products(self, row: int, kept: int) -> str:
        """The row's first scores as sums, and why the data table may show other numbers."""
        analysed, lines = self.analysed(row), []
        decimals = decimals_for(float(np.abs(analysed).max()))
        for index, vector in enumerate(self.eigenvectors[: min(kept, 2)]):
            largest = np.sort(strongest(analysed * vector, MOST_TERMS))
            terms = [f"({number(analysed[at], decimals)})({vector[at]:.3f})" for at in largest]
            written = " + ".join(terms + ["…"] * (len(analysed) > MOST_TERMS)).replace("-", "−")
            lines.append(f"PC{index + 1} = {written} = {self._score_text(analysed @ vector)}")
        return "\n".join([*lines, self._difference(row)]).strip()

    def chart(self, motion: float, arrows: bool, row: int, kept: int) -> Chart:
        subject = self.subject
        undone = max(CENTRED - motion, 0)  # how much of the centring and scaling is still to come
        turn = max(motion - CENTRED, 0)
        unit = self.scale**undone
        shift = subject.mean * unit / self.scale * undone
        points = self._moved(subject.centred * (unit / self.scale)[:, None], self.scores, turn, kept)
        points += shift[:, None]
        lengths = np.diag(np.sqrt(np.append(self.eigenvalues, 0)[:2]))
        ends = self._moved(self.arrows, lengths, turn, kept).T * unit + shift
        marks = [
            Arrows(ends, {0: "PC1", 1: "PC2"}, (shift[0], shift[1]), width=1.8, over_points=True)
        ] * arrows

        corners = np.reshape(subject.box, (2, 2)) * (unit / self.scale)[:, None]
        box = Box.around(*corners).joined(Box.around(*self.scores))
        if undone:  # unscaled, the origin stays in view, and the cloud is seen to travel to it
            box = Box.around(*corners + (shift if self.is_scaled else subject.mean)[:, None])
            box = box if self.is_scaled else box.joined(subject.box)
        titles = ["PC1", "PC2" * (kept > 1)] if motion == TURNED else subject.titles
        cloud = subject.colours.cloud(points[0], points[1], subject.analysis.row_name)
        spot = Spot(points[0, row], points[1, row], Tone.NEGATIVE)
        return replace(subject.chart(box.padded(), cloud, titles, [*marks, spot]), aspect=unit[1] / unit[0])

    def _sheet(
        self, corner: str, rows: list[str], columns: list[str], values: Floats, shaded: bool = False
    ) -> Sheet:
        sizes = np.abs(values[np.isfinite(values)])
        style = ".3f" if sizes.max(initial=0) < 10 else SIGNIFICANT
        style = f".{TUTORIAL_DECIMALS}f" if self.subject.is_tutorial else style
        return Sheet.of_numbers(corner, rows, columns, values, style, shaded)

    def _score_text(self, score: float) -> str:
        usual = decimals_for(np.sqrt(self.eigenvalues[0]))
        return number(score, TUTORIAL_DECIMALS if self.subject.is_tutorial else usual)

    def _difference(self, row: int) -> str:
        analysis = self.subject.analysis
        if len(self.features) < len(analysis.features):
            return tr(
                "These scores are of two features alone. Tick “All features” for those of the analysis."
            )
        shown = analysis.scores_of(slice(row, row + 1))[0, 0]
        if np.isclose(shown, self.scores[0, row], atol=1e-9 * np.sqrt(self.eigenvalues[0])):
            return ""
        facts = {"name": analysis.components.names[0], "score": self._score_text(shown)}
        if analysis.components.rotated:
            return tr("The rotation then mixes these, and the data table shows {name} = {score}.", **facts)
        return tr(
            "The tool being matched rescales these, and the data table shows {name} = {score}.", **facts
        )

    def _moved(self, start: Floats, end: Floats, turn: float, kept: int) -> Floats:
        """Part of the way from the features' plane to the components'."""
        if not turn:
            return start
        if (
            self.features == self.subject.pair
            and len(self.eigenvalues) == 2
            and np.linalg.det(self.eigenvectors) > 0
        ):
            angle = turn * np.arctan2(*self.eigenvectors[0, ::-1])
            moved = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) @ start
        else:  # the turn leaves this plane, and we see its shadow
            moved = start * (1 - turn) + end * turn
        moved[1] *= 1 if kept > 1 else 1 - turn**4
        return moved
