"""Sharing blocks of rows between threads."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pca_desktop.core.blocks import BLOCK_CELLS, map_blocks
from pca_desktop.core.parallel import AHEAD, in_order

STARTS = list(range(0, 20 * BLOCK_CELLS, BLOCK_CELLS))


def results(work):
    return list(map_blocks(work, 20 * BLOCK_CELLS, 1))


def test_each_block_is_done_once_and_comes_back_in_order():
    done = []
    assert results(lambda rows: done.append(rows.start) or rows.start) == STARTS
    assert sorted(done) == STARTS


def test_a_job_finishes_while_another_holds_every_helper():
    release, holding = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as other:
        other.submit(results, lambda _: holding.set() or release.wait(60))
        holding.wait(60)
        assert results(lambda rows: rows.start) == STARTS
        release.set()


def test_blocks_may_share_out_blocks_of_their_own():
    assert results(lambda _: len(results(lambda rows: rows))) == [20] * 20


def test_work_keeps_only_a_little_ahead_and_stops_with_its_reader():
    begun = []
    stream = in_order(begun.append, range(1000))
    next(stream)
    stream.close()
    assert 1 <= len(begun) <= AHEAD


def test_a_fault_in_any_block_reaches_the_caller():
    for faulty in STARTS:
        with pytest.raises(ZeroDivisionError):
            results(lambda rows, faulty=faulty: 1 / (rows.start - faulty))
