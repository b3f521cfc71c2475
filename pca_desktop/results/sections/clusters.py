"""The segments that were found, and what they are like."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.groups.profile import column_profile
from pca_desktop.model.segments.segments import Segments
from pca_desktop.model.segments.settings import COLUMN
from pca_desktop.results.fields import Field, Sheet, paragraph
from pca_desktop.results.groups import sentences, tables
from pca_desktop.results.section import Block, Figure, Results, ResultTable, Section

SIZES = Message("Segments")
MEANS = Message("Means by segment")
DISTINCTIVE = Message("What sets each segment apart")


def _segments(results: Results) -> Segments:
    assert results.analysis.segments
    return results.analysis.segments


def _sheet(title: Message, build: Callable[[Results, str], Sheet]) -> Callable[[Results], Sheet]:
    return lambda results: replace(build(results, _segments(results).column_name), title=str(title))


def _account(results: Results) -> str:
    analysis, segments = results.analysis, _segments(results)
    share = sentences.segment_share(analysis, segments.column_name)
    return paragraph([*sentences.segment_verdict(segments), share, *sentences.segment_method(analysis)])


def _sizes_with_account(results: Results) -> Sheet:
    sheet = _sheet(SIZES, tables.summary)(results)
    return replace(sheet, note=paragraph([sheet.note, _account(results)]))


def _blocks(results: Results) -> Iterator[Block]:
    yield _account(results)
    yield _sheet(SIZES, tables.summary)(results)
    look = replace(results.look, colour_by=_segments(results).column_name)
    if look != results.look:  # or the section on the scores has this very figure
        yield Figure("projected", tr("Scores, coloured by segment"), look=look)
    yield _sheet(DISTINCTIVE, tables.distinctive)(results)


def _row_fields(results: Results) -> Iterator[Field]:
    segments = _segments(results)
    yield Field(COLUMN, np.where(segments.codes < 0, np.nan, segments.codes + 1), style=".0f")
    if any(segments.names):
        yield Field(f"{COLUMN} name", texts=segments.column.texts)


def _json(results: Results) -> dict[str, Any]:
    segments = _segments(results)
    profile = results.of(column_profile, segments.column_name)
    return {
        "method": "ward" if segments.clustering.by_ward else "k-means",
        "names": segments.titles,
        "sizes": segments.sizes,
        "suggested": segments.clustering.advice.count,
        "are_real": None if segments.clustering.is_coarse else segments.separation.is_complete,
        "silhouette": segments.silhouette,
        "v_test": profile.v_tests[: len(results.analysis.features)].T,
    }


SECTION = Section(
    "clusters",
    SIZES,
    _blocks,
    tables=(
        ResultTable(SIZES, _sizes_with_account),
        ResultTable(MEANS, _sheet(MEANS, tables.means)),
        ResultTable(DISTINCTIVE, _sheet(DISTINCTIVE, tables.distinctive)),
    ),
    applies=lambda results: results.analysis.segments is not None,
    row_fields=_row_fields,
    json={"clusters": _json},
)
