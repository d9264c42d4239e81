import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from harness.plans.comparing import changes
from harness.plans.snapshot import Entry, read_snapshot

ROOT = Path(__file__).parents[3]
OLD = Entry(["allgather team [0, 1]"], ["output 0 (0, 1)"], copies=1, bytes=64)
FAULTY, REFUSED = replace(OLD, findings=["orders differ"]), Entry(unplanned="refused", reason="inner axis")
VERSION_1 = """\
version: 1
executor: native
release: 0.1.0
switches: []
suites: []
files:
- ../cases/gather.case.yaml
cases:
  ../cases/gather.case.yaml:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 240
"""


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (OLD, replace(FAULTY, copies=0), "worse"),
        (FAULTY, replace(OLD, copies=2), "better"),
        (FAULTY, replace(OLD, findings=["another"]), "worse"),
        (FAULTY, replace(FAULTY, copies=2), "worse"),
        (OLD, REFUSED, "worse"),
        (REFUSED, OLD, "better"),
        (REFUSED, FAULTY, "worse"),
        (OLD, replace(OLD, copies=2), "worse"),
        (OLD, replace(OLD, bytes=65, copies=0), "worse"),
        (OLD, replace(OLD, collectives=["a", "b"]), "worse"),
        (OLD, replace(OLD, collectives=None), "worse"),
        (OLD, replace(OLD, collectives=[]), "better"),
        (OLD, replace(OLD, buffers=["output 0 (1, 0)"]), "changed"),
        (OLD, None, "worse"),
        (None, OLD, "new"),
        (None, FAULTY, "worse"),
        (Entry(unplanned="crashed"), Entry(unplanned="crashed"), "worse"),
    ],
)
def test_correctness_comes_before_cost(old, new, verdict):
    (change,) = changes(*[{"case": entry} if entry else {} for entry in (old, new)])
    assert change.verdict == verdict


@pytest.fixture
def cases(tmp_path):
    return shutil.copytree(ROOT / "examples" / "cases", tmp_path / "cases")


def test_version_1_is_what_is_written_and_opens_whole(command, cases, tmp_path):
    assert command("plans", "record", "plans", "cases/gather.case.yaml")[0] == 0
    path = tmp_path / "plans" / "native.plans.yaml"
    written = read_snapshot(path)
    path.write_bytes(b"\xef\xbb\xbf" + VERSION_1.replace("\n", "\r\n").encode())
    assert read_snapshot(path) == replace(written, release="0.1.0")
    assert command("plans", "check", "plans")[0] == 0


def test_a_case_that_stops_lowering_fails_and_the_way_back_passes(command, cases):
    command("plans", "record", "plans", "cases")
    status, out, _ = command("plans", "check", "plans", "--no-reorder")
    assert status == 1 and "worse: ../cases/gather.case.yaml: it stops lowering" in out
    command("plans", "record", "plans", "cases", "--no-reorder")
    status, out, _ = command("plans", "check", "plans", "--json")
    assert (status, json.loads(out)["counts"]["better"]) == (0, 1)


def test_a_user_s_own_pass_is_compared_with_ours(command, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    command("plans", "record", "plans", "--suite", "shipped_faults")
    status, out, _ = command("plans", "check", "plans", "--pass", "row_major_pass:RowMajorReorder")
    assert status == 1 and "worse: shipped_faults/inner_axis_gather: more copies (0 → 1)" in out


def test_a_deleted_case_fails(command, cases):
    command("plans", "record", "plans", "cases")
    (cases / "gather.case.yaml").unlink()
    status, out, _ = command("plans", "check", "plans")
    assert status == 1 and "the case is gone" in out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "make it with `fusion-harness plans record`"),
        ("", "no plan snapshot"),
        (VERSION_1.replace("version: 1", "version: 9"), "version 9 is not known"),
        (VERSION_1.replace("copies: 1", "copies: one"), ":15: copies can't be 'one'"),
        (VERSION_1.partition("cases:\n")[0] + "cases: {}", "none of these cases is recorded"),
    ],
)
def test_a_check_with_nothing_to_check_against_is_an_error(command, cases, tmp_path, text, message):
    (tmp_path / "plans").mkdir()
    if text is not None:
        (tmp_path / "plans" / "native.plans.yaml").write_text(text)
    status, _, err = command("plans", "check", "plans")
    assert status == 2 and message in err
