"""Each use of pytest's private names has its effect. CI runs this on the oldest pytest too."""

import io
import os
import re
from pathlib import Path
from types import ModuleType

import pytest

from harness.plugin import pytest_internals as internals

TESTS = "def test_a(): pass\ndef test_b(): assert 0\n"


@pytest.fixture
def run(pytester):
    """Run pytest in this process, with these functions as hooks."""

    def run(*args, source=TESTS, **hooks):
        pytester.makepyfile(test_it=source)
        vars(plugin := ModuleType("hooks")).update({f"pytest_{name}": hook for name, hook in hooks.items()})
        flags = ["--junitxml=junit.xml", "-pno:hypothesispytest", "-pno:xdist", "-pno:cov", "--assert=plain"]
        result = pytester.runpytest_inprocess(*flags, *args, plugins=[plugin])
        assert result.ret != pytest.ExitCode.INTERNAL_ERROR
        return result

    return run


def test_no_other_file_uses_a_private_name_of_pytest():
    package = Path(internals.__file__).parents[1]
    private = re.compile(
        r"^\s*(from|import) _pytest|\b(item|config|session|reporter|report|request)\._\w", re.M
    )
    assert [path.name for path in package.rglob("*.py") if private.search(path.read_text())] == [
        "pytest_internals.py"
    ]


def test_a_module_can_be_generated(run, pytester):
    class Generated(internals.GeneratedModule):
        def generate(self):
            vars(module := ModuleType("generated")).update(__file__=str(self.path), test_made=lambda: None)
            return module

    def collect(file_path, parent):
        return Generated.from_parent(parent, path=file_path) if file_path.suffix == ".mine" else None

    pytester.makefile(".mine", some="")
    run("some.mine", collect_file=collect).assert_outcomes(passed=1)


def test_a_skip_is_reported_at_the_test(run):
    result = run("-rs", runtest_setup=lambda: internals.skip_at_test("why"))
    result.stdout.fnmatch_lines(["SKIPPED * test_it.py:1: why"])


def test_a_test_can_run_unlogged_and_keep_a_collector_s_fixtures(run):
    source = "import pytest\n@pytest.fixture(scope='module')\ndef f(): print('up')\n"
    source += "def test_a(f): print('a')\ndef test_b(f): print('b')"

    def protocol(item):
        internals.run_without_logging(item, item.parent)
        return True

    result = run("-sq", source=source, runtest_protocol=protocol)
    result.assert_outcomes()
    assert result.outlines[:3] == ["up", "a", "b"]


def test_a_project_s_own_fixture_is_told_from_one_that_builds_on_ours(run):
    source = """
import pytest
def test_ours(spmd): pass
class TestReplaced:
    @pytest.fixture
    def spmd(self): pass
    def test_it(self, spmd): pass
class TestExtended:
    @pytest.fixture
    def spmd(self, spmd): pass
    def test_it(self, spmd): pass
"""
    seen = []
    run("--co", source=source, itemcollected=lambda item: seen.append(internals.is_overridden(item, "spmd")))
    assert seen == [False, True, False]


def test_the_terminal_can_be_swapped(run):
    file = io.StringIO()
    result = run(collection_finish=lambda session: internals.swap_terminal(session.config, file) and None)
    assert "1 failed, 1 passed" in file.getvalue()
    assert "1 failed" not in result.stdout.str()


def test_the_terminal_can_be_made_interactive(run):
    result = run(sessionstart=lambda session: internals.set_interactive(session.config, True))
    assert "collecting ... " in result.stdout.str()


def test_tests_of_other_processes_are_counted(run):
    def count(session):
        session.testscollected = 4
        internals.count_as_reported(session.config, 2)
        internals.count_as_deselected(session.config, 7)

    result = run("-v", runtestloop=count)
    result.stdout.fnmatch_lines(["*test_a PASSED* 75%]", "*1 failed, 1 passed, 7 deselected*"])


def test_the_summary_can_be_that_of_collect_only(run):
    def finish(session):
        session.testscollected = 5
        internals.summarize_as_collected(session)

    run(collection=lambda: True, sessionfinish=finish).stdout.fnmatch_lines(["*5 tests collected*"])


def test_a_session_can_be_backdated_and_given_properties(run, pytester):
    def change(session):
        internals.backdate_session(session.config, 7000)
        internals.suite_properties(session.config).append(("key", "value"))

    run(collection_finish=change).stdout.re_match_lines([r".* passed in 7\d\d\d\.\d+s"])
    junit = (pytester.path / "junit.xml").read_text()
    assert re.search(r'<testsuite [^>]*time="7\d\d\d\.', junit)
    assert '<property name="key" value="value"' in junit


def test_junit_and_the_cache_can_be_left_to_another_process(run, pytester):
    def stop(session):
        internals.stop_writing_junit(session.config)
        internals.stop_writing_cache(session.config)

    run(collection_finish=stop)
    assert not [
        *pytester.path.rglob("junit.xml"),
        *pytester.path.rglob("lastfailed"),
        *pytester.path.rglob("nodeids"),
    ]


def test_an_interrupted_test_is_dropped_from_junit(run, pytester):
    drop = pytest.hookimpl(tryfirst=True)(
        lambda session: internals.drop_unfinished_from_junit(session.config)
    )
    run(source="import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit('now')", sessionfinish=drop)
    assert re.findall(r"<testcase[^>]*?( name=\S+|/>)", (pytester.path / "junit.xml").read_text()) == [
        ' name="test_a"'
    ]


def test_another_rank_s_cache_selects_the_tests(run):
    remembered = {"cache/lastfailed": {"test_it.py::test_a": True}, "cache/nodeids": []}
    result = run("--lf", sessionstart=lambda session: internals.adopt_cache(session.config, remembered))
    result.assert_outcomes(passed=1)


def test_captured_and_real_output_are_told_apart(run):
    def write(item):
        os.write(1, b"held")
        assert os.pread(internals.capture_files(item.config)["stdout"], 9, 0) == b"held"
        real = internals.real_descriptors(item.config)
        assert not any(map(os.path.sameopenfile, real[1:], (1, 2)))
        internals.stop_capturing(item.config)
        assert all(map(os.path.sameopenfile, real, (0, 1, 2)))

    run("-ktest_a", runtest_call=write).assert_outcomes(passed=1, deselected=1)


def test_the_post_mortem_opens_only_when_it_is_called(run, monkeypatch):
    opened, taken = [], []
    monkeypatch.setattr("_pytest.debugging.post_mortem", opened.append)

    def interact(node, call, report):
        if node.name == "test_c":
            taken[0](node, call, report)

    run(
        "--pdb",
        source=f"{TESTS}def test_c(): assert 0",
        sessionstart=lambda session: taken.append(internals.take_post_mortem(session.config)),
        exception_interact=interact,
    )
    assert len(opened) == 1


def test_only_a_conftest_s_summary_is_written_early(run, pytester):
    pytester.makeconftest(
        "def pytest_terminal_summary(terminalreporter): terminalreporter.line('my summary')"
    )
    output = run(runtestloop=lambda session: internals.summarize_for_conftests(session)).stdout.str()
    assert (output.count("my summary"), output.count("generated xml file")) == (2, 1)
