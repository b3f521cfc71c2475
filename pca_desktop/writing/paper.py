"""A Word document set like a paper: A4, serif type, three-line tables and numbered captions."""

import io
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, BinaryIO

lazy import docx
lazy from docx.enum.style import WD_STYLE_TYPE
lazy from docx.opc.constants import RELATIONSHIP_TYPE
lazy from docx.oxml import OxmlElement, parse_xml
lazy from docx.oxml.ns import qn
lazy from docx.shared import Mm, Pt

from pca_desktop.core.language import CHINESE, current_language
from pca_desktop.core.messages import tr
from pca_desktop.core.progress import checkpoint
from pca_desktop.results.fields import Sheet, printable
from pca_desktop.writing.paper_table import parts, table_xml

PAGE_MM, MARGIN_MM = (210, 297), 25
TEXT_MM = PAGE_MM[0] - 2 * MARGIN_MM
LATIN_FONT, CHINESE_FONT, CHINESE_BOLD_FONT = "Times New Roman", "SimSun", "SimHei"
# Word sets a gap of its own between Chinese and Latin letters or digits, so a typed one is a stray.
SPACE_BESIDE_CHINESE = re.compile("(?<=[一-鿿，。；：、（）]) (?=[!-~])|(?<=[!-~]) (?=[一-鿿，。；：、（）])")
QUOTATION_MARK = re.compile("([“”])")
TABLE_LINE = 13  # points; Chinese fonts would otherwise make their rows taller
CENTRE, JUSTIFIED = 1, 3
LONGEST_CENTRED_FORMULA = 80
WORD_2013 = 15  # the newest mode, which later versions use too
STYLES = {  # size, bold, space before and after, in points
    "Normal": (11, False, 0, 6),
    "Body Text": (11, False, 6, 6),
    "Formula": (10.5, False, 2, 6),
    "List Bullet": (10.5, False, 0, 3),
    "Title": (20, True, 0, 4),
    "Subtitle": (11, False, 0, 10),
    "Heading 1": (13, True, 16, 4),
    "Caption": (10, True, 10, 4),
    "Table Text": (9.5, False, 1, 1),
    "Table Small": (7.5, False, 1, 1),
    "Table Note": (9, False, 3, 8),
}
SMALL_SHARE = STYLES["Table Small"][0] / STYLES["Table Text"][0]


