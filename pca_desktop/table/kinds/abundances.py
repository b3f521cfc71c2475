"""Amounts of many genes, species or compounds, all measured in one way."""

import re

import numpy as np

from pca_desktop.table.kinds.profile import Profile
from pca_desktop.table.table import Hint

FEWEST = 40  # features; fewer are as likely to be assorted measurements
MANY = 200  # so many of one sort speak for themselves
GENOME = 2000
LOW_COUNT = 20  # a sequencer or a census reports such values, and an instrument's noise hides them

# Statistics of regions, firms or players are positive and widely spread too, but each has its own unit.
STATISTIC = re.compile(
    r"%|％|\$|€|\b(?:per|rate|ratio|index|gdp|population|total|number of|price|sales)\b|_(?:per|rate|pct)\b"
    r"|^\D{0,8}(?:19|20)\d\d(?:\W\d\d?){0,2}\D{0,8}$|[率元]|人口|人数|总[额值量]",
    re.IGNORECASE,
)
COMPOUND = re.compile(
    r"(?:ate|ine|ose|itol|erol|anol|amide|osine|oside| acid)\b|[酸胺醇糖酯苷酮]"  # by name
    r"|\d\d?:\d\d?(?!\d)(?<!\d\d:\d\d)"  # a lipid's chain
    r"|\b(?:HMDB\d|C\d{5}\b|M\d+T\d)|^(?:M|Met|Peak|FT|Bin)[ _.]?[\d.]+$"  # by a code
    r"|^\d{2,4}\.\d{3}|m/?z|metabolit|compound",  # by a mass
    re.IGNORECASE,
)
GENE = re.compile(
    r"^(?:ENS[A-Z]*[GT]|ILMN_|FBgn|AT\dG|[NX]M_|OTU.?|ASV.?)\d|\bmiR-?\d|\d_(?:[a-z]_)?at$", re.IGNORECASE
)
PEAK_TITLE = re.compile(
    r"m/?z|\bmass|retention|\brt\b|metabolit|compound|lipid|protein|peptide|代谢", re.IGNORECASE
)


def are_counts(profile: Profile) -> bool:
    """Whole numbers that reach down to a few, and far up.

    Look-alikes: peak areas, which are never small; pixels and scores, which have a ceiling; and statistics.
    """
    if not (_are_amounts(profile) and profile.is_whole) or _are_compounds(profile):
        return False
    if np.quantile(profile.positive, 0.02) > LOW_COUNT or _has_ceiling(profile):
        return False
    is_community = profile.zero_share >= 0.3 and profile.decades >= 1
    return (is_community or (_is_omics(profile) and profile.decades >= 1.5)) and profile.least >= 0


def are_shares_of_counts(profile: Profile) -> bool:
    """Relative abundances, TPM or estimated counts. Look-alike: peak areas, with a 0 for each missed peak."""
    if not _are_amounts(profile) or profile.is_whole or profile.looks_logged or _are_compounds(profile):
        return False
    is_sparse = _are_genes(profile) or profile.zero_share >= (0.05 if _is_omics(profile) else 0.5)
    reaches_down = float(np.quantile(profile.positive, 0.1)) < LOW_COUNT
    return is_sparse and reaches_down and profile.decades >= 1.5 and profile.least >= 0


def are_logged_counts(profile: Profile) -> bool:
    """Expression after a log, as limma or DESeq2 write it: named genes, or a whole genome in rows."""
    is_genome = (profile.width >= GENOME and _was_turned(profile)) or _are_genes(profile)
    if not is_genome or not profile.looks_logged:
        return False
    return not _are_compounds(profile) and float(np.median(profile.values)) < 15


def are_intensities(profile: Profile) -> bool:
    """Peak areas or concentrations: each feature varies by a factor, and their sizes differ greatly.

    Look-alikes: a yearbook's statistics, or a rock's elements, where a row's size is no mere dilution.
    """
    if not _are_amounts(profile) or profile.looks_logged or profile.decades < 1.5:
        return False
    is_known = _are_compounds(profile) or (_is_omics(profile) and _spread_like_peaks(profile))
    return is_known and profile.zero_share < 0.7 and profile.least >= 0


def are_logged_intensities(profile: Profile) -> bool:
    is_large = profile.width >= FEWEST and profile.looks_logged and np.median(profile.values) > 3
    return bool(is_large and profile.share_named(STATISTIC) < 0.1 and _are_compounds(profile))


def _are_amounts(profile: Profile) -> bool:
    if profile.width < FEWEST or not len(profile.positive) or profile.values.min() < 0:
        return False
    units = {column.unit for column in profile.columns}
    are_statistics = profile.share_named(STATISTIC) >= 0.1 and not _are_genes(profile)
    return len(units) == 1 and not are_statistics and not _holds_answers(profile)


def _holds_answers(profile: Profile) -> bool:
    """A questionnaire with an age and an income also has many zeros and a few large numbers.

    But its tick boxes are often 1 and never 2, and its items end at the same point.
    """
    highs = np.fmax.reduce(profile.sample, axis=1, initial=0)
    ones = np.count_nonzero(profile.sample == 1, axis=1)
    tick_boxes = (highs == 1) & (ones >= max(8, 0.15 * profile.sample.shape[1]))
    return bool(tick_boxes.mean() > 0.1 or max(np.mean(highs == top) for top in range(3, 11)) > 0.3)


def _are_compounds(profile: Profile) -> bool:
    """By their names, or by what the file says of each, such as its m/z."""
    titles = [column.name for each in profile.table.annotations for column in each.columns]
    if _was_turned(profile):
        titles.append(profile.table.source.columns[0].name)
    is_described = any(PEAK_TITLE.search(title) and "gene" not in title.lower() for title in titles)
    return is_described or profile.share_named(COMPOUND) >= 0.4


def _are_genes(profile: Profile) -> bool:
    return profile.width >= FEWEST and profile.share_named(GENE) >= 0.5


def _was_turned(profile: Profile) -> bool:
    return Hint.MEASURED in profile.columns[0].hints and bool(profile.table.origin.decided.transpose)


def _is_omics(profile: Profile) -> bool:
    """Far more features than could be chosen one by one."""
    if _was_turned(profile) or _are_genes(profile):
        return True
    return profile.width >= MANY and (profile.width >= profile.table.row_count or profile.zero_share >= 0.3)


def _has_ceiling(profile: Profile) -> bool:
    highs = np.fmax.reduce(profile.sample, axis=1, initial=0)
    return bool(np.mean(highs >= 0.9 * highs.max()) > 0.2)


def _spread_like_peaks(profile: Profile) -> bool:
    """Most features span a sizeable factor, and all are written alike: not some whole and some not."""
    values = np.where(profile.sample > 0, profile.sample, np.nan)
    factors = np.fmax.reduce(values, axis=1) / np.fmin.reduce(values, axis=1)
    fractional = np.mean((np.abs(values - np.rint(values)) > 0).any(axis=1))
    is_wide = profile.decades >= 3 or _was_turned(profile)
    return bool(is_wide and np.mean(factors > 1.5) > 0.5 and not 0 < fractional < 0.7)
