"""No op passes the audit by ignorance. Each is planned with each dim sharded, and torch says who is right."""

from contextlib import suppress

import nvfuser_direct as nv
import pytest
import torch

from harness import RefusedError
from harness.errors import NotAuditedError
from harness.executors.nvfuser import planner
from harness.executors.nvfuser.audit.local import check_local_ops
from harness.executors.nvfuser.audit.remarks import findings_of
from harness.executors.nvfuser.audit.reshards import reshards_of
from harness.executors.nvfuser.audit.rules import FILLING, needed_dims
from harness.executors.nvfuser.dump import read_program
from harness.layout.box import slices
from tests.full import nvfuser_ops
from tests.full.nvfuser_audits import audit
from tests.full.nvfuser_ops import BLOCK_SCALED, DTYPES, EXTENTS, OTHERS, POINTWISE, RANDOM, USES, operands_of

#: nvFuser 0.2.36 plans these for no tensor that has a mesh, so there is no plan to audit.
REFUSED = {"rand_like", "randn_like", "nv_grouped_block_quantize", "preprocess_grouped_matmul_input_sf"}


def planned(name, letter):
    dump = planner.worker.call(nvfuser_ops.passes_dump, name, letter)
    return read_program(dump, [[EXTENTS[dim] for dim in dims] for dims, _ in operands_of(USES[name])])


def has_rule(expr):
    rules = [needed_dims(expr, position) for position in range(len(expr.operands))]
    return expr.op in (*FILLING, "iota", "reshape") or (rules and None not in rules)


def kinds_found(program):
    return {finding.kind for finding in findings_of(check_local_ops(program))}


def operand(dims, kind):
    shape = [EXTENTS[dim] for dim in dims]
    if kind == "index":  # Each row has distinct indices, as far as its length lets it, from both halves of 4.
        return (torch.arange(shape[-1]) * 3 % 4).expand(shape).contiguous()
    if kind == "offsets":
        return torch.tensor([3, EXTENTS["c"]], dtype=DTYPES[kind])
    return torch.randn(shape, dtype=torch.float64)


def is_right_on_shards(use, program):
    """Whether torch, given each rank's shards and no more, computes the shards that the plan promises."""
    torch.manual_seed(0)
    inputs = [operand(*one) for one in operands_of(use)]

    def results(operands):
        result = use.reference(*operands)
        return result if isinstance(result, tuple) else (result,)

    def shard(value, tensor, rank):
        return value[slices(tensor.sharding.blocks(value.shape)[rank])] if tensor.sharding else value

    for rank in range(2):
        try:
            local = results([shard(*pair, rank) for pair in zip(inputs, program.inputs, strict=True)])
        except (RuntimeError, IndexError):
            return False
        for got, whole, tensor in zip(local, results(inputs), program.outputs, strict=False):
            wanted = shard(whole, tensor, rank)
            if got.shape != wanted.shape or not torch.allclose(got, wanted):
                return False
    return True


def test_every_op_of_nvfuser_is_tried():
    assert {name for name in dir(nv.ops) if name[0] != "_"} == {name.partition("/")[0] for name in USES}


@pytest.mark.parametrize("name", sorted({*POINTWISE, *RANDOM} - REFUSED))
def test_a_pointwise_op_has_a_rule_and_passes_on_shards(name):
    program = planned(name, "b")
    assert all(has_rule(expr) for expr in program.exprs)
    assert not kinds_found(program)


@pytest.mark.parametrize("name", [name for name, use in OTHERS.items() if use.reference])
def test_an_op_passes_exactly_where_torch_is_right_on_shards(name):
    use = OTHERS[name]
    assert all(has_rule(expr) for expr in planned(name, "-").exprs)
    compared = 0
    for letter in sorted({dim for dims, _ in operands_of(use) for dim in dims}):
        with suppress(RefusedError):
            program = planned(name, letter)
            found = kinds_found(program)
            if not reshards_of(program):
                assert bool(found) != is_right_on_shards(use, program), (letter, found)
                compared += 1
    assert compared


@pytest.mark.parametrize(
    ("name", "letter", "kind"),
    [
        ("cumsum", "b", "missing-communication"),
        ("argsort", "b", "missing-communication"),
        ("index_select", "d", "missing-communication"),
        ("gather", "d", "missing-communication"),
        ("sdpfa_fwd", "t", "missing-communication"),
        ("sdpfa_fwd/causal", "s", "missing-communication"),
        ("iota", "b", "local-positions"),
        ("triu", "a", "local-positions"),
    ],
)
def test_what_nvfuser_plans_with_no_communication_is_found(name, letter, kind):
    assert kind in {finding.kind for finding in audit(*nvfuser_ops.defined(USES[name], letter)).findings}


@pytest.mark.parametrize("name", ["sdpfa_fwd", "sdpfa_bwd", "gather"])
def test_a_sharded_batch_passes(name):
    assert not audit(*nvfuser_ops.defined(USES[name], USES[name].operands[0])).findings


def test_a_linear_puts_its_weights_device_dim_first():
    with nv.FusionDefinition() as fd:
        x, w, b = (fd.define_tensor(shape, contiguity=True) for shape in ([3, 5, 4], [2, 6, 4], [2, 6]))
        for tv in x, w, b:
            tv.set_device_mesh(nv.multidevice.DeviceMesh([0, 1]))
        for tv in w, b:
            tv.axis(0).parallelize(nv.ParallelType.mesh_x)
        fd.add_output(fd.ops.linear(x, w, b))
    report = audit(fd, [torch.empty(shape, device="meta") for shape in ([3, 5, 4], [1, 6, 4], [1, 6])])
    assert "float[2, 3, 5, 6]" in report.text
    assert not report.findings


@pytest.mark.parametrize("name", sorted(BLOCK_SCALED.keys() - REFUSED))
def test_a_block_scaled_op_passes_only_if_nothing_is_sharded(name):
    assert not kinds_found(planned(name, "-"))
    with pytest.raises(NotAuditedError, match="no rule for this"):
        kinds_found(planned(name, "m"))


@pytest.mark.parametrize("name", sorted(REFUSED))
def test_the_other_ops_are_refused(name):
    with pytest.raises(RefusedError):
        planned(name, "-")
