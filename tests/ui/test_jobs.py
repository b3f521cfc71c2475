"""Jobs of one name take turns."""

from functools import partial
from threading import Event

import pytest

from pca_desktop.core.messages import Message
from pca_desktop.session import files
from pca_desktop.session.jobs import Jobs
from tests.ui.driver import sample


@pytest.fixture
def gate(user):
    """Work that waits for it cannot be cancelled."""
    gate = Event()
    yield gate
    gate.set()


def test_one_runs_at_a_time_and_only_the_latest_waits(gate, qtbot):
    jobs = Jobs()
    events, delivered = [], []

    def work(number):
        events.append(f"start {number}")
        gate.wait()
        events.append(f"end {number}")
        return number

    for number in range(5):
        jobs.submit(jobs, "fit", Message("Analysing…"), partial(work, number), delivered.append)
        qtbot.waitUntil(lambda: bool(events))
    gate.set()
    qtbot.waitUntil(lambda: delivered == [4])
    jobs.close()
    assert events == ["start 0", "end 0", "start 4", "end 4"]


def test_a_stuck_read_does_not_hold_up_another_file(user, gate, monkeypatch):
    started = Event()
    with monkeypatch.context() as patch:
        patch.setattr(files, "open_document", lambda *_: started.set() or gate.wait())
        user.files.open(sample("iris"))
        assert started.wait(30)
    assert user.open(sample("wine")).analysis.used_count == 178
