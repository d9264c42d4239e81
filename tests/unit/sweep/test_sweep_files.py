"""What a sweep stores and reports. Nothing here loads the op database, which freezes torch's flags."""

import json
from dataclasses import replace

import pytest

from harness.errors import UsageError
from harness.sweep.baseline import Changes, compare, read_baseline, write_baseline
from harness.sweep.checkpoint import Checkpoint
from harness.sweep.journal import Journal
from harness.sweep.report import report_data, report_page, report_text
from harness.sweep.results import Entry, OpResult, Settings

SETTINGS = Settings(ranks=4, cases=120, seed=0, compiler=None)
WRONG = Entry(
    *("conv", "wrong", "wrong values of result", "values", "result", "[0] is <b>1</b>", "call", [2]),
    *([["Shard(0)"]], ["args[0]  float32[4]  [Shard(0)]"], 3, True, "conv-1.py"),
)
CRASH = replace(WRONG, op="amax", status="crashed", headline="crashed", kind="", subject="")
ADD = OpResult("add", {"right": 5}, None)
CONV = OpResult("conv", {"right": 1, "wrong": 3}, None, [WRONG])
AMAX = OpResult("amax", {"right": 1, "crashed": 3}, None, [CRASH])
FFT = OpResult("fft", {"refused": 30}, "DTensor refuses it: no rule")
VERSION_1 = """{"version": 1, "torch": "2.16.0", "settings": {"ranks": 4, "cases": 120, "seed": 0,
"compiler": null}, "ops": {"add": [], "conv": ["wrong values of result"], "fft": ["not checked"]}}"""


def data_of(*results, baseline=None, asked=None):
    return {**report_data(results, asked or len(results), SETTINGS, baseline), "out": "here"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_baseline_opens_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "old.json").write_text(VERSION_1, encoding=encoding, newline="\r\n")
    write_baseline(tmp_path / "new.json", SETTINGS, {"add": ["crashed"], "fft": ["not checked"]}, [ADD, CONV])
    expected = {"add": [], "conv": ["wrong values of result"], "fft": ["not checked"]}
    assert (
        read_baseline(tmp_path / "old.json", SETTINGS)
        == read_baseline(tmp_path / "new.json", SETTINGS)
        == expected
    )
    assert json.loads((tmp_path / "new.json").read_text())["ops"] == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (VERSION_1.replace('"version": 1', '"version": 2'), "has version 2"),
        (VERSION_1.replace('"seed": 0', '"seed": 7'), "give the same -n"),
        (VERSION_1.replace("[]", '"crashed"'), "the faults of add must be a list"),
        (VERSION_1[:-9], "this is not"),
        ('{"tried": 3}', "is no baseline"),
    ],
)
def test_a_baseline_that_cannot_be_used(tmp_path, text, words):
    (tmp_path / "baseline.json").write_text(text)
    with pytest.raises(UsageError, match=words):
        read_baseline(tmp_path / "baseline.json", SETTINGS)


def test_what_counts_as_a_change():
    before = {"add": ["crashed"], "conv": ["wrong values of result"], "fft": [], "unswept": ["crashed"]}
    results = [ADD, CONV, AMAX, FFT, replace(FFT, op="new_and_refused")]
    assert compare(before, results) == Changes(
        {"amax": ["crashed"], "fft": ["not checked"]}, {"add": ["crashed"]}
    )


@pytest.mark.parametrize(
    ("results", "baseline", "passed"),
    [
        ([ADD, FFT], None, True),
        ([ADD, AMAX], None, True),
        ([ADD, CONV], None, False),
        ([FFT], None, False),
        ([], None, False),
        ([CONV], {"conv": ["wrong values of result"]}, True),
        ([CONV], {"conv": ["wrong shape of result"]}, False),
        ([AMAX], {"amax": []}, False),
        ([FFT], {"fft": ["not checked"]}, False),
    ],
)
def test_when_a_sweep_passes(results, baseline, passed):
    assert data_of(*results, baseline=baseline, asked=2)["passed"] is passed


def test_given_a_baseline_the_text_has_only_what_changed():
    text = report_text(
        data_of(CONV, AMAX, FFT, baseline={"conv": ["wrong values of result"], "fft": ["not checked"]})
    )
    assert "amax: crashed" in text
    assert "conv:" not in text and "fft" not in text


def test_a_long_sweep_lists_ops_by_fault_and_says_what_is_left():
    text = report_text(data_of(CONV, FFT, *[ADD] * 20, asked=30))
    assert "wrong values of result, 1 ops: conv" in text
    assert "8 ops are left" in text


def test_the_page_keeps_text_as_text():
    page = report_page(data_of(ADD, CONV, AMAX, FFT, baseline={"add": ["crashed"]}))
    assert "[0] is &lt;b&gt;1&lt;/b&gt;" in page
    assert "DTensor refuses it: no rule" in page


def test_a_checkpoint_survives_a_torn_line_and_ends_with_its_sweep(tmp_path):
    def opened(settings=SETTINGS, **options):
        return Checkpoint(tmp_path, ["add", "conv", "amax"], settings, **options)

    first = opened()
    first.add(CONV)
    first.add(ADD)
    first.close(is_finished=False)
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-1])
    second = opened()
    second.add(AMAX)
    second.close(is_finished=False)
    other = opened(replace(SETTINGS, seed=1))
    assert other.results == {}
    other.close(is_finished=False)
    third = opened()
    assert third.results == {"conv": CONV, "amax": AMAX}
    third.close(is_finished=False)
    restarted = opened(restart=True)
    assert restarted.results == {}
    restarted.add(ADD)
    restarted.close(is_finished=True)
    assert list(tmp_path.iterdir()) == []


def test_a_journal_names_the_step_that_never_ended(tmp_path):
    journal = Journal(tmp_path / "op")
    journal.begin("a")
    journal.end("a", 1)
    journal.begin("b")
    journal.begin("b")
    read = Journal(tmp_path / "op")
    assert (read.ended, read.unfinished, read.attempts["b"]) == ({"a": 1}, "b", 2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--minutes", "0"], "above 0"),
        (["--minutes", "nan"], "above 0"),
        (["--compiler", "aot_eager"], "give both"),
        (["--report", "no/such/folder/page.html"], "--report must name a file"),
        (["--baseline", "no-such-file.json"], "No such file"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(command, arguments, words):
    status, out, error = command("sweep", *arguments)
    assert (status, out) == (2, "")
    assert words in error
