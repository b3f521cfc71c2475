"""The settings that are chosen from a list. Their values are what projects save and pca-batch takes."""

from enum import StrEnum


class Scaling(StrEnum):
    STANDARD = "standard"
    NONE = "none"
    PARETO = "pareto"
    RANGE = "range"


class Missing(StrEnum):
    AUTOMATIC = "automatic"
    DROP = "drop"
    MEAN = "mean"
    MEDIAN = "median"
    HALF_MINIMUM = "half-minimum"
    ITERATIVE = "iterative"


class CountRule(StrEnum):
    TARGET = "target"  # the fewest components that explain a share of the variance
    PARALLEL = "parallel"  # those that beat noise
    TARGET_OR_PARALLEL = "target-or-parallel"  # the target, unless it needs many and fewer beat noise


class Rotation(StrEnum):
    NONE = "none"
    VARIMAX = "varimax"
    PROMAX = "promax"
    OBLIMIN = "oblimin"

    @property
    def is_oblique(self) -> bool:
        """Whether it lets the components correlate."""
        return self in (Rotation.PROMAX, Rotation.OBLIMIN)


class Convention(StrEnum):
    R = "r"
    SPSS = "spss"
    SCIKIT_LEARN = "scikit-learn"
    FACTOMINER = "factominer"
