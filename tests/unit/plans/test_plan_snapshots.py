import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
import yaml

from harness.executors.native.executor import NativeExecutor
from harness.executors.protocol import Finding
from harness.plans.comparing import changes
from harness.plans.snapshot import Entry, read_snapshot
from harness.suites.catalogue import SUITES, cases_of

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
        (FAULTY, replace(OLD, findings=FAULTY.findings * 2), "worse"),
        (OLD, Entry(unplanned="not audited"), "worse"),
        (None, OLD, "not recorded"),
        (None, FAULTY, "not recorded"),
        (Entry(unplanned="crashed"), Entry(unplanned="crashed"), "worse"),
    ],
)
def test_correctness_comes_before_cost(old, new, verdict):
    (change,) = changes(*[{"case": entry} if entry else {} for entry in (old, new)])
    assert change.verdict == verdict


@pytest.fixture
def cases(tmp_path):
    return shutil.copytree(ROOT / "examples" / "cases", tmp_path / "cases")


def test_version_1_opens_whole(command, cases, tmp_path):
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


@pytest.mark.parametrize("named", [[], ["cases/new.case.yaml"]], ids=["in_a_folder", "by_name"])
def test_a_case_that_the_snapshot_lacks_fails(command, cases, named):
    command("plans", "record", "plans", "cases")
    shutil.copy(cases / "gather.case.yaml", cases / "new.case.yaml")
    status, out, _ = command("plans", "check", "plans", *named)
    assert status == 1 and "not recorded: ../cases/new.case.yaml" in out and "plans record" in out


def test_one_suite_can_be_checked_if_it_is_recorded(command, cases):
    command("plans", "record", "plans", "cases", "--suite", "transformer_ops")
    status, out, _ = command("plans", "check", "plans", "--suite", "transformer_ops", "--json")
    assert (status, json.loads(out)["cases"]) == (0, len(cases_of("transformer_ops")))
    status, out, _ = command("plans", "check", "plans", "--suite", "shipped_faults")
    assert status == 1 and "not recorded: shipped_faults/relu_after_sum" in out


@pytest.fixture
def with_findings(command, cases, tmp_path, monkeypatch):
    """Runs `plans record` or `plans check` with an executor whose plans have the given findings."""
    plan = NativeExecutor.plan

    def run(verb, *findings):
        monkeypatch.setattr(NativeExecutor, "plan", lambda *args: replace(plan(*args), findings=findings))
        return command("plans", verb, "plans", "cases/gather.case.yaml")[:2]

    return run


def test_findings_are_compared_by_what_they_are(with_findings):
    with_findings("record", Finding("orders", "gather", "T1 → T2: the orders differ"))
    status, out = with_findings("check", Finding("orders", "gather", "T4 → T7: two orders, reworded"))
    assert status == 0 and "1 unchanged" in out
    status, out = with_findings("check", Finding("orders", "scatter", "T1 → T2: the orders differ"))
    assert status == 1 and "a new finding: T1 → T2: the orders differ" in out


def test_findings_that_are_plain_text_are_compared_by_it(with_findings):
    with_findings("record", "it drops a block")
    assert with_findings("check", "it drops a block")[0] == 0
    assert with_findings("check", "it drops two blocks")[0] == 1
    assert "a finding is gone" in with_findings("check")[1]


@pytest.mark.parametrize("make", [str, partial(Finding, "orders", "gather")], ids=["text", "finding"])
def test_the_findings_of_version_1_are_known_by_their_wording(with_findings, tmp_path, make):
    (tmp_path / "plans").mkdir()
    text = f"{VERSION_1}    findings:\n    - 'T1: the orders differ'\n"
    (tmp_path / "plans" / "native.plans.yaml").write_text(text)
    status, out = with_findings("check", make("T5: the orders differ"))
    assert status == 0 and "1 unchanged" in out
    assert with_findings("check", make("T1: it has gaps"))[0] == 1
    assert with_findings("check", make("T1: the orders differ"), make("T2: the orders differ"))[0] == 1


@pytest.mark.parametrize("name", ["native", "nvfuser"])
def test_our_snapshots_hold_every_suite(name):
    header = (ROOT / "tests" / "plans" / f"{name}.plans.yaml").read_text().partition("\ncases:")[0]
    assert yaml.safe_load(header)["suites"] == list(SUITES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "make it with `fusion-harness plans record`"),
        ("", "no plan snapshot"),
        (VERSION_1.replace("version: 1", "version: 9"), "version 9 is not known"),
        (VERSION_1.replace("copies: 1", "copies: one"), ":15: copies can't be 'one'"),
        (VERSION_1 + "    wordings: [a]\n", "unknown key 'wordings'"),
    ],
)
def test_a_check_with_nothing_to_check_against_is_an_error(command, cases, tmp_path, text, message):
    (tmp_path / "plans").mkdir()
    if text is not None:
        (tmp_path / "plans" / "native.plans.yaml").write_text(text)
    status, _, err = command("plans", "check", "plans")
    assert status == 2 and message in err
