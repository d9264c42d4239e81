"""Real nvFuser's stream loops. Wrong plans are planted in tests/unit/executors/test_nvfuser_streams.py."""

from pathlib import Path

import nvfuser_direct as nv
import pytest
import torch

from harness import RefusedError
from harness.errors import NotAuditedError
from harness.executors.nvfuser.definition import LocalDefinition
from harness.layout.box import shape_of
from tests.full import record_nvfuser_dumps
from tests.full.nvfuser_audits import audit, audit_pattern, shards_of
from tests.full.overlap_patterns import PATTERNS, host_ir_matmul_allreduce
from tests.launch import runs
from tests.unit.executors.stored_dumps import FOLDER


def test_the_suite_passes_on_four_ranks(tmp_path):
    suite = Path(__file__).with_name("overlap_suite.py")
    argv = [*runs.PYTEST, *runs.ARGS, "--harness-nvfuser", "--harness-ranks=4", str(suite)]
    run = runs.run(argv, tmp_path, {"CUDA_VISIBLE_DEVICES": ""})
    assert run.status == 0, run.output
    assert f"{len(PATTERNS)} passed" in run.output


def test_the_stored_dumps_are_what_nvfuser_prints():
    assert dict(record_nvfuser_dumps.recorded()) == {path.stem: path.read_text() for path in FOLDER.iterdir()}


@pytest.mark.parametrize("name", PATTERNS)
def test_only_a_ring_is_wrong_on_a_mesh_that_is_out_of_order(name):
    findings = audit_pattern(PATTERNS[name]([2, 0, 1], 1), 3).findings
    assert [one.kind for one in findings] == ["wrong-slice"] * ("ring" in name)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_patterns_reference_has_the_shape_of_its_output(name):
    pattern = PATTERNS[name]([0, 1], 3)
    reference = pattern.reference(*map(torch.zeros, pattern.shapes))
    (output,) = LocalDefinition(pattern.fd, shards_of(pattern, 2)).boundary.outputs
    assert tuple(output.shape) == reference.shape
    if output.sharding:
        assert (
            shape_of(output.sharding.blocks(reference.shape)[0]) == pattern.shard(reference, -1, 2, 0).shape
        )


def test_a_stream_axis_with_no_host_program_is_no_pass():
    pattern = host_ir_matmul_allreduce([0, 1], 3)
    with pytest.raises(NotAuditedError, match="only host_ir_lowering makes"):
        audit(pattern.fd, shards_of(pattern, 2))


def test_a_kernel_that_picks_its_own_slices_is_no_pass():
    with pytest.raises(NotAuditedError, match="doesn't see into kernels"):
        audit_pattern(host_ir_matmul_allreduce([0, 1], 3, then=nv.ops.relu), 2)


def test_options_reach_nvfuser():
    pattern = host_ir_matmul_allreduce([0, 1], 3)
    with pytest.raises(RefusedError, match="Expected"):
        audit(pattern.fd, shards_of(pattern, 2), enable=["host_ir_lowering"])
    with pytest.raises(RefusedError, match="no_such_option"):
        audit(pattern.fd, shards_of(pattern, 2), enable=["no_such_option"])
