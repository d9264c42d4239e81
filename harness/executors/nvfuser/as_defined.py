"""Making nvFuser print a definition as it was written, before any pass has changed it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import torch

from harness.errors import NotAuditedError, RefusedError
from harness.executors.nvfuser import probe, symbols
from harness.executors.nvfuser.domains import ids_in, mesh_in

_HEADING = "Concretized Fusion:"
#: A definition with fixed extents can't be made to print itself again once it has run.
_printed_before: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


def definition_dump(fd: Any, inputs: Sequence[Any], *, whole: bool = False) -> str:
    """Return `fd` before any pass, in the form of the `fusion_ir_preseg` dump. `fd` is left as it is.

    Python can set an allocation domain but not read one. Without the C++ printer, nvFuser prints it only for
    given `inputs`, which are one rank's or, if `whole`, unsharded.
    """
    import nvfuser_direct as nvfuser

    if not symbols.are_usable():
        return _through_dumps(fd, inputs, whole)
    current = symbols.function("_ZN7nvfuser11FusionGuard12getCurFusionEv")
    print_transforms = symbols.function("_ZN7nvfuser6Fusion15printTransformsEv")
    guard = nvfuser.FusionGuard(fd.fusion)
    try:
        transforms = probe.printout_of(lambda: print_transforms(current()))
    finally:
        del guard
    math = fd.fusion.print_math().rpartition("} // %kernel_math")[0]
    return f"{math}\nTransformPrinter : \n{transforms}}} // %kernel\n"


def _through_dumps(fd: Any, inputs: Sequence[Any], whole: bool) -> str:
    dump = probe.in_planning_fork(lambda: _concretized(fd, inputs, whole))
    if dump is None:
        if fd not in _printed_before:
            raise NotAuditedError("this build of nvFuser prints a definition only until it has first run")
        return _printed_before[fd]
    with suppress(TypeError):  # What only wraps a fusion takes no weak reference, and never runs twice.
        _printed_before[fd] = dump
    return dump


def _concretized(fd: Any, inputs: Sequence[Any], whole: bool) -> str | None:
    """nvFuser prints only a fusion that has a symbolic extent here, so one is added and then left out."""
    import nvfuser_direct as nvfuser

    shards = [*map(partial(_meta_shard, whole=whole), fd.fusion.inputs(), inputs)]
    has_run = hasattr(fd, "fec")
    guard = nvfuser.FusionGuard(fd.fusion)
    extra = nvfuser.define_tensor([-1], contiguity=False)
    fd.fusion.add_input(extra)
    fd.fusion.add_output(extra)
    name = str(extra).partition("_")[0]
    del guard
    refusals = []

    def plan() -> None:
        try:
            with probe.refusals():
                probe.plan(fd, [*shards, torch.empty(2, device="meta")], probe.NO_OPTIONS)
        except RefusedError as refusal:  # The passes, which come after the dump, miss the new tensor's mesh.
            refusals.append(refusal)

    printed = probe.printout_of(plan)
    if _HEADING not in printed and has_run:
        return None
    if _HEADING not in printed and refusals and "device mesh" not in str(refusals[0]):
        raise refusals[0]
    dump = probe.after(_HEADING, printed).partition(probe.PASSES_HEADING)[0]
    return re.sub(rf"^ *{name}_.*\n(?: +[a-z].*\n)*", "", dump, flags=re.MULTILINE)


def _meta_shard(val: Any, given: Any, whole: bool) -> Any:
    if not isinstance(given, torch.Tensor) or (not given.ndim and given.is_cpu):
        return given
    if not whole:
        return torch.empty_strided(given.shape, given.stride(), dtype=given.dtype, device="meta")
    shape, mesh = list(given.shape), mesh_in(str(val))
    logical = [str(axis) for axis in val.get_logical_domain() if not axis.is_reduction()]
    for axis in val.get_loop_domain():
        if mesh and (mesh_axis := ids_in(str(axis))[0].mesh_axis):
            while str(axis) not in logical:
                axis = axis.definition().input(0)
            shape[logical.index(str(axis))] //= mesh.axis_size(mesh_axis)
    return torch.empty(shape, dtype=given.dtype, device="meta")
