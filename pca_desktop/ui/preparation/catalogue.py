"""Each transform as the editor offers it: its name, what it is for, and the settings that can be changed."""

from dataclasses import dataclass
from enum import Enum, auto

from pca_desktop.core.messages import Message
from pca_desktop.model import transforms
from pca_desktop.model.transforms.savitzky_golay import HIGHEST_ORDER


class Control(Enum):
    NUMBER = auto()
    WHOLE = auto()  # one of `values`
    CHOICE = auto()  # one of a few `values`
    GROUP = auto()
    OPTIONAL_GROUP = auto()


@dataclass(frozen=True)
class Setting:
    field: str
    title: Message
    control: Control
    values: range = range(0)


@dataclass(frozen=True)
class Offer:
    name: Message
    purpose: Message
    settings: tuple[Setting, ...] = ()
    rule: Message | None = None  # what its settings must obey


OFFSET = Setting("offset", Message("Add first"), Control.NUMBER)
OFFSET_RULE = Message("The offset must be a number of 0 or more.")

OFFERS: dict[type[transforms.Transform], Offer] = {
    transforms.Log: Offer(
        Message("Log"),
        Message("Evens out values that vary by factors, so that a few large ones do not decide the result."),
        (Setting("base", Message("Base"), Control.CHOICE, range(2, 11, 8)), OFFSET),
        OFFSET_RULE,
    ),
    transforms.Total: Offer(
        Message("Scale to a total"),
        Message("Gives every row the same sum, which removes sequencing depth or sample size."),
        (Setting("total", Message("Total"), Control.NUMBER),),
        Message("The total must be a number above 0."),
    ),
    transforms.MedianOfRatios: Offer(
        Message("Median of ratios"),
        Message("Removes sequencing depth as DESeq2 does, unswayed by a few very abundant genes."),
    ),
    transforms.ProbabilisticQuotient: Offer(
        Message("Probabilistic quotient (PQN)"),
        Message("Removes each sample's dilution, as of urine or an extract."),
    ),
    transforms.CentredLogRatio: Offer(
        Message("Centred log-ratio (CLR)"),
        Message("For parts of a whole, such as oxides or species, where only their ratios have meaning."),
        (OFFSET,),
        OFFSET_RULE,
    ),
    transforms.StandardNormalVariate: Offer(
        Message("Standard normal variate (SNV)"),
        Message("Gives each spectrum the same mean and spread, which removes scatter and path length."),
    ),
    transforms.ScatterCorrection: Offer(
        Message("Scatter correction (MSC)"),
        Message("Fits each spectrum to the mean spectrum, and removes its offset and gain."),
    ),
    transforms.SavitzkyGolay: Offer(
        Message("Savitzky–Golay filter"),
        Message("Smooths each spectrum. Derivative 1 also removes an offset, and 2 a sloping baseline."),
        (
            Setting("window", Message("Window"), Control.WHOLE, range(3, 1000, 2)),
            Setting("order", Message("Order"), Control.WHOLE, range(HIGHEST_ORDER + 1)),
            Setting("derivative", Message("Derivative"), Control.WHOLE, range(HIGHEST_ORDER + 1)),
        ),
        Message("The window must be odd and more than the order, and the derivative at most the order."),
    ),
    transforms.MostVariable: Offer(
        Message("Most variable features"),
        Message("Keeps the features that vary most, and leaves out those that add mainly noise."),
        (Setting("count", Message("Keep"), Control.WHOLE, range(2, 1_000_000)),),
    ),
    transforms.BatchRemoval: Offer(
        Message("Remove a batch"),
        Message("Removes the mean differences between batches, and keeps those of a group that you protect."),
        (
            Setting("batch", Message("Batch"), Control.GROUP),
            Setting("protected", Message("Protect"), Control.OPTIONAL_GROUP),
        ),
    ),
}
