"""Naming a segment, which both the recipe and the look must follow."""

from dataclasses import replace

from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis


def with_segment_name(document: Document, analysis: Analysis, number: int, name: str) -> Document:
    """A colour that the user chose is kept under its group's text, so it moves to the new name."""
    segments = analysis.segments
    if segments is None or number > segments.count:
        return document
    names = [*segments.names]
    names[number - 1] = name.strip()
    titles = dict(zip(segments.titles, replace(segments, names=tuple(names)).titles, strict=True))
    styled = document.look.groups_of(segments.column_name)
    moved = tuple(replace(each, level=titles.get(each.level, each.level)) for each in styled)
    return replace(
        document,
        recipe=analysis.with_segment_name(document.recipe, number, name),
        look=document.look.with_groups(segments.column_name, moved),
    )
