"""What the checker assumes of torch's private parts."""

import subprocess
import sys

import torch
import torch.distributed as dist

from harness.torch_dist.calls import internals
from harness.torch_dist.calls.operators import OPERATORS, Operator


def test_every_operator_that_takes_a_group_is_intercepted():
    names = [name[6:] for name in torch._C._dispatch_get_all_op_names() if name.startswith("c10d::")]
    with_group = {name for name in names if "process_group" in internals.Kernel(name).arguments}
    assert with_group <= set(OPERATORS)
    for name in with_group:
        assert Operator(name).group_at in (1, 2)
        assert not torch._C._dispatch_has_kernel_for_dispatch_key(f"c10d::{name}", "BackendSelect")


def test_a_work_that_torch_holds_is_told_from_one_that_it_does_not():
    class Work(dist.Work):
        pass

    work = Work()
    assert not internals.is_held_by_torch(work)
    boxed = work.boxed()
    assert internals.is_held_by_torch(work)
    del boxed
    assert not internals.is_held_by_torch(work)


def test_a_write_through_an_alias_leaves_no_trace():
    with torch.inference_mode():
        inferred = torch.zeros(4)[1:]
    for tensor in (torch.zeros(3, requires_grad=True), inferred):
        with internals.Untracked():
            internals.alias_of(tensor).fill_(1)
        assert tensor.tolist() == [1, 1, 1]
        assert tensor.is_inference() or tensor._version == 0


def test_switching_on_waits_for_the_program_to_import_torch():
    program = """
import sys, types
from harness.torch_dist.calls.switch import check_with
check_with(types.SimpleNamespace(on_turn_end=[]))
assert "torch" not in sys.modules
import torch
is_on = lambda: torch._C._dispatch_has_kernel_for_dispatch_key("c10d::allreduce_", "BackendSelect")
assert is_on() and "torch._dynamo" not in sys.modules
check_with(None)
assert not is_on() and not hasattr(torch._C.Future.wait, "__wrapped__")
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=300)
