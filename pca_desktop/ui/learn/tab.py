"""The Learn tab: the lessons, and the choice of data that they share."""

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QStackedWidget, QTabBar, QWidget

from pca_desktop.core.messages import Message, tr
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.learn.best_axis import BestAxis
from pca_desktop.ui.learn.biplot import ReadingABiplot
from pca_desktop.ui.learn.eigenvector import Eigenvector
from pca_desktop.ui.learn.kept_and_lost import KeptAndLost
from pca_desktop.ui.learn.lesson import Lesson
from pca_desktop.ui.learn.scaling import WhyScale
from pca_desktop.ui.learn.steps import Steps
from pca_desktop.ui.learn.subject import Subject, iris, telling_pair
from pca_desktop.ui.live import Live
from pca_desktop.ui.panels.axes import AxisChoices
from pca_desktop.ui.widgets import STRETCH, column, row

LESSONS: dict[type[Lesson], Message] = {
    BestAxis: Message("Best axis"),
    Eigenvector: Message("Eigenvector"),
    Steps: Message("Step by step"),
    WhyScale: Message("Why scale"),
    KeptAndLost: Message("Kept and lost"),
    ReadingABiplot: Message("Biplot"),
}


class LearnTab(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, self.session = context, context.session
        self._pair: tuple[str, str] | None = None  # the user's choice, by name
        self.titles, self._pages = QTabBar(expanding=False), QStackedWidget()
        self.titles.setAccessibleName(tr("Lessons"))
        self._lessons: dict[int, Lesson] = {}
        self._subject: Subject | None = None
        for number, title in enumerate(LESSONS.values(), 1):
            self.titles.addTab(f"{number}  {title}")
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.use_iris = QCheckBox(tr("Iris"))
        self.use_iris.setToolTip(tr("Use the classic tutorial's flowers instead of your own table."))
        self.axes = AxisChoices(tr("Feature on the x axis"), tr("Feature on the y axis"))
        top = row(self.titles, STRETCH, self.use_iris, self.axes, spacing=10)
        layout = column(top, self._pages, spacing=4)
        layout.setContentsMargins(6, 0, 0, 0)
        self.setLayout(layout)

        self._live = Live(self, self.session, _subject, self._teach, self._inputs, subject=self._analysis)
        self.titles.currentChanged.connect(self._show_lesson)
        self.use_iris.toggled.connect(self._live.refresh)
        self.axes.chosen.connect(self._choose_pair)
        self._show_lesson(0)

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self.titles.currentIndex()]

    def _show_lesson(self, index: int) -> None:
        """Each is built when it is first shown."""
        if index not in self._lessons:
            self._lessons[index] = list(LESSONS)[index](self._context)
            self._pages.addWidget(self.lesson)
            self.lesson.teach(self._subject)
        self._pages.setCurrentWidget(self.lesson)

    @property
    def _can_teach_own(self) -> bool:
        """The lessons are about the textbook's case: rows of numbers that all weigh the same."""
        analysis = self.session.analysis
        return self.session.is_open and not (analysis and analysis.traits)

    @property
    def _on_iris(self) -> bool:
        return not self._can_teach_own or self.use_iris.isChecked()

    def _analysis(self) -> Analysis | None:
        return iris()[0] if self._on_iris else self.session.analysis

    def _inputs(self) -> tuple[tuple[str, str] | None, Look]:
        self.use_iris.setVisible(self._can_teach_own)
        return self._pair, (iris()[1] if self._on_iris else self.session.document).look.content()

    def _choose_pair(self, x: str, y: str) -> None:
        self._pair = x, y
        self._live.refresh()

    def _teach(self, subject: Subject | None) -> None:
        self._subject = subject
        for lesson in self._lessons.values():
            lesson.teach(subject)
        if subject:
            self.axes.offer(subject.analysis.features, subject.analysis.features, *subject.pair)


def _subject(analysis: Analysis, names: tuple[str, str] | None, look: Look) -> Subject:
    if names is None or not all(name in analysis.feature_index for name in names):
        return Subject.of(analysis, telling_pair(analysis), look)
    x, y = (analysis.feature_index[name] for name in names)
    return Subject.of(analysis, (x, y if y != x else int(x == 0)), look)
