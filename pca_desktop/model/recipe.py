"""Every setting that changes the numbers, in parts by what must be redone when one changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from pca_desktop.model.checking import Checking
from pca_desktop.model.choices import Convention, CountRule, Missing, Rotation, Scaling
from pca_desktop.model.handover import Handover
from pca_desktop.model.identity import Identities
from pca_desktop.model.segments.settings import Segmentation
from pca_desktop.model.transforms import Transform
from pca_desktop.table.kind import Kind
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Role, Table


@dataclass(frozen=True)
class MissingCode:
    value: float
    columns: tuple[str, ...] = ()  # empty: in every column


@dataclass(frozen=True)
class AutomaticMissing:
    """What `Missing.AUTOMATIC` means. A project saves it, so a better default never changes its numbers."""

    most_rows_lost: float = 0.1  # incomplete rows are left out up to this share, and filled beyond it
    filling: Missing = Missing.ITERATIVE
    least_known: float = 0.5  # a row with a smaller share of its values is not filled
    halves_limits: bool = True  # whether <0.05 counts as 0.025, and <LOD as half the column's least value
    sample_size: int | None = 20_000  # the most rows that iterative filling learns from


@dataclass(frozen=True)
class AutomaticCount:
    """How many components are kept unless the user says, though never fewer than two. It is saved too."""

    rule: CountRule = CountRule.TARGET_OR_PARALLEL
    target: float = 0.85
    most_by_target: int = 8  # a target that needs more is usually being met with noise


@dataclass(frozen=True)
class Preparation:
    """From the table to the values that are fitted. A change reads the rows again."""

    features: tuple[str, ...]
    excluded: RowSet = field(default_factory=RowSet)
    missing_codes: tuple[MissingCode, ...] = ()
    missing: Missing = Missing.AUTOMATIC
    automatic_missing: AutomaticMissing = field(default_factory=AutomaticMissing)
    fill_components: int = 2
    transforms: tuple[Transform, ...] = ()
    weight: str | None = None  # the column of row weights

    @cached_property
    def feature_set(self) -> frozenset[str]:
        return frozenset(self.features)

    def missing_codes_in(self, name: str) -> tuple[float, ...]:
        return tuple(code.value for code in self.missing_codes if not code.columns or name in code.columns)


@dataclass(frozen=True, kw_only=True)
class Fitting(Preparation):
    """All that the fit depends on."""

    scaling: Scaling = Scaling.STANDARD


@dataclass(frozen=True, kw_only=True)
class Presentation:
    """From the fit to the components on show. A change fits nothing."""

    kind: Kind = Kind.PLAIN  # which defaults it started from
    components: int | None = None  # None: as many as the variance target needs
    variance_target: float | None = None  # None: as `automatic_count` says
    automatic_count: AutomaticCount = field(default_factory=AutomaticCount)
    rotation: Rotation = Rotation.NONE
    convention: Convention = Convention.R
    identities: Identities = field(default_factory=Identities)

    @property
    def target(self) -> float:
        """The share of the variance that is aimed for, unless a count or another rule decides."""
        return self.variance_target or self.automatic_count.target


@dataclass(frozen=True, kw_only=True)
class Recipe(Presentation, Fitting):
    """Columns go by name, rows by their position in the table, and components count from 0."""

    groups: tuple[str, ...] = ()
    label: str | None = None
    lower_is_better: tuple[str, ...] = ()
    compared: str | None = None  # the column whose groups are compared; None: the likeliest
    segments: Segmentation | None = None
    small_loading: float = 0.3  # the sorted loadings hide what is smaller
    checking: Checking = field(default_factory=Checking)
    handover: Handover = field(default_factory=Handover)

    @classmethod
    def default_for(cls, table: Table) -> Recipe:
        """The plain recipe, with each column in its default role."""

        def having(role: Role) -> tuple[str, ...]:
            return tuple(column.name for column in table.columns if column.default_role is role)

        return cls(
            having(Role.FEATURE), groups=having(Role.GROUP), label=next(iter(having(Role.LABEL)), None)
        )

    @cached_property
    def fitting(self) -> Fitting:
        return self._part(Fitting)

    @cached_property
    def presentation(self) -> Presentation:
        return self._part(Presentation)

    def role_of(self, name: str) -> Role:
        if name in self.feature_set:
            return Role.FEATURE
        if name in self.groups:
            return Role.GROUP
        return Role.LABEL if name == self.label else Role.IGNORED

    def with_role(self, table: Table, names: set[str], role: Role) -> Recipe:
        """Give these columns one role, keeping the table's order."""

        def members(current: frozenset[str], wanted: Role) -> tuple[str, ...]:
            chosen = current | names if role is wanted else current - names
            return tuple(filter(chosen.__contains__, table.by_name)) if chosen else ()

        label = None if self.label in names else self.label
        return replace(
            self,
            features=members(self.feature_set, Role.FEATURE),
            groups=members(frozenset(self.groups), Role.GROUP),
            label=min(names) if role is Role.LABEL else label,
            weight=None if role is Role.FEATURE and self.weight in names else self.weight,
            compared=None if role is not Role.GROUP and self.compared in names else self.compared,
        )

    def renamed(self, new_names: Mapping[str, str]) -> Recipe:
        """The same settings after these columns were renamed."""

        def all_of(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(new_names.get(name, name) for name in names)

        return replace(
            self,
            features=all_of(self.features),
            missing_codes=tuple(replace(code, columns=all_of(code.columns)) for code in self.missing_codes),
            transforms=tuple(transform.renamed(new_names) for transform in self.transforms),
            weight=self.weight and new_names.get(self.weight, self.weight),
            identities=replace(self.identities, features=all_of(self.identities.features)),
            groups=all_of(self.groups),
            label=self.label and new_names.get(self.label, self.label),
            lower_is_better=all_of(self.lower_is_better),
            compared=self.compared and new_names.get(self.compared, self.compared),
            handover=self.handover.renamed(new_names),
        )

    def following_rows(self, follow: Callable[[RowSet], RowSet]) -> Recipe:
        """The same settings after an edit or a reload has moved the rows."""
        segments = self.segments and self.segments.following_rows(follow)
        return replace(self, excluded=follow(self.excluded), segments=segments)

    def _part[Part](self, part: type[Part]) -> Part:
        """Each stage is handed only its own part, so it cannot come to depend on another's settings."""
        settings: Any = part
        return part(**{each.name: getattr(self, each.name) for each in fields(settings)})
