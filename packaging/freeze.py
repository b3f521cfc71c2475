"""Turns the app into a folder that runs without Python."""

from product import HERE, WORK
from PyInstaller.__main__ import run

WORK.mkdir(parents=True, exist_ok=True)
folders = ["--distpath", str(WORK / "frozen"), "--workpath", str(WORK / "scratch")]
run(["--noconfirm", "--clean", "--log-level", "WARN", *folders, str(HERE / "app.spec")])
