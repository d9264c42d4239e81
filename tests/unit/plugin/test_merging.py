"""Each rank's report of one test becomes one report."""

from harness.plugin.ranks.merging import merge_outcomes, merge_sections, text_failure

BASE = {"nodeid": "t.py::test", "location": ("t.py", 0, "test"), "keywords": {}, "when": "call"}


def failed(message, line=3):
    return BASE | {"outcome": "failed", "longrepr": text_failure(message, "a traceback", "t.py", line)}


def skipped(reason):
    return BASE | {"outcome": "skipped", "longrepr": ("t.py", 1, f"Skipped: {reason}")}


def headline(report):
    return report["longrepr"]["reprcrash"]["message"]


def text(report):
    entries = [entry for link in report["longrepr"]["chain"] for entry in link[0]["reprentries"]]
    return "".join(line for entry in entries for line in entry["data"]["lines"])


def test_a_failure_on_one_rank_fails_the_test_and_names_the_rank():
    merged = merge_outcomes({2: failed("boom")}, [], 4)
    assert (merged["outcome"], headline(merged)) == ("failed", "[rank 2] boom")


def test_failures_at_one_place_share_a_traceback_and_keep_their_messages():
    shown = text(merge_outcomes({0: failed("a"), 1: failed("b"), 3: failed("a")}, [], 4))
    assert shown.count("a traceback") == 1
    assert "failed on ranks 0, 3 of 4" in shown
    assert "failed on rank 1 at the same place, with:\nE   b" in shown


def test_failures_at_different_places_each_keep_a_traceback():
    assert text(merge_outcomes({0: failed("a", 3), 1: failed("a", 9)}, [], 2)).count("a traceback") == 2


def test_ranks_that_only_stopped_waiting_are_not_blamed():
    merged = merge_outcomes({0: failed("peer failed", 7), 1: failed("boom")}, [0], 2)
    assert headline(merged) == "[rank 1] boom"
    assert "rank 0 stopped waiting for rank 1" in text(merged)


def test_if_every_rank_stopped_waiting_the_test_still_fails():
    assert merge_outcomes({0: failed("peer failed")}, [0], 2)["outcome"] == "failed"


def test_a_skip_counts_only_on_all_ranks():
    assert merge_outcomes({0: skipped("no"), 1: skipped("no")}, [], 2)["outcome"] == "skipped"
    merged = merge_outcomes({1: skipped("no")}, [], 2)
    assert (merged["outcome"], headline(merged)) == ("failed", "rank 1 skipped, but rank 0 did not")
    assert merge_outcomes({1: skipped("no")}, [], 2, may_skip_alone=True)["outcome"] == "passed"


def test_an_expected_failure_does_not_hide_a_real_one():
    expected = failed("known") | {"outcome": "skipped", "wasxfail": "known"}
    assert merge_outcomes({0: expected}, [], 2)["wasxfail"] == "known"
    merged = merge_outcomes({0: expected, 1: failed("new", 8)}, [], 2)
    assert (merged["outcome"], "wasxfail" in merged) == ("failed", False)


def test_equal_output_stands_once():
    sections = {0: [("out", "same")], 1: [("out", "own")], 2: [("out", "same")]}
    assert merge_sections(sections) == [("out (ranks 0, 2)", "same"), ("out (rank 1)", "own")]