class Paper:
    def __init__(self, title: str, subtitle: str) -> None:
        self._word = docx.Document()
        self._headings = self._tables = self._figures = 0
        self._is_chinese = current_language() == CHINESE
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

    def text(self, text: str, style: str = "Body Text") -> Any:
        checkpoint()
        if not self._is_chinese or style == "Formula":
            return self._word.add_paragraph(printable(text), style)
        line = self._word.add_paragraph("", style)
        for piece in QUOTATION_MARK.split(SPACE_BESIDE_CHINESE.sub("", printable(text))):
            run = line.add_run(piece)
            if QUOTATION_MARK.fullmatch(piece):  # beside a Latin letter it would be set narrow
                run.font.name = CHINESE_FONT
        return line

    def heading(self, text: str) -> None:
        self._headings += 1
        self.text(f"{self._headings}\u2002{text}", "Heading 1")

    def bullets(self, items: Iterable[str]) -> None:
        for item in items:
            self.text(item, "List Bullet")

    def formula(self, text: str) -> None:
        """A long one breaks before a sign, and hangs."""

        line = self.text(text.replace(" + ", " +\xa0").replace(" − ", " −\xa0"), "Formula")
        if len(text) <= LONGEST_CENTRED_FORMULA and "(" not in text:
            line.alignment = CENTRE
        else:
            line.paragraph_format.left_indent = Mm(16)
            line.paragraph_format.first_line_indent = Mm(-10)

    def figure(self, png: bytes, width_mm: float, caption: str) -> None:
        self._figures += 1
        frame = self.text("", "Normal")
        frame.add_run().add_picture(io.BytesIO(png), width=Mm(width_mm))
        frame.alignment = CENTRE
        frame.paragraph_format.keep_with_next = True
        frame.paragraph_format.space_before = Pt(8)
        frame.paragraph_format.space_after = 0
        label = self.text(tr("Figure {n}. {caption}", n=self._figures, caption=caption), "Caption")
        label.paragraph_format.space_before = Pt(2)

    def table(self, sheet: Sheet) -> None:
        """One that is too wide for the page gets smaller type, or else is continued underneath."""
        self._tables += 1
        if sheet.bold_from < float("inf"):
            sheet = sheet.noting(tr("Bold: {size:g} or more in size.", size=sheet.bold_from))
        usual = list(parts(sheet, TEXT_MM))
        small = list(parts(sheet, TEXT_MM / SMALL_SHARE)) if len(usual) > 1 else usual
        style, (first, *others) = ("Table Small", small) if len(small) < len(usual) else ("Table Text", usual)
        facts = {"n": self._tables, "title": sheet.title}
        self._table_part(
            replace(first, note="") if others else first, tr("Table {n}. {title}", **facts), style
        )
        for part in others:
            caption = tr("Table {n} (continued). {title}", **facts)
            self._table_part(part if part is others[-1] else replace(part, note=""), caption, style)

    def _table_part(self, sheet: Sheet, caption: str, style: str) -> None:
        label = self.text(caption, "Caption")
        label.paragraph_format.keep_with_next = True
        xml, width_mm = table_xml(sheet, TEXT_MM, self._word.styles[style].style_id)
        label._p.addnext(parse_xml(xml))
        if sheet.note:
            note = self.text(tr("Note. {note}", note=sheet.note), "Table Note")
            note.paragraph_format.left_indent = Mm((TEXT_MM - width_mm) / 2)

    def save(self, file: BinaryIO) -> None:
        self._word.save(whole := io.BytesIO())  # python-docx leaves its zip open if a write fails
        file.write(whole.getbuffer())

    def _modernise(self) -> None:
        """The template would open in Compatibility Mode, and show another document as its preview."""

        (mode,) = self._word.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']")
        _set(mode, val=WORD_2013)
        links = self._word.part.package.rels
        for key in [key for key, link in links.items() if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
            del links[key]

    def _set_styles(self) -> None:
        """In place of the template's blue sans-serif ones."""

        styles: Any = self._word.styles
        for name, (size, bold, before, after) in STYLES.items():
            style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            for settings in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
                settings.getparent().remove(settings)
            style.font.name, style.font.size, style.font.bold = LATIN_FONT, Pt(size), bold
            _set(style.element.rPr.rFonts, eastAsia=CHINESE_BOLD_FONT if bold else CHINESE_FONT)
            _add(style.element.rPr, "lang", eastAsia="zh-CN")
            layout = style.paragraph_format
            layout.space_before, layout.space_after = Pt(before), Pt(after)
            layout.line_spacing = 1.2 if name in ("Body Text", "Formula", "List Bullet") else 1.0
        styles["Table Text"].paragraph_format.line_spacing = Pt(TABLE_LINE)
        styles["Table Small"].paragraph_format.line_spacing = Pt(TABLE_LINE * SMALL_SHARE)
        styles["Caption"].paragraph_format.alignment = CENTRE
        if self._is_chinese:  # as a Chinese thesis is set
            styles["Title"].paragraph_format.alignment = CENTRE
            styles["Subtitle"].paragraph_format.alignment = CENTRE
            body = styles["Body Text"]
            body.paragraph_format.alignment = JUSTIFIED
            body.paragraph_format.first_line_indent = 2 * body.font.size


def _add(parent: Any, tag: str, **attributes: object) -> Any:
    """A Word element for which python-docx has no method."""

    element = OxmlElement(f"w:{tag}")
    _set(element, **attributes)
    parent.append(element)
    return element


def _set(element: Any, **attributes: object) -> None:
    for name, value in attributes.items():
        element.set(qn(f"w:{name}"), str(value))
