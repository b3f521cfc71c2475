"""Samples' names, without what programs add to them."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from pca_desktop.table.places import plain_place, wholes_of
from pca_desktop.table.shape.words import FILE_ENDING, PERIOD
from pca_desktop.table.spelling import is_date

NAMES_SAMPLED = 200


def without_file_parts(name: str) -> str:
    """`/data/KO_1.sorted.bam` gives `KO_1`. Only a file's name loses its folders, so `mg/L` is safe."""
    stem = FILE_ENDING.sub("", name)
    return name if stem == name else re.split(r"[/\\]|^\[\d+\] ", stem)[-1] or name


def trimmed_names(names: Sequence[str], marker: str = "") -> list[str]:
    """Without paths, file endings and the `marker` that all share, as long as they stay distinct."""
    closing = "]" * marker.endswith("[")
    bare = [name.replace(marker, "", 1).removesuffix(closing) or name for name in names]
    files = list(map(without_file_parts, bare))
    folders = [["", *re.split(r"[/\\]", name)][-2] for name in bare]  # KO_1/accepted_hits.bam
    distinct = (each for each in (files, folders, bare) if len(set(each)) == len(names) and all(each))
    return next(distinct, list(names))


def matching_key(name: str) -> str:
    """The same for names that differ by case, punctuation, file ending, or R's X before a digit."""
    name = unicodedata.normalize("NFKC", without_file_parts(name)).casefold()
    return " ".join(re.findall(r"[^\W\d_]+|\d+|\+|-$", re.sub(r"^x(?=\d)", "", name)))


def is_period(name: str) -> bool:
    return bool(PERIOD.fullmatch(name)) or is_date(name)


def are_places(names: Sequence[str]) -> bool:
    """Countries, or the provinces of one."""
    return bool(wholes_of(list(map(plain_place, some_of(names)))))


def some_of[T](items: Sequence[T]) -> Sequence[T]:
    """Enough to judge them all by, evenly spread."""
    return items[:: 1 + len(items) // NAMES_SAMPLED]


def share(test: Callable[[str], object], names: Sequence[str]) -> float:
    """Of these names, judged from some of them."""
    sample = some_of(names)
    return sum(bool(test(name)) for name in sample) / max(len(sample), 1)
