"""This module holds the private names of torch that the sweep uses."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import torch
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor import DTensor, debug
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.tensor._op_schema import OpSchema

from harness.checks.ops.running import Stopped
from harness.torch_internals import clear_dtensor_caches

OP_DB_MODULE = "torch.testing._internal.common_methods_invocations"
#: For an op with no rule, DTensor traces its decomposition for each combination of placements, in about 1 ms.
_MOST_CANDIDATES = 400
#: Gets the team's global ranks, the collective's name, this rank's buffers and what moves the team's data.
Meeting = Callable[[tuple[int, ...], str, Any, Callable[[list[Any]], None]], None]


def op_db() -> list[Any]:
    """Return torch's `OpInfo`s. The import takes seconds, and freezes the flags in `torch.backends`."""
    from torch.testing._internal.common_methods_invocations import op_db

    return list(op_db)


def warm_up() -> None:
    """Import what DTensor imports on first use, so that no forked child spends a case's time on it."""
    import torch._decomp
    import torch._dynamo
    import torch.testing._internal.distributed.multi_threaded_pg  # noqa: F401


def is_elementwise(info: Any) -> bool:
    """Return whether the op is a function of a single element. Many share one sharding rule."""
    return type(info).__name__ == "UnaryUfuncInfo"


def use_threaded_groups(meet: Meeting) -> None:
    """Make each thread a rank of backend "threaded", whose collectives call `meet`."""
    from torch.testing._internal.distributed import multi_threaded_pg as threaded

    class Joining:
        def __init__(self, collective: Any, group: Any) -> None:
            self._collective, self._group = collective, group

        def join(self, rank: int, data: Any) -> Any:
            team = tuple(torch.distributed.get_process_group_ranks(self._group))
            meet(team, type(self._collective).__name__, data, self._collective.work)
            return threaded.ret_work(data)

    class ReduceScatter:
        """torch's own can't take a maximum."""

        def __init__(self, op: Any) -> None:
            self._op = op

        def work(self, data: list[Any]) -> None:
            for member, ((output,), _) in enumerate(data):
                terms = [[pieces[member].detach().clone()] for _, (pieces,) in data]
                threaded.AllReduce(self._op).work(terms)
                output.detach().copy_(terms[0][0])

    vars(threaded).update(ReduceScatter=ReduceScatter)
    groups: Any = threaded.ProcessLocalGroup
    groups._start_coll, groups._end_coll = staticmethod(Joining), staticmethod(lambda *_: None)
    torch._C._distributed_c10d._set_thread_isolation_mode(True)  # type: ignore[attr-defined]
    threaded._install_threaded_pg()


