"""Every setting that changes the numbers."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Role, Table

DEFAULT_VARIANCE_TARGET = 0.85


class Scaling(StrEnum):
    STANDARD = "standard"
    NONE = "none"
    PARETO = "pareto"
    RANGE = "range"


class Transform(StrEnum):
    NONE = "none"
    LOG = "log"
    SNV = "snv"


class Missing(StrEnum):
    AUTOMATIC = "automatic"  # DROP, or ITERATIVE where DROP would lose over half of the rows
    DROP = "drop"
    MEAN = "mean"
    MEDIAN = "median"
    HALF_MINIMUM = "half-minimum"
    ITERATIVE = "iterative"


class Rotation(StrEnum):
    NONE = "none"
    VARIMAX = "varimax"
    PROMAX = "promax"


class Convention(StrEnum):
    R = "r"
    SPSS = "spss"
    SCIKIT_LEARN = "scikit-learn"
    FACTOMINER = "factominer"


@dataclass(frozen=True)
class MissingCode:
    value: float
    columns: tuple[str, ...] = ()  # empty: in every column


@dataclass(frozen=True)
class Recipe:
    """Columns go by name, rows by their position in the table, and components count from 0."""

    features: tuple[str, ...]
    groups: tuple[str, ...] = ()
    label: str | None = None
    excluded: RowSet = field(default_factory=RowSet)
    missing_codes: tuple[MissingCode, ...] = ()
    missing: Missing = Missing.AUTOMATIC
    fill_components: int = 2
    transform: Transform = Transform.NONE
    log_only: tuple[str, ...] = ()  # empty: a log applies to every feature
    scaling: Scaling = Scaling.STANDARD
    components: int | None = None  # None: as many as the variance target needs
    variance_target: float | None = None  # None: the default target, and at least two components
    rotation: Rotation = Rotation.NONE
    flips: frozenset[int] = frozenset()
    names: tuple[tuple[int, str], ...] = ()
    convention: Convention = Convention.R
    lower_is_better: tuple[str, ...] = ()

    @classmethod
    def default_for(cls, table: Table) -> "Recipe":
        def having(role: Role) -> tuple[str, ...]:
            return tuple(column.name for column in table.columns if column.default_role is role)

        return cls(having(Role.FEATURE), having(Role.GROUP), next(iter(having(Role.LABEL)), None))

    @cached_property
    def feature_set(self) -> frozenset[str]:
        return frozenset(self.features)

    def missing_codes_in(self, name: str) -> tuple[float, ...]:
        return tuple(code.value for code in self.missing_codes if not code.columns or name in code.columns)

    def role_of(self, name: str) -> Role:
        if name in self.feature_set:
            return Role.FEATURE
        if name in self.groups:
            return Role.GROUP
        return Role.LABEL if name == self.label else Role.IGNORED

    def with_role(self, table: Table, names: set[str], role: Role) -> "Recipe":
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
        )

    def with_name(self, component: int, name: str) -> "Recipe":
        names = {**dict(self.names), component: name.strip()}
        return replace(self, names=tuple(sorted(item for item in names.items() if item[1])))
