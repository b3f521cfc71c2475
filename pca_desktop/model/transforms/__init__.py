"""What can be done to the values before they are scaled. To add a transform, list its class here."""

from pca_desktop.model.transforms.batch_removal import BatchRemoval
from pca_desktop.model.transforms.logarithms import CentredLogRatio, Log
from pca_desktop.model.transforms.most_variable import MostVariable
from pca_desktop.model.transforms.row_scaling import (
    MedianOfRatios,
    ProbabilisticQuotient,
    ScatterCorrection,
    StandardNormalVariate,
    Total,
)
from pca_desktop.model.transforms.savitzky_golay import SavitzkyGolay
from pca_desktop.model.transforms.transform import Transform

TRANSFORMS: tuple[type[Transform], ...] = (
    Log,
    Total,
    MedianOfRatios,
    ProbabilisticQuotient,
    CentredLogRatio,
    StandardNormalVariate,
    ScatterCorrection,
    SavitzkyGolay,
    MostVariable,
    BatchRemoval,
)


def transform_from(option: str) -> Transform:
    """From text such as "log2:1" or "savgol:11,2,1". Raises ValueError for anything else."""
    name, _, rest = option.partition(":")
    arguments = rest.split(",") if rest else []
    for each in TRANSFORMS:
        if transform := each.from_option(name, arguments):
            return transform
    raise ValueError(option)
