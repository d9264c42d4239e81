"""Entries, and lists of version 1, which excuse whatever resembles an entry."""

import re
from pathlib import Path

import pytest

from harness import CaseFileError
from harness.known_faults.reading import known_faults

DOCS = Path(__file__).parents[3] / "docs"
TESTS = """
import pytest
from harness import DeviceMesh, Fusion

@pytest.mark.parametrize(("op", "first"), [("set", 0), ("set", 3), ("neg", 0), ("relu", 0)])
def test_op(multidevice, op, first):
    f = Fusion()
    f.output(getattr(f, op)(f.input((6,), mesh=DeviceMesh([first, 1]), spec="x")))
    multidevice.execute_and_validate(f)
"""
CASE = """
version: 1
tensors: {a: {op: input, shape: [2], mesh: [1, 0]}, b: {op: set, args: [a]}}
outputs: [b]
"""
LIST = """
version: 1
faults:
  order:
    summary: sorts its ranks
    executors: mine
    versions: ">=1.4,<2"
    kind: values
    when: unsorted_mesh
    passes_with: sorted_meshes
    case: order.case.yaml
"""


@pytest.fixture
def run(pytester, run_faulty):
    pytester.makepyfile(test_faulty=TESTS)
    (pytester.path / "order.case.yaml").write_text(CASE)

    def run(faults, *args, listed=LIST):
        (pytester.path / "known.yaml").write_text(listed)
        own = [] if (pytester.path / "tox.ini").exists() else ["--harness-known-faults=known.yaml"]
        return run_faulty(faults, *own, *args)

    return run


def test_a_known_fault_is_an_xfail_and_is_counted_as_wrong(run):
    result = run("order")
    result.assert_outcomes(passed=2, xfailed=2, skipped=1)
    result.stdout.re_match_lines(
        [
            "executor +passed +wrong +refused +not expressible$",
            "mine +2 +2 +0 +1$",
            "mine: 2 xfailed, order: sorts its ranks",
            "mine: 1 not expressible, no relu",
        ]
    )


def test_runxfail_shows_it(run):
    run("order", "--runxfail").assert_outcomes(passed=2, failed=2, skipped=1)


def test_a_fixed_fault_fails_its_case(run):
    result = run("")
    result.assert_outcomes(passed=3, failed=1, skipped=1)
    result.stdout.fnmatch_lines(["*XPASS(strict)*known fault order*"])


def test_a_new_fault_cannot_hide_behind_a_known_one(run):
    run("order always").assert_outcomes(failed=4, skipped=1)


@pytest.mark.parametrize("version", ["1.3.9", "2.0.0.dev1", "unknown"])
def test_other_versions_are_not_excused(run, monkeypatch, version):
    monkeypatch.setenv("VERSION", version)
    run("order").assert_outcomes(passed=2, failed=2, skipped=1)


@pytest.mark.parametrize("sign", ["cause: padding", "message: no such words", "ops: [neg]"])
def test_every_sign_must_match(run, sign):
    run("order", listed=f"{LIST}    {sign}\n").assert_outcomes(passed=2, failed=2, skipped=1)


def test_a_refusal_is_not_a_wrong_answer(run):
    entry = "version: 1\nfaults: {neg: {summary: s, executors: mine, kind: %s, tests: ['*-neg-0]']}}"
    result = run("refuses", listed=entry % "values")
    result.assert_outcomes(passed=3, failed=1, skipped=1)
    result.stdout.re_match_lines(["mine +3 +0 +1 +1$"])


def test_an_entry_with_no_sign_covers_only_its_own_tests(run, pytester):
    pytester.makeini("[pytest]\nharness_known_faults = known.yaml")
    entry = "version: 1\nfaults: {one: {summary: s, executors: mine, kind: values, tests: ['*-set-3]']}}"
    run("order", listed=entry).assert_outcomes(passed=2, xfailed=1, failed=1, skipped=1)
    run("", listed=entry).stdout.fnmatch_lines(["*XPASS(strict)*known fault one*"])


def test_every_wrong_output_needs_an_entry(run, pytester):
    two = "f.output(f.neg(f.input((4,), mesh=DeviceMesh([0, 1]))))\n    multidevice.execute"
    pytester.makepyfile(test_faulty=TESTS.replace("multidevice.execute", two))
    listed = "version: 1\nfaults: {t: {summary: s, executors: mine, kind: dtype, ops: set, tests: none}}"
    run("dtype", "-k", "set-0", listed=listed).assert_outcomes(xfailed=1, deselected=4)
    run("dtype nan_in_second", "-k", "set-0", listed=listed).assert_outcomes(failed=1, deselected=4)


def test_recording_brings_a_list_to_version_2_and_keeps_its_text(run, run_faulty, pytester):
    text = f"\ufeff# Ours.{LIST}    # See the tracker.\n"
    run("order", "--harness-record-faults=known.yaml", listed=text.replace("\n", "\r\n"))
    written = (pytester.path / "known.yaml").read_text()
    assert written.startswith(text[1:].replace("version: 1", "version: 2") + "recorded:")
    assert written.count("fault: order") == 2
    run_faulty("order", "--harness-known-faults=known.yaml").assert_outcomes(passed=2, xfailed=2, skipped=1)


def test_a_bad_list_stops_the_run(run):
    result = run("", listed="version: 3")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*known.yaml:1: version: this release reads versions 1 and 2, not 3"])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("kind:", "knd:", ":8: unknown key 'knd'; did you mean 'kind'"),
        ("values", "value", ":8: kind: .*did you mean 'values'"),
        ('">=1.4,<2"', "1.4", ":7: versions: .*quotes"),
        ('">=1.4,<2"', "1.4.0", ":7: versions: .*no range"),
        ("when: unsorted_mesh", "message: (", ":9: message: missing \\)"),
        ("order.case", "absent.case", ":11: case: .*No such file"),
        ("case: order.case.yaml", "", "needs a case or tests"),
        ("executors: mine", "", "'executors' is missing"),
        ("faults:", "include: dtensor-mesh\nfaults:", "did you mean 'dtensor-mesh-order'"),
        (LIST, "", "a mapping with version and faults"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, words):
    (tmp_path / "order.case.yaml").write_text(CASE)
    (tmp_path / "known.yaml").write_text(LIST.replace(old, new))
    with pytest.raises(CaseFileError, match=words):
        known_faults(tmp_path / "known.yaml")


def test_an_included_entry_holds_for_every_version(tmp_path):
    (tmp_path / "known.yaml").write_text("version: 1\ninclude: [dtensor-mesh-order]")
    (fault,) = known_faults(tmp_path / "known.yaml")
    assert fault.applies_to("dtensor", "unknown")
    assert not fault.applies_to("jax", "unknown")


def test_each_finding_has_a_section_a_case_and_a_reproducer():
    page = (DOCS / "findings.md").read_text()
    scripts = {path.stem: path.read_text() for path in (DOCS / "findings").glob("*.py")}
    faults = [fault for fault in known_faults() if fault.case and fault.kinds != ("refused",)]
    assert set(re.findall(r"^## (\w+-[\w-]+)$", page, re.MULTILINE)) == set(scripts)
    cases = {fault.case.name for fault in faults}
    assert [
        name for name in cases if name.removesuffix(".case.yaml") not in scripts or name not in page
    ] == []
    assert [name for name, text in scripts.items() if "harness" in text or f"{name}.py)" not in page] == []
