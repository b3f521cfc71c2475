"""Tests the portable archive or, given the root of a system that has it installed, the .deb."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from product import ARCHIVE, BATCH, WINDOW
from smoke import run, smoke_test


def check_archive() -> None:
    with TemporaryDirectory(prefix="程序 app ") as folder:
        run("tar", "-xf", ARCHIVE, "-C", folder)
        smoke_test("archive", [Path(folder, WINDOW, WINDOW)], [Path(folder, WINDOW, BATCH)])


def check_deb(root: str) -> None:
    inside = ["chroot", root, "env", "PATH=/usr/bin", "LC_ALL=C.UTF-8"]
    smoke_test("deb", [*inside, WINDOW], [*inside, BATCH])


if __name__ == "__main__":
    if sys.argv[1:]:
        check_deb(sys.argv[1])
    else:
        check_archive()
