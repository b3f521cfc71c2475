"""Whatever goes wrong in a write, the old file stays whole."""

import errno
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import CancelledError, Progress
from pca_desktop.exports import KINDS, export
from pca_desktop.table.table import Origin
from pca_desktop.writing import drafts, files, workbook
from tests.model.tables import correlated, table_of
from tests.writing.jobs import job_for

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, links or permissions")
JOB = job_for(table_of(correlated(0, rows=12, features=3)))
WRITERS = [".csv", ".parquet", ".xlsx", ".docx", ".py", ".pcaproj", ".png"]


@pytest.fixture(params=WRITERS)
def old(request, tmp_path):
    """An earlier file, which must be all that is in the folder afterwards."""
    path = tmp_path / f"out{request.param}"
    path.write_bytes(b"old")
    yield path
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def failing_with(number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    return fail


def test_full_disk(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing_with(errno.ENOSPC))
    with pytest.raises(UserError, match="disk is full"):
        export(JOB, old)


@posix_only
def test_the_system_stops_the_write_halfway(old):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, limits[1]))
    try:
        with pytest.raises(UserError, match="could not be saved"):
            export(JOB, old)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_locked_target(old, monkeypatch):
    monkeypatch.setattr(Path, "replace", failing_with(errno.EACCES))
    monkeypatch.setattr(files, "RENAME_WAITS", (0, 0))
    with pytest.raises(UserError, match="open in another program"):
        export(JOB, old)


def test_a_brief_lock_is_waited_out(tmp_path, monkeypatch):
    attempts = iter([failing_with(errno.EACCES), Path.replace])
    monkeypatch.setattr(Path, "replace", lambda *paths: next(attempts)(*paths))
    monkeypatch.setattr(files, "RENAME_WAITS", (0, 0))
    assert export(JOB, tmp_path / "out.csv") == list(tmp_path.iterdir())


def test_another_absent_file_is_not_blamed_on_the_folder(tmp_path):
    with pytest.raises(UserError, match="could not be saved"):
        export(replace(JOB, draw=failing_with(errno.ENOENT)), tmp_path / "out.png")


def test_read_only_target(old):
    old.chmod(0o444)
    with pytest.raises(UserError, match="read-only"):
        export(JOB, old)


class CancelledLater(Progress):
    """Cancels at the given checkpoint."""

    def __init__(self, checkpoints):
        self.left = checkpoints

    @property
    def cancelled(self):
        self.left -= 1
        return self.left < 0


def test_cancelling_at_any_moment(old, tmp_path_factory):
    whole = tmp_path_factory.mktemp("whole") / old.name
    export(JOB, whole)  # the job keeps its results, so only its first export passes their checkpoints
    counter = CancelledLater(10**6)
    counter.run(lambda: export(JOB, whole))
    total = 10**6 - counter.left
    for moment in {1, total // 2, max(total - 5, 0), total - 1}:
        with pytest.raises(CancelledError):
            CancelledLater(moment).run(lambda: export(JOB, old))


def test_the_source_is_never_replaced(old):
    source = replace(JOB.document.table, origin=Origin(old.name, old))
    for document in (replace(JOB.document, table=source), replace(JOB.document, new_rows=source)):
        with pytest.raises(UserError, match="source data"):
            export(replace(JOB, document=document), old.parent / ".." / old.parent.name / old.name)


@posix_only
def test_a_kill_in_mid_write(tmp_path):
    (path := tmp_path / "out.csv").write_bytes(b"old")
    code = """if True:
        import os, pathlib, signal, sys
        from pca_desktop.document import Document
        from pca_desktop.writing.files import replacing
        with replacing(pathlib.Path(sys.argv[1]), Document(None, None)) as file:
            file.write(bytes(100_000))
            os.kill(os.getpid(), signal.SIGKILL)"""
    assert subprocess.run([sys.executable, "-c", code, path]).returncode == -signal.SIGKILL
    assert path.read_bytes() == b"old" and len(list(tmp_path.iterdir())) == 2
    drafts.sweep_drafts()
    assert list(tmp_path.iterdir()) == [path]


def test_a_sweep_spares_a_save_under_way_and_takes_old_drafts(tmp_path):
    (old := tmp_path / ".pca-desktop-0123456789ab.tmp").touch()
    os.utime(old, (0, 0))
    with files.replacing(tmp_path / "out.csv", JOB.document) as file:
        file.write(b"new")
        drafts.sweep_drafts()
        drafts.sweep_folder(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_only_a_part_past_the_limit_is_zip64(tmp_path, monkeypatch):
    def written():
        with ZipFile(export(JOB, tmp_path / "out.xlsx")[0]) as archive:
            assert archive.testzip() is None
            return archive.infolist()

    largest = max((part for part in written() if "/sheet" in part.filename), key=lambda part: part.file_size)
    for limit, expected in ((largest.file_size, []), (largest.file_size - 1, [largest.filename])):
        monkeypatch.setattr(workbook, "MOST_PLAIN_ZIP_BYTES", limit)
        assert [part.filename for part in written() if part.extract_version >= 45] == expected


@posix_only
def test_links_and_permissions_survive(tmp_path):
    (private := tmp_path / "private.csv").touch(0o600)
    (link := tmp_path / "link.csv").symlink_to(private)
    export(JOB, link)
    assert link.is_symlink() and private.stat().st_size and private.stat().st_mode & 0o777 == 0o600


def test_impossible_targets(tmp_path):
    (tmp_path / "folder.csv").mkdir()
    cases = {"folder.csv": "is a folder", "no/out.py": "no folder", "out.txt": " ".join(KINDS)}
    for name, cause in {**cases, "x" * 300 + ".csv": "not be saved|no folder"}.items():
        with pytest.raises(UserError, match=cause):
            export(JOB, tmp_path / name)
