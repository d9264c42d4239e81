"""`fusion-harness transformers`, on a few families."""

import json
from pathlib import Path

from tests.launch.runs import ARGS, HARNESS, PYTEST, run


def test_a_right_plan_passes_and_a_wrong_one_is_named(tmp_path):
    report = run([*HARNESS, "transformers", "llama", "apertus", "--json"], tmp_path)
    data = json.loads(report.output[report.output.rindex('{\n  "version"') :])
    tests = {test["id"].partition("[")[2][:-1]: test for test in data["tests"]}
    assert report.status == 1, report
    assert [tests[f"llama-{name}"]["outcome"] for name in ("tensor", "tied", "uneven")] == ["passed"] * 3, (
        report
    )
    assert "act_fn.alpha" in tests["apertus-tensor"]["message"]
    assert "never reduced" in tests["apertus-tensor"]["message"]


def test_an_unknown_family_is_refused_with_the_nearest(tmp_path):
    report = run([*HARNESS, "transformers", "lama"], tmp_path)
    assert (report.status, "try llama" in report.output) == (2, True), report


def test_the_reproducers_still_fail_by_their_assertions(tmp_path):
    scripts = sorted(map(str, (Path(__file__).parents[2] / "docs/findings/transformers").glob("*.py")))
    (tmp_path / "test_all.py").write_text(f"""
import runpy, pytest
@pytest.mark.parametrize("script", {scripts})
def test_it(spmd, script):
    spmd.init_process_group()
    with pytest.raises(AssertionError, match="not close"):
        runpy.run_path(script)
""")
    report = run([*PYTEST, *ARGS, "--harness-ranks=2"], tmp_path)
    assert list(report.outcomes.values()) == ["passed"] * 5, report
