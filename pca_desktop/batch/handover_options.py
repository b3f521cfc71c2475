"""The options for the ranking, and for the sections of the report and the summary."""

from dataclasses import replace

from pca_desktop.batch.parser import Options, Parser, given_for
from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.ranking import NAME as RANKING
from pca_desktop.document import Document
from pca_desktop.model.handover import Composite, Handover
from pca_desktop.results.registry import SECTIONS

NAMES = tuple(section.name for section in SECTIONS)


def add_options(add: Parser) -> None:
    add.section(tr("Ranking and report"))
    add.choice("--rank", Composite, tr("Rank the rows by this composite score."), to="composite")
    add.option("--rank-within", "NAME", tr("Count the ranks within each of this column's values."))
    include = tr("* Put this section in the report and the summary: {names}.", names=", ".join(NAMES))
    add.option("--section", "NAME", include, _section, "sections", many=True)
    add.option("--no-section", "NAME", tr("* Leave this section out."), _section, "no_sections", many=True)


def applied(document: Document, options: Options) -> Document:
    given = given_for(options, Handover)
    if given.get("rank_within"):
        document.table.column(given["rank_within"])
    elif "rank_within" in given:
        given["rank_within"] = None
    handover = replace(document.recipe.handover, **given)
    asked = [RANKING] if "composite" in given and RANKING in handover.unticked else []
    for name in (*asked, *options.get("sections", ())):
        handover = handover.with_section(name, True)
    for name in options.get("no_sections", ()):
        handover = handover.with_section(name, False)
    return replace(document, recipe=replace(document.recipe, handover=handover))


def _section(name: str) -> str:
    if name not in NAMES:
        raise UserError(
            "There is no section “{name}”: choose from {names}.", name=name, names=", ".join(NAMES)
        )
    return name
