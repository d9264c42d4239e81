"""This module runs one rank's part of a case, and describes what came out."""

import re
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, cast

import torch
from torch.distributed import tensor as dt
from torch.distributed.device_mesh import DeviceMesh

from harness.checks.ops.calls import Call
from harness.checks.ops.cases import Case
from harness.checks.ops.internals import cuts_in_mesh_order, local_tensor
from harness.checks.ops.placements import REPLICATE, Placement, Placements, cut
from harness.checks.ops.reference import observe
from harness.executors.dtensor.failures import is_refusal, summary
from harness.torch_internals import strided_shard, waited_for

_DTENSOR_SOURCE = str(Path(dt.__file__).parent)


class Form(NamedTuple):
    """A form is what a DTensor says of itself. A plain tensor counts as replicated."""

    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: str
    placements: Placements


class Raised(NamedTuple):
    """This is an exception, as plain data."""

    text: str
    is_refusal: bool
    #: The innermost function on its stack, and that function's file.
    place: str


@dataclass
class Seen:
    """This is what one rank has after a case. It is empty if the rank was stopped at a collective."""

    forms: dict[str, Form] = field(default_factory=dict)
    locals: dict[str, torch.Tensor] = field(default_factory=dict)
    #: Kept apart, since a tensor that is sent to another rank loses its strides.
    local_strides: dict[str, tuple[int, ...]] = field(default_factory=dict)
    raised: Raised | None = None


class Stopped(BaseException):
    """This ends a rank's case at a collective that the other ranks won't join."""


def local_inputs(call: Call, case: Case) -> list[tuple[torch.Tensor, ...]]:
    """Return, for each rank of the mesh, its pieces of the call's tensors."""
    pairs = zip(call.tensors, case.placements, strict=True)
    return list(zip(*(cut(tensor, placements, case.mesh) for tensor, placements in pairs), strict=True))


def run_rank(call: Call, case: Case, mesh: DeviceMesh, rank: int, pieces: Sequence[torch.Tensor]) -> Seen:
    """Run the case as `rank`, which holds `pieces`."""

    def place(whole: torch.Tensor, result: torch.Tensor) -> torch.Tensor:
        if not isinstance(result, dt.DTensor):
            return whole
        like = (case.shards_cotangents and _readable(result)) or (REPLICATE,) * mesh.ndim
        placements = tuple(REPLICATE if one.is_partial else one for one in like)
        return _wrap(cut(whole, placements, case.mesh)[rank].contiguous(), whole, mesh, placements)

    try:
        dtensors = []
        for number, (whole, piece) in enumerate(zip(call.tensors, pieces, strict=True)):
            like = case.laid_out(call, number, whole) if number in case.rearranged else whole
            dtensors.append(_wrap(case.laid_out(call, number, piece), like, mesh, case.placements[number]))
        with torch.enable_grad():
            found = observe(call, dtensors, place)
        seen = Seen()
        for label, tensor in found.items():
            seen.forms[label], seen.locals[label] = _unwrap(tensor, mesh)
            seen.local_strides[label] = seen.locals[label].stride()
        return seen
    except Stopped:
        return Seen()
    except Exception as error:
        return Seen(raised=_described(error))


def _wrap(local: torch.Tensor, whole: torch.Tensor, mesh: DeviceMesh, placements: Placements) -> dt.DTensor:
    theirs = [_to_torch(one) for one in placements]
    return dt.DTensor.from_local(local, mesh, theirs, shape=whole.shape, stride=whole.stride())


def _unwrap(tensor: torch.Tensor, mesh: DeviceMesh) -> tuple[Form, torch.Tensor]:
    placements, local = (REPLICATE,) * mesh.ndim, tensor
    if isinstance(tensor, dt.DTensor):
        # Only DTensor knows what a masked embedding or a partial norm stands for.
        known = _readable(tensor)
        settled = tensor if known else tensor.redistribute(mesh, [dt.Replicate()] * mesh.ndim)
        placements, local = known or placements, local_tensor(settled)
    return Form(tuple(tensor.shape), tensor.stride(), str(tensor.dtype), placements), waited_for(
        local
    ).detach()


def _to_torch(placement: Placement) -> dt.Placement:
    if placement.split_factor > 1:
        strided: dt.Placement = strided_shard(placement.dim, placement.split_factor)
        return strided
    if placement.is_partial:
        return dt.Partial(placement.kind)
    return dt.Shard(placement.dim) if placement.kind == "shard" else dt.Replicate()


def _readable(dtensor: dt.DTensor) -> Placements | None:
    """Return the placements, if `assemble` can put such a tensor together."""
    found = []
    for one in dtensor.placements:
        if type(one) is dt.Partial and Placement(one.reduce_op).is_partial:
            found.append(Placement(one.reduce_op))
        elif isinstance(one, dt.Shard) or hasattr(one, "split_factor"):
            dim = cast(dt.Shard, one).dim
            found.append(
                Placement("shard", dim + dtensor.ndim * (dim < 0), int(getattr(one, "split_factor", 1)))
            )
        elif isinstance(one, dt.Replicate):
            found.append(REPLICATE)
        else:
            return None
    reductions = {one.kind for one in found if one.is_partial}
    is_undefined = len(reductions) > 1 or (dtensor.is_complex() and reductions & {"max", "min"})
    return tuple(found) if cuts_in_mesh_order(dtensor) and not is_undefined else None


def _described(error: Exception) -> Raised:
    last = traceback.extract_tb(error.__traceback__)[-1]
    # DTensor declines with a message of its own. A failed assertion or a kernel's complaint is a crash.
    declined = (
        last.filename.startswith(_DTENSOR_SOURCE)
        and (last.line or "").startswith("raise ")
        and (not isinstance(error, AssertionError) or "support" in str(error))
    )
    text = re.sub(r"\x1b\[[\d;]*m", "", summary(error))
    return Raised(text, declined or is_refusal(error), f"{last.name} in {Path(last.filename).name}")
