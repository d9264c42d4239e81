"""A list excuses only its recorded cases, each with the failure that was recorded."""

import pytest
import yaml

from harness import CaseFileError
from harness.known_faults.reading import read_list

TESTS = """
import pytest, torch
from harness import DeviceMesh, Fusion, OptimizationPassGuard, ReorderShardedAxisPass

def negation(first, length=6):
    f = Fusion()
    x = f.input((length,), mesh=DeviceMesh([first, 1]), spec="x")
    f.output(f.neg(x))
    f.output(f.add(x, x))
    return f
"""
ON_MESHES = """
@pytest.mark.parametrize("first", [0, 2, 3])
def test_mesh(multidevice, first):
    multidevice.execute_and_validate(negation(first))
"""
ORDER = """\
version: 2
faults:
  order: {summary: sorts its ranks, executors: mine, kind: values, when: unsorted_mesh}
"""


class Project:
    def __init__(self, pytester, run_faulty):
        self._pytester, self._run, self.path = pytester, run_faulty, pytester.path / "known.yaml"
        self.write(ON_MESHES)

    def write(self, tests):
        self._pytester.makepyfile(test_faulty=TESTS + tests)

    def record(self, faults, *args, status=0):
        result = self._run(faults, "--harness-record-faults=known.yaml", *args)
        assert result.ret == status
        return result.stdout.str() + result.stderr.str()

    def check(self, faults, *args, **counts):
        result = self._run(faults, "--harness-known-faults=known.yaml", *args)
        outcomes = result.parseoutcomes()
        assert {word: outcomes[word] for word in outcomes.keys() - {"deselected"}} == counts
        assert result.ret == bool(counts.get("failed"))
        return result.stdout.str()

    @property
    def cases(self):
        return yaml.safe_load(self.path.read_text())["recorded"][0]["cases"]


@pytest.fixture
def project(pytester, run_faulty):
    return Project(pytester, run_faulty)


def test_one_command_records_a_list_that_then_excuses_its_cases(project):
    project.path.write_text(ORDER)
    assert "mine 1.4.0a0+git123 on sim: 2 failing cases, 2 new" in project.record("order")
    first, _ = project.cases
    assert (first["test"], first["fault"]) == ("test_faulty.py::test_mesh[2]", "order")
    assert [line.partition(", off by ")[0] for line in first["failure"]] == [
        "output 0: values on ranks 1, 2",
        "output 1: values on ranks 1, 2",
    ]
    assert "2 xfailed, order: sorts its ranks" in project.check("order", passed=1, xfailed=2)


def test_a_new_failure_that_resembles_an_entry_fails_and_names_it(project):
    project.path.write_text(ORDER)
    project.record("order", "-k", "2")
    assert "resembles the known fault order" in project.check("order", passed=1, xfailed=1, failed=1)


def test_a_recorded_case_that_passes_or_is_skipped_fails(project):
    assert "2 like no entry" in project.record("order")
    assert "no longer fails a recorded case" in project.check("", passed=1, failed=2)
    project.check("inexpressible", skipped=1, failed=2)


@pytest.mark.parametrize(
    ("recorded", "more"),
    [
        ("order", "doubled"),
        ("order", "nan"),
        ("order", "modifies"),
        ("order", "refuses"),
        ("dtype", "nan"),
        ("dtype", "order"),
        ("dtype", "nan_in_second"),
        ("dtype", "gaps"),
        ("gaps", "order"),
    ],
)
def test_a_recorded_case_that_fails_otherwise_fails(project, recorded, more):
    project.record(recorded, "-k", "3")
    project.check(recorded, "-k", "3", xfailed=1)
    assert "now fails in another way" in project.check(f"{recorded} {more}", "-k", "3", failed=1)


def test_rounding_is_no_other_failure_and_leaves_the_list_as_it_is(project):
    project.record("order")
    before = project.path.read_text()
    project.check("order rounding", passed=1, xfailed=2)
    project.record("order rounding")
    assert project.path.read_text() == before


def test_what_is_left_under_passes_with_is_recorded_too(project):
    project.path.write_text(ORDER.replace("when:", "passes_with: sorted_meshes, when:"))
    project.record("order")
    project.check("order", "-k", "3", xfailed=1)
    assert "with sorted_meshes, output 0: values" in project.check("order sorted", "-k", "3", failed=1)


def test_the_pass_being_off_makes_another_case(project):
    project.write("""
@pytest.mark.parametrize("reorder", [True, False])
def test_pass(multidevice, reorder):
    with OptimizationPassGuard(ReorderShardedAxisPass, reorder):
        multidevice.execute_and_validate(negation(0))
""")
    project.path.write_text(ORDER.replace("values, when: unsorted_mesh", "refused, when: reorder_off"))
    project.record("inner_axis_when_off")
    (case,) = project.cases
    assert case["case"].endswith(", without ReorderShardedAxisPass") and case["fault"] == "order"
    assert "resembles" not in project.check("inner_axis", xfailed=1, failed=1)


def test_a_known_failure_does_not_hide_a_fix_earlier_in_its_test(project):
    project.record("always", "-k", "0 or 3")
    project.write("""
def test_both(multidevice):
    multidevice.execute_and_validate(negation(0))
    multidevice.execute_and_validate(negation(3))
""")
    assert "no longer fails" in project.check("order", failed=1)


def test_a_case_with_its_own_inputs_belongs_to_its_test(project):
    project.write("""
@pytest.mark.parametrize("name", "ab")
def test_own(multidevice, name):
    multidevice.execute_and_validate(negation(3), [torch.rand(6) * 10 ** torch.rand(1)])
""")
    project.record("order", "-k", "own and a]")
    project.check("order", xfailed=1, failed=1)


