import sys

import pytest

EXECUTOR = '''
"""An executor with the faults that the variable FAULTS names."""
import os
import torch
from harness import Execution, ExecutorError, PlanReport, RefusedError, ReorderShardedAxisPass
from harness.compiler.guard import is_enabled
from harness.executors.native.executor import NativeExecutor
from harness.executors.protocol import Finding

def has(fault):
    return fault in os.environ["FAULTS"].split()

def spoiled(shard, index, is_unsorted):
    if has("order") and is_unsorted:
        shard = shard + 1
        if has("doubled"): shard = shard * 2
        if has("nan"): shard = shard * torch.nan
        if has("rounding"): shard = shard * 1.01
    if has("always") or has("sorted") and not is_unsorted: shard = shard + 1
    if index == 0 and has("dtype"): shard = shard.double() * (torch.nan if has("nan") else 1)
    if index == 1 and has("nan_in_second"): shard = shard * torch.nan
    if has("gaps"): shard = torch.stack([shard, shard], -1)[..., 0]
    return shard

class Mine(NativeExecutor):
    name = "mine"
    version = classmethod(lambda cls: os.environ.get("VERSION", "1.4.0a0+git123"))
    runs = property(lambda self: not has("plans_only"))

    def why_inexpressible(self, fusion):
        return "no relu" if fusion.outputs[0].op == "relu" else "no more" if has("inexpressible") else None

    def plan(self, fusion):
        if has("refuses") and fusion.outputs[0].op == "neg":
            raise RefusedError("no neg")
        findings = [Finding("orders", "gather", os.environ.get("WORDS", "T1 is wrong"))] * has("finding")
        findings += ["a line of text"] * has("text")
        findings += [Finding("gaps", "gather", "T1 is wrong")] * has("other")
        return PlanReport([], 0, findings)

    def compile_for_checking(self, fusion):
        if has("refuses") and fusion.outputs[0].op == "neg":
            raise RefusedError(os.environ.get("WORDS", "no neg"))
        if has("inner_axis") or has("inner_axis_when_off") and not is_enabled(ReorderShardedAxisPass):
            raise RefusedError("Resharding on an inner axis is not lowerable")
        if has("crashes"):
            raise ExecutorError(os.environ["WORDS"])
        ranks, run = list(fusion.inputs[0].sharding.mesh.ranks), self.compile(fusion)

        def spoil(inputs):
            outputs = run(inputs).shards
            if has("modifies"): inputs[1][0].zero_()
            return Execution({
                rank: [t if t is None else spoiled(t, i, ranks != sorted(ranks)) for i, t in enumerate(row)]
                for rank, row in outputs.items()
            })
        return spoil
'''


@pytest.fixture
def run_faulty(pytester, monkeypatch):
    """Runs pytest in this process, on an executor that has the given faults."""
    # pytester forgets the modules that a run imports, and torch can't be imported twice.
    monkeypatch.setattr(sys.modules["_pytest.pytester"].SysModulesSnapshot, "restore", lambda _: None)
    pytester.makepyfile(switchable=EXECUTOR)

    def run(faults, *args):
        monkeypatch.setenv("FAULTS", faults)
        sys.modules.pop("test_faulty", None)
        options = [
            "--harness-executor=switchable:Mine",
            "--import-mode=importlib",
            "--tb=short",
            "--color=no",
        ]
        return pytester.runpytest_inprocess(*options, "--harness-backend=sim", *args)

    return run
