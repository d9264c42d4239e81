"""How pytest-xdist's workers divide the GPUs, and the journal that their ranks write."""

import os

import pytest

from harness.errors import UsageError
from harness.plugin.ranks.journal import Journal, JournalReader
from harness.plugin.ranks.workers import gpus_of_worker

EIGHT = list("76543210")


def test_workers_get_gpus_of_their_own():
    assert [gpus_of_worker(EIGHT, worker, 2, 4, False) for worker in (0, 1)] == [list("7654"), list("3210")]


def test_too_many_workers_for_the_gpus_is_an_error_that_says_how_many_fit():
    with pytest.raises(UsageError, match="3 workers of 4 ranks need 12 GPUs, and there are 8: pass -n 2"):
        gpus_of_worker(EIGHT, 0, 3, 4, False)


def test_shared_gpus_are_dealt_out_evenly():
    assert [gpus_of_worker(list("012"), worker, 3, 2, True) for worker in range(3)] == [
        list("01"),
        list("20"),
        list("12"),
    ]
    assert gpus_of_worker(["0"], 1, 2, 4, True) == ["0"]


def test_with_too_few_gpus_for_one_world_no_worker_claims_any():
    assert gpus_of_worker(["0"], 1, 2, 4, False) == []


def test_a_long_event_is_sent_in_short_lines_and_one_that_was_cut_off_is_dropped(tmp_path):
    lost, text = os.urandom(200_000).hex(), os.urandom(100_000).hex()
    lines = []
    for content in (lost, text):
        with open(tmp_path / "journal", "w+b") as file:
            Journal(file.fileno(), "<tag>").write("text", text=content)
        lines += (
            (tmp_path / "journal").read_text().splitlines(keepends=True)[: -1 if content is lost else None]
        )
    assert max(map(len, lines)) < 40_000
    reader = JournalReader("<tag>")
    assert [event for line in lines if (event := reader.read(line)[1])] == [{"kind": "text", "text": text}]