def test_a_refusal_to_plan_is_recorded_and_its_end_is_noticed(project):
    project.write("def test_plan(multidevice):\n    multidevice.plan(negation(0))")
    project.record("refuses")
    project.check("refuses", xfailed=1)
    project.check("", failed=1)
    assert "1 gone" in project.record("")


def test_a_hand_written_check_is_never_excused_or_recorded(project):
    project.write("""
def test_hand(multidevice):
    multidevice.execute_and_validate(negation(0))
    with multidevice.recording("assert_shard"):
        raise __import__("harness").ValidationError("wrong")
""")
    project.record("", status=1)
    assert project.cases == []


@pytest.mark.parametrize("fault", ["refuses", "crashes"])
def test_a_message_is_compared_without_its_numbers_and_paths(project, monkeypatch, fault):
    monkeypatch.setenv("WORDS", "mine 1.4.0a0+git123 fails at /home/a/lower.cpp:12 on T3 of shape [2, 3]")
    project.record(fault)
    monkeypatch.setenv("VERSION", "1.5.0+gitabc")
    monkeypatch.setenv("WORDS", "mine 1.5.0+gitabc fails at /b/c/lower.cpp:14 on T5 of shape [2, 3]")
    project.check(fault, xfailed=3)
    monkeypatch.setenv("WORDS", "mine 1.5.0+gitabc is out of memory")
    project.check(fault, failed=3)


def test_a_refusal_must_keep_its_entry_s_message(project, monkeypatch):
    project.path.write_text(ORDER.replace("values, when: unsorted_mesh", "refused, message: uneven"))
    monkeypatch.setenv("WORDS", "RuntimeError: ('uneven', 'shards')")
    project.record("refuses")
    project.check("refuses", xfailed=3)
    monkeypatch.setenv("WORDS", "RuntimeError: ('no rule', 'for it')")
    project.check("refuses", failed=3)


def test_a_plan_s_findings_are_compared_by_what_they_are(project, monkeypatch):
    project.record("plans_only finding text")
    assert project.cases[0]["failure"] == ["plan: orders: gather", "plan: other: a line of text"]
    monkeypatch.setenv("WORDS", "T7 is reworded")
    project.check("plans_only finding text", xfailed=3)
    for findings in ("finding", "finding text other", "other text", ""):
        project.check(f"plans_only {findings}", failed=3)


def test_a_wrong_plan_that_was_recorded_excuses_its_run(project):
    project.record("plans_only finding")
    project.check("finding always", xfailed=3)
    for faults in ("always", "other always", "finding"):
        project.check(faults, failed=3)


def test_recording_again_changes_only_the_cases_that_ran(project):
    project.record("always")
    assert "2 failing cases, 1 changed, 1 gone" in project.record("order doubled", "-k", "0 or 2")
    assert [case["test"][-3:] for case in project.cases] == ["[2]", "[3]"]


def test_a_case_that_ends_in_two_ways_is_not_recorded(project):
    project.write("""
@pytest.mark.parametrize("faults", ["", "always"])
def test_flaky(multidevice, monkeypatch, faults):
    monkeypatch.setenv("FAULTS", faults)
    multidevice.execute_and_validate(negation(0))
""")
    assert "ends in two ways" in project.record("", status=1)
    assert project.cases == []


def test_a_run_that_records_nothing_fails_and_writes_nothing(project):
    project.write("def test_nothing(): pass")
    assert "nothing was recorded" in project.record("", status=1)
    assert not project.path.exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("my notes", "a mapping with version"),
        ('{"version": 2}', "block YAML"),
        ('{\n"version": 2\n}', "block YAML"),
        ("version: 2\n---\n", "block YAML"),
    ],
)
def test_a_file_that_recording_would_spoil_is_left_alone(project, text, words):
    project.path.write_text(text)
    assert words in project.record("order", status=pytest.ExitCode.USAGE_ERROR)
    assert project.path.read_text() == text


def test_keys_and_comments_below_the_record_are_kept(project):
    project.path.write_text("version: 2\nrecorded: []\n\n# Why.\n" + ORDER.partition("\n")[2])
    project.record("order")
    assert "\n# Why.\nfaults:" in project.path.read_text() and project.cases[0]["fault"] == "order"


RECORD = """\
version: 2
recorded:
- executor: mine
  backend: sim
  cases:
  - {test: t, case: fusion 1, fault: dtensor-mesh-order, failure: 'refused: no'}
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version: 2", "version: 1", ":2: recorded: recorded cases need version 2"),
        ("mesh-order", "mesh-ordre", ":6: fault: .*did you mean 'dtensor-mesh-order'"),
        (", failure: 'refused: no'", "", ":6: the key 'failure' is missing"),
        ("'refused: no'", "{refused: no}", ":6: failure: it takes"),
        ("  - {", "  - text\n  - {", ":5: cases: it takes a list of mappings"),
        ("  - {", "  - {test: u, case: fusion 1, failure: x}\n  - {", ":7: case: fusion 1 is recorded twice"),
        ("backend:", "backnd:", ":4: unknown key 'backnd'"),
    ],
)
def test_a_mistake_in_a_record_is_named_with_its_line(tmp_path, old, new, words):
    (tmp_path / "known.yaml").write_text(RECORD.replace(old, new))
    with pytest.raises(CaseFileError, match=words):
        read_list(tmp_path / "known.yaml")
