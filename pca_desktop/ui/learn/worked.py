"""The numbers and the moving cloud of the step-by-step lesson."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.model.choices import Scaling
from pca_desktop.model.pca import Fit
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.marks import Spot
from pca_desktop.ui.learn.lesson import precise
from pca_desktop.ui.learn.subject import Subject
from pca_desktop.ui.tables.results import Sheet

MOST_SHOWN = 30
RAW, CENTRED, TURNED = 0.0, 1.0, 2.0  # how far the cloud has moved


@dataclass(frozen=True, eq=False)
class Worked:
    """The centred, unscaled PCA of the subject's pair, or of all its features."""

    subject: Subject
    features: list[int]
    fit: Fit
    scores: Floats  # [PC1, PC2][source row]
    arrows: Floats  # [x, y][PC1, PC2], among the original features

    @classmethod
    def of(cls, subject: Subject, all_features: bool) -> "Worked":
        if all_features:
            analysis = subject.refitted(Scaling.NONE, 2)
            features, fit, scores = [*range(len(analysis.features))], analysis.fit, analysis.scores()
            vectors = fit.spectrum.eigenvectors(len(scores))[:, subject.pair]
        else:
            features, fit = subject.pair, subject.pair_fit
            vectors = fit.spectrum.eigenvectors()
            scores = vectors @ subject.centred
        absent = ((0, 2 - len(scores)), (0, 0))
        arrows = vectors * np.sqrt(fit.spectrum.eigenvalues(len(scores))[:, None])
        return cls(subject, features, fit, np.pad(scores, absent), np.pad(arrows, absent).T)

    def values(self, row: int) -> Floats:
        return self.subject.analysis.prepared.data.take(slice(row, row + 1))[self.features, 0]

    def sheet(self, step: int, row: int, kept: int) -> Sheet:
        fit, shown = self.fit, slice(MOST_SHOWN)
        names = [self.subject.analysis.features[feature] for feature in self.features[shown]]
        values, count = self.values(row), min(fit.spectrum.size, MOST_SHOWN)
        corner = f"{len(names)} / {len(self.features)}" if len(names) < len(self.features) else ""
        symbols = [f"PC{index + 1}" for index in range(count)]
        if step < 2:
            columns = [tr("Row {n:d}", n=row + 1), tr("Mean"), tr("Centred")][: 2 + step]
            return Sheet(
                corner,
                names,
                columns,
                np.array([values, fit.mean, values - fit.mean])[: 2 + step, shown],
                decimals=[6] * 3,
            )
        if step == 2:
            return Sheet(
                corner, names, names, self.subject.covariance(self.features[shown]), True, [6] * len(names)
            )
        if step == 3:
            table = np.column_stack(
                [fit.spectrum.eigenvalues(count), fit.spectrum.eigenvectors(count)[:, shown]]
            )
            return Sheet(corner, [tr("Eigenvalue"), *names], symbols, table, decimals=[6] * count)
        if step == 4:
            table = np.array([fit.spectrum.eigenvalues(), fit.spectrum.shares().cumsum()])[:, shown]
            rows = [symbol + "  ✓" * (index < kept) for index, symbol in enumerate(symbols)]
            return Sheet("", rows, [tr("Eigenvalue"), tr("Cumulative")], table, decimals=[6, 6])
        table = np.vstack([values - fit.mean, fit.spectrum.eigenvectors(kept)])[:, shown]
        return Sheet(corner, names, [tr("Centred"), *symbols[:kept]], table, decimals=[6] * len(table))

    def dot_products(self, row: int, kept: int) -> str:
        centred, lines = self.values(row) - self.fit.mean, []
        for index, vector in enumerate(self.fit.spectrum.eigenvectors(min(kept, 2))):
            terms = [
                f"({centred[at]:.4g})({vector[at]:.3f})" for at in np.sort(strongest(centred * vector, 4))
            ]
            written = " + ".join(terms + ["…"] * (len(centred) > 4)).replace("-", "−")
            lines.append(f"PC{index + 1} = {written} = {precise(centred @ vector)}")
        return "\n".join(lines)

    def chart(self, motion: float, arrows: bool, row: int, kept: int) -> Chart:
        subject, turn = self.subject, max(motion - CENTRED, 0)
        shift = subject.mean * max(CENTRED - motion, 0)
        points = (
            self._moved(subject.centred, self.scores, turn, kept) + shift[:, None]
            if motion != CENTRED
            else subject.centred
        )
        cloud = subject.colours.cloud(points[0], points[1], subject.analysis.row_name)
        lengths = np.diag(np.sqrt(np.append(self.fit.spectrum.eigenvalues(), 0)[:2]))
        ends = self._moved(self.arrows, lengths, turn, kept).T + shift
        marks = [
            Arrows(ends, {0: "PC1", 1: "PC2"}, (shift[0], shift[1]), width=1.8, over_points=True)
        ] * arrows
        box = subject.box.joined(Box.around(*(np.reshape(subject.box, (2, 2)) + subject.mean[:, None])))
        if motion >= CENTRED:
            box = subject.box.joined(Box.around(*self.scores))
        titles = ["PC1", "PC2" * (kept > 1)] if motion == TURNED else subject.titles
        return subject.chart(
            box.padded(), cloud, titles, [*marks, Spot(points[0, row], points[1, row], Tone.NEGATIVE)]
        )

    def _moved(self, start: Floats, end: Floats, turn: float, kept: int) -> Floats:
        """Part of the way from the features' plane to the components'."""
        if not turn:
            return start
        if (
            len(self.features) == 2
            and self.fit.spectrum.size == 2
            and np.linalg.det(self.fit.spectrum.eigenvectors()) > 0
        ):
            angle = turn * np.arctan2(*self.fit.spectrum.eigenvectors()[0, ::-1])
            moved = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) @ start
        else:  # the turn leaves this plane, and we see its shadow
            moved = start * (1 - turn) + end * turn
        moved[1] *= 1 if kept > 1 else 1 - turn**4
        return moved
