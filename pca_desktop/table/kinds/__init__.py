"""Telling counts, intensities, spectra and ratings from a table's values and names. Any doubt is plain."""

from collections.abc import Callable

from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds import abundances, ratings, spectra
from pca_desktop.table.kinds.profile import Profile

__all__ = ["Profile", "recognise"]

# The first rule that holds decides, so whole-numbered spectra or ratings are never counts.
RULES: dict[Callable[[Profile], bool], Kind] = {
    ratings.share_one_scale: Kind.RATINGS,
    spectra.are_curves: Kind.SPECTRA,
    abundances.are_counts: Kind.COUNTS,
    abundances.are_shares_of_counts: Kind.COUNTS,
    abundances.are_logged_counts: Kind.COUNTS,
    abundances.are_intensities: Kind.INTENSITIES,
    abundances.are_logged_intensities: Kind.INTENSITIES,
}


def recognise(profile: Profile) -> Kind:
    if not profile.has_only_numbers:
        return Kind.PLAIN
    return next((kind for holds, kind in RULES.items() if holds(profile)), Kind.PLAIN)
