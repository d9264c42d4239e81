"""The checker lets two misuses by torch itself pass. Once torch mends one, its excuse should go."""

import subprocess
import sys
from pathlib import Path

import pytest
from torch.distributed.pipelining import PipelineStage

FINDINGS = Path(__file__).parents[4] / "docs/findings/calls"


@pytest.mark.parametrize("name", ["ddp-join-unwaited-work", "pipelining-shared-receive-buffer"])
def test_torch_still_commits_it(name):
    if name.startswith("pipelining") and not hasattr(PipelineStage, "_get_init_p2p_neighbors_ops"):
        pytest.skip("this torch no longer has that code")
    ran = subprocess.run(
        [sys.executable, FINDINGS / f"{name}.py"], capture_output=True, text=True, timeout=300
    )
    assert "AssertionError" in ran.stderr, ran.stderr
