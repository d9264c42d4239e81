"""The GPU workflow as a required check: its conditions are evaluated, and its scripts are run."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import yaml

WORKFLOW = yaml.safe_load((Path(__file__).parents[2] / ".github/workflows/gpu.yml").read_text())
JOBS = WORKFLOW["jobs"]


def holds(job, context):
    """GitHub's operators bind as Python's do, as far as these conditions use them."""
    text = JOBS[job]["if"].replace("!cancelled()", "True").replace("always()", "True")
    text = re.sub(r"\b(github|needs|vars)\.[\w.]+", lambda name: repr(context.get(name[0])), text)
    return eval(text.replace("&&", "and").replace("||", "or"))


def run(job, prelude="", **variables):
    (step,) = JOBS[job]["steps"]
    env = {"PATH": os.environ["PATH"], **variables}
    done = subprocess.run(["bash", "-ec", prelude + step["run"]], env=env, capture_output=True, timeout=60)
    return "failure" if done.returncode else "success"


def outcome(event, head="ours", runner="true", approvals=0, suites="success"):
    """Returns whether the self-hosted runner was used, and the result of the required check."""
    context = {"github.event_name": event, "github.repository": "ours", "vars.GPU_RUNNER": runner}
    context["github.event.pull_request.head.repo.full_name"] = head if event == "pull_request" else None
    approval = run("approval", f"gh() {{ echo {approvals}; }}\n") if holds("approval", context) else "skipped"
    context["needs.approval.result"] = approval
    is_used = holds("suites", context)
    assert holds("gate", context)
    return is_used, run("gate", APPROVAL=approval, SUITES=suites if is_used else "skipped")


def test_it_runs_wherever_a_required_check_must():
    assert {"merge_group", "pull_request"} <= WORKFLOW[True].keys()  # YAML 1.1 reads `on` so
    assert "pull_request_target" not in WORKFLOW[True]
    assert not WORKFLOW[True]["pull_request"]  # a filter would leave the check waiting for ever
    assert [name for name, job in JOBS.items() if "self-hosted" in job["runs-on"]] == ["suites"]
    assert (JOBS["suites"]["needs"], JOBS["gate"]["needs"]) == ("approval", ["approval", "suites"])


@pytest.mark.parametrize("event", ["merge_group", "pull_request", "push"])
def test_only_suites_that_ran_and_passed_are_green(event):
    assert outcome(event) == (True, "success")
    assert outcome(event, suites="failure") == outcome(event, suites="cancelled") == (True, "failure")
    assert outcome(event, runner=None) == (False, "failure")


@pytest.mark.parametrize("head", ["theirs", None], ids=["fork", "deleted_fork"])
def test_a_fork_reaches_the_runner_only_once_approved(head):
    assert outcome("pull_request", head) == (False, "failure")
    assert outcome("pull_request", head, approvals="") == (False, "failure")
    assert outcome("pull_request", head, runner=None, approvals=1) == (True, "success")