class SharedPropagation:
    """This lets threads that play ranks share DTensor's sharding decisions, which cost the most.

    A decision depends on global shapes and placements alone, unless it rewrites an argument to a local size.
    """

    def __init__(self) -> None:
        propagator = cast(Any, DTensor._op_dispatcher.sharding_propagator)
        self._decide = propagator.propagate_op_sharding_non_cached
        self._infer = propagator._propagate_tensor_meta_non_cached
        self._decisions: dict[Any, Any] = {}
        self._metas: dict[Any, Any] = {}
        propagator.propagate_op_sharding_non_cached = self._decision
        propagator.propagate_op_sharding = type(propagator.propagate_op_sharding)(self._decision)
        propagator._propagate_tensor_meta_non_cached = self._meta
        self._traces: dict[Any, Any] = {}
        #: How often a decomposition was traced since `forget`. Unlike a time, it is the same in every run.
        self.work = 0
        #: Whether a case was stopped, because its op's decomposition has too many placements to trace.
        self.gave_up = False
        #: The CPU time of this process after which no more is traced, so that a slow case won't seem hung.
        self.deadline = float("inf")
        if decompositions := getattr(propagator, "decomp_strategy", None):  # torch 2.10 has none
            self._trace = decompositions._propagate_through_decomp
            self._list_candidates = decompositions._get_candidate_placements
            decompositions._propagate_through_decomp = self._traced
            decompositions._get_candidate_placements = self._candidates

    def forget(self) -> None:
        """Drop what is shared, to free its memory."""
        self._decisions.clear()
        self._metas.clear()
        self._traces.clear()
        self.work = 0
        clear_dtensor_caches()

    @staticmethod
    def forget_own() -> None:
        """Drop the decisions that DTensor has cached for the calling thread. Its keys leave arguments out."""
        debug._clear_python_sharding_prop_cache()
        debug._clear_fast_path_sharding_prop_cache()

    def _decision(self, schema: OpSchema) -> Any:
        meshes: list[DeviceMesh] = []

        def spec_key(spec: DTensorSpec) -> Any:
            meshes.append(spec.mesh)
            flag = getattr(spec, "use_strided_shard_as_shard_order", None)
            return spec.mesh.shape, spec.placements, spec.tensor_meta, spec.shard_order, flag

        key = schema.op, _key((schema.args_schema, schema.kwargs_schema), spec_key)
        if len(set(meshes)) != 1:
            return self._decide(schema)
        if key not in self._decisions:
            try:
                decision = self._decide(schema)
            except Exception as error:
                self._decisions[key] = error
                raise
            if not decision.use_val_from_redistribute_schema:
                self._decisions[key] = decision
            return decision
        if isinstance(decision := self._decisions[key], Exception):
            raise decision
        return replace(
            decision,
            output_spec=_on_mesh(decision.output_spec, meshes[0]),
            redistribute_schema=_on_mesh(decision.redistribute_schema, meshes[0]),
        )

    def _meta(self, schema: OpSchema) -> Any:
        if (key := _without_placements(schema)) not in self._metas:
            self._metas[key] = self._infer(schema)
        return self._metas[key]

    def _candidates(self, schema: OpSchema) -> Any:
        candidates = self._list_candidates(schema)
        if len(candidates) > _MOST_CANDIDATES:
            self.gave_up = True
            raise Stopped
        return candidates

    def _traced(self, schema: OpSchema, placements: Any, mesh: DeviceMesh) -> Any:
        if (key := (_without_placements(schema), placements)) not in self._traces:
            if time.process_time() > self.deadline:
                self.gave_up = True
                raise Stopped
            self.work += 1
            try:
                self._traces[key] = self._trace(schema, placements, mesh)
            except Exception as error:
                self._traces[key] = error
        if isinstance(result := self._traces[key], Exception):
            raise result.with_traceback(None)
        return result


def _without_placements(schema: OpSchema) -> Any:
    return schema.op, _key((schema.args_schema, schema.kwargs_schema), lambda spec: spec.tensor_meta)


def _key(value: Any, spec_key: Callable[[DTensorSpec], Any]) -> Any:
    if isinstance(value, DTensorSpec):
        return spec_key(value)
    if isinstance(value, list | tuple | dict):
        return tuple(_key(one, spec_key) for one in (value.items() if isinstance(value, dict) else value))
    return object() if isinstance(value, torch.Tensor) else repr(value)  # 1, 1.0 and True must differ


def _on_mesh(value: Any, mesh: DeviceMesh) -> Any:
    if isinstance(value, DTensorSpec):
        spec = object.__new__(DTensorSpec)
        vars(spec).update(vars(value), mesh=mesh, _hash=None)
        return spec
    if isinstance(value, OpSchema):
        args, kwargs = _on_mesh(value.args_schema, mesh), _on_mesh(value.kwargs_schema, mesh)
        return OpSchema(value.op, args, kwargs, value.schema_info)
    if isinstance(value, dict):
        return {name: _on_mesh(one, mesh) for name, one in value.items()}
    return type(value)(_on_mesh(one, mesh) for one in value) if type(value) in (list, tuple) else value
