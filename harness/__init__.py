"""Test code that shards tensors over devices. Names load on first use, so importing this loads no torch."""

import importlib

_EXPORTS = {
    "errors": """BackendError CaseFileError ClusterError CollectiveMismatchError DeadlineError ExecutorError
        HarnessError LoweringError NotExpressibleError PeerFailedError RefusedError ReplicaWarning
        ReservationError ShardingError UnavailableError UncheckedError UsageError ValidationError""",
    "layout.collective": "Collective",
    "layout.declared": "Declared",
    "layout.gemm": "GemmSpecs infer_gemm_specs",
    "layout.mesh": "DeviceMesh",
    "layout.sharding": "Sharding",
    "layout.topology": "Topology",
    "layout.traffic": "Speeds",
    "compiler.slices": "across_slices",
    "compiler.traffic": "assert_dcn_bytes traffic",
    "cluster.dcn.throttle": "throttle_dcn",
    "cluster.ray.reservation": "reserve_slices",
    "fusion.builder": "Fusion",
    "fusion.cases.load": "load_case",
    "fusion.cases.save": "save_case",
    "compiler.pipeline": "plan",
    "compiler.guard": "OptimizationPassGuard ReplacePass",
    "compiler.program": "Pass",
    "compiler.passes.propagate": "PropagateShardingsPass",
    "compiler.passes.decompose": "DecomposeReshardingsPass",
    "compiler.passes.reorder": "ReorderShardedAxisPass",
    "backends.protocol": "Transfer",
    "executors.protocol": "Execution Executor PlanReport",
    "bench.autotune": "autotune time_grids",
    "runner.saving": "failures_unsaved",
    "runner.simulate": "simulate",
    "validation.collectives": "assert_collectives",
    "validation.gemm_rules": "check_gemm_rule",
    "validation.shards": "assert_shards",
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'harness' has no attribute {name!r}")
    return getattr(importlib.import_module(f"harness.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
