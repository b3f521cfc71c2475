import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from pca_desktop.core.assets import RESOURCES
from pca_desktop.core.language import CHINESE, ENGLISH, closest_language
from pca_desktop.core.messages import FIELD

FOLDER = RESOURCES / "translations"
EXAMPLES = sorted((RESOURCES.parent / "docs" / "examples").glob("*.md"))


def catalogue(path=FOLDER / "zh_CN.ts"):
    return {
        each.findtext("source"): each.findtext("translation")
        for each in ElementTree.parse(path).iter("message")
    }


@pytest.mark.skipif(sys.platform == "win32", reason="the update script needs a POSIX shell")
def test_every_message_in_the_source_is_translated(tmp_path):
    fresh = shutil.copy(FOLDER / "zh_CN.ts", tmp_path)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run([FOLDER / "update", fresh], check=True, env={**os.environ, "PATH": path})
    assert [source for source, chinese in catalogue(fresh).items() if not chinese] == []
    assert catalogue(fresh).keys() == catalogue().keys(), "run resources/translations/update"


def test_translations_keep_their_fields_and_are_compiled():
    translator = QTranslator()
    assert translator.load(str(FOLDER / "zh_CN.qm"))
    for source, chinese in catalogue().items():
        fields, translated = (set(FIELD.findall(text)) for text in (source, chinese))
        plurals = {(name, "") for name, style in fields if "|" in style}
        assert {field for field in fields if "|" not in field[1]} <= translated <= fields | plurals, source
        assert translator.translate("", source) == chinese


def test_chinese_has_its_own_punctuation_and_no_stray_spaces():
    slip = re.compile("[一-鿿][,;?]|[一-鿿] [一-鿿]|[，。；：、] | [，。；：、]")
    assert [chinese for chinese in catalogue().values() if slip.search(chinese)] == []


@pytest.mark.parametrize(
    "page", [*sorted(RESOURCES.glob("guide/*.md")), *EXAMPLES], ids=lambda page: page.stem
)
def test_the_guide_and_the_examples_name_controls_that_exist(page):
    texts = catalogue().values() if page.stem == CHINESE else catalogue().keys()
    controls = {re.sub(r"\(&.\)|[&…]", "", text) for text in texts}
    bold = re.findall(r"\*\*(.+?)\*\*", page.read_text("utf-8"))
    named = {name for path in bold for name in path.split(" → ")}
    assert named and named - controls == set()


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("zh_CN.UTF-8", CHINESE),
        ("zh-Hans", CHINESE),
        ("Chinese (Simplified)_China", CHINESE),
        ("de_DE", ENGLISH),
        ("", ENGLISH),
    ],
)
def test_the_systems_language_is_recognised(name, language):
    assert closest_language(name) == language
