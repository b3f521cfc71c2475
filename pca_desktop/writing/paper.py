"""A Word document set like a paper: A4, serif type, three-line tables and numbered captions."""

import io
from datetime import UTC, datetime
from typing import Any, BinaryIO

from pca_desktop.core.messages import tr
from pca_desktop.core.progress import checkpoint
from pca_desktop.results.fields import Sheet, printable, shortened, text_width

PAGE_MM, MARGIN_MM = (210, 297), 25
TEXT_MM = PAGE_MM[0] - 2 * MARGIN_MM
LATIN_FONT, CHINESE_FONT = "Times New Roman", "SimSun"
LONGEST_CELL, WIDEST_COLUMN = 60, 30
ROOMIEST_MM = 3  # for each letter, so that the eye need not cross the page from a name to its number
LETTERS_IN_LINE, UNBROKEN_ROWS = 95, 15
HEAVY_RULE, LIGHT_RULE = 12, 6  # eighths of a point
LEFT, CENTRE, RIGHT = 0, 1, 2
WORD_2013 = 15  # the newest mode, which later versions use too
STYLES = {  # size, bold, space before and after, in points
    "Normal": (11, False, 0, 6),
    "Title": (20, True, 0, 4),
    "Subtitle": (11, False, 0, 10),
    "Heading 1": (13, True, 14, 6),
    "Caption": (10, True, 10, 4),
    "Table Text": (9.5, False, 1, 1),
    "Table Note": (9, False, 3, 8),
}


class Paper:
    def __init__(self, title: str, subtitle: str) -> None:
        import docx
        from docx.shared import Mm

        self._word = docx.Document()
        self._tables = self._figures = 0
        about, page = self._word.core_properties, self._word.sections[0]
        about.title, about.author, about.comments = title, "", ""
        about.created = about.modified = datetime.now(UTC)
        page.page_width, page.page_height = map(Mm, PAGE_MM)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN_MM)
        footer: Any = page.footer.paragraphs[0]
        footer.alignment = CENTRE
        _add(footer._p, "fldSimple", instr="PAGE")
        self._set_styles()
        self._modernise()
        self.text(title, "Title")
        if subtitle:
            self.text(subtitle, "Subtitle")

    def text(self, text: str, style: str = "Normal") -> Any:
        checkpoint()
        return self._word.add_paragraph(printable(text), style)

    def heading(self, text: str) -> None:
        self.text(text, "Heading 1")

    def formula(self, text: str) -> None:
        self.text(text).alignment = CENTRE

    def figure(self, png: bytes, width_mm: float, caption: str) -> None:
        from docx.shared import Mm

        self._figures += 1
        frame = self.text("")
        frame.add_run().add_picture(io.BytesIO(png), width=Mm(width_mm))
        frame.alignment, frame.paragraph_format.keep_with_next = CENTRE, True
        label = self.text(tr("Figure {n}. {caption}", n=self._figures, caption=caption), "Caption")
        label.paragraph_format.space_before = 0

    def table(self, sheet: Sheet) -> None:
        from docx.shared import Mm

        self._tables += 1
        label = self.text(tr("Table {n}. {title}", n=self._tables, title=sheet.title), "Caption")
        label.paragraph_format.keep_with_next = True
        columns = [[printable(field.name), *field.shown()] for field in sheet.fields]
        columns = [[shortened(text, LONGEST_CELL) for text in column] for column in columns]
        needs = [min(max(map(text_width, column)), WIDEST_COLUMN) + 4 for column in columns]
        if sum(needs) > LETTERS_IN_LINE:  # a heading may wrap between its words; a number may not
            needs = [min(max(map(text_width, [*c[0].split(), *c[1:]])), WIDEST_COLUMN) + 3 for c in columns]
        table: Any = self._word.add_table(sheet.row_count + 1, len(columns))
        table.autofit, table.alignment = False, CENTRE
        _add(table.rows[0]._tr.get_or_add_trPr(), "tblHeader")
        style = self._word.styles["Table Text"].style_id
        for field, texts, need, column in zip(sheet.fields, columns, needs, table.columns, strict=True):
            column.width = Mm(need * min(TEXT_MM / sum(needs), ROOMIEST_MM))
            for row, (cell, text) in enumerate(zip(column.cells, texts, strict=True)):
                cell.width, line = column.width, cell.paragraphs[0]
                line._p.style = style  # by name, python-docx would search the styles for every cell
                line.add_run(text if field.texts else text.replace("-", "−")).bold = row == 0 or None
                line.alignment = LEFT if field.texts or field is sheet.fields[0] else RIGHT
                line.paragraph_format.keep_with_next = _stays_with_next(sheet, row)
                if row == 0:
                    _rule(cell, top=HEAVY_RULE, bottom=LIGHT_RULE)
                elif row == sheet.row_count:
                    _rule(cell, bottom=HEAVY_RULE)
        if sheet.note:
            indent = (Mm(TEXT_MM) - sum(column.width for column in table.columns)) // 2
            self.text(sheet.note, "Table Note").paragraph_format.left_indent = indent

    def save(self, file: BinaryIO) -> None:
        self._word.save(whole := io.BytesIO())  # python-docx leaves its zip open if a write fails
        file.write(whole.getbuffer())

    def _modernise(self) -> None:
        """The template would open in Compatibility Mode, and show another document as its preview."""
        from docx.opc.constants import RELATIONSHIP_TYPE

        (mode,) = self._word.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']")
        _set(mode, val=WORD_2013)
        links = self._word.part.package.rels
        for key in [key for key, link in links.items() if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
            del links[key]

    def _set_styles(self) -> None:
        """In place of the template's blue sans-serif ones."""
        from docx.enum.style import WD_STYLE_TYPE
        from docx.shared import Pt

        styles: Any = self._word.styles
        for name, (size, bold, before, after) in STYLES.items():
            style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            for settings in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
                settings.getparent().remove(settings)
            style.font.name, style.font.size, style.font.bold = LATIN_FONT, Pt(size), bold
            _set(style.element.rPr.rFonts, eastAsia=CHINESE_FONT)
            layout = style.paragraph_format
            layout.space_before, layout.space_after = Pt(before), Pt(after)
            layout.line_spacing = 1.15 if name == "Normal" else 1.0
        styles["Caption"].paragraph_format.alignment = CENTRE


def _stays_with_next(sheet: Sheet, row: int) -> bool:
    """A short table stays on one page. A long one may break, but not near its ends."""
    if row == sheet.row_count:
        return bool(sheet.note)
    return sheet.row_count <= UNBROKEN_ROWS or not 4 <= row <= sheet.row_count - 4


def _rule(cell: Any, **sides: int) -> None:
    borders = _add(cell._tc.get_or_add_tcPr(), "tcBorders")
    for side, weight in sides.items():
        _add(borders, side, val="single", sz=weight, color="000000")


def _add(parent: Any, tag: str, **attributes: object) -> Any:
    """A Word element for which python-docx has no method."""
    from docx.oxml import OxmlElement

    element = OxmlElement(f"w:{tag}")
    _set(element, **attributes)
    parent.append(element)
    return element


def _set(element: Any, **attributes: object) -> None:
    from docx.oxml.ns import qn

    for name, value in attributes.items():
        element.set(qn(f"w:{name}"), str(value))
